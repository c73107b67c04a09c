// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/bytes.h"
#include "core/datafile.h"
#include "core/digitpatterns.h"
#include "core/text.h"
#include "engine/document/knowledgebase.h"
#include "engine/scan/linescanner.h"
#include "parsers/events/eventrule.h"
#include "parsers/events/eventrulefile.h"
#include "parsers/traces/tracelanguages.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <random>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

/// Makes lines of every format's and every rule's samples, in the wrappings that logs have.
class LineMaker
{
public:
    explicit LineMaker(unsigned seed)
        : m_random(seed)
    {
        for (const QString& list : {u"prefixes"_s, u"headers"_s}) {
            const auto file = readDataFile(u":/tracefold/formats/%1.json"_s.arg(list), 1);
            for (const QJsonValue format : file->value(list).toArray()) {
                for (const QJsonValue sample : format["samples"_L1].toArray()) {
                    const std::string line = sample["line"_L1].toString().toStdString();
                    m_starts.push_back(line.substr(0, line.size() - sample["body"_L1].toString().toUtf8().size()));
                    m_bodies.push_back(line);
                }
            }
        }
        for (const QString& path : builtInEventFiles()) {
            const auto file = readDataFile(path, 1);
            for (const QJsonValue rule : file->value("rules"_L1).toArray())
                std::ranges::move(stringsOf(rule["samples"_L1]), std::back_inserter(m_bodies));
        }
    }

    std::size_t below(std::size_t limit) { return m_random() % limit; }
    std::string start() { return below(8) == 0 ? std::string() : pick(m_starts); }

    std::string rest()
    {
        switch (below(4)) {
        case 0:
            return pick(m_bodies);
        case 1:
            return "step 12 " + pick(m_bodies);
        case 2:
            return "step 12 " + pick(m_oddities) + pick(m_oddities);
        default:
            return pick(m_oddities) + pick(m_oddities) + pick(m_oddities);
        }
    }

    /// Mostly the same line.
    std::string withOtherDigits(std::string line)
    {
        for (char& c : line) {
            if (isDigit(c) && below(12) == 0)
                c = static_cast<char>('0' + below(10));
        }
        return line;
    }

    std::string wrapped(const std::string& line, std::size_t way)
    {
        const auto record = [&](const char* key, const char* level) {
            const QJsonObject object{{QLatin1StringView(key), toQString(line)}, {u"level"_s, QLatin1StringView(level)}};
            return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
        };
        switch (way) {
        case 0:
            return "\x1b[32m" + line + "\x1b[0m";
        case 1:
            return line + '\r' + (below(2) == 0 ? start() : "") + rest();
        case 2:
            return record("msg", below(2) == 0 ? "info" : "error");
        case 3:
            return record("log", below(2) == 0 ? "" : "warn");
        case 4:
            return "[rank" + std::to_string(below(40)) + "]: " + wrapped(line, below(4));
        case 5:
            return wrapped(wrapped(line, 2), 3);
        default:
            return line;
        }
    }

private:
    std::string pick(const std::vector<std::string>& texts) { return texts[below(texts.size())]; }

    std::mt19937 m_random;
    std::vector<std::string> m_starts;
    std::vector<std::string> m_bodies;
    /// What may change the meaning of a header before it, or make several lines of one.
    std::vector<std::string> m_oddities{"",
                                        " ",
                                        "db ",
                                        "db",
                                        "- ",
                                        ": ",
                                        "| ",
                                        "[main] ",
                                        "[",
                                        "] ",
                                        "ERROR ",
                                        "W ",
                                        "sshd[12]: ",
                                        "\t",
                                        "[rank2]: ",
                                        "x[rank3]:",
                                        "[0m",
                                        "\"",
                                        "\\n  a",
                                        "=\"a\\nb\" ",
                                        "{'a': 1}",
                                        "{\"msg\":\"a\",\"level\":50}",
                                        "12:00:01 ",
                                        "+01:00 ",
                                        "\u00A0",
                                        "322122 ",
                                        "exit code 137",
                                        " 50%|##  | 1/2 [00:01<00:01, 1.0it/s]",
                                        "Traceback (most recent call last):",
                                        "\tat a.B.c(B.java:1)"};
};

