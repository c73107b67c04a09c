// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/exec/commandforms.h"
#include "engine/exec/commandtext.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;

namespace {

/// Each word in brackets, or the error.
QString parsed(const QString& text)
{
    const auto commands = parseCommands(text, {});
    if (!commands)
        return commands.error().message;
    QStringList lines;
    for (const LogCommand& command : *commands)
        lines.append(u'[' + command.words.join("]["_L1) + u']');
    return lines.join(u'\n');
}

} // namespace

class TestCommandText : public QObject
{
    Q_OBJECT

private slots:
    void splits_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("  a 'b c'd \"e\\\"\\f\" g\\ h ''") << u"[a][b cd][e\"\\f][g h][]"_s;
        QTest::newRow("a \\\n  b\n\nc 'd\ne'") << u"[a][b]\n[c][d\ne]"_s;
        QTest::newRow("a ~/b '~/c'") << u"[a][%1/b][~/c]"_s.arg(QDir::homePath());
        QTest::newRow("a | b") << u"| needs a shell"_s;
        QTest::newRow("a \"$HOME\"") << u"$ needs a shell"_s;
        QTest::newRow("a 'b") << u"A quote is not closed"_s;
        QTest::newRow("'' a") << u"Type a command"_s;
        QTest::newRow(" \n") << u"Type a command"_s;
        QTest::newRow("a --token=<token-1>") << u"in the place of <token-1>"_s;
        QTest::newRow("ssh://ann@[::1]:2222/a") << u"[-l][ann][-p][2222][--][::1]["_s;
        QTest::newRow("ssh://-oProxyCommand=x/a") << u"begins with a dash"_s;
        QTest::newRow("ssh://-l@web/a") << u"begins with a dash"_s;
        QTest::newRow("ssh://web$(x)/a") << u"the form is"_s;
        QTest::newRow("ssh://web:70000/a") << u"the form is"_s;
        QTest::newRow("ssh://web/a%00b") << u"the form is"_s;
        QTest::newRow("ssh://web") << u"the form is"_s;
        QTest::newRow("ssh://ann:plum@web/a") << u"cannot hold a password"_s;
    }

    void splits()
    {
        QFETCH(QString, expected);
        const QString actual = parsed(QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY2(actual.contains(expected), qPrintable(actual));
    }

    void quotesWhatItAndAShellReadBack()
    {
        const QString alphabet = u"ab= '\"\\$`!~/|&;<*?#(é\n\t"_s;
        QRandomGenerator random(22);
        QStringList words{u"printf"_s, u"[%s]"_s};
        for (int count = 0; count < 2000; ++count) {
            QString& word = words.emplace_back();
            for (int length = random.bounded(7); length > 0; --length)
                word += alphabet[random.bounded(alphabet.size())];
        }
        QCOMPARE(parseCommands(shellLine(words), {})->first().words, words);
        QProcess shell;
        shell.start(u"sh"_s, {u"-c"_s, shellLine(words)});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAll()), QString(u'[' + words.mid(2).join("]["_L1) + u']'));
    }

    void knowsWhatFetchesALog()
    {
        const auto fetches
            = [](const QString& line) { return commandOf(line.split(u' ')).kind != LogCommand::Kind::Run; };
        for (const QString& line : {u"/usr/bin/journalctl"_s, u"docker compose -f a.yml logs"_s,
                                    u"sudo -n journalctl -u a"_s, u"ssh web1 docker logs api"_s})
            QVERIFY2(fetches(line), qPrintable(line));
        for (const QString& line : {u"make logs"_s, u"kubectl exec api -- ls logs"_s, u"docker run image logs"_s,
                                    u"sudo docker run image journalctl"_s, u"gh run view 7 --exit-status"_s})
            QVERIFY2(!fetches(line), qPrintable(line));
    }

    void storesNoSecret_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char* line :
             {"curl -H 'Authorization: Bearer plum7Jam9x' localhost", "curl -u ann:plum7Jam9x localhost",
              "mysql -pplum7Jam9x", "env API_TOKEN=plum7Jam9x make", "psql postgres://ann:plum7Jam9x@db/shop",
              "kubectl logs api --token=plum7Jam9x", "deploy '--password=two plum7Jam9x'",
              "deploy --password 'two plum7Jam9x'", "deploy --password 'Ja!plum7Jam9x'",
              "deploy --password \"Ja'\\$plum7Jam9x\"", "sshpass -p plum7Jam9x ssh web1",
              "sh -c \"deploy --password 'plum7Jam9x'\""})
            QTest::newRow(line) << QByteArray(line);
    }

    void storesNoSecret()
    {
        QFETCH(QByteArray, line);
        const auto commands = parseCommands(QString::fromUtf8(line), {});
        const QString shown = storedTextOf(*commands) + u'\n' + commands->first().name;
        QVERIFY2(!shown.contains("plum"_L1), qPrintable(shown));
        QVERIFY(!firstStandIn(shown).isEmpty());
    }

    void letsNoAnswerBecomeAnOptionOrACommand()
    {
        for (const CommandForm& form : commandForms()) {
            QVERIFY(!form.textFor({}));
            CommandForm::Answers answers;
            for (const CommandForm::Field& field : form.fields)
                answers[field.id] = u"--evil $(x) 'y; z"_s;
            QVERIFY(!form.textFor(answers));
            answers[form.fields.front().id] = u"one two"_s;
            const auto commands = parseCommands(*form.textFor(answers), {});
            QCOMPARE(commands->size(), 2);
            for (const LogCommand& command : *commands) {
                QCOMPARE(command.words.first(), form.id);
                QVERIFY(command.kind != LogCommand::Kind::Run);
                QVERIFY(std::ranges::none_of(command.words,
                                             [](const QString& word) { return word.startsWith("--evil"_L1); }));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestCommandText)
#include "tst_commandtext.moc"
