// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/parsers/traces/tracerig.h"
#include "tests/support/testdata.h"

#include <QFileInfo>
#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

/// Compares the traces of each NAME.log with NAME.expected. Set TRACEFOLD_UPDATE_EXPECTED to write those files.
class TestTraceCases : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : test::traceCasePaths())
            QTest::newRow(qPrintable(QFileInfo(path).completeBaseName())) << path;
    }

    void reads()
    {
        QFETCH(QString, path);
        const QString actual = test::dump(test::readTraces(test::readFile(path)));
        const QString expected = test::expectedText(path.chopped("log"_L1.size()) + u"expected"_s, actual);
        const QStringList actualLines = actual.split(u'\n');
        const QStringList expectedLines = expected.split(u'\n');
        for (qsizetype line = 0; line < std::max(actualLines.size(), expectedLines.size()); ++line)
            QCOMPARE(actualLines.value(line), expectedLines.value(line));
    }
};

QTEST_GUILESS_MAIN(TestTraceCases)
#include "tst_tracecases.moc"
