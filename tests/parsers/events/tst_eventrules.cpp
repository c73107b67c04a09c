// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/datafile.h"
#include "core/userfolders.h"
#include "parsers/events/eventmatcher.h"
#include "parsers/events/eventrulefile.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/lineformats.h"
#include "tests/support/testdata.h"

#include <QJsonArray>
#include <QSet>
#include <QTemporaryDir>
#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

class TestEventRules : public QObject
{
    Q_OBJECT

    QStringList m_problems;
    EventMatcher m_matcher{{}, m_problems};
    LineDecoder m_decoder{loadLineFormats({}, m_problems)};

    std::optional<Event> eventOf(const std::string& text, const EventMatcher& matcher)
    {
        return matcher.matchLoosely(m_decoder.decode({}, text).back());
    }

    std::string ruleFor(const std::string& text)
    {
        const auto event = eventOf(text, m_matcher);
        return event ? event->rule->id : "no rule";
    }

private slots:
    void loadsSoundRulesWithDistinctIds()
    {
        QCOMPARE(m_problems, QStringList());
        QSet<QByteArray> ids;
        for (const EventRule& rule : m_matcher.rules()) {
            QVERIFY2(rule.pattern.error().empty(), (rule.id + ": " + rule.pattern.error()).c_str());
            QVERIFY2(!rule.statedBy || rule.statedBy->error().empty(), rule.id.c_str());
            ids.insert(QByteArray::fromStdString(rule.id));
        }
        QCOMPARE(ids.size(), std::ssize(m_matcher.rules()));
    }

    void winsItsOwnSamples_data()
    {
        QTest::addColumn<QJsonObject>("rule");
        for (const QString& path : builtInEventFiles()) {
            for (const QJsonValue rule : readDataFile(path, 1)->value("rules"_L1).toArray())
                QTest::newRow(qPrintable(rule["id"_L1].toString())) << rule.toObject();
        }
    }

    void winsItsOwnSamples()
    {
        QFETCH(const QJsonObject, rule);
        const std::string id = rule["id"_L1].toString().toStdString();
        const auto samples = stringsOf(rule["samples"_L1]);
        QVERIFY(!samples.empty());
        for (const std::string& sample : samples)
            QVERIFY2(ruleFor(sample) == id, (ruleFor(sample) + " takes: " + sample).c_str());
        for (const std::string& miss : stringsOf(rule["near_misses"_L1]))
            QVERIFY2(ruleFor(miss) != id, miss.c_str());
    }

    void marksOnlyRealErrors_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<bool>("isError");
        QTest::newRow("a count of none") << "Build finished with 0 errors"_ba << false;
        QTest::newRow("a flag") << "gcc -Werror -c error.c -o error.o"_ba << false;
        QTest::newRow("a metric") << "epoch 3 mean_squared_error: 0.031"_ba << false;
        QTest::newRow("a passing test") << "  ✓ throws an error: bad input"_ba << false;
        QTest::newRow("a quiet level") << "2025-03-01 10:00:00,123 INFO error: handler installed"_ba << false;
        QTest::newRow("a crash") << "Segmentation fault (core dumped)"_ba << true;
        QTest::newRow("a compiler") << "a.c:1:1: error: expected ';'"_ba << true;
    }

    void marksOnlyRealErrors()
    {
        QFETCH(QByteArray, line);
        const std::string text = line.toStdString();
        const auto event = m_matcher.match(m_decoder.decode({}, text).back());
        QTEST(event && event->severity == Level::Error, "isError");
    }

    void capturesThePlace()
    {
        const auto event = eventOf("src/io.c:12:5: error: 'n' undeclared", m_matcher);
        QCOMPARE(event->file, "src/io.c");
        QCOMPARE(event->fileLine, 12);
        QCOMPARE(event->message, "'n' undeclared");
    }

    void putsTheUsersRulesFirstAndNamesBrokenOnes()
    {
        const QTemporaryDir data;
        test::writeFile(data.filePath(u"events/mine.json"_s), R"({"version": 1, "rules": [
            {"id": "broken", "role": "cause", "literals": "x", "pattern": "*b"},
            {"id": "mine", "role": "harmless", "literals": "killed", "pattern": "^Killed$"}]})");
        QStringList problems;
        const EventMatcher matcher({.data = data.path()}, problems);
        QCOMPARE(eventOf("Killed", matcher)->rule->id, "mine");
        QCOMPARE(problems.size(), 1);
        QVERIFY2(problems[0].contains("mine.json: rule 1: \"pattern\": quantifier does not"_L1),
                 qPrintable(problems[0]));
    }

    void namesAFileWithoutRules()
    {
        const QTemporaryDir data;
        test::writeFile(data.filePath(u"events/mine.json"_s), R"({"version": 1, "rule": []})");
        QStringList problems;
        const EventMatcher matcher({.data = data.path()}, problems);
        QCOMPARE(problems.size(), 1);
        QVERIFY2(problems[0].contains("mine.json: it needs a list"_L1), qPrintable(problems[0]));
    }
};

QTEST_GUILESS_MAIN(TestEventRules)
#include "tst_eventrules.moc"
