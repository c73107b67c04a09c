// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"
#include "engine/columns/rowplan.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "widgets/logview/copytext.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;

namespace {

/// Sixty lines, in which <n> is 10 to 69, <k> is one to three letters, and <s> is a second.
std::string logOf(const QString& line)
{
    QString text;
    for (int at = 0; at < 60; ++at) {
        text += QString(line)
                    .replace("<n>"_L1, QString::number(at + 10))
                    .replace("<k>"_L1, QString(at % 3 + 1, u'x'))
                    .replace("<s>"_L1, QString::number(at).rightJustified(2, u'0'))
            + u'\n';
    }
    return text.toStdString();
}

const QString Pino = uR"({"level":30,"time":17984448<s>268,"pid":41,"hostname":"api-1","reqId":"ab<n>",)"
                     uR"("req":{"method":"GET","url":"/<k>"},"res":{"statusCode":200},"ms":<n>,"msg":"done"})"_s;
const QString Actions = u"2026-03-02T08:00:<s>.1234567Z step <k>"_s;

} // namespace

class TestRowForms : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;
    SnapshotPtr m_log;
    TextOptions m_options;

    void open(const std::string& text, const FormatChoices& choices = {}, bool relative = false)
    {
        m_log = analyse(std::make_shared<MemorySource>(text), m_knowledge);
        m_options = {.plan = std::make_shared<const RowPlan>(surveyRows(*m_log), choices, relative)};
    }

    [[nodiscard]] ShownLine row(std::int64_t line) const { return shownLine(*m_log, LineNumber{line}, m_options); }

    [[nodiscard]] QString copied(const Selection& selection) const
    {
        LineSet lines;
        lines.insert(m_log->reader.all());
        return copiedText({m_log, selection, RowMap(lines), {}, m_options}, CopyStyle::AsShown)->text;
    }

