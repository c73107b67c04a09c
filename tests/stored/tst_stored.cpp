// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/storedfile.h"
#include "tests/stored/stores.h"
#include "tests/support/diskfaults.h"
#include "tests/support/processes.h"
#include "tests/support/testdata.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

#include <random>

using namespace tracefold;
using namespace tracefold::test;

namespace {

QString wordFor(int number)
{
    return u'w' + QString::number(number);
}

QJsonValue parsed(const char* json)
{
    return QJsonDocument::fromJson('[' + QByteArray(json) + ']').array().at(0);
}

/// Runs \a write with 1, 2, 3… in another process, and kills that during one. Returns the last that succeeded.
int killWhileWriting(const std::function<bool(int)>& write, std::mt19937& random)
{
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        qFatal("Cannot make a pipe");
    const pid_t child = spawn([&] {
        for (int number = 1; write(number) && ::write(ends[1], &number, sizeof number) > 0;)
            ++number;
    });
    close(ends[1]);
    int last = 0;
    if (read(ends[0], &last, sizeof last) > 0)
        usleep(random() % 8'000);
    kill(child, SIGKILL);
    waitFor(child);
    while (read(ends[0], &last, sizeof last) > 0) { }
    close(ends[0]);
    return last;
}

} // namespace

/// Whatever happens during a write, nothing that was saved is lost.
class TestStored : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;
    UserFolders m_folders;

