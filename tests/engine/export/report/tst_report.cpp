// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/exportfile.h"
#include "core/sourcemap.h"
#include "core/text.h"
#include "engine/export/report/buildreport.h"
#include "engine/export/report/htmlwriter.h"
#include "engine/export/report/markdownwriter.h"
#include "engine/model/snapshot.h"
#include "engine/notes/anchors.h"
#include "engine/notes/storednotes.h"
#include "parsers/report/reportreader.h"
#include "tests/support/diskfaults.h"
#include "tests/support/testdata.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocument>

#include <random>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

/// Noon on 2026-01-01, wherever the test runs.
const std::int64_t Written = QDate(2026, 1, 1).startOfDay().addSecs(43'200).toMSecsSinceEpoch();

/// A snapshot whose analysis is written out, so that these tests do not move with the parsers.
struct Sample
{
    explicit Sample(std::string text)
        : snapshot{.source = {.name = u"run.log"_s},
                   .reader = LineReader::fromText(std::move(text)),
                   .analysis = analysis,
                   .complete = true}
    {
    }

    Finding& fail(LineNumber line, const QString& message)
    {
        analysis->errors.insert(line);
        analysis->diagnosis.outcome = Outcome::Failed;
        return analysis->diagnosis.failures.emplace_back(
            Finding{.line = line, .type = u"ValueError"_s, .message = message});
    }

    void fold(LineNumber head, LineRange hidden, const QString& badge)
    {
        analysis->folds.push_back({head, {hidden}, FoldReason::Library, true, badge});
        analysis->hiddenByDefault.insert(hidden);
    }

    void note(LineNumber line, const QString& text)
    {
        notes.push_back({u"n%1"_s.arg(notes.size()), Written, false, text, NoteColor::Green,
                         anchorAt(snapshot.reader, LineRange::of(line)), Placement::Placed, LineRange::of(line)});
    }

    [[nodiscard]] std::string html(const ReportOptions& options = {}) const
    {
        return toHtml(*buildReport(snapshot, notes, options));
    }

    [[nodiscard]] std::string markdown(ReportOptions options = {}) const
    {
        options.format = ReportFormat::Markdown;
        return toMarkdown(*buildReport(snapshot, notes, options));
    }

    std::shared_ptr<Analysis> analysis = std::make_shared<Analysis>();
    Snapshot snapshot;
    std::vector<Note> notes;
};

/// Has something in every section, with \a extra in each piece of text.
Sample fullSample(const QString& extra = {})
{
    const std::string bytes = extra.toStdString();
    Sample sample("start" + bytes + "\nTraceback:\n  train.py:7\n  lib/a.py:1\n  lib/b.py:2" + bytes
                  + "\n  lib/c.py:3\nValueError: bad shape" + bytes + "\nreply\nKeyError: 1\n");
    sample.snapshot.source.name += extra;
    sample.fold({3}, {{4}, {6}}, u"2 lib frames"_s + extra);
    Finding& finding = sample.fail({6}, u"bad shape"_s + extra);
    finding.count = 2;
    finding.confidence = Confidence::High;
    finding.details = {u"expected 8"_s + extra};
    finding.userFrame = Frame{"step" + bytes, "train.py", 7, {}, "y = f(x)" + bytes, LineRange::of({2})};
    finding.observations = {{u"2560 = 8 × 320"_s + extra, {{6}, {2}}}};
    const Trace trace{.frames = {{.function = "abort", .role = FrameRole::Reporting},
                                 {.function = "add" + bytes + "(int, void (*)()) const",
                                  .module = "/lib/libops.so",
                                  .lines = LineRange::of({5})},
                                 *finding.userFrame},
                      .lines = {{{1}, {7}}}};
    finding.chain = std::make_shared<TraceChain>(TraceChain{.traces = {trace}});
    finding.reasons = {{u"It ended the run"_s, {}}};
    finding.knownIssues = {{.title = u"Shapes differ"_s + extra,
                            .cause = u"One side is split."_s + extra,
                            .advice = {u"Gather it."_s + extra},
                            .links = {{u"https://example.org/1"_s + extra, u"A thread"_s + extra}}}};
    sample.fail({8}, u"at exit"_s + extra);
    sample.analysis->environment = {{u"python"_s, u"Python"_s, u"3.9"_s + extra, {}}};
    sample.analysis->page = IssuePage{.title = "It fails" + bytes,
                                      .replies = {{IssueReply::Kind::Fix, {7}, "sam" + bytes, "Upgrade." + bytes}}};
    sample.note({0}, u"Worked last week."_s + extra);
    return sample;
}

std::string numberedLines(int count, const std::string& padding)
{
    std::string text;
    for (int line = 1; line <= count; ++line)
        text += "entry " + std::to_string(line) + ' ' + padding + '\n';
    return text;
}

} // namespace