private slots:
    void showsWhatTells_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("shown");
        QTest::newRow("pino") << Pino << u"08:00:00.268 INFO  done  statusCode=200 url=/x   ms=10 reqId=ab10"_s;
        QTest::newRow("logfmt") << uR"(ts=2026-03-02T08:00:<s>+02:00 level=warn caller=a.go:<n> msg="too slow" )"
                                   u"env=prod user=<k> took=<n>ms"_s
                                << u"08:00:00 WARN  too slow  took=10ms user=x"_s;
        QTest::newRow("an error's reason")
            << uR"(level=error msg=lost err="no leader")"_s << u"ERROR lost: no leader"_s;
        QTest::newRow("access log")
            << uR"(10.0.0.1 - - [02/Mar/2026:08:00:<s> +0100] "GET /<k> HTTP/1.1" 200 <n> "-" "curl/<n>" rt=0.<n>)"_s
            << u"08:00:00  status=200 path=/x   rt=0.10 bytes=10"_s;
        QTest::newRow("JSON without a message")
            << uR"({"time":"2026-03-02T08:00:<s>Z","queue":"<k>","depth":<n>})"_s << u"08:00:00  queue=x   depth=10"_s;
        QTest::newRow("a record behind CRI's prefix")
            << uR"(2026-03-02T08:00:<s>.5Z stdout F {"time":"2026-03-02T08:00:<s>Z","level":"info","msg":"m","n":<n>})"_s
            << u"08:00:00.500 INFO  m  n=10"_s;
        QTest::newRow("a long name for the id") << u"level=info msg=up request_id=r<n>"_s << u"INFO  up  id=r10"_s;
        QTest::newRow("a transport's own fields")
            << uR"({"log":"step <n>\n","stream":"std<k>","time":"2026-03-02T08:00:<s>Z"})"_s << u"08:00:00 step 10"_s;
        QTest::newRow("words among pairs")
            << u"level=info msg=a and then n=<n>"_s << u"level=info msg=a and then n=10"_s;
        QTest::newRow("GitHub Actions") << Actions << u"08:00:00 step x"_s;
        QTest::newRow("indentation") << u"2026-03-02T08:00:<s>.1234567Z   at <k>"_s << u"08:00:00   at x"_s;
        QTest::newRow("a job and its step") << u"build\tRun tests\t"_s + Actions << u"08:00:00 step x"_s;
        QTest::newRow("syslog") << u"Mar  2 08:00:<s> gateway-7 <k>d[812]: up"_s << u"08:00:00 xd[812]: up"_s;
        QTest::newRow("the level stays") << u"2026-03-02 08:00:<s>,123 - shop.db - INFO - up"_s
                                         << u"08:00:00.123 - INFO - up"_s;
        QTest::newRow("a short header") << u"2026-03-02 08:00:<s> INFO up"_s << u"2026-03-02 08:00:00 INFO up"_s;
        QTest::newRow("several days") << u"20<n>-03-02T08:00:00.1234567Z up"_s << u"03-02 08:00:00 up"_s;
    }

    void showsWhatTells()
    {
        QFETCH(QString, line);
        open(logOf(line));
        QTEST(row(0).text, "shown");
    }

    void alignsColumns()
    {
        open(logOf(Pino));
        QCOMPARE(row(2).text, u"08:00:02.268 INFO  done  statusCode=200 url=/xxx ms=12 reqId=ab12"_s);
        QCOMPARE(row(2).details, u"+3"_s);
    }

    void showsWhatTheSampleLacked()
    {
        open(logOf(Pino));
        const std::string raw = R"({"level":30,"time":1798444900000,"pid":41,"hostname":"api-2","lag":9,"msg":"done"})";
        QCOMPARE(shownLine(*m_log, RawLine{{}, {}, raw, std::ssize(raw)}, m_options).text,
                 u"08:01:40.000 INFO  done  hostname=api-2 lag=9"_s);
    }

    void followsTheUsersChoices()
    {
        open(logOf(Pino), {.compact = false, .columns = {{u"hostname"_s, true}, {u"req.url"_s, false}}});
        QCOMPARE(row(0).text, u"2026-12-28T08:00:00.268Z INFO  done  hostname=api-1 statusCode=200 ms=10 reqId=ab10"_s);
        open(logOf(Actions), {}, true);
        QCOMPARE(row(59).text, u"+0:00:59 step xxx"_s);
    }

    void copiesWhatIsShortenedInFull()
    {
        open(logOf(u"build\tRun tests\t"_s + Actions));
        QCOMPARE(copied(Selection::at({{0}, 0})), u"build\tRun tests\t2026-03-02T08:00:00.1234567Z step x"_s);
        QCOMPARE(copied({{{0}, 9}, {{0}, 13}}), u"step"_s);
        open(logOf(Pino));
        QCOMPARE(copied(Selection::at({{0}, 0})),
                 u"2026-12-28T08:00:00.268Z INFO done res.statusCode=200 req.url=/x ms=10 reqId=ab10"_s);
        open(logOf(u"ts=2026-03-02T08:00:<s>Z level=info msg=up env=prod n=<n>"_s));
        QCOMPARE(copied(Selection::at({{0}, 0})), u"ts=2026-03-02T08:00:00Z level=info msg=up env=prod n=10"_s);
    }

    void redactsASecretThatTheRowCutsShort()
    {
        const QString secret = u"hunter22"_s.repeated(8);
        open(logOf(u"{\"level\":\"info\",\"msg\":\"in\",\"db\":{\"password\":\""_s + secret + u"<n>\"}}"_s));
        QVERIFY(row(0).text.contains("hunter22"_L1));
        QVERIFY(!copied(Selection::at({{0}, 0})).contains("hunter22"_L1));
        QVERIFY(!copied({{{0}, row(0).length() - 20}, {{0}, row(0).length() - 4}}).contains("hunter22"_L1));
    }

    void showsWhatTheSearchFinds()
    {
        open(logOf(u"build\tRun tests\t"_s + Actions));
        m_options.search = *LineMatcher::compile({u"Run tests"_s});
        QVERIFY(row(0).text.startsWith("build\tRun tests\t2026-03-02T"_L1));
        m_options.search = *LineMatcher::compile({u"step"_s});
        QCOMPARE(row(0).text, u"08:00:00 step x"_s);

        open(logOf(Pino));
        m_options.search = *LineMatcher::compile({u"\"hostname\":\"api"_s});
        const ShownLine found = row(0);
        QCOMPARE(found.found.size(), 1U);
        QCOMPARE(found.text.mid(found.found[0].begin, found.found[0].size()), u"hostname=api-1"_s);
    }
};

QTEST_MAIN(TestRowForms)
#include "tst_rowforms.moc"