    static void addRows(const QStringList& but = {})
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Store& store : stores()) {
            if (!but.contains(QLatin1StringView(store.name)))
                QTest::newRow(store.name) << index;
            ++index;
        }
    }

    static Store current()
    {
        QFETCH(int, index);
        return stores().at(index);
    }

    /// Sorted, or the error.
    [[nodiscard]] QStringList wordsIn(const Store& store) const
    {
        auto words = store.words(m_folders);
        if (!words)
            return {words.error().message};
        words->sort();
        return *words;
    }

    [[nodiscard]] QStringList allFiles() const
    {
        QStringList files;
        for (QDirIterator each(m_home->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();)
            files.append(each.next());
        files.sort();
        return files;
    }

    [[nodiscard]] QString libraryPath() const { return m_home->filePath(libraryStore().file); }

private slots:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>();
        m_folders = {m_home->path(), m_home->path()};
    }

    void survivesAKill_data() { addRows(); }
    void survivesAKill()
    {
        const Store store = current();
        std::mt19937 random(1);
        for (int round = 0; round < 12; ++round) {
            const auto write = [&](int number) { return bool(store.add(m_folders, wordFor(1000 * round + number))); };
            const int last = killWhileWriting(write, random);
            QVERIFY(last > 0);
            const QStringList words = wordsIn(store);
            if (store.accumulates) {
                for (int number = 1; number <= last; ++number)
                    QVERIFY2(words.contains(wordFor(1000 * round + number)), qPrintable(words.join(u' ')));
                QVERIFY(words.contains(wordFor(1)));
            } else {
                QVERIFY2(words == QStringList{wordFor(1000 * round + last)}
                             || words == QStringList{wordFor(1000 * round + last + 1)},
                         qPrintable(words.join(u' ')));
            }
        }
        QCOMPARE(allFiles().filter("damaged"_L1), QStringList());
    }

    void survivesAFullDisk_data() { addRows(); }
    void survivesAFullDisk()
    {
        const Store store = current();
        QVERIFY(store.add(m_folders, u"kept"_s));
        const QStringList files = allFiles();
        for (const rlim_t room : {0, 10}) {
            const Result<void> added = (FullDisk(room), store.add(m_folders, u"lost"_s));
            QVERIFY(!added);
            QVERIFY2(added.error().message.contains(m_home->path()), qPrintable(added.error().message));
            QCOMPARE(wordsIn(store), QStringList{u"kept"_s});
        }
        QCOMPARE(allFiles(), files);
        QVERIFY(store.add(m_folders, u"later"_s));
        QVERIFY(wordsIn(store).contains(u"later"_s));
    }

    void survivesAReadOnlyFolder_data() { addRows({u"notes"_s}); }
    void survivesAReadOnlyFolder()
    {
        const Store store = current();
        QVERIFY(store.add(m_folders, u"kept"_s));
        const QStringList files = allFiles();
        QFile::setPermissions(m_home->filePath(store.file),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
        const ReadOnlyFolder readOnly(m_home->path());
        const Result<void> added = store.add(m_folders, u"lost"_s);
        QVERIFY(!added);
        QVERIFY2(added.error().message.contains(store.file), qPrintable(added.error().message));
        QCOMPARE(wordsIn(store), QStringList{u"kept"_s});
        QCOMPARE(allFiles(), files);
    }

    void saysWhyItsFolderCannotBeMade_data() { addRows({u"report"_s}); }
    void saysWhyItsFolderCannotBeMade()
    {
        const QString below = m_home->filePath(u"not/there"_s);
        const Result<void> added = (ReadOnlyFolder(m_home->path()), current().add({below, below}, u"word"_s));
        QVERIFY(!added);
        QVERIFY2(added.error().message.endsWith("Permission denied"_L1), qPrintable(added.error().message));
    }

    void losesNothingBetweenTwoInstances_data() { addRows({u"team folder"_s, u"report"_s}); }
    void losesNothingBetweenTwoInstances()
    {
        constexpr int Each = 25;
        const Store store = current();
        const auto writer = [&](int first) {
            for (int number = first; number < first + Each; ++number)
                std::ignore = store.add(m_folders, wordFor(number));
        };
        for (const pid_t child : {spawn([&] { writer(0); }), spawn([&] { writer(Each); })})
            waitFor(child);
        QCOMPARE(wordsIn(store).size(), 2 * Each);
    }

    // Redaction refuses instead, since going on without the patterns would let through what they hide.
    void setsDamageAside_data() { addRows({u"notes"_s, u"redaction patterns"_s, u"report"_s}); }
    void setsDamageAside()
    {
        const Store store = current();
        const QString path = m_home->filePath(store.file);
        for (const QString& suffix : {u".damaged"_s, u".damaged-2"_s}) {
            QVERIFY(store.add(m_folders, u"old"_s));
            const std::string damaged = readFile(path).replace(0, 8, "damaged!");
            writeFile(path, damaged);
            QVERIFY(store.add(m_folders, u"new"_s));
            QCOMPARE(wordsIn(store), QStringList{u"new"_s});
            QVERIFY(readFile(path + suffix) == damaged);
        }
    }

    void refusesNewerDataUntouched_data() { addRows({u"notes"_s, u"library"_s, u"report"_s}); }
    void refusesNewerDataUntouched()
    {
        const Store store = current();
        const std::string newer = R"({"version": 2})";
        writeFile(m_home->filePath(store.file), newer);
        const Result<void> added = store.add(m_folders, u"word"_s);
        QVERIFY(!added && added.error().message.contains("newer Tracefold"_L1));
        QCOMPARE(readFile(m_home->filePath(store.file)), newer);
        QCOMPARE(allFiles().size(), 1);
    }

    void keepsTheLibraryThatAnotherInstanceStartedAfresh()
    {
        const Store store = libraryStore();
        const auto storeIn = [](Library& library, const QString& key) {
            const StoredIssue issue{.key = key};
            return library.store({&issue, 1});
        };
        Library stillOpen(m_folders);
        QVERIFY(storeIn(stillOpen, u"old"_s));
        writeFile(libraryPath(), std::string(readFile(libraryPath()).size(), 'x'));
        QVERIFY(store.add(m_folders, u"first"_s));
        QVERIFY(storeIn(stillOpen, u"second"_s));
        QCOMPARE(wordsIn(store), (QStringList{u"first"_s, u"second"_s}));
    }

    void keepsAnEarlierExportWhenTheDiskIsFull()
    {
        QVERIFY(libraryStore().add(m_folders, u"word"_s));
        Library library(m_folders);
        const QString path = m_home->filePath(u"export.json"_s);
        QVERIFY(exportLibrary(library, path, {}));
        const std::string whole = readFile(path);
        for (const rlim_t room : {std::size_t{0}, whole.size() / 2, whole.size() - 1}) {
            const Result<int> exported = (FullDisk(room), exportLibrary(library, path, {}));
            QVERIFY(!exported);
            QVERIFY(readFile(path) == whole);
        }
    }

    void doesNotWaitForAFifoInAFilesPlace()
    {
        QCOMPARE(mkfifo(qPrintable(m_home->filePath(u"settings.json"_s)), S_IRWXU), 0);
        QVERIFY(SettingsFile(m_home->path(), u"settings.json"_s).problem().contains("not a plain file"_L1));
    }

    void savesSettingsOnceThereIsRoomAgain()
    {
        SettingsFile settings(m_home->path(), u"settings.json"_s);
        const QSignalSpy failures(&settings, &SettingsFile::saveFailed);
        {
            const FullDisk full(0);
            settings.setValue("a"_L1, 1);
            settings.setValue("b"_L1, 2);
        }
        QCOMPARE(failures.size(), 1);
        settings.setValue("c"_L1, 3);
        QCOMPARE(SettingsFile(m_home->path(), u"settings.json"_s).value("a"_L1), QJsonValue(1));
    }

    void keepsWhatTwoWindowsPutUnderOneKey()
    {
        SettingsFile first(m_home->path(), u"view.json"_s);
        SettingsFile second(m_home->path(), u"view.json"_s);
        first.setValue("view"_L1, parsed(R"({"filters": {"a": 1}})"));
        second.setValue("view"_L1, parsed(R"({"filters": {"b": 2}})"));
        first.setValue("view"_L1, parsed(R"({"filters": {"c": 3}})"));
        QCOMPARE(SettingsFile(m_home->path(), u"view.json"_s).value("view"_L1),
                 parsed(R"({"filters": {"b": 2, "c": 3}})"));
    }

    void mergesAChange_data()
    {
        QTest::addColumn<QJsonValue>("theirs");
        QTest::addColumn<QJsonValue>("before");
        QTest::addColumn<QJsonValue>("after");
        QTest::addColumn<QJsonValue>("merged");
        const auto row
            = [](const char* name, const char* theirs, const char* before, const char* after, const char* merged) {
                  QTest::newRow(name) << parsed(theirs) << parsed(before) << parsed(after) << parsed(merged);
              };
        row("only they changed it", "2", "1", "1", "2");
        row("the later change wins", "2", "1", "3", "3");
        row("both added", "[1, 2]", "[1]", "[3, 1]", "[3, 1, 2]");
        row("both removed", "[1, 3]", "[1, 2, 3]", "[2, 3]", "[3]");
        row("a new order", "[1, 2]", "[1, 2]", "[2, 1]", "[2, 1]");
        row("a removed key", R"({"a": 1, "b": 2})", R"({"a": 1})", "{}", R"({"b": 2})");
    }

    void mergesAChange()
    {
        QFETCH(QJsonValue, theirs);
        QFETCH(QJsonValue, before);
        QFETCH(QJsonValue, after);
        QTEST(withChange(theirs, before, after), "merged");
    }
};

QTEST_GUILESS_MAIN(TestStored)
#include "tst_stored.moc"
