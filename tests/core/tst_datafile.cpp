// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/datafile.h"
#include "tests/support/diskfaults.h"
#include "tests/support/testdata.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

class TestDataFile : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatItWrote()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"new/rules.json"_s);
        QVERIFY(writeDataFile(path, 2, {{u"name"_s, u"値"_s}}));
        QCOMPARE(dataFilesIn(folder.filePath(u"new"_s)), QStringList{path});
        QCOMPARE(stringsOf(readDataFile(path, 2)->value(u"name")), std::vector<std::string>{"値"});
    }

    void keepsTheOldFileWhenTheDiskIsFull()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"rules.json"_s);
        QVERIFY(writeDataFile(path, 1, {{u"name"_s, u"old"_s}}));
        std::optional<test::FullDisk> full(std::in_place, 50);
        const auto saved = writeDataFile(path, 1, {{u"name"_s, QString(100'000, u'x')}});
        full.reset();
        QVERIFY(!saved);
        QCOMPARE(readDataFile(path, 1)->value(u"name").toString(), u"old");
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        QTest::newRow("syntax") << "{\n\"version\": 1,\n\"a\": oops\n}"_ba << u"line 3"_s;
        QTest::newRow("no version") << "[]"_ba << u"\"version\""_s;
        QTest::newRow("newer") << "{\"version\": 2}"_ba << u"newer Tracefold"_s;
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, reason);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"rules.json"_s);
        test::writeFile(path, content.toStdString());
        const auto result = readDataFile(path, 1);
        QVERIFY(!result);
        QVERIFY2(result.error().message.contains(path) && result.error().message.contains(reason),
                 qPrintable(result.error().message));
    }
};

QTEST_GUILESS_MAIN(TestDataFile)
#include "tst_datafile.moc"
