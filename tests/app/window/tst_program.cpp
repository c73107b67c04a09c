// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commandline.h"
#include "core/filesource.h"
#include "core/linereader.h"
#include "core/userfolders.h"
#include "engine/notes/anchors.h"
#include "engine/notes/storednotes.h"
#include "tests/app/window/windowlogs.h"
#include "tests/support/testdata.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

constexpr int Timeout = 120'000;

QString program()
{
    return QCoreApplication::applicationDirPath() + "/tracefold"_L1;
}

struct Run
{
    int code = -1;
    QByteArray output;
    QByteArray errors;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

} // namespace

/// Runs the real executable, with no display, in a folder of its own.
class TestProgram : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        writeFile(path("failed.log"), Traceback);
        writeFile(path("healthy.log"), "0 errors\nall done\n");
        // A gzip header and one stored block, after which the file is cut.
        using namespace std::string_view_literals;
        writeFile(path("cut.gz"), "\x1f\x8b\x08\0\0\0\0\0\0\3\0\5\0\xfa\xffstep\n"sv);
    }

    void printsItsVersionAndHelp()
    {
        QVERIFY(run(u"--version"_s).output.startsWith("tracefold 0."));
        const Run help = run(u"--help"_s);
        QCOMPARE(help.code, 0);
        QVERIFY(help.output.contains("--summary PATH"));
    }

    void printsTheAnalysis()
    {
        const Run json = run(u"--json failed.log"_s);
        QCOMPARE(json.errors, "");
        QCOMPARE(json.json()["failures"_L1][0]["line"_L1].toInt(), 12);
        QCOMPARE(run(u"--json -"_s, Traceback).json()["failures"_L1], json.json()["failures"_L1]);

        const Run summary = run(u"--summary failed.log"_s);
        QVERIFY(summary.output.contains("orders.py:3"));
        QVERIFY(!summary.output.contains('\x1b'));
    }

    void watchesAPipeToItsEnd()
    {
        QCOMPARE(run(u"--watch -"_s, Traceback).code, 1);
        QCOMPARE(run(u"--watch -"_s, "all is well\n").code, 0);
    }

    void followsTheChosenCause()
    {
        const std::string text = readFile(path("healthy.log"));
        const Note cause{
            .id = Note::CauseId, .revision = 1, .anchor = anchorAt(LineReader::fromText(text), {{1}, {2}})};
        QStringList problems;
        QVERIFY(saveNote(cause, 0, **FileSource::open(path("healthy.log")), {{}, path("data/tracefold")}, problems));
        const Run json = run(u"--json --check healthy.log"_s);
        QCOMPARE(json.code, 1);
        QCOMPARE(json.json()["failures"_L1][0]["line"_L1].toInt(), 2);
        QVERIFY(json.json()["failures"_L1][0]["chosen_by_user"_L1].toBool());
        QVERIFY(run(u"--summary -"_s, QByteArray::fromStdString(text)).output.contains("Chosen by you"));
        writeFile(path("other.log"), text + "and more\n");
        QCOMPARE(run(u"--summary --check other.log"_s).code, 0);
    }

    void exitsWith1OnlyIfAskedToCheck_data()
    {
        QTest::addColumn<int>("code");
        QTest::newRow("--json failed.log") << 0;
        QTest::newRow("--summary failed.log") << 0;
        QTest::newRow("--json --check failed.log") << 1;
        QTest::newRow("failed.log --check --summary") << 1;
        QTest::newRow("--summary --check healthy.log") << 0;
        QTest::newRow("--summary cut.gz") << 0;
        QTest::newRow("--brief failed.log") << 0;
        QTest::newRow("--brief --check failed.log") << 1;
        QTest::newRow("--export - --format md --check failed.log") << 1;
        QTest::newRow("--export - --format html --check cut.gz") << 2;
        QTest::newRow("--summary healthy.log failed.log") << 0;
        QTest::newRow("--summary --check healthy.log failed.log") << 1;
        QTest::newRow("--brief --check healthy.log cut.gz") << 2;
        QTest::newRow("--json --check --runs healthy.log") << 0;
        QTest::newRow("--summary --check cut.gz") << 2;
        QTest::newRow("--json --check --join healthy.log cut.gz") << 2;
        QTest::newRow("--json --check --join failed.log cut.gz") << 1;
        QTest::newRow("--summary --check --baseline cut.gz healthy.log") << 0;
    }

    void exitsWith1OnlyIfAskedToCheck()
    {
        QFETCH(const int, code);
        const Run result = run(QString::fromLatin1(QTest::currentDataTag()));
        QCOMPARE(result.code, code);
        QVERIFY(!result.output.isEmpty());
    }

    void exitsWith2AndOneLine_data()
    {
        QTest::addColumn<QString>("mention");
        QTest::newRow("--frobnicate") << u"frobnicate"_s;
        QTest::newRow("--json") << u"needs the path"_s;
        QTest::newRow("--json gone.log") << u"gone.log"_s;
        QTest::newRow("--count a failed.log healthy.log") << u"one log"_s;
        QTest::newRow("--baseline gone.log --json failed.log") << u"gone.log"_s;
        QTest::newRow("--json failed.log gone.log") << u"gone.log"_s;
        QTest::newRow("--json failed.log -") << u"Standard input"_s;
        QTest::newRow("--runs --join --json failed.log") << u"together"_s;
        QTest::newRow("--runs --count a failed.log") << u"--runs needs"_s;
        QTest::newRow("--baseline healthy.log --json failed.log cut.gz") << u"one run"_s;
        QTest::newRow("--export - failed.log") << u"--format"_s;
        QTest::newRow("--export out --format doc failed.log") << u"html, md or pdf"_s;
        QTest::newRow("--export failed.log --format md failed.log healthy.log") << u"the log itself"_s;
        QTest::newRow("--watch") << u"--watch needs"_s;
        QTest::newRow("--watch --brief failed.log") << u"together"_s;
        QTest::newRow("--watch failed.log healthy.log") << u"one run"_s;
        QTest::newRow("--join") << u"--join needs"_s;
        QTest::newRow("--baseline healthy.log") << u"needs a log"_s;
        QTest::newRow("--baseline - --json -") << u"only once"_s;
        QTest::newRow("--baseline healthy.log --count a failed.log") << u"--baseline goes"_s;
        QTest::newRow("--json --summary failed.log") << u"together"_s;
        QTest::newRow("--check failed.log") << u"--check"_s;
        QTest::newRow("--no-redact --count x failed.log") << u"--export"_s;
        QTest::newRow("--theme blue") << u"blue"_s;
        QTest::newRow("--encoding klingon --json failed.log") << u"klingon"_s;
        QTest::newRow("--where a=1 failed.log") << u"--where goes with"_s;
        QTest::newRow("--where a>>1 --records failed.log") << u"Column 3: Unexpected"_s;
        QTest::newRow("--group-by a --summary failed.log") << u"cannot be used together"_s;
        QTest::newRow("--group-by a healthy.log") << u"No record has a field"_s;
        QTest::newRow("--group-by message cut.gz") << u"records are missing"_s;
        QTest::newRow("--records") << u"needs the path"_s;
        QTest::newRow("--date-order dym --json failed.log") << u"dym"_s;
        QTest::newRow("--date-order dmy failed.log") << u"File menu"_s;
        QTest::newRow("--count") << u"--count"_s;
        QTest::newRow("--count step cut.gz") << u"cut short"_s;
        QTest::newRow("--count ( failed.log") << u"parenthes"_s;
        QTest::newRow("--count a --count b failed.log") << u"once"_s;
        QTest::newRow("--export out.docx failed.log") << u"out.docx"_s;
        QTest::newRow("--export failed.log/out.html failed.log") << u"out.html"_s;
        QTest::newRow("--import gone.json") << u"gone.json"_s;
        QTest::newRow("failed.log") << u"no display"_s;
    }

    void exitsWith2AndOneLine()
    {
        QFETCH(const QString, mention);
        const Run result = run(QString::fromLatin1(QTest::currentDataTag()));
        QCOMPARE(result.code, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.errors.count('\n') == 1 && result.errors.contains(mention.toUtf8()), result.errors.constData());
    }

    void countsMatchingLines()
    {
        QCOMPARE(run(u"--count File.*tally failed.log"_s).output, "3\n");
        const Run none = run(u"--count valueerror failed.log"_s);
        QCOMPARE(none.output, "0\n");
        QCOMPARE(none.code, 0);
    }

    void printsRecords()
    {
        const QByteArray log = "01/05/2024 10:00:00 ERROR rejected n=2\n  no stock\nplain\n";
        const Run records = run(u"--records --date-order dmy -"_s, log);
        QCOMPARE(records.errors, "");
        QCOMPARE(records.output,
                 R"({"fields":{"n":2},"level":"error","line":1,"message":"rejected n=2\n  no stock\nplain",)"
                 R"("stream":null,"time":"2024-05-01T10:00:00.000Z"})"
                 "\n");
        QVERIFY(run(u"--records -"_s, log).errors.contains("--date-order"));
        QVERIFY(run(u"--records --join healthy.log failed.log"_s).output.contains(R"("stream":"healthy")"));

        const Run cut = run(u"--records cut.gz"_s);
        QVERIFY(cut.output.contains(R"("message":"step")"));
        QCOMPARE(cut.code, 2);
    }

    void answersQuestionsAboutRecords()
    {
        QVERIFY(QFile::copy(sourcePath(u"tests/cases/service/access.log.gz"_s), path("access.log.gz")));
        QCOMPARE(run(u"--group-by status access.log.gz"_s).output,
                 "status  count\n200     11788\n500       184\n504        28\n");
        QCOMPARE(run(u"--where path=/api/cart --group-by path --stats rt --json access.log.gz"_s).json()[0]["p95"_L1],
                 0.113);
        QCOMPARE(run(u"--stats rt --json access.log.gz"_s).output,
                 "[\n"
                 R"({"count":12000,"max":10,"p50":0.033,"p95":0.108,"p99":0.178,"value":null})"
                 "\n]\n");
        QCOMPARE(run(u"--where time>=13:20:02 --stats rt --json access.log.gz"_s).json()[0]["count"_L1], 1418);
        QCOMPARE(run(u"--where rid=14c23780709ad1c0 --records access.log.gz"_s).json()["line"_L1], 10591);
        QCOMPARE(run(u"--where time>10:01 --records -"_s, "10:00:00 INFO a\n10:02:00 INFO b\n").json()["line"_L1], 2);
        QCOMPARE(run(u"--where stream=healthy --group-by stream --json --join healthy.log failed.log"_s).output,
                 "[\n"
                 R"({"count":2,"value":"healthy"})"
                 "\n]\n");

        const Run mistyped = run(u"--where stauts=500 --records -"_s, "INFO: status=500\n");
        QCOMPARE(mistyped.output, "");
        QVERIFY(mistyped.errors.endsWith("The nearest names: status\n"));
    }

    void printsGroupsSafely()
    {
        const QByteArray log
            = "{\"level\":\"info\",\"msg\":\"a\",\"password\":\"hunter2x9\",\"who\":\"\\u001b]0;x\\u009b\\n::error::\"}"
              "\n";
        for (const QString& form : {u"-"_s, u"--json -"_s}) {
            const Run secret = run(u"--group-by password "_s + form, log);
            QVERIFY2(secret.output.contains("<password-1>") && !secret.output.contains("hunter"), secret.output);
            QVERIFY(run(u"--no-redact --group-by password "_s + form, log).output.contains("hunter2x9"));
            const QByteArray shown = run(u"--group-by who "_s + form, log).output;
            QVERIFY2(shown.contains("]0;x") && !shown.contains('\x1b') && !shown.contains('\x9b')
                         && !shown.contains("\n::"),
                     shown);
        }
        QCOMPARE(run(u"--stats password -"_s, "INFO: password=73914682\n").code, 2);
    }

    void hidesSecretsInRecords()
    {
        const QByteArray log = R"({"level":"info","msg":"login with hunter2x9","echo":["hunter2x9"],)"
                               R"("db":{"password":"hunter2x9"},"passwd":48151623,"ms":12})";
        const QByteArray hidden = run(u"--records -"_s, log).output;
        QVERIFY2(!hidden.contains("hunter") && !hidden.contains("4815") && hidden.contains(R"("ms":12)"), hidden);
        QCOMPARE(run(u"--records --no-redact -"_s, log).output.count("hunter2x9"), 3);
    }

    void printsAPipesRecordsAsTheyArrive()
    {
        QProcess process;
        start(process, u"--records -"_s);
        for (const QByteArray& word : {"first"_ba, "second"_ba}) {
            process.write("10:00:00 INFO " + word + '\n');
            QTRY_VERIFY_WITH_TIMEOUT(process.canReadLine(), Timeout);
            QVERIFY(process.readLine().contains(word));
        }
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(Timeout));
    }

    void comparesWithAGoodRun()
    {
        writeFile(path("good.md"), "starting\nall done\n");
        writeFile(path("bad.log"), "starting\nRuntimeError: no luck\n");
        const QJsonValue comparison = run(u"--baseline good.md --json bad.log"_s).json()["comparison"_L1];
        QCOMPARE(comparison["only_here"_L1].toArray(), (QJsonArray{QJsonValue(QJsonArray{2, 2})}));
        QCOMPARE(run(u"--baseline good.md --export good.md bad.log"_s).code, 2);
        QCOMPARE(readFile(path("good.md")), "starting\nall done\n");
    }

    void joinsSeveralLogs()
    {
        const QJsonValue failure = run(u"--join --json healthy.log failed.log"_s).json()["failures"_L1][0];
        QCOMPARE(failure["source"_L1].toString(), u"failed.log"_s);
        QCOMPARE(failure["source_line"_L1].toInt(), 12);
    }

    void readsInTheGivenEncoding()
    {
        writeFile(path("odd.log"), "caf\xc3\xa9\n");
        QCOMPARE(run(u"--count café odd.log"_s).output, "1\n");
        QCOMPARE(run(u"--encoding windows-1252 --count café odd.log"_s).output, "0\n");
    }

    void exportsEachFormat()
    {
        for (const auto& [name, start] : {std::pair{"out.html", "<!"}, {"out.md", "#"}, {"out.pdf", "%PDF"}}) {
            const Run result = run(u"--export %1 failed.log"_s.arg(QLatin1StringView(name)));
            QCOMPARE(result.errors, "");
            QCOMPARE(result.code, 0);
            QVERIFY2(readFile(path(name)).starts_with(start), name);
        }
    }

    void exportsInTheGivenFormat()
    {
        QVERIFY(run(u"--export - --format pdf failed.log"_s).output.startsWith("%PDF"));
        QCOMPARE(run(u"--export step --format md --check failed.log"_s).code, 1);
        QCOMPARE(readFile(path("step")), run(u"--export - --format md failed.log"_s).output.toStdString());
    }

    void readsSeveralLogsAsRuns()
    {
        const QJsonValue runs = run(u"--json healthy.log failed.log"_s).json()["runs"_L1];
        QCOMPARE(runs[0]["name"_L1].toString(), u"failed.log"_s);
        QCOMPARE(runs[0]["state"_L1].toString(), u"failed"_s);
        QCOMPARE(runs[1]["state"_L1].toString(), u"finished"_s);
        QCOMPARE(run(u"--export runs.html healthy.log failed.log"_s).code, 0);
        QVERIFY(readFile(path("runs.html")).find("2 runs: 1 failed, 1 finished") != std::string::npos);
    }

    void redactsUnlessToldNotTo()
    {
        writeFile(path("secret.log"), "RuntimeError: refused with password=correct-horse-42\n");
        QCOMPARE(run(u"--export safe.html secret.log"_s).code, 0);
        QCOMPARE(run(u"--export full.html --no-redact secret.log"_s).code, 0);
        QCOMPARE(readFile(path("safe.html")).find("correct-horse"), std::string::npos);
        QCOMPARE_NE(readFile(path("full.html")).find("correct-horse"), std::string::npos);
        for (const QString& mode : {u"--json"_s, u"--summary"_s}) {
            QVERIFY(run(mode + u" secret.log"_s).output.contains("password=<password-1>"));
            QVERIFY(run(mode + u" --no-redact secret.log"_s).output.contains("password=correct-horse-42"));
        }
    }

    void findsAnImportedIssue()
    {
        const QJsonObject issue{
            {u"number"_s, 7}, {u"title"_s, u"Orders crash"_s}, {u"body"_s, QString::fromUtf8(Traceback)}};
        writeFile(path("issues.json"), QJsonDocument(QJsonArray{issue}).toJson().toStdString());
        QCOMPARE(run(u"--import issues.json"_s).code, 0);
        QVERIFY(run(u"--summary failed.log"_s).output.contains("Orders crash"));
    }

    void warnsOfABrokenRuleFileAndGoesOn()
    {
        writeFile(path("data/tracefold/formats/mine.json"), "{ not json");
        const Run result = run(u"--json failed.log"_s);
        QCOMPARE(result.code, 0);
        QVERIFY2(result.errors.startsWith("tracefold: warning: ") && result.errors.count("mine.json") == 1,
                 result.errors.constData());
        QCOMPARE(result.json()["lines"_L1].toInt(), 12);
    }

    void readsAFileWhoseNameIsNotUtf8()
    {
        QProcess shell;
        shell.setWorkingDirectory(m_folder->path());
        shell.start(u"sh"_s,
                    {u"-c"_s,
                     uR"sh(n=$(printf "\310\325.log"); cp failed.log "$n"; "$0" --count Error "$n"; rm "$n")sh"_s,
                     program()});
        QVERIFY(shell.waitForFinished(Timeout));
        QCOMPARE(shell.readAllStandardOutput(), "2\n");
    }

    void readsALineNumberAfterAPath()
    {
        QCOMPARE(locationOf(path("failed.log:12")).path, path("failed.log"));
        QCOMPARE(locationOf(path("failed.log:12")).line, LineNumber{11});
        QCOMPARE(locationOf(path("failed.log:3:9:")).line, LineNumber{2});
        writeFile(path("run-10:30"), "text\n");
        QCOMPARE(locationOf(path("run-10:30")).path, path("run-10:30"));
        QCOMPARE(locationOf(path("run-10:30:2")).path, path("run-10:30"));
    }

    void opensASecondLaunchInTheRunningWindow()
    {
        const auto hasOpened = [this](const char* name) {
            const QString history = path("data/tracefold/history.json");
            return QFile::exists(history) && readFile(history).find(name) != std::string::npos;
        };
        // The second round finds the socket and the lock that the first one's killed window left.
        for (const char* name : {"first.log", "second.log"}) {
            QFile::remove(path("data/tracefold/history.json"));
            writeFile(path(name), "text\n");
            QProcess window;
            start(window, u"failed.log"_s, u"offscreen"_s);
            QTRY_VERIFY_WITH_TIMEOUT(hasOpened("failed.log"), Timeout);

            QProcess later;
            start(later, QString::fromLatin1(name), u"offscreen"_s);
            QVERIFY(later.waitForFinished(Timeout));
            QCOMPARE(later.exitCode(), 0);
            QTRY_VERIFY_WITH_TIMEOUT(hasOpened(name), Timeout);
            window.kill();
            QVERIFY(window.waitForFinished(Timeout));
        }
    }

private:
    [[nodiscard]] QString path(const char* name) const { return m_folder->filePath(QString::fromUtf8(name)); }

    void start(QProcess& process, const QString& arguments, const QString& platform = {}) const
    {
        QProcessEnvironment environment;
        for (const auto& name : {u"HOME"_s, u"XDG_RUNTIME_DIR"_s})
            environment.insert(name, m_folder->path());
        environment.insert(u"XDG_DATA_HOME"_s, path("data"));
        environment.insert(u"DBUS_SESSION_BUS_ADDRESS"_s, u"disabled:"_s);
        if (!platform.isEmpty())
            environment.insert(u"QT_QPA_PLATFORM"_s, platform);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(program(), arguments.split(u' '));
    }

    [[nodiscard]] Run run(const QString& arguments, const QByteArray& input = {}) const
    {
        QProcess process;
        start(process, arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(Timeout) || process.exitStatus() != QProcess::NormalExit)
            return {};
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    std::optional<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(TestProgram)
#include "tst_program.moc"
