// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/export/json.h"
#include "engine/export/redactedjson.h"
#include "engine/export/summary.h"
#include "engine/model/history.h"
#include "engine/model/phrases.h"
#include "engine/redaction/logredactor.h"
#include "engine/sources/openlog.h"
#include "tests/support/testdata.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>
#include <QTimeZone>

#include <numeric>
#include <random>

using namespace tracefold;
using namespace tracefold::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int Requests = 3000;
constexpr int Deploy = 2400;

/// Each has {time}, and may have {route}, {status}, {id}, {host} and {name}.
struct Format
{
    QString request;
    QString noise;
    QString error;
    QString deploy;
};

const Format Logfmt{u"time={time} level=info msg=handled req_id={id} route={route} status={status} node={host}"_s,
                    u"time={time} level=error msg=\"no avatar for {name} in the store\" req_id={id}"_s,
                    u"time={time} level=error msg=\"ledger refused the entry\" req_id={id}"_s,
                    u"time={time} level=info msg=\"configuration reloaded\""_s};
const Format Python{u"{time} INFO web: GET {route} {status} 12ms"_s,
                    u"{time} ERROR web: no avatar for {name} in the store"_s,
                    u"{time} ERROR web: view crashed\nTraceback (most recent call last):\n"
                    "  File \"/srv/pay.py\", line 9, in book\n    post(entry)\nLookupError: ledger refused the entry"_s,
                    u"{time} INFO gunicorn: Booting worker with pid: 77"_s};
const Format Java{u"{time}  INFO 7 --- [exec-1] c.s.Worker : settled order {id}"_s,
                  u"{time} ERROR 7 --- [exec-1] c.s.Worker : no avatar for {name} in the store"_s,
                  u"{time} ERROR 7 --- [exec-1] c.s.Worker : order lost\n"
                  "java.lang.IllegalStateException: ledger refused the entry\n\tat com.shop.Pay.book(Pay.java:9)\n"
                  "\tat java.base/java.lang.Thread.run(Thread.java:840)"_s,
                  u"{time}  INFO 7 --- [main] c.s.App : Started App in 4.2 seconds"_s};
const Format Json{
    uR"({"ts":"{time}","level":"info","msg":"done","trace_id":"{id}","path":"{route}","status":{status}})"_s,
    uR"({"ts":"{time}","level":"error","msg":"no avatar for {name} in the store","trace_id":"{id}"})"_s,
    uR"({"ts":"{time}","level":"error","msg":"ledger refused the entry","trace_id":"{id}"})"_s,
    uR"({"ts":"{time}","level":"info","msg":"up","release":"r118"})"_s};

