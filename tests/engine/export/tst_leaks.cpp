// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/export/json.h"
#include "engine/export/redactedjson.h"
#include "engine/export/report/buildreport.h"
#include "engine/export/report/htmlwriter.h"
#include "engine/export/report/markdownwriter.h"
#include "engine/export/summary.h"
#include "engine/export/websearch.h"
#include "engine/redaction/logredactor.h"
#include "engine/sources/openlog.h"
#include "tests/support/testdata.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

const QString Crash = u"Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n"_s;

QString leakCase(const char* name)
{
    return toQString(test::readFile(test::sourcePath(u"tests/engine/export/leaks/%1.log"_s.arg(toQString(name)))));
}

QString jsonString(const QString& text)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

/// Each line of \a text, put into the place of %1 in \a form as a JSON string.
QString quotedLines(const QString& text, const QString& form, const QString& lineEnd = {})
{
    QString log;
    for (const QString& line : text.split(u'\n'))
        log += form.arg(jsonString(line + lineEnd)) + u'\n';
    return log;
}

QString wrapped(const QString& line, qsizetype width)
{
    QString text;
    for (qsizetype at = 0; at < line.size(); at += width)
        text += line.mid(at, width) + u'\n';
    return text;
}

/// Everything that Tracefold writes about a log.
struct Outputs
{
    QString markdown;
    QString html;
    QString query;
    QString summary;
    QString json;

    [[nodiscard]] QStringList shared() const { return {markdown, html, query}; }
    [[nodiscard]] QStringList all() const { return shared() << summary << json; }
};

} // namespace

class TestLeaks : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    SnapshotPtr snapshotOf(const QString& log)
    {
        return analyse(openText(u"run.log"_s, log.toStdString()), m_knowledge);
    }

    Outputs outputsOf(const QString& log, const RedactionRules& rules = {})
    {
        const SnapshotPtr snapshot = snapshotOf(log);
        const auto report
            = [&](ReportFormat format) { return *buildReport(*snapshot, {}, {.format = format, .rules = rules}); };
        Redactor forQuery = redactorFor(*snapshot, rules, RedactionScope::Everything);
        Redactor forSummary = redactorFor(*snapshot, rules, RedactionScope::Secrets);
        Redactor forJson = forSummary;
        const std::vector<Finding>& failures = snapshot->analysis->diagnosis.failures;
        return {.markdown = toQString(toMarkdown(report(ReportFormat::Markdown))),
                .html = toQString(toHtml(report(ReportFormat::Html))),
                .query = failures.empty() ? QString() : searchQueryFor(failures.front(), forQuery),
                .summary = toSummary(*snapshot, Colors::Off, &forSummary),
                .json = QString::fromUtf8(toRedactedJson(*snapshot, forJson))};
    }

    /// The first line of \a texts that matches \a pattern.
    static QString firstWith(const QStringList& texts, const QString& pattern)
    {
        return texts.join(u'\n').split(u'\n').filter(QRegularExpression(pattern)).value(0);
    }

