// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/datafile.h"
#include "core/text.h"
#include "core/userfolders.h"
#include "parsers/lines/formattable.h"
#include "parsers/lines/levelnames.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/lineformats.h"
#include "parsers/lines/recentstarts.h"
#include "tests/support/testdata.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace Qt::StringLiterals;
using namespace tracefold;

class LineFormatsTest : public QObject
{
    Q_OBJECT

    QStringList m_problems;
    std::shared_ptr<const LineFormats> m_builtIn = loadLineFormats({}, m_problems);

    static std::shared_ptr<const LineFormats> withUserFile(std::string_view json, QStringList& problems)
    {
        const QTemporaryDir data;
        QDir(data.path()).mkdir(u"formats"_s);
        test::writeFile(data.filePath(u"formats/mine.json"_s), json);
        return loadLineFormats({.data = data.path()}, problems);
    }

    /// What the built-in format \a id makes of \a line, or what takes the line from it.
    [[nodiscard]] LayoutMatch matchAs(const QString& id, std::string_view line) const
    {
        const LayoutMatch certain = m_builtIn->match(line);
        for (const int format : m_builtIn->doubtful()) {
            if (toQString((*m_builtIn)[format].id) == id && !(certain && (*m_builtIn)[certain.format].isPrefix))
                return m_builtIn->matchOnly(format, line);
        }
        return certain;
    }

    [[nodiscard]] QString idOf(const LayoutMatch& match) const
    {
        return match ? toQString((*m_builtIn)[match.format].id) : QString();
    }

private slots:
    void loadsWithoutProblems();
    void eachFormatWinsItsSamplesAndNoNearMiss_data();
    void eachFormatWinsItsSamplesAndNoNearMiss();
    void recallsWhatMatchingWouldGive_data() { eachFormatWinsItsSamplesAndNoNearMiss_data(); }
    void recallsWhatMatchingWouldGive();
    void leavesTheLinesOfTracesAlone();
    void aUsersFormatWins();
    void reportsABrokenFormatAndLoadsTheRest_data();
    void reportsABrokenFormatAndLoadsTheRest();
    void refusesANewerFile();
};

void LineFormatsTest::loadsWithoutProblems()
{
    QCOMPARE(m_problems, QStringList());
}

void LineFormatsTest::eachFormatWinsItsSamplesAndNoNearMiss_data()
{
    QTest::addColumn<QJsonObject>("entry");
    for (const QString& list : {u"prefixes"_s, u"headers"_s}) {
        const auto file = readDataFile(test::sourcePath(u"resources/formats/%1.json"_s.arg(list)), 1);
        QVERIFY(file);
        for (const QJsonValue entry : file->value(list).toArray())
            QTest::newRow(qPrintable(entry["id"_L1].toString())) << entry.toObject();
    }
}

void LineFormatsTest::eachFormatWinsItsSamplesAndNoNearMiss()
{
    QFETCH(const QJsonObject, entry);
    const QString id = entry["id"_L1].toString();
    QVERIFY(!entry["samples"_L1].toArray().isEmpty());
    QVERIFY(!entry["near_misses"_L1].toArray().isEmpty());
    for (const QJsonValue sample : entry["samples"_L1].toArray()) {
        const std::string line = sample["line"_L1].toString().toStdString();
        const LayoutMatch match = matchAs(id, line);
        QVERIFY2(idOf(match) == id, qPrintable(toQString(line) + " is read as: "_L1 + idOf(match)));
        const std::size_t headerSize = (*m_builtIn)[match.format].staysInBody ? 0 : match.size;
        QCOMPARE(toQString(line.substr(headerSize)), sample["body"_L1].toString());
        QCOMPARE(match.fields.level, levelNamed(sample["level"_L1].toString().toStdString()));
        QCOMPARE(toQString(match.fields.stream), sample["stream"_L1].toString());
        if (const QJsonValue time = sample["time"_L1]; time.isString()) {
            QCOMPARE(QDateTime::fromMSecsSinceEpoch(match.fields.time.value_or(0)),
                     QDateTime::fromString(time.toString(), Qt::ISODateWithMs));
        }
    }
    for (const std::string& line : stringsOf(entry["near_misses"_L1]))
        QVERIFY2(idOf(matchAs(id, line)) != id, line.c_str());
}

