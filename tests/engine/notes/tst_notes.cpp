// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/filesource.h"
#include "core/lineindex.h"
#include "core/memorysource.h"
#include "engine/model/snapshot.h"
#include "engine/notes/anchors.h"
#include "engine/notes/annotatedlogs.h"
#include "engine/notes/notebook.h"
#include "engine/notes/storednotes.h"
#include "engine/sources/openlog.h"
#include "tests/support/diskfaults.h"
#include "tests/support/processes.h"
#include "tests/support/testdata.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

constexpr std::string_view Log = "start\nloading\nerror: boom\nretry\nend\n";

Snapshot snapshotOf(const std::shared_ptr<LogSource>& source, std::string_view text)
{
    auto index = std::make_shared<LineIndex>();
    index->append(text);
    return {.source = source->info(), .reader = {source, index}, .complete = true};
}

Snapshot fileSnapshot(const QString& path)
{
    return snapshotOf(*FileSource::open(path), test::readFile(path));
}

Snapshot pastedSnapshot(std::string_view text)
{
    return snapshotOf(std::make_shared<MemorySource>(std::string(text), SourceInfo{.name = u"Pasted text"_s}), text);
}

/// "3:why 5-6:here gone:lost"
QString dump(const std::vector<Note>& notes)
{
    QStringList parts;
    for (const Note& note : notes) {
        QString lines = QString::number(oneBased(note.lines.begin));
        if (note.lines.size() > 1)
            lines += u'-' + QString::number(note.lines.end.value);
        parts.append((note.placement == Placement::Gone ? u"gone"_s : lines) + u':' + note.text);
    }
    return parts.join(u' ');
}

LineRange line(std::int64_t oneBasedNumber)
{
    return LineRange::of({oneBasedNumber - 1});
}

} // namespace