private slots:
    void hidesOnlyWhatItMust_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("secrets");
        QTest::addColumn<QString>("personal");
        QTest::addColumn<QStringList>("kept");
        const auto row = [](const char* name, const QString& log, const char* secrets, const char* personal,
                            const char* kept) {
            QTest::newRow(name) << log << toQString(secrets) << toQString(personal) << toQString(kept).split(u'|');
        };
        const auto file = [&row](const char* name, const char* secrets, const char* personal, const char* kept) {
            row(name, leakCase(name), secrets, personal, kept);
        };
        file("secret-shapes", "FAKE|Z(0\\d\\d|10\\d)q|RkFL|horse", "fake|Z11\\dq",
             "Authorization: Api-Key <|DB_PASSWORD_PROD=<|-storepass <|&ssl=true|;Encrypt=true|,ValueFrom:nil|Path=/|> "
             "ping");
        file("cluster-job", "0123abcd|9876fedc", "10\\.20\\.3|labuser7",
             "torch==2.4.1 transformers==4.44.2|'warmup_steps': 100|modeling_llama.py\", line 1189|9.00 GiB");
        file("secret-in-calledprocesserror", "FAKE", "", "['mysqldump', '-u', 'app', '-p<password-1>', 'orders']");
        file("cut-before-redaction", "jo:F", "", "'--no-tags', 'https://jo:<password-1>@git.example.com");
        file("http-client-debug", "FAKE|RkFL", "",
             R"(Host: example.com\r\nAuthorization: Basic <token-1>\r\nCookie: <)");
        file("web-search-query-keeps-secrets", "FAKE", "jo\\.fake", "RuntimeError: login failed");
        file("over-redaction-home-django", "", "home/django",
             "site-packages/django/db|django.db.utils.OperationalError: connection refused");
        row("secrets of qemu and Apple",
            u"+ qemu-img create --object secret,id=s0,data=letmein disk.img\n+ upload -p abcd-efgh-ijkl-mnop app.ipa\n"
            "+ xcrun altool --upload-app -p sunflower\n+ mkdir -p left-over\nerror: boom\n"_s,
            "letmein|efgh|sunflower", "", "id=s0|mkdir -p left-over");
        row("a name between another and its value",
            u"RuntimeError: token request failed for password=hunter2FAKE with gh"_s + u"p_"_s + u"FAKE"_s.repeated(9)
                + u'\n',
            "hunter2|FAKE", "", "token request failed");
        row("password in CRI's pieces",
            u"2026-03-01T08:00:01.000000001Z stderr P ERROR login failed password=hunter2\n"
            "2026-03-01T08:00:01.000000001Z stdout F tick\n"
            "2026-03-01T08:00:01.000000001Z stderr F FAKEtail9 at last\n"_s,
            "hunter2|FAKE", "", "login failed");
        file("over-redaction-authentication", "<password", "",
             "Invalid password: authentication failed|for user \"app\"");
        file("over-redaction-ordinary-word", "<password", "",
             "secret: connection refused|connection to database failed");

        // Put together here, so that no secret scanner takes this file for a leak.
        const QString mark = u"-----%1 PRIVATE"_s + u" KEY-----"_s;
        const QString body = QString::fromLatin1("FAKE KEY, NOT REAL. "_ba.repeated(20).toBase64());
        const QString key = mark.arg("BEGIN"_L1) + u'\n' + wrapped(body, 64) + mark.arg("END"_L1);
        const char* keyParts = "RkFLRS|IEtFWS|S0VZLC|UkVBTC|TC4g";
        const QString token = u"gh"_s + u"p_"_s + u"FAKE"_s.repeated(8) + u"0001"_s;
        const QString crash = Crash + u"ValueError: boom"_s;
        row("key in Docker's JSON",
            quotedLines(key + u'\n' + crash, uR"({"log": %1, "stream": "stderr", "time": "2026-03-01T08:00:01Z"})"_s,
                        u"\n"_s),
            keyParts, "", "Traceback (most recent call last)|ValueError: boom");
        row("key in logfmt", quotedLines(key, u"level=info msg=%1 component=boot"_s) + crash, keyParts, "",
            "component=boot|ValueError: boom");
        row("token after an escape", u"{\"log\": %1}\n"_s.arg(jsonString(u"x\n"_s + token)) + crash, "FAKE", "",
            "boom");
        QString steps;
        for (int step = 0; step < 30; ++step)
            steps += wrapped(u"step %1 "_s.arg(step) + u"lorem ipsum "_s.repeated(12), 80);
        row("token wrapped", steps + wrapped(QString(60, u'x') + u' ' + token, 80) + crash, "FAKE|AKE0001", "", "boom");
    }

    void hidesOnlyWhatItMust()
    {
        QFETCH(QString, log);
        QFETCH(QString, secrets);
        QFETCH(QString, personal);
        QFETCH(QStringList, kept);
        const Outputs outputs = outputsOf(log);
        if (!secrets.isEmpty())
            QCOMPARE(firstWith(outputs.all(), secrets), QString());
        if (!personal.isEmpty())
            QCOMPARE(firstWith(outputs.shared(), personal), QString());
        const QString whole = Redactor().redact(log);
        for (const QString& text : kept)
            QVERIFY2(whole.contains(text), qPrintable(text + u" in "_s + whole));
        QVERIFY(QJsonDocument::fromJson(outputs.json.toUtf8()).isObject());
    }

    void keepsTheErrorInTheQuery()
    {
        QVERIFY(outputsOf(leakCase("web-search-query-keeps-secrets")).query.startsWith("RuntimeError login failed"_L1));
    }

    void keepsPathsAndAddressesForCi()
    {
        const QString message = u"no route to 10.1.2.3:80 from /home/marguerite/a for jo@example.com"_s;
        const Outputs outputs = outputsOf(Crash + u"OSError: "_s + message);
        QVERIFY(outputs.summary.contains(message) && outputs.json.contains(message));
    }

    void appliesTheUsersPatternsButNotToCodes()
    {
        const Outputs outputs = outputsOf(Crash + u"OSError: orion failed"_s, {{u"orion|failed"_s}, {}});
        QCOMPARE(firstWith(outputs.all(), u"orion"_s), QString());
        QCOMPARE(QJsonDocument::fromJson(outputs.json.toUtf8())["outcome"_L1], "failed"_L1);
    }

    void leavesNoPartOfASecretInAFingerprint()
    {
        const QString json = outputsOf(Crash + u"OSError: refused mysql -u app -p7-swordfish"_s).json;
        QVERIFY2(json.contains("OSError|refused mysql"_L1) && !json.contains("swordfish"_L1), qPrintable(json));
    }

    /// Past the start of the log, which is read anyway.
    void hidesASecretWhereverALimitCutsIt()
    {
        const QString start = (QString(999, u'.') + u'\n').repeated(1'100) + Crash + u"ValueError: boom\n"_s;
        for (qsizetype padding = 100; padding < 190; padding += 7) {
            const QString command
                = u"Command '['git', '%1', 'https://jo:Qzswordfish9@host/r']' returned non-zero exit status 1.\n"_s;
            const SnapshotPtr snapshot = snapshotOf(start + command.arg(QString(padding, u'a')));
            Redactor redactor = redactorFor(*snapshot, {}, RedactionScope::Secrets);
            const QByteArray json = toRedactedJson(*snapshot, redactor);
            QVERIFY(json.contains("['git'"));
            QVERIFY2(!json.contains("jo:Q"), json);
        }
    }

    void printsNoCommandOfARunner_data()
    {
        QTest::addColumn<QString>("log");
        QTest::newRow("GitHub") << leakCase("ci-command");
        for (const char* command :
             {"::stop-commands::x", "x\n  ::add-path::/x", "a ##[error]b", "a ##vso[task.complete]",
              "a ##teamcity[buildStatus]", "--- title", "a travis_fold:start:x"})
            QTest::newRow(command) << Crash + u"ValueError: "_s + toQString(command) + u'\n';
    }

    void printsNoCommandOfARunner()
    {
        QFETCH(QString, log);
        const QString command = uR"(^\s*(::|--- )|##\w*\[|travis_fold:)"_s;
        const SnapshotPtr snapshot = snapshotOf(log);
        QCOMPARE(snapshot->analysis->diagnosis.outcome, Outcome::Failed);
        QCOMPARE(firstWith({toSummary(*snapshot, Colors::Off)}, command), QString());
        const QByteArray json = toJson(*snapshot);
        QVERIFY(!json.contains("##"));
        QCOMPARE(QJsonDocument::fromJson(json)["failures"_L1][0]["message"_L1],
                 snapshot->analysis->diagnosis.failures.front().message);
    }

    void hidesAnyNameInAnySyntaxUnderAnyEscape()
    {
        const QStringList owners{u""_s, u"db"_s, u"acme"_s, u"payment gateway"_s};
        const QStringList words{u"password"_s,   u"secret"_s,     u"api key"_s,
                                u"auth token"_s, u"passphrase"_s, u"passwort"_s};
        const QStringList stages{u""_s, u"prod"_s, u"2"_s};
        const QStringList syntaxes
            = uR"(%1=%2|%1: %2|%1 = "%2"|{"%1": "%2"}|{'%1': ['%2']}|:%1 => '%2'|run --%1 %2 -v|['run', '--%1', '%2']|<%1>%2</%1>|<add key="%1" value="%2"/>|{"name": "%1", "value": "%2"}|GET /a?%1=%2&b=1|Host=db;%1=%2;Port=1|[('%1', '%2')]|set %1 %2|%1 ...... %2|map[%1:[%2]])"_s
                  .split(u'|');
        const std::vector<std::function<QString(const QString&)>> escapes{
            [](const QString& text) { return text; },
            jsonString,
            [](const QString& text) { return jsonString(jsonString(u"first\n"_s + text + u"\nlast"_s)); },
            [](const QString& text) { return QString::fromLatin1(text.toUtf8().toPercentEncoding()); },
            [](const QString& text) { return text.toHtmlEscaped(); },
            [](QString text) { return text.replace(QRegularExpression(u"(\\w+)"_s), u"\x1b[35m\\1\x1b[0m"_s); },
        };
        std::mt19937 random(17);
        const auto pick = [&random](const auto& list) { return *std::next(list.begin(), random() % std::size(list)); };
        for (int round = 0; round < 200; ++round) {
            QString name = QStringList{pick(owners), pick(words), pick(stages)}.join(u' ').simplified();
            name.replace(u' ', pick(u"_-."_s));
            name = random() % 2 ? name.toUpper() : name;
            const QString head = u"Qz%1"_s.arg(random() % 900 + 100);
            const QString tail = u"jx%1"_s.arg(random() % 900 + 100);
            const QString value = head + pick(QStringList{u""_s, u"!"_s, u"/"_s, u"+"_s, u"@"_s, u"#"_s}) + tail;
            const QString line = pick(escapes)(pick(syntaxes).arg(name, value));
            const Outputs outputs = outputsOf(Crash + u"ValueError: refused "_s + line + u'\n');
            QVERIFY2(firstWith(outputs.all(), head + u'|' + tail).isEmpty(), qPrintable(line));
            for (const QString& output : outputs.all())
                QVERIFY2(output.contains("ValueError"_L1) && output.contains("refused"_L1), qPrintable(line));
        }
    }

    void hidesAValueWhereverAWrapSplitsIt()
    {
        for (qsizetype padding = 41; padding < 80; ++padding) {
            const QString log
                = wrapped(QString(padding, u'.') + u" db_password=7Q7Z7Q7Z7Q7Z7Q7Z7Q7Z7Q7Z7Q7Z next"_s, 80);
            const QString redacted = Redactor().redact(log);
            QVERIFY2(!redacted.contains(QRegularExpression(u"[7QZ]"_s)) && redacted.endsWith(" next\n"_L1),
                     qPrintable(redacted));
        }
    }
};

QTEST_GUILESS_MAIN(TestLeaks)
#include "tst_leaks.moc"
