// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/export/report/buildreport.h"
#include "engine/export/report/htmlwriter.h"
#include "engine/export/report/markdownwriter.h"
#include "engine/export/summary.h"
#include "engine/redaction/logredactor.h"
#include "engine/sources/openlog.h"
#include "parsers/report/reportreader.h"
#include "tests/support/testdata.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

const ReportOptions Markdown{.format = ReportFormat::Markdown};
const ReportOptions Brief{.format = ReportFormat::Markdown, .brief = true};
constexpr const char* Crash = "Traceback (most recent call last):\n  File \"/src/train.py\", line 9, in run\n"
                              "    check(loss)\nValueError: the batch is empty\n";

Note noteOn(LineRange lines, const QString& text)
{
    return {.id = newNoteId(), .revision = 1, .text = text, .placement = Placement::Placed, .lines = lines};
}

/// The lines that the report's own words name and that it lacks. It goes by the words, as a reader does.
QStringList missingLinesOf(const Report& report)
{
    static const QRegularExpression cited(
        uR"((?:^[Ll]ine|^Lines|^same as line|^like line|^same stack as line) (\d+)(?:–(\d+))?)"_s);
    std::set<std::int64_t> held;
    std::vector<std::string> texts;
    for (const ReportRow& row : report.rows) {
        held.insert(oneBased(row.line.number));
        for (const ReportLine& line : row.folded)
            held.insert(oneBased(line.number));
        texts.push_back(row.badge);
    }
    for (const ReportSection& section : report.sections) {
        for (const Card& card : section.cards) {
            for (const Block& block : card.blocks) {
                for (const Span& span : block.spans) {
                    if (block.kind != Block::Kind::Plot
                        && (span.style == Span::Style::Muted || span.style == Span::Style::Strong))
                        texts.push_back(span.text);
                }
            }
        }
    }
    QStringList missing;
    for (const std::string& text : texts) {
        for (const QString& number : cited.match(toQString(text)).capturedTexts().mid(1)) {
            if (!held.contains(number.toLongLong()))
                missing.append(toQString(text));
        }
    }
    return missing;
}

} // namespace

class TestReportContent : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    SnapshotPtr analysed(const std::string& text) { return analyse(openText(u"run.log"_s, text), m_knowledge); }
    SnapshotPtr opened(const QString& path) { return analyse(*openLog(path), m_knowledge); }

    static QString markdownOf(const SnapshotPtr& log, const ReportOptions& options = Markdown,
                              const std::vector<Note>& notes = {})
    {
        return toQString(toMarkdown(*buildReport(*log, notes, options)));
    }