class TestNotes : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    UserFolders m_folders;
    QString m_log;

    std::unique_ptr<Notebook> open(const Snapshot& snapshot)
    {
        auto notebook = std::make_unique<Notebook>(m_folders);
        notebook->follow(snapshot);
        if (!QTest::qWaitFor([&] { return notebook->loaded(); }, 60'000))
            qFatal("The notes were not loaded");
        return notebook;
    }

    std::unique_ptr<Notebook> open() { return open(fileSnapshot(m_log)); }
    QString stored() { return dump(open()->notes()); }

    std::vector<AnnotatedLog> logs() const
    {
        QStringList problems;
        return annotatedLogs(m_folders, problems);
    }

    QString onlyFolder() const { return logs().at(0).folders.at(0); }
    QString fileOf(const Note& note) const { return onlyFolder() + u'/' + note.id + u".json"_s; }

private slots:
    void init()
    {
        m_home.emplace();
        m_folders = {{}, m_home->filePath(u"data"_s)};
        m_log = m_home->filePath(u"run.log"_s);
        test::writeFile(m_log, Log);
    }

    void savesByItselfAndLeavesTheLogAlone()
    {
        const auto notebook = open();
        notebook->put({.text = u"为什么"_s, .color = NoteColor::Blue}, {{2}, {4}});
        notebook->put({}, line(1));
        QTRY_VERIFY(notebook->saved());
        QCOMPARE(stored(), u"1: 3-4:为什么"_s);
        QCOMPARE(open()->notes().back().color, NoteColor::Blue);
        QCOMPARE(test::readFile(m_log), Log);
        QVERIFY(!QFile::permissions(onlyFolder()).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void undoesAndRedoes()
    {
        const auto notebook = open();
        notebook->put({.text = u"a"_s}, line(3));
        Note note = notebook->notes().front();
        note.text = u"b"_s;
        notebook->put(note, line(4));
        notebook->remove(note.id);
        for (const QString& expected : {u"4:b"_s, u"3:a"_s, QString()}) {
            notebook->undo();
            QCOMPARE(dump(notebook->notes()), expected);
        }
        QVERIFY(!notebook->canUndo());
        notebook->redo();
        QVERIFY(notebook->flush());
        QCOMPARE(stored(), u"3:a"_s);
        notebook->put({}, line(1));
        QVERIFY(!notebook->canRedo());
    }

    void findsItsLineAgain_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("expected");
        QTest::newRow("grown") << "a\nb\nc\n"_ba
                               << "a\nb\nc\nd\n"_ba << u"2:n"_s;
        QTest::newRow("line finished") << "a\nb"_ba
                                       << "a\nbcd\ne\n"_ba << u"2:n"_s;
        QTest::newRow("shifted") << "a\nb\nc\n"_ba
                                 << "x\ny\na\nb\n"_ba << u"4:n"_s;
        QTest::newRow("head cut off") << "a\nb\nc\n"_ba
                                      << "b\nc\n"_ba << u"1:n"_s;
        QTest::newRow("repeated") << "a\nb\nc\n"_ba
                                  << "x\nb\ny\na\nb\n"_ba << u"5:n"_s;
        QTest::newRow("ambiguous") << "a\nb\nc\n"_ba
                                   << "b\nx\nb\n"_ba << u"gone:n"_s;
        QTest::newRow("changed") << "a\nb\nc\n"_ba
                                 << "a\nbb\nc\n"_ba << u"gone:n"_s;
        QTest::newRow("blank") << "a\n\nc\n"_ba
                               << "x\n\ny\n"_ba << u"gone:n"_s;
        QTest::newRow("emptied") << "a\nb\nc\n"_ba
                                 << ""_ba << u"gone:n"_s;
    }

    void findsItsLineAgain()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, expected);
        test::writeFile(m_log, before.toStdString());
        open()->put({.text = u"n"_s}, line(2));
        test::writeFile(m_log, after.toStdString());
        QCOMPARE(stored(), expected);
        test::writeFile(m_log, before.toStdString());
        QCOMPARE(stored(), u"2:n"_s);
    }

    void followsALogThatIsReplacedWhileOpen()
    {
        const auto notebook = open();
        notebook->put({.text = u"n"_s}, line(3));
        QVERIFY(notebook->flush());
        test::writeFile(m_log, "error: boom\n");
        Snapshot replaced = fileSnapshot(m_log);
        replaced.generation = 1;
        notebook->follow(replaced);
        QTRY_COMPARE(dump(notebook->notes()), u"1:n"_s);
    }

    void deletesAGoneNoteOnlyForTheNewRun()
    {
        open()->put({.text = u"n"_s}, line(3));
        const QString rotated = m_home->filePath(u"copy.log"_s);
        test::writeFile(rotated, Log);
        test::writeFile(m_log, "another run\n");
        const auto notebook = open();
        QCOMPARE(dump(notebook->notes()), u"gone:n"_s);
        notebook->remove(notebook->notes().front().id);
        QVERIFY(notebook->flush());
        QCOMPARE(stored(), QString());
        QVERIFY(logs().empty());
        QCOMPARE(dump(open(fileSnapshot(rotated))->notes()), u"3:n"_s);
    }

    void doesNotCopyALogThatMovesWhileOpen()
    {
        const auto notebook = open();
        const QString moved = m_home->filePath(u"moved.log"_s);
        QVERIFY(QFile::rename(m_log, moved));
        notebook->put({.text = u"n"_s}, line(3));
        QVERIFY(notebook->flush());
        QVERIFY(!logs().at(0).keptCopy);
        QCOMPARE(dump(open(fileSnapshot(moved))->notes()), u"3:n"_s);
    }

    void keepsLogsThatStartAlikeApart()
    {
        const std::string banner(100'000, '\n');
        test::writeFile(m_log, banner + "first run\n");
        open()->put({.text = u"n"_s}, line(1));
        QCOMPARE(dump(open(pastedSnapshot(banner + "second run\n"))->notes()), QString());
    }

    void tellsItsOwnLogFromAnotherRun_data()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("own");
        const auto row = [](const char* name, const char* commands, const char* path, bool own) {
            QTest::newRow(name) << QString::fromUtf8(commands) << QString::fromUtf8(path) << own;
        };
        row("longer run", "(cat run.log; echo ok) > b.log", "b.log", false);
        row("both went on", "(cat run.log; echo ok) > b.log; echo no >> run.log", "b.log", false);
        row("same name", "mkdir b; (cat run.log; echo ok) > b/run.log; rm run.log", "b/run.log", false);
        row("new file after a deletion", "t=$(cat run.log); rm run.log; printf '%s\\nok\\n' \"$t\" > b.log", "b.log",
            false);
        row("rotation's successor", "mv run.log run.log.1; head -n4 run.log.1 > run.log", "run.log", false);
        row("packed rotation's successor", "gzip -k run.log; echo start > run.log", "run.log", false);
        row("rotated", "echo more >> run.log; cp run.log run.log.1; echo new > run.log", "run.log.1", true);
        row("copied", "cp run.log b.log", "b.log", true);
        row("grown", "echo more >> run.log", "run.log", true);
        row("grown and copied", "echo more >> run.log; cp run.log b.log; echo end >> run.log", "b.log", true);
        row("moved and grown", "mv run.log b.log; echo more >> b.log", "b.log", true);
        row("packed", "gzip < run.log > b.gz; rm run.log", "b.gz", true);
        row("grown and packed", "echo more >> run.log; gzip run.log", "run.log.gz", true);
    }

    void tellsItsOwnLogFromAnotherRun()
    {
        QFETCH(QString, commands);
        QFETCH(QString, path);
        QFETCH(bool, own);
        open()->put({.text = u"n"_s}, line(3));
        open()->setCause(LineNumber{1});
        QCOMPARE(QProcess::execute(u"sh"_s, {u"-ec"_s, u"cd \"$0\"; "_s + commands, m_home->path()}), 0);
        const std::shared_ptr<LogSource> source = *openLog(m_home->filePath(path));
        while (source->pending())
            source->refresh();
        QStringList problems;
        QCOMPARE(loadNotes(*source, m_folders, problems).size(), own ? 2U : 0U);
    }

    void keepsLogsWithTheSameEndsApart()
    {
        const std::string ends(100'000, '\n');
        test::writeFile(m_log, ends + "run 1" + ends);
        open()->put({.text = u"n"_s}, line(1));
        QCOMPARE(dump(open(pastedSnapshot(ends + "run 2" + ends))->notes()), QString());
    }

    void storesADraftWithTheTextThatItWasBegunOn()
    {
        const auto notebook = open();
        QVERIFY(notebook->beginDraft({.placement = Placement::Placed, .lines = line(3)}));
        QVERIFY(QFile::copy(m_log, m_log + u".1"_s));
        test::writeFile(m_log, "");
        Snapshot emptied = fileSnapshot(m_log);
        emptied.generation = 1;
        notebook->follow(emptied);
        for (const QString& text : {u"w"_s, u"wh"_s, u"why"_s})
            notebook->updateDraft(text, NoteColor::Red);
        QTRY_VERIFY(notebook->saved());
        const std::vector<Note> notes = open(fileSnapshot(m_log + u".1"_s))->notes();
        QCOMPARE(dump(notes), u"3:why"_s);
        QCOMPARE(notes.front().anchor.quote, u"error: boom"_s);
    }

    void keepsPastedTextWithItsNotes()
    {
        open(pastedSnapshot(Log))->put({.text = u"a"_s}, line(3));
        const std::string grown = std::string(Log) + "more\n";
        open(pastedSnapshot(grown))->put({.text = u"b"_s}, line(6));
        const AnnotatedLog log = logs().at(0);
        QCOMPARE(log.name, u"Pasted text"_s);
        QCOMPARE(test::readFile(log.path), grown);

        open(fileSnapshot(log.path))->put({.text = u"c"_s}, line(1));
        QCOMPARE(dump(open(fileSnapshot(log.path))->notes()), u"1:c 3:a 6:b"_s);
        QCOMPARE(logs().size(), 1U);

        open(pastedSnapshot(std::string(Log) + "other end\n"))->put({}, line(6));
        QCOMPARE(test::readFile(log.path), grown);
        QVERIFY(forget(log));
        QCOMPARE(logs().size(), 1U);
    }

    void keepsTheChosenCauseForThatRunOnly()
    {
        const auto cause = [this] {
            QStringList problems;
            return storedCause(**FileSource::open(m_log), m_folders, problems);
        };
        open()->setCause(LineNumber{3});
        QCOMPARE(cause(), LineNumber{3});
        QCOMPARE(open()->cause(), LineNumber{3});
        QCOMPARE(stored(), QString());
        test::writeFile(m_log, "other\n" + std::string(Log));
        QVERIFY(!cause());
        test::writeFile(m_log, Log);
        open()->setCause(std::nullopt);
        QVERIFY(!cause());
    }

    void keepsBothWindowsWords()
    {
        open()->put({.text = u"old"_s}, line(3));
        const std::array windows{open(), open()};
        for (const int index : {0, 1}) {
            Note note = windows[index]->notes().front();
            note.text = u"edit%1"_s.arg(index);
            windows[index]->put(note);
            windows[index]->put({.text = u"new%1"_s.arg(index)}, line(4 + index));
            QVERIFY(windows[index]->flush());
        }
        windows[0]->refresh();
        QTRY_COMPARE(dump(windows[0]->notes()), u"3:edit0 3:edit1 4:new0 5:new1"_s);
    }

    void losesNothingBetweenTwoProcesses()
    {
        constexpr int Each = 20;
        const Snapshot snapshot = fileSnapshot(m_log);
        const auto writer = [&](const QString& name) {
            QStringList problems;
            for (int index = 1; index <= Each; ++index) {
                // Both use the same ids, so every write may meet the other's.
                const Note note{QString::number(index), 1, false, name, {}, anchorAt(snapshot.reader, line(3))};
                std::ignore = saveNote(note, 0, *snapshot.reader.source(), m_folders, problems);
            }
        };
        for (const pid_t child : {test::spawn([&] { writer(u"a"_s); }), test::spawn([&] { writer(u"b"_s); })})
            test::waitFor(child);
        QCOMPARE(stored().count(u'a'), Each);
        QCOMPARE(stored().count(u'b'), Each);
    }

    void survivesAKillDuringAWrite()
    {
        constexpr qsizetype Size = 200'000;
        const Snapshot snapshot = fileSnapshot(m_log);
        open()->put({.text = QString(Size, u'a')}, line(3));
        std::mt19937 random(1);
        for (int round = 0; round < 15; ++round) {
            Note note = open()->notes().at(0);
            const pid_t child = test::spawn([&] {
                for (QStringList problems;;) {
                    const std::int64_t base = note.revision++;
                    note.text.fill(QChar(u'a' + static_cast<int>(base % 26)));
                    std::ignore = saveNote(note, base, *snapshot.reader.source(), m_folders, problems);
                }
            });
            usleep(random() % 30'000);
            kill(child, SIGKILL);
            test::waitFor(child);

            QStringList problems;
            const std::vector<Note> notes = loadNotes(*snapshot.reader.source(), m_folders, problems);
            QCOMPARE(problems, QStringList());
            QCOMPARE(notes.size(), 1U);
            QCOMPARE(notes[0].text.count(notes[0].text.front()), Size);
        }
    }

    void holdsOnToANoteWhileTheDiskIsFull()
    {
        open()->put({.text = u"old"_s}, line(3));
        const auto notebook = open();
        QSignalSpy failed(notebook.get(), &Notebook::savingFailed);
        QSignalSpy resumed(notebook.get(), &Notebook::savingResumed);
        QString meanwhile;
        {
            const test::FullDisk full(50);
            Note note = notebook->notes().front();
            note.text = u"new"_s;
            notebook->put(note);
            std::ignore = QTest::qWaitFor([&] { return notebook->saved() || !failed.isEmpty(); }, 60'000);
            meanwhile = stored();
        }
        QCOMPARE(meanwhile, u"3:old"_s);
        QCOMPARE(failed.size(), 1);
        QCOMPARE(dump(notebook->notes()), u"3:new"_s);
        QTRY_COMPARE_WITH_TIMEOUT(resumed.size(), 1, 60'000);
        QCOMPARE(stored(), u"3:new"_s);
    }

    void neverStoresHalfOfALongNote()
    {
        open()->put({.text = u"old"_s}, line(3));
        Note note = open()->notes().front();
        const std::int64_t base = note.revision++;
        note.text = QString(100'000, u'x');
        QStringList problems;
        const auto saved = [&] {
            const test::FullDisk full(50);
            return saveNote(note, base, **FileSource::open(m_log), m_folders, problems);
        }();
        QVERIFY(!saved);
        QCOMPARE(stored(), u"3:old"_s);
    }

    void finishesKeepingTextOnceThereIsRoom()
    {
        const std::string text = std::string(Log) + std::string(10'000, 'x');
        const auto notebook = open(pastedSnapshot(text));
        bool flushed = true;
        {
            const test::FullDisk full(2'000);
            notebook->put({}, line(3));
            flushed = static_cast<bool>(notebook->flush());
        }
        QVERIFY(!flushed);
        QVERIFY(notebook->flush());
        QCOMPARE(test::readFile(logs().at(0).path), text);
    }

    void saysWhyAReadOnlyFolderFails()
    {
        const auto notebook = open();
        {
            const test::ReadOnlyFolder readOnly(m_home->path());
            notebook->put({.text = u"n"_s}, line(3));
            const auto flushed = notebook->flush();
            QVERIFY(!flushed);
            QVERIFY2(flushed.error().message.contains("Permission denied"_L1), qPrintable(flushed.error().message));
        }
        QVERIFY(notebook->flush());
        QCOMPARE(stored(), u"3:n"_s);
    }

    void setsADamagedFileAside_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("cut") << R"({"version": 1, "text": )"_ba;
        QTest::newRow("empty") << ""_ba;
        QTest::newRow("nonsense") << R"({"version": 1, "id": "../x", "revision": 1, "removed": true})"_ba;
    }

    void setsADamagedFileAside()
    {
        QFETCH(QByteArray, content);
        open()->put({.text = u"a"_s}, line(1));
        open()->put({.text = u"b"_s}, line(3));
        test::writeFile(fileOf(open()->notes().front()), content.toStdString());

        Notebook notebook(m_folders);
        QSignalSpy problems(&notebook, &Notebook::problemFound);
        notebook.follow(fileSnapshot(m_log));
        QTRY_COMPARE(dump(notebook.notes()), u"3:b"_s);
        const QString aside = QDir(onlyFolder()).entryInfoList({u"*.damaged"_s}).value(0).filePath();
        QCOMPARE(test::readFile(aside), content.toStdString());
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems[0][0].toString().contains(aside));
    }

    void leavesANewerVersionUntouched()
    {
        open()->put({.text = u"a"_s}, line(1));
        const Note note = open()->notes().front();
        const QString file = fileOf(note);
        const std::string newer = R"({"version": 2, "words": "a"})";
        test::writeFile(file, newer);

        const auto source = *FileSource::open(m_log);
        QStringList problems;
        QVERIFY(loadNotes(*source, m_folders, problems).empty());
        QVERIFY(problems.value(0).contains("newer Tracefold"_L1));
        QVERIFY(!saveNote(note, note.revision, *source, m_folders, problems));
        QCOMPARE(test::readFile(file), newer);
    }

    void readsVersion1()
    {
        m_folders.data = test::sourcePath(u"tests/engine/notes/version1"_s);
        const auto notebook = open();
        QCOMPARE(dump(notebook->notes()), u"3-4:Started after the upgrade"_s);
        QCOMPARE(notebook->notes().front().color, NoteColor::Red);
        QCOMPARE(notebook->cause(), LineNumber{1});
    }
};

QTEST_GUILESS_MAIN(TestNotes)
#include "tst_notes.moc"
