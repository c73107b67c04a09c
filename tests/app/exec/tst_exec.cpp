// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/app/exec/commandfolder.h"

#include <QJsonArray>
#include <QTest>

#include <sys/stat.h>

#include <csignal>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

Finished run(const QByteArrayList& arguments)
{
    return CommandFolder::run(arguments);
}

Finished check(const QByteArray& script)
{
    return run({"--json", "--check", "--exec", "--", "sh", "-c", script});
}

QStringList messagesOf(const Finished& records)
{
    QStringList messages;
    for (const QByteArray& line : records.output.trimmed().split('\n'))
        messages.append(Finished{.output = line}["message"].toString());
    return messages;
}

} // namespace

/// --exec, with the real executable and real commands.
class TestExec : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void takesTheExitStatusForTheVerdict()
    {
        const Finished failed = check("cat crash.log; exit 3");
        QCOMPARE(failed.code, 1);
        QCOMPARE(failed["failures"][0]["type"_L1], "KeyError"_L1);
        QCOMPARE(failed["command"]["exit_status"_L1].toInt(), 3);

        const Finished survived = check("cat crash.log");
        QCOMPARE(survived.code, 0);
        QCOMPARE(survived["outcome"], "succeeded"_L1);
        QCOMPARE(survived["failures"].toArray().size(), 0);
        QCOMPARE(survived["survived"][0]["type"_L1], "KeyError"_L1);
        QCOMPARE(check("cat /bin/sh").code, 0);
    }

    void failsWithoutBlamingAnOrdinaryLine_data()
    {
        QTest::addColumn<QString>("evidence");
        QTest::newRow("exit 1") << u"exited with status 1"_s;
        QTest::newRow("echo building; echo BUILD SUCCESSFUL; exit 2") << u"exited with status 2"_s;
        QTest::newRow("echo step 1; kill -KILL $$") << u"signal SIGKILL"_s;
        QTest::newRow("exec >&- 2>&-; sleep 0.3; exit 4") << u"exited with status 4"_s;
    }

    void failsWithoutBlamingAnOrdinaryLine()
    {
        QFETCH(QString, evidence);
        const Finished result = check(QTest::currentDataTag());
        QCOMPARE(result.code, 1);
        QCOMPARE(result["outcome"], "failed"_L1);
        QCOMPARE(result["failures"].toArray().size(), 0);
        QVERIFY(result["evidence"]["text"_L1].toString().contains(evidence));
    }

    void passesTheOutputOnInOrder()
    {
        const Finished result = check("echo one; echo two >&2; echo three; printf four >&2");
        QCOMPARE(result.errors, "one\ntwo\nthree\nfour\n");
        QCOMPARE(result["lines"].toInt(), 4);
    }

    void usesNoShellAndGivesNoInput()
    {
        const Finished result = run({"--summary", "--exec", "--", "echo", "$(touch made)", "*", "--json", "--", "a;b"});
        QCOMPARE(result.errors, "$(touch made) * --json -- a;b\n");
        QVERIFY(!QFile::exists(u"made"_s));
        QCOMPARE(check("read -r answer").code, 1);
    }

    void worksInEachMode()
    {
        const QByteArrayList command{"--exec", "--", "sh", "-c", "cat crash.log; exit 1"};
        for (const QByteArrayList& mode : {QByteArrayList{"--summary"}, {"--brief"}, {"--export=-", "--format=md"}}) {
            const Finished result = run(mode + QByteArrayList{"--check"} + command);
            QCOMPARE(result.code, 1);
            QVERIFY(result.output.contains("KeyError"));
            QVERIFY(result.output.contains("exited with status 1"));
        }
        QCOMPARE(run(QByteArrayList{"--count", "pear"} + command).output, "2\n");
        QVERIFY(run(QByteArrayList{"--records"} + command).output.contains("KeyError"));
    }

    void saysThatAnAnswerIsFromAFailedCommand()
    {
        for (const QByteArrayList& mode : {QByteArrayList{"--count", "a"}, {"--records"}, {"--group-by", "level"}}) {
            const auto ask = [&mode](const QByteArray& ending) {
                return run(mode + QByteArrayList{"--exec", "--", "sh", "-c", "echo level=info msg=a; " + ending});
            };
            const Finished whole = ask("exit 0");
            QCOMPARE(whole.code, 0);
            for (const QByteArray& ending : {"exit 1"_ba, "kill -KILL $$"_ba}) {
                const Finished failed = ask(ending);
                QCOMPARE(failed.code, 2);
                QCOMPARE(failed.output, whole.output);
                QVERIFY2(failed.errors.contains("may be incomplete"), failed.errors);
            }
        }
    }

    void printsRecordsOfACommandThatIsNeverQuiet()
    {
        QProcess process;
        CommandFolder::start(
            process,
            {"--records", "--exec", "--", "sh", "-c", "until [ -e seen ]; do echo level=info msg=a; sleep .1; done"});
        const bool printed = process.waitForReadyRead(CommandTimeout);
        writeFile(u"seen"_s, "");
        QCOMPARE(CommandFolder::finish(process).code, 0);
        QVERIFY(printed);
    }

    void diagnosesAfterStandardErrorHasClosed()
    {
        QProcess shell;
        shell.start(u"bash"_s,
                    {u"-c"_s,
                     u"env --default-signal=PIPE \"$0\" --json --check --exec -- seq 100000 2> >(head -1 >/dev/null)"_s,
                     QCoreApplication::applicationDirPath() + "/tracefold"_L1});
        const Finished result = CommandFolder::finish(shell);
        QCOMPARE(result.code, 0);
        QCOMPARE(result["lines"].toInt(), 100'000);
    }

    void watchesUntilTheExit()
    {
        const auto watch = [](const QByteArray& script) {
            return run({"--watch", "--json", "--exec", "--", "sh", "-c", script});
        };
        QCOMPARE(watch("cat crash.log")["watch"]["event"_L1], "finished"_L1);
        // A file that says this has finished after five silent seconds.
        const Finished late = watch("echo Training finished; sleep 7; exit 1");
        QCOMPARE(late.code, 1);
        QCOMPARE(late["watch"]["event"_L1], "failed"_L1);
    }

    void leavesTheEnvironmentAsItWas()
    {
        const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
        qputenv("QT_QPA_PLATFORM", "the-users");
        const Finished result = run({"--export", "out.pdf", "--exec", "--", "sh", "-c", "env >environment"});
        qputenv("QT_QPA_PLATFORM", platform);
        QCOMPARE(result.code, 0);
        for (const QByteArray& line : m_folder->contentOf("environment").split('\n')) {
            const QByteArray name = line.left(line.indexOf('='));
            if (name.startsWith("QT_") || name.startsWith("LD_") || name.startsWith("GCONV"))
                QCOMPARE(line.mid(name.size() + 1), name == "QT_QPA_PLATFORM" ? "the-users" : qgetenv(name));
        }
        QVERIFY(m_folder->contentOf("environment").contains("QT_QPA_PLATFORM="));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("reason");
        QTest::newRow("--json --exec -- no-such-program") << "no-such-program: there is no such program"_ba;
        QTest::newRow("--count x --exec -- no-such-program") << "no such program"_ba;
        QTest::newRow("--watch --exec -- no-such-program") << "no such program"_ba;
        QTest::newRow("--records --exec -- no-such-program") << "no such program"_ba;
        QTest::newRow("--json --exec -- sleep 600 --exec -- no-such-program") << "no such program"_ba;
        QTest::newRow("--json --exec -- ./crash.log") << "permission denied"_ba;
        QTest::newRow("--json --exec touch made") << "--exec needs --"_ba;
        QTest::newRow("--json --exec --") << "--exec needs --"_ba;
        QTest::newRow("--json --exec -- touch made --exec --") << "--exec needs --"_ba;
        QTest::newRow("--json crash.log --exec -- touch made") << "--join"_ba;
        QTest::newRow("--json --join missing.log --exec -- touch made") << "missing.log"_ba;
        QTest::newRow("--json --runs --exec -- touch made") << "--runs"_ba;
        QTest::newRow("--json --encoding x --exec -- touch made") << "encoding"_ba;
        QTest::newRow("--json --join -- --exec -- touch made") << "Cannot open"_ba;
        QTest::newRow("--json --local -- ssh://127.0.0.1/made") << "no such file"_ba;
    }

    void refuses()
    {
        QFETCH(QByteArray, reason);
        m_folder->addProgram("ssh", "touch made");
        const Finished result = run(QByteArray(QTest::currentDataTag()).split(' '));
        QCOMPARE(result.code, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.errors.contains(reason), result.errors);
        QVERIFY(!QFile::exists(u"made"_s));
    }

    void letsTheTextDecideForAFetchedLog_data()
    {
        QTest::addColumn<QByteArray>("complaint");
        QTest::newRow("kubectl -n prod logs api") << "Error from server (NotFound): pods \"api\" not found"_ba;
        QTest::newRow("docker logs api") << "Error response from daemon: No such container: api"_ba;
        QTest::newRow("journalctl -u api") << "Failed to open journal: Permission denied"_ba;
        QTest::newRow("gh run view 7 --log") << "failed to get run: HTTP 404: Not Found"_ba;
    }

    void letsTheTextDecideForAFetchedLog()
    {
        QFETCH(QByteArray, complaint);
        const QByteArrayList words = QByteArray(QTest::currentDataTag()).split(' ');
        const auto fetch = [&](const std::string& script) {
            m_folder->addProgram(words.first(), script);
            return run(QByteArrayList{"--json", "--check", "--exec", "--"} + words);
        };
        QCOMPARE(fetch("cat crash.log")["outcome"], "failed"_L1);
        QCOMPARE(fetch("echo ready")["outcome"], "no-failure-found"_L1);

        const std::string complain = "echo '" + complaint.toStdString() + "' >&2; exit 1";
        const Finished refused = fetch(complain);
        QCOMPARE(refused.code, 2);
        QCOMPARE(refused.output, "");
        QVERIFY(refused.errors.contains(complaint));
        const Finished cut = fetch("seq -f 'request %g served' 1000; " + complain);
        QCOMPARE(cut.code, 2);
        QCOMPARE(cut["outcome"], "read-in-part"_L1);
    }

    void mergesCommandsAndPipesByTime()
    {
        writeFile(u"odd"_s, "2025-03-01 10:00:01 INFO one\n2025-03-01 10:00:03 INFO three\n");
        writeFile(u"even"_s, "2025-03-01 10:00:02 INFO two\n2025-03-01 10:00:04 INFO four");
        const QStringList inOrder{u"one"_s, u"two"_s, u"three"_s, u"four"_s};
        QCOMPARE(messagesOf(run({"--records", "--exec", "--", "cat", "even", "--exec", "--", "cat", "odd"})), inOrder);
        QCOMPARE(messagesOf(run({"--records", "--join", "even", "--exec", "--", "cat", "odd"})), inOrder);

        QCOMPARE(mkfifo("pipe", S_IRUSR | S_IWUSR), 0);
        QProcess process;
        process.setStandardInputFile(u"even"_s);
        CommandFolder::start(process, {"--records", "-", "pipe"});
        QProcess writer;
        writer.start(u"sh"_s, {u"-c"_s, u"cat odd >pipe"_s});
        QCOMPARE(messagesOf(CommandFolder::finish(process)), inOrder);
        QVERIFY(writer.waitForFinished());
    }

    void namesTheStreamsByWhatSetsThemApart()
    {
        const Finished commands = run({"--records", "--exec", "--", "echo", "api", "--exec", "--", "echo", "db"});
        QVERIFY2(commands.output.contains("\"stream\":\"db\""), commands.output);
        QProcess shell;
        shell.start(u"bash"_s,
                    {u"-c"_s, u"\"$0\" --summary <(echo ready) <(cat crash.log)"_s,
                     QCoreApplication::applicationDirPath() + "/tracefold"_L1});
        const QByteArray summary = CommandFolder::finish(shell).output;
        QVERIFY2(summary.contains("pipe-2:5") && !summary.contains("Rank"), summary);
    }

    void blamesNoCommandThatSucceeded()
    {
        const Finished result = run({"--json", "--check", "--exec", "--", "sh", "-c",
                                     "echo 'error: the lock is held'; exit 1", "--exec", "--", "cat", "crash.log"});
        QCOMPARE(result.code, 1);
        QCOMPARE(result["failures"].toArray().size(), 1);
        QVERIFY(result["failures"][0]["message"_L1].toString().contains("lock"_L1));
        QCOMPARE(result["survived"][0]["type"_L1], "KeyError"_L1);
    }

    void hidesTheSecretsOfItsCommandLine()
    {
        m_folder->addProgram("deploy", "echo \"error: $2 was rejected\"; exit 1");
        for (const QByteArray& mode : {"--json"_ba, "--summary"_ba, "--brief"_ba}) {
            const Finished result = run({mode, "--exec", "--", "deploy", "--password", "plum7Jam9x"});
            QVERIFY(result.output.contains("was rejected"));
            QVERIFY2(!(result.output + result.errors).contains("plum7Jam9x"), mode);
        }
    }

    void doesNotWaitForWhatIsLeftInTheBackground()
    {
        QCOMPARE(check("sleep 600 & echo $! >child").code, 0);
        QVERIFY(!m_folder->runs("child"));
    }

    void passesCtrlCOnAndReportsSoFar()
    {
        QProcess process;
        process.setUnixProcessParameters(QProcess::UnixProcessFlag::ResetSignalHandlers);
        m_folder->addProgram("build", "trap 'echo cleaning up; exit 0' INT; sleep 600 & echo $! >child; wait");
        CommandFolder::start(process, {"--summary", "--check", "--exec", "--", "build"});
        QTRY_VERIFY_WITH_TIMEOUT(!m_folder->contentOf("child").isEmpty(), CommandTimeout);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        const Finished result = CommandFolder::finish(process);
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QVERIFY(result.errors.contains("cleaning up"));
        QVERIFY(result.output.contains("build was stopped"));
        QVERIFY(!m_folder->runs("child"));
    }

    void runsInAWindowOfItsOwnAndEndsWithItEvenIfKilled()
    {
        const QString history = qEnvironmentVariable("XDG_DATA_HOME") + "/tracefold/history.json"_L1;
        QProcess running;
        CommandFolder::start(running, {"crash.log"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(history), CommandTimeout);

        QProcess window;
        qputenv("ONLY_HERE", "child");
        CommandFolder::start(window, {"--exec", "--", "sh", "-c", "sleep 600 & echo $! >$ONLY_HERE; wait"});
        QTRY_VERIFY_WITH_TIMEOUT(!m_folder->contentOf("child").isEmpty(), CommandTimeout);
        QVERIFY(m_folder->runs("child"));
        for (QProcess* process : {&window, &running}) {
            process->kill();
            QVERIFY(process->waitForFinished(CommandTimeout));
        }
        QTRY_VERIFY_WITH_TIMEOUT(!m_folder->runs("child"), CommandTimeout);
    }

private:
    std::optional<CommandFolder> m_folder;
};

QTEST_GUILESS_MAIN(TestExec)
#include "tst_exec.moc"