private slots:
    void holdsEveryLineThatItCites_data()
    {
        QTest::addColumn<QString>("path");
        QStringList folders{test::corpusPath(u"reference"_s)};
        folders.removeAll(QString());
        for (const char* folder :
             {"resources/samples", "tests/cases", "tests/engine/diagnosis/cases", "tests/parsers/traces/cases"})
            folders.append(test::sourcePath(toQString(folder)));
        for (const QString& folder : folders) {
            for (QDirIterator logs(folder, {u"*.log"_s, u"zap.log.gz"_s}, QDir::Files, QDirIterator::Subdirectories);
                 logs.hasNext();) {
                const QString path = logs.next();
                QTest::newRow(qPrintable(path.section(u'/', -3))) << path;
            }
        }
    }

    void holdsEveryLineThatItCites()
    {
        QFETCH(const QString, path);
        const SnapshotPtr log = opened(path);
        std::mt19937 random(3);
        std::vector<Note> notes;
        for (std::int64_t count = 0; count < 4; ++count) {
            const LineNumber first{static_cast<std::int64_t>(random()) % log->reader.lineCount()};
            notes.push_back(noteOn({first, std::min(first + 1 + 300 * count, log->reader.all().end)}, u"see here"_s));
        }
        for (const ReportOptions& options :
             {ReportOptions(), ReportOptions{.format = ReportFormat::Pdf}, Markdown, Brief})
            QCOMPARE(missingLinesOf(*buildReport(*log, notes, options)), QStringList());
        QCOMPARE_LE(markdownOf(log, Brief, notes).toUtf8().size(), MaxBriefBytes);
    }

    void holdsThemWhenLongLinesCrowdIt()
    {
        std::string text;
        std::vector<Note> notes;
        for (std::int64_t line = 0; line < 720; ++line) {
            text += std::string(1'100, static_cast<char>('a' + line % 26)) + '\n';
            if (line % 6 == 0)
                notes.push_back(noteOn({{line}, {line + 3}}, u"odd"_s));
        }
        const SnapshotPtr log = analysed(text + Crash);
        for (const auto& [options, limit] : {std::pair(Markdown, MaxMarkdownBytes), std::pair(Brief, MaxBriefBytes)}) {
            const Report report = *buildReport(*log, notes, options);
            QCOMPARE(missingLinesOf(report), QStringList());
            QCOMPARE_LE(std::ssize(toMarkdown(report)), limit);
        }
        QCOMPARE(missingLinesOf(*buildReport(*log, notes, {.format = ReportFormat::Pdf})), QStringList());
    }

    void takesItsTitleFromTheFailure()
    {
        const SnapshotPtr log = analysed(Crash);
        QVERIFY(markdownOf(log).startsWith(u"## the batch is empty · ValueError\n\nrun.log · 4 lines\n"));
        QVERIFY(contains(toHtml(*buildReport(*log, {}, {})), "<h1>the batch is empty <small>ValueError</small></h1>"));
        QVERIFY(markdownOf(log, {.format = ReportFormat::Markdown, .omitted = {ReportPart::Diagnosis}})
                    .startsWith(u"## run.log\n"));
        QVERIFY(markdownOf(analysed("all quiet\n")).startsWith(u"## run.log\n"));
    }

    void keepsTheCodeAndLinksOfANote_data()
    {
        QTest::addColumn<QString>("note");
        QTest::addColumn<QString>("markdown");
        const auto row = [](const char* name, const char* note, const char* markdown) {
            QTest::newRow(name) << toQString(note) << toQString(markdown);
        };
        row("code", "set `a_*b* = 1` or *not*", "set `a_*b* = 1` or \\*not\\*");
        row("backtick", "``a`b`` and a lone `", "`` a`b `` and a lone \\`");
        row("address", "see https://example.org/a_(b)?c=1, then", "see <https://example.org/a_(b)?c=1>, then");
        row("Chinese", "见 https://example.org/a。好", "见 <https://example.org/a>。好");
        row("title", "([the fix](https://example.org/1))", "([the fix](<https://example.org/1>))");
        row("picture", "![a](https://example.org/a.png)", "\\![a](<https://example.org/a.png>)");
        row("script", "[a](javascript:b)", "\\[a\\](javascript:b)");
        row("address in code", "`curl https://example.org`", "`curl https://example.org`");
        row("block", "Run:\n```sh\nmake\n  -j2 *\n```\nand wait", "Run:\n\n```text\nmake\n  -j2 *\n```\n\nand wait");
        row("secret", "`password=hunter22` https://example.org/?token=Zq81kfLs02x",
            "`password=<password-1>` `https://example.org/?token=<token-1>`");
    }

    void keepsTheCodeAndLinksOfANote()
    {
        QFETCH(const QString, note);
        QFETCH(const QString, markdown);
        const QString report = markdownOf(analysed(Crash), Markdown, {noteOn(LineRange::of({0}), note)});
        QVERIFY2(report.contains("\n\n"_L1 + markdown + "\n\n"_L1), qPrintable(report));
    }

    void setsAdviceAsCodeAndTitlesLinks()
    {
        Snapshot log = *analysed(Crash);
        const auto analysis = std::make_shared<Analysis>(*log.analysis);
        analysis->diagnosis.failures.at(0).knownIssues
            = {{.title = u"Empty"_s,
                .advice = {u"Run `pip install <x>`, not [a](https://example.org/b)"_s},
                .links = {{u"https://example.org/faq"_s, u"The [FAQ]"_s}, {u"https://example.org/a/b/issues/7"_s}}}};
        log.analysis = analysis;
        const std::string html = toHtml(*buildReport(log, {}, {}));
        QVERIFY(contains(html, "Run <code>pip install &lt;x&gt;</code>, not [a](https://example.org/b)"));
        QVERIFY(contains(html, "href=\"https://example.org/a/b/issues/7\">a/b #7</a>"));
        QVERIFY(contains(toMarkdown(*buildReport(log, {}, Markdown)),
                         "[The \\[FAQ\\]](<https://example.org/faq>) · example.org"));
    }

    void listsAServicesErrors()
    {
        const SnapshotPtr log = opened(test::sourcePath(u"tests/cases/service/pino.log.gz"_s));
        for (const QString& report : {markdownOf(log), markdownOf(log, Brief)}) {
            const QStringList errors = report.split(u'\n').filter(QRegularExpression(u"^- \\*\\*"_s));
            QCOMPARE(errors.size(), 5);
            QVERIFY2(errors[0].contains(u"×137 · New · 2026-12-28 13:20:16 to 14:04:14"), qPrintable(errors[0]));
            QVERIFY(errors[1].contains(u"×28 · New") && errors[2].contains(u"×84 · 2026-12-28"));
            QVERIFY(report.contains(u"**What changed**\n\n- 14 s before: server listening version=2.14.0"));
            QVERIFY(!report.contains(QRegularExpression(u"(?i)\\b(the|a|this) (run|job)\\b"_s)));
        }
    }

    void spellsOutARecordAfterRedactingIt()
    {
        const std::string record
            = R"({"time":"2026-05-12T10:13:41Z","level":"fatal","msg":"cannot start","password":"two words",)"
              R"("stack":"Error: no pool\n    at open (/srv/db.js:7:4)\n    at /srv/app.js:2:1"})";
        const SnapshotPtr log = analysed(record + '\n');
        Redactor redactor = redactorFor(*log, {}, RedactionScope::Secrets);
        for (const QString& text : {markdownOf(log), markdownOf(log, Brief), toSummary(*log, Colors::Off, &redactor)}) {
            QVERIFY2(text.contains(u"✖ 2026-05-12T10:13:41Z FATAL cannot start  password=<password-1>\n"),
                     qPrintable(text));
            QVERIFY(text.contains(u"    at open (/srv/db.js:7:4)\n") && !text.contains(u"words"));
        }
        const std::string html = toHtml(*buildReport(*log, {}, {.redact = false}));
        QVERIFY(contains(html, "\nError: no pool\n    at open"));
        QCOMPARE(*logOfReport(html), record + '\n');
    }

    void leavesOutAnotherRunsMetrics()
    {
        std::string training;
        for (int step = 1; step <= 9; ++step)
            training += "step " + std::to_string(step) + ", loss = 0." + std::to_string(100 - step) + '\n';
        const auto page = [](const std::string& first, const std::string& second) {
            return "It fails #3\n\nsam commented 2 years ago\n\nI ran it twice, and this is what I get.\n\n" + first
                + "\nkim commented 2 years ago\n\n" + second;
        };
        QVERIFY(markdownOf(analysed(page(training + Crash, "Thanks.\n"))).contains(u"### Metrics"));
        for (const std::string& text : {page(Crash, training), page(training, Crash)}) {
            const SnapshotPtr log = analysed(text);
            QVERIFY(log->analysis->page && !log->analysis->diagnosis.failures.empty());
            QVERIFY(!markdownOf(log).contains(u"### Metrics"));
        }
    }
};

QTEST_MAIN(TestReportContent)
#include "tst_reportcontent.moc"