class TestReport : public QObject
{
    Q_OBJECT

private slots:
    void writesEverySectionInTheReadersOrder()
    {
        const QString markdown = toQString(fullSample().markdown());
        QCOMPARE(markdown,
                 test::expectedText(test::sourcePath(u"tests/engine/export/report/markdown.expected"_s), markdown));
    }

    void writesFoldsAnchorsAndAPlotWithoutScripts()
    {
        const std::string html = fullSample().html();
        QVERIFY(contains(html, R"(<details><summary class="l" id="L4">)"));
        QVERIFY(contains(html, "<a href=\"#L7\">line 7</a>") && contains(html, "id=\"L7\""));
        QVERIFY(contains(html, "<svg ") && contains(html, "prefers-color-scheme: dark"));
        QCOMPARE(toQString(html).count("<script"_L1), 1);
        QVERIFY(!contains(html, "src=") && !contains(html, "url("));
    }

    void refusesIfARedactionPatternGivesUp()
    {
        const Sample sample(std::string(900, 'a') + "! =hidden\n");
        const auto report = buildReport(sample.snapshot, {}, {.rules = {{u"(\\w+\\s?)+=hidden"_s}}});
        QVERIFY(!report && report.error().message.contains("takes too long"_L1));
    }

    void leavesOutWhatIsNotChosen()
    {
        const std::string html = fullSample().html({.omitted = {ReportPart::Notes, ReportPart::Log}});
        QVERIFY(contains(html, "bad shape"));
        QVERIFY(!contains(html, "Worked last week") && !contains(html, "lib/a.py") && !contains(html, "#L7"));
    }

    void reportsAHealthyRunsSurvivedErrors()
    {
        Sample sample("retrying\ndone\n");
        sample.analysis->diagnosis = {.outcome = Outcome::Succeeded, .survived = {{.message = u"timed out"_s}}};
        const std::string markdown = sample.markdown();
        QVERIFY(contains(markdown, "The run succeeded") && contains(markdown, "survived")
                && contains(markdown, "timed out"));
    }

    void claimsNothingOfAnUnfinishedAnalysis()
    {
        Sample sample("a\n");
        sample.snapshot.complete = false;
        QVERIFY(!contains(sample.markdown(), "No failure found") && contains(sample.markdown(), "Only a part"));
    }

    void reportsAnEmptyLog() { QCOMPARE(*logOfReport(Sample("").html()), ""); }

    void neverFoldsANotedLine()
    {
        Sample sample = fullSample();
        QVERIFY(!contains(sample.markdown(), "5     lib/b.py"));
        sample.note({4}, u"here"_s);
        QVERIFY(contains(sample.markdown(), "5     lib/b.py"));
    }

    void redactsEveryPart()
    {
        const Sample sample = fullSample(u" jo@example.com /home/marguerite"_s);
        for (const std::string& report : {sample.html(), sample.markdown()}) {
            QVERIFY(!contains(report, "jo@example") && !contains(report, "marguerite"));
            QVERIFY(contains(report, "email-1") && !contains(report, "email-2"));
        }
        QVERIFY(contains(sample.html({.redact = false}), "jo@example.com"));
    }