QString describe(const DecodedStart& start)
{
    return u"%1 %2 %3"_s
        .arg(mixed(mixed(mixed(start.textBegin, start.headerEnd), start.bodyBegin),
                   static_cast<unsigned>(start.level) << 4 | (start.isPiece ? 8U : 0U)
                       | (start.escapesInOctal ? 4U : 0U) | (start.hasGluingPrefix ? 2U : 0U)
                       | (start.quotesValues ? 1U : 0U)))
        .arg(start.stream)
        .arg(start.seen);
}

QStringList describe(const ScannedLines& scanned)
{
    QStringList text;
    for (const ScannedLine& line : scanned.lines)
        text << u"%1 %2 "_s.arg(static_cast<int>(line.level)).arg(line.templateHash) + toQString(line.raw);
    for (const Event& event : scanned.events)
        text[event.line.value] += toQString(" => " + event.rule->id + ' ' + event.message);
    for (const std::string& stream : scanned.newStreams)
        text << toQString(stream);
    return text;
}

} // namespace

class TestLineScanner : public QObject
{
    Q_OBJECT

    KnowledgeBase m_base;
    std::shared_ptr<const Knowledge> m_knowledge = m_base.current();

    /// Compares the scan of \a log with one that decodes every line.
    void checkScan(const std::string& log, const LineDecoder& fresh)
    {
        ScannedLines quick;
        ScannedLines slow;
        ShapeMemo memo;
        LineScanner(*m_knowledge, fresh, memo, {}).scan(log, quick);
        LineScanner(*m_knowledge, fresh, memo, {.prefilter = false}).scan(log, slow);
        QCOMPARE(describe(quick), describe(slow));

        const LiteralSet triggers(builtInTraceLanguages()->triggers(), LiteralSet::Case::Sensitive);
        LineDecoder decoder = fresh;
        for (const ScannedLine& line : quick.lines) {
            const std::span<const LogLine> decoded = decoder.decode({}, line.raw);
            bool hasTrigger = false;
            for (const LogLine& part : decoded)
                triggers.scan(part.body, [&hasTrigger](std::size_t, std::size_t) { hasTrigger = true; });
            QVERIFY2(line.mayStartTrace || !hasTrigger, qPrintable(toQString(line.raw)));
            const bool isBare = decoded.size() == 1 && decoded[0].body == line.raw && !decoded[0].hasHeader();
            QVERIFY2(isBare || !line.bare, qPrintable(toQString(line.raw)));
        }
    }

private slots:
    void whatWasNotSeenDoesNotBearOnAStart()
    {
        const LineDecoder decoder(m_base.formats());
        LineMaker maker(1);
        int shortened = 0;
        for (int count = 0; count < 10'000; ++count) {
            const std::string line = maker.withOtherDigits(maker.start() + maker.rest());
            const DecodedStart start = decoder.startOf(line);
            if (start.seen > line.size())
                continue;
            ++shortened;
            const std::string other = line.substr(0, start.seen) + maker.rest();
            QVERIFY2(describe(decoder.startOf(other)) == describe(start),
                     std::string(line).append(1, '\n').append(other).c_str());
        }
        QVERIFY(shortened > 5000);
    }

    void remembersAStartButNeverMistakesARank()
    {
        LineDecoder decoder(m_base.formats());
        StartCache& starts = decoder.starts();
        std::mt19937 random(9);
        std::string buffer;
        constexpr int Lines = 6000;
        for (int count = 0; count < Lines; ++count) {
            const auto digit = [&random](unsigned limit) { return std::to_string(random() % limit); };
            const std::string line = "[rank" + digit(8) + "]: 2024-02-" + std::to_string(27 + count / 1000) + " 10:"
                + digit(6) + "0:" + digit(7) + digit(10) + ",000 - app - INFO - step " + std::to_string(random());
            QCOMPARE(describe(starts.startOf({line, withDigitsZeroed(line, buffer)})), describe(decoder.startOf(line)));
        }
        QCOMPARE_LT(starts.misses(), 10);
    }