/// \a chance gives that of a request to /pay failing, by its number.
std::string serviceLog(const Format& format, const std::function<double(int)>& chance, unsigned seed = 1)
{
    std::mt19937 random(seed);
    const auto happens = [&random](double odds) { return static_cast<double>(random() % 10'000) < odds * 10'000; };
    QDateTime time({2026, 4, 1}, {6, 0}, QTimeZone::UTC);
    QString log;
    for (int request = 0; request < Requests; ++request) {
        time = time.addMSecs(static_cast<int>(random() % 6000));
        const QString route = QStringList{u"/pay"_s, u"/list"_s, u"/me"_s, u"/ping"_s}[static_cast<int>(random() % 4)];
        const bool fails = route == u"/pay" && happens(chance(request));
        const QString id = QString::number(random() | 0x1000'0000U, 16) + u"0a"_s;
        QString name;
        for (int letter = 0; letter < 6; ++letter)
            name += QChar(u'a' + static_cast<int>(random() % 26));
        const auto print = [&](QString line) {
            line.replace("{time}"_L1, time.toString(Qt::ISODateWithMs)).replace("{route}"_L1, route);
            line.replace("{status}"_L1, fails ? u"503"_s : u"200"_s).replace("{id}"_L1, id).replace("{name}"_L1, name);
            log += line.isEmpty() ? line : line.replace("{host}"_L1, u"web%1"_s.arg(request % 3)) + u'\n';
        };
        if (request == Deploy)
            print(format.deploy);
        if (happens(0.08))
            print(format.noise);
        if (fails)
            print(format.error);
        print(format.request);
    }
    return log.toStdString();
}

double afterDeploy(int request)
{
    return request > Deploy ? 0.5 : 0;
}

} // namespace

class TestIncident : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    SnapshotPtr open(const QString& name)
    {
        return analyse(*openLog(sourcePath(u"tests/cases/service/"_s + name)), m_knowledge, {.metrics = false});
    }

    Diagnosis diagnose(std::string log)
    {
        return analyse(openText(u"app.log"_s, std::move(log)), m_knowledge, {.metrics = false})->analysis->diagnosis;
    }

    static QString rowsOf(const std::vector<Finding>& findings)
    {
        QStringList rows;
        for (const Finding& it : findings) {
            rows.append(u"%1 x%2 %3"_s.arg(oneBased(it.firstLine)).arg(it.count).arg(noveltyText(it.history->novelty)));
            rows.last() = rows.last().trimmed();
        }
        return rows.join(u", "_s);
    }

    static QString commonOf(const Finding& finding)
    {
        QStringList values;
        for (const SharedValue& shared : finding.history->inCommon)
            values.append(shared.value);
        return values.join(u' ');
    }

private slots:
    void hidesASharedValueThatItsLineGivesAway()
    {
        Format format = Json;
        format.request.replace(uR"("path":"{route}")"_s, uR"("credentials":{"pass":"{route}"})"_s);
        const QByteArray text
            = QByteArray::fromStdString(serviceLog(format, afterDeploy)).replace("/pay", "plumGarden");
        const SnapshotPtr log = analyse(openText(u"app.log"_s, text.toStdString()), m_knowledge, {.metrics = false});
        QVERIFY(commonOf(log->analysis->diagnosis.failures.at(0)).contains(u"plumGarden"));
        Redactor redactor = redactorFor(*log, {}, RedactionScope::Secrets);
        QVERIFY(!toRedactedJson(*log, redactor).contains("plum"));
        const QString summary = toSummary(*log, Colors::Off, &redactor);
        QVERIFY2(summary.contains(u"credentials.pass=<") && !summary.contains(u"plum"), qPrintable(summary));
    }

    void findsTheIncident_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("place");
        QTest::newRow("pino") << u"pino.log.gz"_s << u"svc.js:7"_s;
        QTest::newRow("zap") << u"zap.log.gz"_s << u"handler.go:63"_s;
    }

    void findsTheIncident()
    {
        QFETCH(QString, name);
        QFETCH(QString, place);
        const SnapshotPtr log = open(name);
        const Diagnosis& diagnosis = log->analysis->diagnosis;
        QVERIFY(diagnosis.service);
        QCOMPARE(rowsOf(diagnosis.failures), u"18055 x137 New, 18121 x28 New"_s);
        QCOMPARE(rowsOf(diagnosis.survived), u"194 x84, 856 x47, 19147 x1"_s);
        const Finding& cause = diagnosis.failures[0];
        QCOMPARE(cause.confidence, Confidence::High);
        QCOMPARE(placeOf(cause.userFrame.value_or(Frame())), place);
        QCOMPARE(commonOf(cause), u"/api/checkout 500"_s);
        QVERIFY(commonOf(diagnosis.failures[1]).contains(QRegularExpression(u"^/api/cart .*504"_s)));
        QCOMPARE(cause.history->before.size(), 1);
        QCOMPARE(oneBased(cause.history->before[0].lines[0]), 18039);
        QVERIFY(cause.history->before[0].text.startsWith(u"14 s before: server listening"));
        const std::vector<std::int64_t>& trend = cause.history->trend;
        QCOMPARE(std::reduce(trend.end() - 3, trend.end()), 137);

        const QJsonObject json = QJsonDocument::fromJson(toJson(*log))["failures"_L1][0].toObject();
        QCOMPARE(json["first_time"_L1].toString(), u"2026-12-28T13:20:16.429Z"_s);
        QVERIFY(json["last_time"_L1].toString().startsWith(u"2026-12-28T14:0"));
        QVERIFY(json["new"_L1].toBool());
        const QString summary = toSummary(*log, Colors::Off, nullptr);
        QCOMPARE(summary.contains(u"version=2.14.0"), name.startsWith(u"pino"));
        QVERIFY(!summary.contains(QRegularExpression(u"(?i)\\b(the|a) (run|job)\\b"_s)));
    }

    void findsItInAnAccessLog()
    {
        const Diagnosis diagnosis = open(u"access.log.gz"_s)->analysis->diagnosis;
        QCOMPARE(rowsOf(diagnosis.failures), u"10591 x137 New, 10627 x28 New"_s);
        QCOMPARE(rowsOf(diagnosis.survived), u"507 x47"_s);
        QCOMPARE(headlineOf(diagnosis.failures[0]), u"HTTP 500: GET /api/checkout"_s);
    }

    void groupsByLearntPatterns()
    {
        const Diagnosis names = open(u"names.log"_s)->analysis->diagnosis;
        QCOMPARE(rowsOf(names.failures), u"1754 x299 New"_s);
        QCOMPARE(rowsOf(names.survived), u"2 x750"_s);
        const Diagnosis pairs = open(u"keyvalue-grouping.log"_s)->analysis->diagnosis;
        QCOMPARE(rowsOf(pairs.failures) + rowsOf(pairs.survived), u"1 x2"_s);
    }

    void findsItInAnyFormat()
    {
        for (const Format& format : {Logfmt, Python, Java, Json}) {
            const Diagnosis diagnosis = diagnose(serviceLog(format, afterDeploy));
            QVERIFY2(diagnosis.failures.size() == 1 && diagnosis.survived.size() == 1,
                     qPrintable(format.request + rowsOf(diagnosis.failures) + u';' + rowsOf(diagnosis.survived)));
            const Finding& cause = diagnosis.failures[0];
            QVERIFY(cause.message.contains(u"ledger refused the entry"));
            QCOMPARE(cause.history->novelty, Novelty::New);
            QCOMPARE(cause.history->before.size(), 1);
            QCOMPARE(commonOf(cause), format.error.contains(u"{id}") ? u"/pay 503"_s : QString());
        }
    }

    void tellsErrorsWithOneMessageApartByTheirFields()
    {
        for (const QString& error :
             {uR"(time={time} level=error msg="call failed" req_id={id} route={route} err="%1")"_s,
              uR"({time} ERROR call failed req_id={id} node={host} error="%1")"_s,
              uR"({time} ERROR call failed req_id={id} error=%1 node={host})"_s, u"{time} call failed: %1"_s,
              uR"({"ts":"{time}","level":"error","msg":"call failed","error":{"code":"E1","message":"%1"}})"_s}) {
            const Diagnosis diagnosis = diagnose(serviceLog(
                {Logfmt.request, error.arg(u"no avatar for {id}"_s), error.arg(u"the ledger is closed"_s), {}},
                afterDeploy));
            QVERIFY2(diagnosis.failures.size() == 1 && diagnosis.survived.size() == 1, qPrintable(error));
            QCOMPARE(diagnosis.failures[0].message, u"call failed: the ledger is closed"_s);
        }
    }

    void findsAnswersOf5xxAtAnyLevel()
    {
        for (Format format : {Logfmt, Python, Json}) {
            format.error.clear();
            const Diagnosis diagnosis = diagnose(serviceLog(format, afterDeploy));
            QCOMPARE(diagnosis.failures.size(), 1);
            QCOMPARE(diagnosis.failures[0].type, u"HTTP 503"_s);
            QVERIFY(diagnosis.failures[0].message.endsWith(u"/pay"));
        }
    }

    void findsASurgeThatIsOver()
    {
        const Diagnosis diagnosis
            = diagnose(serviceLog(Json, [](int request) { return request > Deploy && request < 2700 ? 0.9 : 0.03; }));
        QCOMPARE(diagnosis.failures.size(), 1);
        const Finding& cause = diagnosis.failures[0];
        QCOMPARE(cause.history->novelty, Novelty::Surging);
        QVERIFY(cause.reasons[0].text.endsWith(u"has stopped since"));
        QVERIFY(cause.history->before.at(0).text.endsWith(u"up release=r118"));
    }

    void tellsOfAVersionThatEveryRecordHas()
    {
        Format format = Logfmt;
        format.deploy.clear();
        format.request += u" version=1.4"_s;
        std::string log = serviceLog(format, afterDeploy);
        for (auto at = log.rfind("version=", log.find("ledger")); at != std::string::npos;
             at = log.find("version=", at + 1))
            log.replace(at, 11, "version=1.5");
        QVERIFY(diagnose(log).failures.at(0).history->before.at(0).text.endsWith(u"version changed from 1.4 to 1.5"));
    }

    void takesNoSteadyErrorForAnIncident()
    {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            const Format& format = seed % 2 == 0 ? Python : Json;
            const auto inBursts = [](int request) { return request % 700 > 620 ? 1.0 : 0.0; };
            const auto steadily = [seed](int) { return 0.003 * seed * seed; };
            std::string log = seed % 3 == 0 ? serviceLog(format, inBursts, seed) : serviceLog(format, steadily, seed);
            // It is mere chance if the noise has the last line.
            log.resize(log.find('\n', log.rfind("no avatar")) + 1);
            const Diagnosis diagnosis = diagnose(log);
            QVERIFY(diagnosis.service);
            QVERIFY2(diagnosis.outcome == Outcome::NoFailureFound, qPrintable(QString::number(seed)));
        }
    }

    void findsAnErrorThatComesWithMuchOfAllWork()
    {
        Format crashing = Python;
        crashing.noise.clear();
        crashing.error = QStringList(2, Python.error).join(u'\n');
        const Diagnosis diagnosis = diagnose(serviceLog(crashing, [](int) { return 0.8; }));
        QCOMPARE(diagnosis.outcome, Outcome::Failed);
        QCOMPARE(diagnosis.failures.at(0).type, u"LookupError"_s);
    }

    void prefersAReleaseToOtherChanges()
    {
        Format released = Java;
        released.deploy = u"{time}  INFO 7 --- [main] c.s.App : rolled out build 41"_s;
        for (const QChar word : u"abcdefgh"_s)
            released.deploy += u"\n{time}  INFO 7 --- [main] c.s.App : cache %1 is warm"_s.arg(QString(9, word));
        const auto history = diagnose(serviceLog(released, afterDeploy)).failures.at(0).history;
        QVERIFY(std::ranges::any_of(history->before, [](const Claim& it) { return it.text.contains("build 41"_L1); }));
    }

    void takesNoShutdownThatWasAskedForAsAFailure_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<bool>("fails");
        const QString asked = u"INFO Commencing graceful shutdown\n"_s;
        const QString closed = u"ERROR closing connection 4 due to administrator command\n"_s;
        const QString done = u"INFO Shutdown complete\n"_s;
        QTest::newRow("orderly") << asked + u"INFO aborting all transactions\n"_s + closed + closed + done << false;
        QTest::newRow("not asked for") << closed + closed + done << true;
        QTest::newRow("forced") << u"WARN out of memory, starting graceful shutdown\n"_s + closed + done << true;
        QTest::newRow("not completed") << asked + closed + closed << true;
        QTest::newRow("completed badly") << asked + closed + u"INFO Shutdown completed with errors\n"_s << true;
        QTest::newRow("an earlier one") << asked + done + u"INFO Starting\n"_s + closed + done << true;
        QTest::newRow("another error") << asked + closed + u"ERROR export failed: connection closed\n"_s + done << true;
        QTest::newRow("work lost to it") << asked + u"ERROR cannot save 30 orders: pool is shutting down\n"_s + done
                                         << true;
    }

    void takesNoShutdownThatWasAskedForAsAFailure()
    {
        QFETCH(const QString, lines);
        std::string log = serviceLog(Java, [](int) { return 0; });
        for (const QString& line : lines.split(u'\n', Qt::SkipEmptyParts)) {
            log += u"2026-04-01T08:40:00.000Z %1 7 --- [main] c.s.App : %2\n"_s
                       .arg(line.section(u' ', 0, 0), line.section(u' ', 1))
                       .toStdString();
        }
        const Outcome outcome = diagnose(log).outcome;
        QTEST(outcome == Outcome::Failed || outcome == Outcome::EndsInErrors, "fails");
    }

    void takesNoFatalErrorForOutlivedByOneRequest()
    {
        const std::string log = serviceLog(Python, [](int) { return 0; })
            + "2026-04-01T08:40:00.000Z CRITICAL web: ledger is locked, cannot continue\n"
              "2026-04-01T08:40:00.100Z INFO web: GET /me 200 12ms\n";
        const Outcome outcome = diagnose(log).outcome;
        QVERIFY(outcome == Outcome::Failed || outcome == Outcome::EndsInErrors);
    }

    void takesNoAnswerInTheLastLineForTheEnd()
    {
        const Format quiet{.request = Python.request};
        const std::string log = serviceLog(quiet, [](int) { return 0.004; });
        QVERIFY(diagnose(log + "2026-04-01T08:40:00.000Z INFO web: GET /pay 503 12ms\n").failures.empty());
    }

    void keepsAnIncidentWhenSomeTaskFinishesLast_data()
    {
        QTest::addColumn<QString>("message");
        for (const char* message : {"Backup completed", "Backup completed successfully", "Finished in 12s", "Done."})
            QTest::newRow(message) << QString::fromLatin1(message);
    }

    void keepsAnIncidentWhenSomeTaskFinishesLast()
    {
        QFETCH(const QString, message);
        const std::string log = serviceLog({.request = Python.request}, afterDeploy);
        const Diagnosis diagnosis
            = diagnose(log + "2026-04-01T08:40:00.000Z INFO web: " + message.toStdString() + '\n');
        QVERIFY(diagnosis.service);
        QCOMPARE(diagnosis.outcome, Outcome::Failed);
    }

    void blamesTheErrorBesideARouteThatAlwaysFails()
    {
        const Format quoting{u"[GIN] 2026/04/01 - 06:00:00 | {status} | 1.2ms | 10.0.0.1 | GET \"{route}\""_s,
                             {},
                             u"{time} ERROR web: ledger refused the entry"_s};
        const Diagnosis diagnosis = diagnose(serviceLog(quoting, [](int) { return 1; }));
        QCOMPARE(diagnosis.failures.size(), 1);
        QCOMPARE(diagnosis.failures[0].message, u"ledger refused the entry"_s);
    }

    void comparesAnErrorWithTheRequestsAndNotTheirLines()
    {
        const Format wordy{u"{time} INFO web: Started GET {route}\n{time} INFO web: Processing\n"
                           "{time} ERROR web: ledger refused the entry\n{time} INFO web: Rendered"_s};
        QCOMPARE(diagnose(serviceLog(wordy, [](int) { return 0; })).outcome, Outcome::Failed);
    }

    void letsACrashLead()
    {
        const Diagnosis diagnosis
            = diagnose(serviceLog(Python, afterDeploy)
                       + "Traceback (most recent call last):\n  File \"/srv/main.py\", line 3, in "
                         "<module>\n    serve()\nMemoryError\n");
        QCOMPARE(diagnosis.failures.at(0).type, u"MemoryError"_s);
        QCOMPARE(diagnosis.failures.at(1).type, u"LookupError"_s);
    }

    void listsACrashThatARestartFollowed()
    {
        std::string log = serviceLog(Python, [](int) { return 0; });
        log.insert(log.find('\n', log.size() / 2) + 1, "free(): invalid pointer\nAborted (core dumped)\n");
        QCOMPARE(diagnose(log).failures.at(0).message, u"free(): invalid pointer"_s);
    }

    void takesNoLastErrorBeforeAShutdownForNoise()
    {
        std::string log = serviceLog(Java, [](int) { return 0; })
            + "2026-04-01T08:40:00.000Z ERROR 7 --- [main] c.s.App : loop ended\njava.io.IOException: no space left\n";
        for (int frame = 0; frame < 150; ++frame)
            log += "\tat com.shop.Step" + std::to_string(frame) + ".go(Step.java:9)\n";
        log += "2026-04-01T08:40:00.100Z  INFO 7 --- [main] c.s.App : Shutting down\n";
        QCOMPARE(diagnose(log).failures.at(0).message, u"no space left"_s);
    }

    void blamesNoNoiseForTheEndOfABatchJob()
    {
        const std::string job = serviceLog(Java, [](int) { return 0; });
        const std::string head = "2026-04-01T08:40:00.000Z ERROR 7 --- [main] c.s.App : ";
        for (const std::string& ending : {head + "Job failed: 12 files could not be imported\n",
                                          head + "Giving up after 3 attempts\n", std::string("Killed\n")}) {
            const Diagnosis diagnosis = diagnose(job + ending);
            QVERIFY2(!diagnosis.failures.empty() && !diagnosis.service, ending.c_str());
            QCOMPARE(diagnosis.failures[0].line.value, std::ranges::count(job, '\n'));
        }
    }

    void findsAnOutageThatComesEarlyOrTwice()
    {
        const auto twice = [](int request) { return (request > 500 && request < 800) || request > 2700 ? 1.0 : 0.0; };
        QCOMPARE(diagnose(serviceLog(Python, twice)).failures.size(), 1);
        QCOMPARE(diagnose(serviceLog(Python, [](int request) { return request > 130 ? 1.0 : 0.0; })).failures.size(),
                 1);
    }

    void findsOutagesThatNoSingleRouteShows()
    {
        const auto firstOf = [this](const std::function<QString(int)>& request) {
            QString log;
            for (int line = 0; line < 1000; ++line) {
                log += u"10.0.0.1 - - [01/Apr/2026:06:%1:%2 +0000] %3 12\n"_s.arg(line / 60, 2, 10, QChar(u'0'))
                           .arg(line % 60, 2, 10, QChar(u'0'))
                           .arg(request(line));
            }
            const Diagnosis diagnosis = diagnose(log.toStdString());
            return diagnosis.failures.empty() ? QString() : headlineOf(diagnosis.failures[0]);
        };
        const auto page = [](int line, bool fails) {
            return u"\"GET /x%1y HTTP/1.1\" %2"_s.arg(QChar(u'g' + line % 20)).arg(fails ? 502 : 200);
        };
        QCOMPARE(firstOf([&](int line) { return page(line, line >= 940); }),
                 u"HTTP 502: GET /xgy and 19 other routes"_s);
        QVERIFY(firstOf([&](int line) { return page(line, line % 7 < 5); }).endsWith(u"and 19 other routes"));
        QCOMPARE(firstOf([&](int line) { return page(line, line % 20 == 1); }), u"HTTP 502: GET /xhy"_s);
        QCOMPARE(firstOf([&](int line) { return page(line, line % 23 == 1); }), QString());
    }

    void keepsAFrequentErrorAmongManyRareOnes()
    {
        std::mt19937 random(2);
        std::string log;
        for (int line = 0; line < 3000; ++line) {
            std::string message = "disk quota reached";
            if (line < 1000 || line >= 1050) {
                message.clear();
                for (int letter = 0; letter < 30; ++letter)
                    message += letter % 6 == 5 ? ' ' : static_cast<char>('a' + random() % 26);
            }
            log += "2026-04-01 06:00:00 ERROR " + message + "\n2026-04-01 06:00:00 INFO request served\n";
        }
        const Diagnosis diagnosis = diagnose(log);
        QVERIFY(diagnosis.truncated);
        QCOMPARE(std::ranges::count(diagnosis.failures, 50, &Finding::count)
                     + std::ranges::count(diagnosis.survived, 50, &Finding::count),
                 1);
    }
};

QTEST_GUILESS_MAIN(TestIncident)
#include "tst_incident.moc"