    void redactsASecretThatColoursSplitOrALimitCuts()
    {
        std::string text = "password=\x1b[1mhunter22\x1b[0m\n";
        for (std::size_t padding = 970; padding < 1'000; ++padding)
            text += std::string(padding, '.') + " db://app:swordfish9@host\n";
        const std::string markdown = Sample(text).markdown();
        QVERIFY(!contains(markdown, "hunter") && !contains(markdown, "swordf"));
    }

    void knowsSecretsFromLinesThatItLeavesOut()
    {
        Sample sample("settings\npassword=hunter22\nlogin hunter22 refused\n");
        sample.fold({0}, LineRange::of({1}), u"1 line"_s);
        QVERIFY(contains(sample.markdown(), "login <password-1> refused"));
    }

    void keepsTextFromBecomingHtml()
    {
        const std::string html = fullSample(u"</script></code><img onerror=\"x\"> id=\"L99\""_s).html();
        QVERIFY(!contains(html, "<img") && !contains(html, "onerror=\"x\""));
        QCOMPARE(toQString(html).count("</script>"_L1), 1);
        QCOMPARE(toQString(*logOfReport(html)).count(u'\n'), 9);
    }

    void linksOnlyToTheWeb()
    {
        Sample sample = fullSample();
        sample.analysis->diagnosis.failures[0].knownIssues[0].links = {{u"javascript:alert(1)"_s}};
        QVERIFY(!contains(sample.html(), "href=\"javascript"));
    }

    void keepsTextFromBecomingMarkdown()
    {
        const QString hostile = u" ```` *a* _b_ [c](d) ![e](f) <b>g</b> http://h.example/i @sam #12 ~~j~~"_s;
        Sample sample = fullSample(hostile);
        // These two may have code, and a note links.
        sample.analysis->diagnosis.failures[0].knownIssues.clear();
        sample.notes[0].text = u"*a* @sam"_s;
        const QStringList lines{u"```"_s, u"# k"_s, u"- l"_s, u"1. m"_s, u"==="_s, u"> n"_s, u"---"_s};
        sample.notes[0].text += u'\n' + lines.join(u'\n');
        const QString markdown = toQString(sample.markdown({.omitted = {ReportPart::Log}}));
        QTextDocument document;
        document.setMarkdown(markdown);
        QCOMPARE(document.toPlainText().count(hostile), markdown.count("@sam"_L1) - 1);
        QVERIFY(document.toPlainText().contains("*a* @sam"_L1));
        for (const QString& line : lines)
            QVERIFY2(document.toPlainText().contains(line), qPrintable(line));
        QVERIFY(!document.toHtml().contains("<a "_L1) && !document.toHtml().contains("<img"_L1));
        QVERIFY(markdown.contains("`@sam` `#12`"_L1));
        QVERIFY(contains(sample.markdown(), "`````text\n1 "));
    }

    void showsControlCharacters()
    {
        const std::string log = *logOfReport(Sample(std::string("a\0b\xff\u202e\u202c\n", 11)).html());
        QCOMPARE(toQString(log), u"a␀b\ufffd<U+202E><U+202C>\n"_s);
    }

    void givesExcerptsOfAHugeLog()
    {
        Sample sample(numberedLines(300'000, "of a long run"));
        sample.fail({200'000}, u"boom"_s);
        sample.note({70'000}, u"it starts here"_s);
        for (const std::string& report : {sample.html(), sample.markdown()}) {
            for (const char* part : {"entry 1 ", "entry 69999 ", "entry 199990 ", "entry 300000 ", "lines left out"})
                QVERIFY2(contains(report, part), part);
            QVERIFY(!contains(report, "entry 150000 "));
        }
        const LineReader reopened = LineReader::fromText(*logOfReport(sample.html()));
        QCOMPARE(reopened.lineCount(), 300'000);
        QCOMPARE(reopened.line({200'000}), "entry 200001 of a long run");
    }

    void staysWithinItsSizeWhateverEscapingCosts()
    {
        Sample sample(numberedLines(1'100, std::string(3'000, '"')));
        sample.fail({500}, QString(100'000, u'<'));
        for (int line = 0; line < 300; ++line)
            sample.note({line}, QString(3'000, u'<'));
        const std::string html = sample.html({.redact = false});
        const std::string markdown = sample.markdown({.redact = false});
        QCOMPARE_LT(std::ssize(html), MaxHtmlBytes);
        QCOMPARE_LT(toQString(markdown).size(), 65'536);
        QVERIFY(contains(html, "entry 501 ") && contains(markdown, "entry 501 "));
        QVERIFY(contains(markdown, "more, left out for size"));
    }

    void givesEveryByteOfTheWholeLog()
    {
        const std::string text = numberedLines(3, std::string(2'000'000, 'x'));
        QVERIFY(*logOfReport(Sample(text).html({.wholeLog = true, .redact = false})) == text);
    }

    void reopensAnyFoldedLogLineForLine()
    {
        std::mt19937 random(7);
        const std::array<std::string, 8> pieces{"<", "&amp;", "\"", " id=\"L3\"", "</code>", "値", "\t", " "};
        for (int round = 0; round < 30; ++round) {
            std::string text;
            for (int line = 0; line < 40; ++line, text += '\n') {
                for (auto count = random() % 4; count > 0; --count)
                    text += pieces.at(random() % pieces.size());
            }
            Sample sample(text);
            for (std::int64_t head = 0; head < 36; head += 4 + static_cast<int>(random() % 3))
                sample.fold({head}, {{head + 1 + static_cast<int>(random() % 2)}, {head + 4}}, u"fold"_s);
            sample.note({static_cast<int>(random() % 40)}, u"note"_s);
            QCOMPARE(*logOfReport(sample.html()), text);
        }
    }

    void carriesNotesAndTheChosenCause()
    {
        Sample sample = fullSample();
        sample.note({1}, u"lost"_s);
        sample.notes.back().placement = Placement::Gone;
        sample.analysis->diagnosis.chosenByUser = true;
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"report.html"_s);
        test::writeFile(path, sample.html());

        std::vector<Note> notes = notesOfReport(path);
        placeNotes(notes, LineReader::fromText(*logOfReport(sample.html())), AnchorSearch::Everywhere);
        QCOMPARE(notes.size(), 3U);
        QCOMPARE(notes[0].text, u"Worked last week."_s);
        QCOMPARE(notes[0].color, NoteColor::Green);
        QCOMPARE(notes[0].placement, Placement::Placed);
        QCOMPARE(notes[1].placement, Placement::Gone);
        QVERIFY(notes[2].isCause() && notes[2].lines.begin == LineNumber{6});
    }

    void readsVersion1()
    {
        const QString path = test::sourcePath(u"tests/engine/export/report/version1/report.html"_s);
        QCOMPARE(*logOfReport(test::readFile(path)), "start\n[These 2 lines are not in the report]\n\na < b\n");
        QCOMPARE(notesOfReport(path).at(0).text, u"Look here"_s);
    }

    void refusesAReportThatItCannotTrust_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("reason");
        QTest::newRow("newer") << "\"version\":1"_ba
                               << "\"version\":2"_ba << u"newer"_s;
        QTest::newRow("no data") << "{\"lines\""_ba
                                 << "["_ba << u"damaged"_s;
        QTest::newRow("endless") << "\"lines\":9"_ba
                                 << "\"lines\":9000000000000"_ba << u"more than"_s;
        QTest::newRow("out of order") << "id=\"L5\""_ba
                                      << "id=\"L2\""_ba << u"after line 4"_s;
    }

    void refusesAReportThatItCannotTrust()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, reason);
        const auto log = logOfReport(QByteArray::fromStdString(fullSample().html()).replace(from, to).toStdString());
        QVERIFY(!log && log.error().message.contains(reason));
    }

    void neverWritesOverTheLog()
    {
        const QTemporaryDir folder;
        const SourceInfo log{.path = folder.filePath(u"logs/page.html"_s)};
        test::writeFile(log.path, "the log");
        QVERIFY(QFile::link(log.path, folder.filePath(u"soft.html"_s)));
        QVERIFY(QFile::link(folder.filePath(u"logs"_s), folder.filePath(u"alias"_s)));
        QCOMPARE(link(qPrintable(log.path), qPrintable(folder.filePath(u"hard.html"_s))), 0);
        for (const auto* name :
             {u"logs/page.html", u"logs/../logs/./page.html", u"soft.html", u"hard.html", u"alias/page.html"}) {
            const auto saved = saveExport("report", folder.filePath(QString::fromUtf16(name)), log);
            QVERIFY(!saved && saved.error().message.contains("the log itself"_L1));
        }
        const auto map = std::make_shared<SourceMap>();
        map->addFile({u"page.html"_s});
        QVERIFY(!saveExport("report", log.path, {.path = folder.filePath(u"logs"_s), .map = map}));
        QCOMPARE(test::readFile(log.path), "the log");
    }

    void keepsTheOldReportWhenWritingFails()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"report.md"_s);
        QVERIFY(saveExport("old", path, {}));
        for (const std::size_t size : {100, 1'000'000}) {
            const auto saved = [&] {
                const test::FullDisk full(10);
                return saveExport(std::string(size, 'x'), path, {});
            }();
            QVERIFY(!saved && saved.error().message.contains(path));
            QVERIFY2(saved.error().message.contains("too large"_L1), qPrintable(saved.error().message));
        }
        QCOMPARE(test::readFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QVERIFY(!saveExport("x", folder.filePath(u"missing/report.md"_s), {}));
        QVERIFY(!saveExport("x", folder.path(), {}));
    }
};

QTEST_MAIN(TestReport)
#include "tst_report.moc"
