// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text.h"
#include "parsers/patterns/httpstatus.h"
#include "parsers/patterns/patternlearner.h"

#include <QRandomGenerator>
#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

QString randomName(QRandomGenerator& random)
{
    QString name;
    while (name.size() < 7)
        name += QChar(u'a' + random.bounded(26));
    return name;
}

/// The sorted patterns of \a messages, with a complaint for each message that does not match its own.
QStringList patternsOf(const QStringList& messages)
{
    PatternLearner learner;
    std::vector<PatternLearner::Id> ids;
    for (const QString& message : messages)
        ids.push_back(learner.add(message.toStdString()));
    QStringList patterns;
    for (std::size_t at = 0; const QString& message : messages) {
        const MessagePattern pattern = learner.patternOf(ids[at++]);
        patterns
            += toQString(pattern.text()) + (pattern.matches(message.toStdString()) ? u""_s : u" misses "_s + message);
    }
    patterns.sort();
    patterns.removeDuplicates();
    return patterns;
}

} // namespace

class TestPatternLearner : public QObject
{
    Q_OBJECT

private slots:
    void masksValuesByTheirForm_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char* message, const char* pattern) {
            QTest::newRow(pattern) << QString::fromUtf8(message) << QString::fromUtf8(pattern);
        };
        row("served  in 18 ms, 1.5s ago\nmore", "served in <*> ms, <*> ago");
        row("at 2026-03-02T08:00:05Z from 10.0.0.7:80, id 3f2b8c1e-7a44-4d0b-9c55-0e1f2a3b4c5d",
            "at <*> from <*>, id <*>");
        row("mail to ann.lee+x@example.org via smtp.example.com bounced", "mail to <*> via <*> bounced");
        row("open /srv/a.txt: see https://example.org/a?b=c.", "open <*>: see <*>.");
        row("no route to fe80::ab:1c from Cache2::evict", "no route to <*> from Cache<*>::evict");
        row("read/write on data/train.csv", "read/write on <*>");
        row("node12 and worker-3 run web-7d9f8-x2k4q in float16", "node<*> and worker-<*> run <*> in float16");
        row("no slot: room='a b' paid=False at=time(10, 15, tz=utc) n=3", "no slot: room=<*> paid=<*> at=<*> n=<*>");
        row("can't find 'Pat O'Neil' in \"x y\"", "can't find '<*>' in \"<*>\"");
        row("sync err=\"disk full\" state=down job=failed", "sync err=\"disk full\" state=down job=failed");
        row("peer said \"connection refused\" to \"a\"", "peer said \"connection refused\" to \"<*>\"");
        row("got {\"sku\": \"a\", \"n\": [1, 2, 3]}", "got {\"sku\": \"<*>\", \"n\": [<*>]}");
        row("exit code 137, status=503, returned 37 rows", "exit code 137, status=503, returned <*> rows");
        row("\"GET /api/v2/users/17?a=b HTTP/1.1\" 500 298 \"-\" \"curl/8.5\"", "GET /api/v2/users/<*> 500");
        row("10.0.0.2:40 web shop/a 1/0/3 503 212 - - SC-- \"GET / HTTP/1.1\"", "GET / 503");
        row("connect() failed (111: Connection refused), request: \"GET /a HTTP/1.1\"",
            "connect() failed (<*>: Connection refused), request: \"<*>\"");
        row("GET /a => 12 bytes (HTTP/1.1 500)", "GET /a => <*> bytes (HTTP/<*> 500)");
        row("method=GET path=/users/7 status=200 ms=3", "method=GET path=/users/<*> status=200 ms=<*>");
        row("POST /login 401 12.5 ms", "POST /login 401 <*> ms");
        row("10%|█    | loss -0.5", "<*>%|<*>| loss <*>");
        row("订单12345支付失败：用户“张三”", "订单<*>支付失败：用户“<*>”");
    }

    void masksValuesByTheirForm()
    {
        QFETCH(QString, message);
        QFETCH(QString, pattern);
        QCOMPARE(patternsOf({message}), QStringList{pattern});
    }

    void learnsTheWordsThatVary_data()
    {
        QTest::addColumn<QString>("form");
        for (const char* form : {"lookup of tenant @ returned nothing", "@ has left the room", "unknown coupon @",
                                 "user @ invited @ to the board", "copy from @ to @ failed for good (@)",
                                 "用户@登录失败", "Пользователь @ не найден"})
            QTest::newRow(form) << QString::fromUtf8(form);
    }

    void learnsTheWordsThatVary()
    {
        QFETCH(QString, form);
        QRandomGenerator random(1);
        QStringList messages(200, form);
        for (QString& message : messages) {
            while (message.contains(u'@'))
                message.replace(message.indexOf(u'@'), 1, randomName(random));
        }
        QCOMPARE(patternsOf(messages), QStringList{form.replace(u'@', u"<*>"_s)});
    }

    void takesANameWithSpacesForOneWord()
    {
        QCOMPARE(patternsOf({u"customer Ann Lee has no card"_s, u"customer Bo has no card"_s,
                             u"customer José Luis Sá has no card"_s}),
                 QStringList{u"customer <*> has no card"_s});
    }

    void learnsNamesInTextWithoutSpaces()
    {
        QStringList messages;
        for (int name = 0; name < 60; ++name)
            messages += u"用户"_s + QChar(0x5f20 + name) + QChar(0x6770 + name) + u"的订单已发货"_s;
        QCOMPARE(patternsOf(messages), QStringList{u"用户<*><*>的订单已发货"_s});
    }

    void keepsDifferentMessagesApart_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* form, const char* words) {
            QTest::newRow(form) << QString::fromUtf8(form) << QString::fromUtf8(words);
        };
        row("connection %1", "refused reset flapping upgraded pooled reused drained pinned");
        row("the database connection %1", "refused reset closed lost opened established dropped aborted");
        row("user logged %1", "in out");
        row("could not reach the %1", "database cache mailer");
        row("failed to %1 the order", "price pack ship bill track label weigh split");
        row("request threw %1 again", "TypeError RangeError KeyError IOException ENOENT EPIPE ECONNRESET");
        row("worker left with status %1", "0 1 2 3 4 126 127 137");
        row("GET /api/%1 200", "cart items users orders search tags stock prices");
        row("数据库连接%1", "成功 失败 超时");
    }

    void keepsDifferentMessagesApart()
    {
        QFETCH(QString, form);
        QFETCH(QString, words);
        QStringList messages;
        for (const QString& word : words.split(u' '))
            messages += form.arg(word);
        messages.sort();
        QCOMPARE(patternsOf(messages), messages);
    }

    void aWildcardNeverStandsForAnOutcome()
    {
        const MessagePattern pattern("payment for <*> took <*> ms");
        QVERIFY(pattern.matches("payment for bob took 30 ms\n  at pay.js"));
        QVERIFY(!pattern.matches("payment for bob took nan ms"));
        QVERIFY(!pattern.matches("payment for bob took 30 ms and failed"));
        QVERIFY(MessagePattern("retry <*>").matches("retry 3"));
        QVERIFY(!MessagePattern("retry <*>").matches("retry later"));
    }

    void tellsWhatAnIdWasMergedInto()
    {
        PatternLearner learner;
        const auto ann = learner.add("user ann is over quota");
        QVERIFY(learner.add("user bob is over quota") != ann);
        const PatternLearner before = learner;
        const auto all = learner.add("user cy is over quota");
        QCOMPARE(learner.current(ann), all);
        QCOMPARE(learner.add("user ann is over quota"), all);
        QCOMPARE(before.patternOf(ann).text(), "user ann is over quota");
    }

    void keepsWhatIsFrequentOrRecent()
    {
        PatternLearner learner(30);
        QRandomGenerator random(2);
        const auto frequent = learner.add("cache warmed", 5);
        const auto rare = learner.add("cache cooled");
        PatternLearner::Id last = 0;
        for (int line = 0; line < 1000; ++line)
            last = learner.add(randomName(random).toStdString());
        QVERIFY(learner.knows(frequent) && learner.knows(last) && !learner.knows(rare));
        QCOMPARE(learner.add("cache warmed"), frequent);
        QCOMPARE(learner.patternOf(rare).text(), "");
    }

    void findsServerErrors()
    {
        for (const std::string line :
             {"{\"res\":{\"statusCode\":500}}", "{\"log\":\"{\\\"status\\\":\\\"503\\\"}\"}", "done status=502",
              "GET /a 504 12 ms", "| 500 | 1ms | ::1 | GET \"/a\"", "Completed 500 in 3ms"}) {
            QVERIFY2(findServerError(line) != std::string::npos, line.c_str());
            QVERIFY2(findServerError(line + ", and some more words") != std::string::npos, line.c_str());
        }
        for (const std::string line :
             {"{\"method\":\"GET\",\"pid\":500}", "GET /a 200 512", "sent 500 mails", "status=5000", "code 0.500"})
            QVERIFY2(findServerError(line + ", and some more words") == std::string::npos, line.c_str());
    }

    void everyMessageMatchesItsPattern()
    {
        const std::vector<std::string> parts{
            " ",   " ",    " ",  " ",  "user", "ann", "Bo",   "Cy",   "k",    "q",  "in", "failed", "7",
            "-",   ".",    ":",  ",",  "=",    "'",   "\"",   "/",    "(",    ")",  "@",  "GET /",  " HTTP/1.1",
            "200", "code", "用", "户", "█",    "<*>", "\x01", "\xe2", "\xff", "\t", "\\", "0x7f"};
        QRandomGenerator random(3);
        PatternLearner learner(100'000);
        std::vector<std::pair<std::string, PatternLearner::Id>> added;
        for (int round = 0; round < 20'000; ++round) {
            std::string message = round % 2 == 0 ? "sent the mail " : "";
            for (int count = random.bounded(round % 100 == 0 ? 900 : 8); count > 0; --count)
                message += parts[random.bounded(static_cast<quint32>(parts.size()))];
            added.emplace_back(message, learner.add(message));
        }
        for (const auto& [message, id] : added) {
            const MessagePattern pattern = learner.patternOf(id);
            QVERIFY2(pattern.matches(message), (message + " | " + pattern.text()).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(TestPatternLearner)
#include "tst_patternlearner.moc"