    void findsWhatDecodingEveryLineFinds_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 8; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void findsWhatDecodingEveryLineFinds()
    {
        QFETCH(unsigned, seed);
        LineMaker maker(seed);
        std::string log;
        for (int kinds = 0; kinds < 24; ++kinds) {
            // Often enough for the start and some of the rests to be remembered.
            const std::string start = maker.start() + (maker.below(4) == 0 ? maker.start() : "");
            const std::size_t way = maker.below(12);
            const std::string usual = "step 12 " + maker.rest();
            for (int count = 0; count < 250; ++count)
                log += maker.wrapped(maker.withOtherDigits(start + (count % 3 == 0 ? maker.rest() : usual)), way)
                    + '\n';
        }
        checkScan(log, LineDecoder(m_base.formats(), seed % 2 == 0 ? std::string_view(log).substr(0, 60'000) : ""));
    }

    void findsTheSameWhereNoShapeRepeats()
    {
        LineMaker maker(20);
        std::string log;
        for (int count = 0; count < 22'000; ++count) {
            std::string id(12, ' ');
            std::ranges::generate(id, [&maker] { return "0123456789abcdef"[maker.below(16)]; });
            log += (count % 16 == 0 ? maker.start() : "12:00:01 [" + id + "] INFO ")
                + (count % 8 == 0 ? maker.rest() : "served " + id) + '\n';
        }
        checkScan(log, LineDecoder(m_base.formats()));
    }

    void tellsARulesNumberFromOthersAsLong()
    {
        const std::string log
            = "Process finished with exit code 1000000000\nProcess finished with exit code 3221225477\n";
        const Prefilter& prefilter = *m_knowledge->prefilter;
        const std::string_view shape = "Process finished with exit code 0000000000";
        const auto interest = prefilter.interestIn(shape, shape, Level::None);
        QVERIFY(!interest.events);
        QVERIFY(!prefilter.hasNumber("exit code 1000000000", interest.numbers));
        QVERIFY(prefilter.hasNumber("exit code 3221225477", interest.numbers));
        checkScan(log, LineDecoder(m_base.formats()));
    }

    void passesEverySampleOfARuleInAnyDigits()
    {
        int rewritten = 0;
        for (const QString& path : builtInEventFiles()) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QJsonValue rule : QJsonDocument::fromJson(file.readAll())["rules"_L1].toArray()) {
                const Pattern real(rule["pattern"_L1].toString().toStdString());
                const Pattern zeroed(forZeroedDigits(real.source()));
                rewritten += zeroed.source() != real.source() ? 1 : 0;
                QVERIFY2(zeroed.error().empty(), zeroed.source().c_str());
                for (const QJsonValue sample : rule["samples"_L1].toArray()) {
                    const std::string text = sample.toString().toStdString();
                    std::string buffer;
                    QVERIFY2(!real.matches(text) || zeroed.matches(withDigitsZeroed(text, buffer)), text.c_str());
                }
            }
        }
        QCOMPARE_GT(rewritten, 10);
    }

    void passesOverALiteralWhoseRuleCannotMatch()
    {
        const auto rulesFor = [this](std::string_view text) {
            return m_knowledge->prefilter->interestIn(text, text, Level::None).events;
        };
        QVERIFY(!rulesFor("train.py:00 step time: 0.0"));
        QVERIFY(rulesFor("train.py:00:0: E000 line too long"));
    }
};

QTEST_GUILESS_MAIN(TestLineScanner)
#include "tst_linescanner.moc"