void LineFormatsTest::recallsWhatMatchingWouldGive()
{
    QFETCH(const QJsonObject, entry);
    std::mt19937 random(1);
    std::vector<std::string> lines;
    for (const QJsonValue sample : entry["samples"_L1].toArray()) {
        for (int copy = 0; copy < 40; ++copy) {
            std::string& line = lines.emplace_back(sample["line"_L1].toString().toStdString());
            for (char& byte : line)
                byte = isDigit(byte) && random() % 6 == 0 ? static_cast<char>('0' + random() % 10) : byte;
            line.resize(copy % 4 == 3 ? random() % line.size() : line.size());
        }
    }
    const auto agrees = [&lines](const auto& match) {
        RecentStarts recent;
        return std::ranges::all_of(lines, [&](const std::string& line) {
            const LayoutMatch recalled = recent.of(line, match);
            const LayoutMatch fresh = match(line);
            return recalled.format == fresh.format && recalled.size == fresh.size
                && recalled.fields.level == fresh.fields.level;
        });
    };
    QVERIFY(agrees(std::bind_front(&LineFormats::match, m_builtIn.get())));
    for (const int format : m_builtIn->doubtful())
        QVERIFY2(agrees(std::bind_front(&LineFormats::matchOnly, m_builtIn.get(), format)),
                 (*m_builtIn)[format].id.c_str());
}

void LineFormatsTest::leavesTheLinesOfTracesAlone()
{
    for (const char* line :
         {"Traceback (most recent call last):", "  File \"app.py\", line 3, in <module>",
          "ValueError: 12:00:01 is no date", "E       assert 1 == 2", "\tat app.Main.run(Main.java:5)",
          "Exception in thread \"main\" java.lang.Error", "Error: boom", "panic: boom",
          "fatal error: all goroutines are asleep", "   3: app::main", "#0  0x0000555555555131 in main () at app.c:3",
          "#1 /app/index.php(3): run()", "==812==ERROR: AddressSanitizer: heap-use-after-free",
          "[bt] #1 /lib/libc.so.6(+0x3efd0) [0x7faa747d7fd0]", "app.c:3:5: error: expected ';'"})
        QVERIFY2(!m_builtIn->match(line), line);
}

void LineFormatsTest::aUsersFormatWins()
{
    QStringList problems;
    LineDecoder decoder(withUserFile(R"({"version": 1, "headers": [{"id": "shop",
            "layout": "{time} <{stream={word}}> {level}{!|} ", "samples": ["12:00:01 <till> info open"]}]})",
                                     problems));
    QCOMPARE(problems, QStringList());
    const LogLine line = decoder.decode({}, "12:00:01 <till-2> warn! no paper").front();
    QCOMPARE(line.body, "no paper");
    QCOMPARE(line.stream, "till-2");
    QCOMPARE(line.level, Level::Warning);
}

void LineFormatsTest::reportsABrokenFormatAndLoadsTheRest_data()
{
    QTest::addColumn<QByteArray>("entry");
    QTest::addColumn<QString>("reason");
    const auto row = [](const char* entry, const char* reason) {
        QTest::newRow(reason) << QByteArray(entry) << QString::fromUtf8(reason);
    };
    row(R"("layout": "{when} ")", "no field {when}");
    row(R"("layout": "{a|b ")", "not closed");
    row(R"("layout": "{a|}")", "every line");
    row(R"("layout": "a{text}")", "must be followed");
    row(R"("layout": "{a|b|c}{a|b|c}{a|b|c}{a|b|c}{a|b|c}{a|b|c}")", "combinations");
    row(R"("layout": "a", "unless": "(")", "regular expression");
    row(R"("layout": "a", "level": "loud")", "must be debug");
    row(R"("layout": "a", "evidence": "labels")", "for prefixes");
    row(R"("layout": "a", "samples": ["b"])", "its sample");
    row(R"("layout": "a", "near_misses": ["ab"])", "its near miss");
    row(R"("samples": [])", "no \"layout\"");
}

void LineFormatsTest::reportsABrokenFormatAndLoadsTheRest()
{
    QFETCH(const QByteArray, entry);
    QFETCH(const QString, reason);
    QStringList problems;
    LineDecoder decoder(withUserFile(R"({"version": 1, "headers": [{"id": "bad", )" + entry.toStdString()
                                         + R"(}, {"id": "good", "layout": "~{level}~"}]})",
                                     problems));
    QCOMPARE(problems.size(), 1);
    QVERIFY2(problems[0].contains("mine.json: the format bad"_L1) && problems[0].contains(reason),
             qPrintable(problems[0]));
    QCOMPARE(decoder.decode({}, "~error~boom").front().level, Level::Error);
}

void LineFormatsTest::refusesANewerFile()
{
    QStringList problems;
    LineDecoder decoder(withUserFile(R"({"version": 2, "headers": [{"id": "a", "layout": "~{level}~"}]})", problems));
    QVERIFY(problems.join(u' ').contains("newer"_L1));
    QCOMPARE(decoder.decode({}, "~error~boom").front().level, Level::None);
}

QTEST_GUILESS_MAIN(LineFormatsTest)
#include "tst_lineformats.moc"
