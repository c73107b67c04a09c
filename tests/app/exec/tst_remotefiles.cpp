// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/commandstatus.h"
#include "engine/exec/logrequest.h"
#include "tests/app/exec/commandfolder.h"

#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

int shell(const QString& script)
{
    return QProcess::execute(u"sh"_s, {u"-c"_s, script});
}

/// What \a source holds after one more look.
std::string latestTextOf(LogSource& source)
{
    source.refresh();
    std::string text(static_cast<std::size_t>(source.size().value), '\0');
    text.resize(source.read({}, text));
    return text;
}

} // namespace

/// ssh:// with the real ssh, against a real sshd on loopback that has its own keys and settings.
class TestRemoteFiles : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString sshd = QStandardPaths::findExecutable(u"sshd"_s, {u"/usr/sbin"_s, u"/usr/bin"_s});
        const QString ssh = QStandardPaths::findExecutable(u"ssh"_s);
        if (sshd.isEmpty() || ssh.isEmpty())
            QSKIP("Install openssh-server and openssh-client to run this test");
        // Run by root, sshd needs the empty folder that its service would make.
        if (geteuid() == 0)
            QDir().mkpath(u"/run/sshd"_s);
        QCOMPARE(shell(u"for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key || exit; done"_s), 0);
        QTcpServer probe;
        QVERIFY(probe.listen(QHostAddress::LocalHost));
        m_port = QByteArray::number(probe.serverPort());
        probe.close();

        const std::string folder = QDir::currentPath().toStdString();
        writeFile(u"sshd.conf"_s,
                  "ListenAddress 127.0.0.1:" + m_port.toStdString() + "\nHostKey " + folder
                      + "/host\nAuthorizedKeysFile " + folder + "/user.pub\nSetEnv HOME=" + folder
                      + "\nPidFile none\nStrictModes no\nUsePAM no\nPasswordAuthentication yes\n");
        writeFile(u"known"_s, "[127.0.0.1]:" + m_port.toStdString() + ' ' + readFile(u"host.pub"_s));
        // This only keeps ssh from the user's own settings and keys.
        m_folder.addProgram("ssh", "exec " + ssh.toStdString() + " -F " + folder + "/ssh.conf \"$@\"");
        m_server.setStandardErrorFile(u"sshd.log"_s);
        // It must not outlive a test that crashes.
        m_server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        m_server.start(sshd, {u"-D"_s, u"-e"_s, u"-f"_s, m_folder.path("sshd.conf")});
        QTRY_VERIFY2_WITH_TIMEOUT(m_folder.contentOf("sshd.log").contains("listening"), m_folder.contentOf("sshd.log"),
                                  CommandTimeout);
    }

    void cleanupTestCase()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    void init() { configureClient("user", "known"); }

    void readsAnyName_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const char* name : {"plain.log", "two words.log", "it's \"quoted\".log", "$(touch made)`touch made`;&.log",
                                 "-n", "back\\slash!#?*.log", "100%.log", "日志.log"})
            QTest::newRow(name) << QByteArray(name);
    }

    void readsAnyName()
    {
        QFETCH(QByteArray, name);
        writeFile(m_folder.path(name), CrashLog);
        const Finished result = check("/~/"_ba + name);
        QCOMPARE(result.errors, "");
        QCOMPARE(result.code, 1);
        QCOMPARE(result["failures"][0]["line"_L1].toInt(), 5);

        const auto followed = follow(m_folder.path(name).toUtf8());
        QTRY_COMPARE_WITH_TIMEOUT(latestTextOf(*followed), CrashLog, CommandTimeout);
        QVERIFY(!QFile::exists(u"made"_s));
    }

    void doesNotCallAFetchASuccess()
    {
        writeFile(u"calm run.log"_s, "step 1\nstep 2\n");
        const Finished result = check("/~/calm%20run.log");
        QCOMPARE(result.code, 0);
        QCOMPARE(result["outcome"], "no-failure-found"_L1);
    }

    void unpacks()
    {
        QCOMPARE(shell(u"gzip -c crash.log >crash.log.1"_s), 0);
        QCOMPARE(check("/~/crash.log.1")["failures"][0]["type"_L1], "KeyError"_L1);
        const auto followed = follow("/~/crash.log.1");
        QTRY_COMPARE_WITH_TIMEOUT(latestTextOf(*followed), CrashLog, CommandTimeout);
    }

    void followsUntilClosedAndLeavesNothingRunning()
    {
        writeFile(u"growing.log"_s, "one\n");
        auto followed = follow(m_folder.path("growing.log").toUtf8());
        QTRY_COMPARE_WITH_TIMEOUT(latestTextOf(*followed), "one\n", CommandTimeout);
        QCOMPARE(shell(u"echo two >>growing.log"_s), 0);
        QTRY_COMPARE_WITH_TIMEOUT(latestTextOf(*followed), "one\ntwo\n", CommandTimeout);
        QVERIFY(followed->info().command->running);
        QCOMPARE(followed->info().name, u"127.0.0.1:growing.log"_s);

        const QString isRead = u"grep -qs '%1/growin[g]' /proc/[0-9]*/cmdline"_s.arg(QDir::currentPath());
        QCOMPARE(shell(isRead), 0);
        followed.reset();
        QTRY_VERIFY_WITH_TIMEOUT(shell(isRead) != 0, CommandTimeout);
    }

    void saysWhyItCannot_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("knownHosts");
        QTest::addColumn<QByteArray>("path");
        QTest::newRow("No such file") << "user"_ba
                                      << "known"_ba
                                      << "/~/missing.log"_ba;
        QTest::newRow("Is a directory") << "user"_ba
                                        << "known"_ba
                                        << "/~/"_ba;
        QTest::newRow("Permission denied") << "host"_ba
                                           << "known"_ba
                                           << "/~/crash.log"_ba;
        QTest::newRow("Host key verification failed") << "user"_ba
                                                      << "unknown"_ba
                                                      << "/~/crash.log"_ba;
    }

    void saysWhyItCannot()
    {
        QFETCH(QByteArray, key);
        QFETCH(QByteArray, knownHosts);
        QFETCH(QByteArray, path);
        configureClient(key, knownHosts);
        const Finished result = check(path);
        QCOMPARE(result.code, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.errors.contains(QTest::currentDataTag()), result.errors);

        const auto followed = follow(path);
        QTRY_VERIFY_WITH_TIMEOUT(latestTextOf(*followed).empty() && !followed->pending(), CommandTimeout);
        QCOMPARE(followed->info().command->verdict, CommandStatus::Verdict::Refused);
        QVERIFY(followed->info().unread.contains(QLatin1StringView(QTest::currentDataTag())));
    }

    void tellsARefusedLoginFromAFailedCommand()
    {
        const QByteArrayList command{"--json", "--check", "--exec", "--", "ssh", "-p", m_port, "127.0.0.1", "exit 3"};
        QCOMPARE(CommandFolder::run(command).code, 1);
        configureClient("user", "unknown");
        QCOMPARE(CommandFolder::run(command).code, 2);
    }

private:
    void configureClient(const char* key, const char* knownHosts) const
    {
        writeFile(u"ssh.conf"_s,
                  u"IdentityFile %1\nIdentitiesOnly yes\nIdentityAgent none\nUserKnownHostsFile %2\n"_s
                      .arg(m_folder.path(key), m_folder.path(knownHosts))
                      .toStdString());
    }

    [[nodiscard]] QByteArray addressOf(const QByteArray& path) const { return "ssh://127.0.0.1:" + m_port + path; }

    [[nodiscard]] Finished check(const QByteArray& path) const
    {
        return CommandFolder::run({"--json", "--check", addressOf(path)});
    }

    [[nodiscard]] std::shared_ptr<LogSource> follow(const QByteArray& path) const
    {
        return *LogRequest::of({QString::fromUtf8(addressOf(path))}, true)->open({});
    }

    CommandFolder m_folder;
    QProcess m_server;
    QByteArray m_port;
};

QTEST_GUILESS_MAIN(TestRemoteFiles)
#include "tst_remotefiles.moc"
