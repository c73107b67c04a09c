// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/history.h"
#include "tests/widgets/panels/madesnapshots.h"
#include "tests/widgets/panels/panellinks.h"
#include "widgets/panels/sidepanel.h"

#include <QAction>
#include <QDesktopServices>
#include <QScrollBar>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

/// The side panel at the size that it has in a window of 1280 × 720.
struct ShownPanel : SidePanel
{
    explicit ShownPanel(Analysis analysis)
    {
        resize(440, 675);
        show();
        setSnapshot(snapshotOf(std::move(analysis)), false);
        QCoreApplication::sendPostedEvents();
    }

    [[nodiscard]] QTextBrowser& page() const { return *findChild<QTextBrowser*>(); }
};

Finding recurring(const QString& type, Novelty novelty, std::int64_t count)
{
    Finding error = finding(type, count);
    error.fingerprint = type;
    error.count = count;
    error.history = std::make_shared<const History>(
        History{.firstTime = 3'600'000, .lastTime = 7'200'000, .trend = {0, 1, count}, .novelty = novelty});
    return error;
}

} // namespace

class TestSidePanel : public QObject
{
    Q_OBJECT

public slots:
    void recordUrl(const QUrl& url) { m_opened.append(url); }

private slots:
    void linksEveryClaimToItsLines()
    {
        Finding cause = finding(u"ValueError"_s, 93);
        cause.userFrame = Frame{.file = "/app/layers.py", .line = 500, .code = "x = add(x)", .lines = {{80}, {82}}};
        cause.observations = {{u"2560 = 8 × 320"_s, {{10}}}};
        cause.effects = {{u"The job ended"_s, {{200}}}};
        cause.reasons = {{u"Nothing caught it"_s, {{300}}}};
        Analysis analysis = failing({cause});
        analysis.diagnosis.failedStep = {u"Run tests"_s, {{400}}};
        analysis.environment = {{u"python"_s, u"Python"_s, u"3.9"_s, {500}}};
        analysis.page = IssuePage{.replies = {{.line = {600}, .author = "dev", .text = "The bias is not split"}}};
        ShownPanel panel(analysis);
        const QSignalSpy lines(&panel, &SidePanel::lineRequested);
        const QSignalSpy sources(&panel, &SidePanel::sourceRequested);

        QVERIFY(!panel.text().contains("Nothing caught it"_L1));
        for (const QString& part : {u"Why this line"_s, u"What came of it"_s, u"About this log"_s})
            QVERIFY(clickLink(panel, part));
        const QMap<QString, int> targets{{u"line 94"_s, 93},     {u"layers.py:500"_s, 80}, {u"line 11"_s, 10},
                                         {u"line 201"_s, 200},   {u"line 301"_s, 300},     {u"line 401"_s, 400},
                                         {u"Python 3.9"_s, 500}, {u"line 601"_s, 600}};
        for (const auto& [link, line] : targets.asKeyValueRange()) {
            QVERIFY2(clickLink(panel, link), qPrintable(link));
            QCOMPARE(lastLine(lines), line);
        }
        QVERIFY(clickLink(panel, u"Open"_s));
        QCOMPARE(sources.value(0), (QVariantList{u"/app/layers.py"_s, 500}));
    }

    void saysWhatWasNoticedAboutAnotherFailure()
    {
        Finding second = finding(u"SIGSEGV"_s, 135);
        second.observations = {{u"It crashed during exit"_s, {{140}}}};
        QVERIFY(ShownPanel(failing({finding(u"KeyError"_s, 41), second})).text().contains("It crashed during exit"_L1));
    }

    void followsALinkByKeyboard()
    {
        ShownPanel panel(failing({finding(u"KeyError"_s, 41)}));
        const QSignalSpy lines(&panel, &SidePanel::lineRequested);
        QTest::keyClick(panel.focusProxy(), Qt::Key_Tab);
        QTest::keyClick(panel.focusProxy(), Qt::Key_Return);
        QTRY_COMPARE(lastLine(lines), 41);
    }

    void wordsAGuessAsAGuess()
    {
        Finding guess = finding({}, 5);
        QVERIFY(!ShownPanel(failing({guess})).text().contains("may not be the cause"_L1));
        guess.confidence = Confidence::Guess;
        const QString text = ShownPanel(failing({guess})).text();
        QVERIFY(text.contains("A guess"_L1) && text.contains("may not be the cause"_L1));
    }

    void claimsNothingUntilAllIsRead()
    {
        const Analysis healthy{.diagnosis = {.outcome = Outcome::Succeeded, .survived = {finding(u"Timeout"_s, 7)}}};
        ShownPanel panel(healthy);
        QVERIFY(panel.text().contains("succeeded"_L1) && panel.text().contains("the Timeout happened"_L1));
        for (const bool working : {true, false}) {
            panel.setSnapshot(snapshotOf(healthy, false), working);
            QVERIFY(panel.text().contains(working ? "Reading"_L1 : "Stopped"_L1));
            QVERIFY(!panel.text().contains("succeeded"_L1) && !panel.text().contains("survived"_L1));
        }
    }

    void givesNoVerdictOnALogThatWasReadInPart()
    {
        for (Analysis analysis : {Analysis(), Analysis{.diagnosis = {.outcome = Outcome::Succeeded}},
                                  failing({finding(u"KeyError"_s, 41)})}) {
            analysis.unread = u"run.gz is cut short."_s;
            const QString text = ShownPanel(analysis).text();
            QVERIFY(text.contains("read in part"_L1) && text.contains(analysis.unread));
            QVERIFY(!text.contains("succeeded"_L1) && !text.contains("No failure"_L1));
            QCOMPARE(text.contains("KeyError"_L1), !analysis.diagnosis.failures.empty());
        }
    }

    void showsAnotherFailureAndTellsItsCommands()
    {
        const Finding second = finding(u"SIGSEGV"_s, 20);
        ShownPanel panel(failing({finding(u"KeyError"_s, 10), second}));
        QAction search;
        panel.addButton(&search, u"Search"_s, u"web"_s, true);
        const QSignalSpy lines(&panel, &SidePanel::lineRequested);

        QVERIFY(clickLink(panel, u"SIGSEGV"_s));
        QVERIFY(panel.text().contains("Failure 2 of 2"_L1));
        QCOMPARE(lastLine(lines), 20);
        QCOMPARE(search.data().toUInt(), 1U);

        panel.setSnapshot(snapshotOf(failing({finding(u"KeyError"_s, 10), finding(u"OSError"_s, 15), second})), false);
        QCOMPARE(panel.shownFinding()->type, second.type);
        panel.setSnapshot(snapshotOf({}), false);
        QVERIFY(!panel.shownFinding());
    }

    void tellsAConfirmedFixFromThingsToTry()
    {
        Finding cause = finding(u"OSError"_s, 1);
        cause.knownIssues = {
            {.origin = KnownIssue::Origin::Remembered,
             .title = u"Mine"_s,
             .advice = {u"Emptied /tmp"_s},
             .date = {2026, 3, 2}},
            {.title = u"Disk full"_s, .cause = u"No room"_s, .advice = {u"Free some"_s}, .versions = u"All of them"_s},
            {.origin = KnownIssue::Origin::Tracker,
             .title = u"Quota"_s,
             .advice = {u"Raise it"_s},
             .confirmedFix = true,
             .state = u"closed"_s}};
        const ShownPanel panel(failing({cause}));
        QVERIFY2(panel.text().startsWith("You met this on 2 March 2026: Emptied /tmp"_L1), qPrintable(panel.text()));
        for (const auto part : {"No room"_L1, "Things to try"_L1, "Free some"_L1, "All of them"_L1})
            QVERIFY2(panel.text().contains(part), part.data());
        QVERIFY(!panel.text().contains("Confirmed fix"_L1));
        QVERIFY(clickLink(panel, u"More known issues"_s) && clickLink(panel, u"Quota"_s));
        for (const auto part : {"Confirmed fix"_L1, "Raise it"_L1, "closed"_L1})
            QVERIFY2(panel.text().contains(part), part.data());
    }

    void showsLinksByTitleAndHost()
    {
        Finding cause = finding(u"OSError"_s, 1);
        cause.knownIssues = {{.title = u"Disk full"_s,
                              .links = {{u"https://example.org/1"_s, u"Saving fails"_s},
                                        {u"https://example.org/2"_s, u"No room"_s, true},
                                        {u"https://example.org/team/tool/issues/12"_s}}}};
        const QString text = ShownPanel(failing({cause})).text().replace(QChar::Nbsp, u' ');
        QVERIFY2(text.contains(u"Saving fails ↗ example.org"_s), qPrintable(text));
        QVERIFY(text.contains("team/tool #12"_L1));
        QVERIFY(text.contains("No room (the page that is open)"_L1));
    }

    void showsTheKnownIssuesOfSurvivedErrors()
    {
        Finding error = finding(u"OSError"_s, 1);
        error.knownIssues = {{.title = u"Disk full"_s, .advice = {u"Free some"_s}}};
        const ShownPanel panel(Analysis{.diagnosis = {.survived = {error}}});
        QVERIFY(!panel.text().contains("Free some"_L1));
        QVERIFY(panel.text().contains("Known issue"_L1));
        QVERIFY(clickLink(panel, u"OSError"_s));
        QVERIFY(panel.text().contains("Free some"_L1));
    }

    void keepsMarkupAsTextAndOpensOnlyWebLinks()
    {
        Finding cause = finding(u"<b>Bold</b>"_s, 1);
        cause.message = u"<a href='action:0'>trap</a> \u202egnp.exe"_s;
        cause.knownIssues
            = {{.title = u"<i>x</i>"_s, .links = {{u"file:///tmp/run.sh"_s}, {u"https://example.org/fix"_s}}}};
        const ShownPanel panel(failing({cause}));
        QVERIFY(panel.text().contains("<b>Bold</b>"_L1) && panel.text().contains("<i>x</i>"_L1));
        QVERIFY(!panel.text().contains(u'\u202e'));
        QVERIFY(!clickLink(panel, u"trap"_s));
        QVERIFY(!clickLink(panel, u"run.sh"_s));

        QDesktopServices::setUrlHandler(u"https"_s, this, "recordUrl");
        QVERIFY(clickLink(panel, u"fix"_s));
        QDesktopServices::unsetUrlHandler(u"https"_s);
        QCOMPARE(m_opened, {QUrl(u"https://example.org/fix"_s)});
    }

    void keepsTheBestKnownIssueInSight()
    {
        const QString wordy = u"many words "_s.repeated(10'000);
        Finding cause = finding(u"Error"_s, 1);
        cause.message = wordy;
        cause.details = QStringList(20, wordy);
        cause.confidence = Confidence::Medium;
        cause.userFrame = Frame{.file = "a.py", .line = 1, .code = "step()"};
        cause.observations = std::vector(5, Claim{wordy, {{1}}});
        cause.effects = cause.observations;
        cause.knownIssues = {{.title = u"Seen before"_s, .advice = {u"Try this"_s}}, {.title = u"Less like it"_s}};
        const ShownPanel panel(failing({cause, finding(u"KeyError"_s, 2), finding(u"OSError"_s, 3)}));
        QCOMPARE(panel.findChildren<QAbstractScrollArea*>().size(), 1);
        for (const QString& text : {u"Likely"_s, u"the OSError happened"_s, u"Try this"_s}) {
            const QTextCursor found = panel.page().document()->find(text);
            QVERIFY2(!found.isNull() && panel.page().viewport()->rect().contains(panel.page().cursorRect(found)),
                     qPrintable(text));
        }
        QVERIFY(!panel.text().contains("Less like it"_L1));
        QVERIFY(clickLink(panel, u"More known issues"_s));
        QVERIFY(panel.text().contains("Less like it"_L1));
        QVERIFY(clickLink(panel, u"Whole message"_s));
        QVERIFY(panel.text().size() > 20'000);
        QCOMPARE(panel.page().horizontalScrollBar()->maximum(), 0);
    }

    void copiesACommandWhole()
    {
        const QString command = u"pip install "_s + QString(400, u'x');
        Finding cause = finding(u"OSError"_s, 1);
        cause.knownIssues = {{.title = u"Missing"_s, .advice = {u"Check `PATH`, then run `%1` again."_s.arg(command)}}};
        const ShownPanel panel(failing({cause}));
        const QSignalSpy copies(&panel, &SidePanel::copyRequested);
        QVERIFY(!panel.text().contains(u'`'));
        QVERIFY(!clickLink(panel, u"PATH"_s));
        QVERIFY(clickLink(panel, u"pip install"_s));
        QCOMPARE(copies.value(0), QVariantList{command});
    }

    void marksAProvisionalDiagnosisAndGivesNoVerdictFromIt()
    {
        for (const Analysis& analysis : {Analysis(), failing({finding(u"KeyError"_s, 41)})}) {
            Snapshot snapshot = *snapshotOf(analysis);
            snapshot.provisional = true;
            ShownPanel panel({});
            panel.setSnapshot(std::make_shared<const Snapshot>(snapshot), true);
            QVERIFY(panel.text().contains("From the end of the log; still reading"_L1));
            QVERIFY(!panel.text().contains("No failure"_L1));
            QCOMPARE(panel.text().contains("KeyError"_L1), !analysis.diagnosis.failures.empty());
        }
    }

    void saysThatNothingIsNewInASteadyService()
    {
        Analysis analysis{.diagnosis = {.survived = {recurring(u"Rare"_s, Novelty::Steady, 2),
                                                     recurring(u"Common"_s, Novelty::Steady, 40)},
                                        .service = true}};
        const QString text = ShownPanel(analysis).text();
        QVERIFY2(text.contains("Nothing is new"_L1) && text.contains("40 times"_L1)
                     && text.contains("01:00:00 to 02:00:00"_L1),
                 qPrintable(text));
        QVERIFY(text.indexOf("Common"_L1) < text.indexOf("Rare"_L1));
        QVERIFY(!text.contains("No failure"_L1) && !text.contains("run"_L1) && !text.contains("job"_L1));
        analysis.unread = u"It is cut short."_s;
        QVERIFY(!ShownPanel(analysis).text().contains("Nothing is new"_L1));
    }

    void keepsItsPlaceAsAServiceGoesOn()
    {
        Analysis analysis
            = failing({recurring(u"TypeError"_s, Novelty::New, 99), recurring(u"Timeout"_s, Novelty::Surging, 9)});
        analysis.diagnosis.service = true;
        analysis.diagnosis.failures[1].userFrame = Frame{.file = "pool.js", .line = 7};
        for (int error = 0; error < 30; ++error)
            analysis.diagnosis.survived.push_back(recurring(u"Old%1"_s.arg(error), Novelty::Steady, 100 - error));
        ShownPanel panel(analysis);
        QVERIFY(panel.text().contains("1 new error, 1 surging error"_L1) && !panel.text().contains("pool.js"_L1));
        QVERIFY(clickLink(panel, u"Timeout"_s));
        QVERIFY(clickLink(panel, u"Show 20 more"_s));
        QScrollBar& bar = *panel.page().verticalScrollBar();
        panel.page().setTextCursor(panel.page().document()->find(u"71 times"_s));
        bar.setValue(bar.maximum());
        const int place = bar.value();
        QVERIFY(place > 1000);

        ++analysis.diagnosis.failures[0].count;
        analysis.diagnosis.failures[1].line = {500};
        panel.setSnapshot(snapshotOf(analysis), false);
        QCOMPARE(bar.value(), place);
        QCOMPARE(panel.page().textCursor().selectedText(), u"71 times"_s);
        QVERIFY(panel.text().contains("100 times"_L1) && panel.text().contains("pool.js"_L1));
        QCOMPARE(panel.shownFinding()->type, u"Timeout"_s);
    }

    void opensAndClosesAPartByKeyboard()
    {
        Finding cause = finding(u"KeyError"_s, 41);
        cause.details = QStringList(5, u"a detail"_s) << u"the last detail"_s;
        ShownPanel panel(failing({cause}));
        panel.activateWindow();
        panel.setFocus();
        QTRY_VERIFY(panel.hasFocus());
        QTest::keyClick(panel.focusProxy(), Qt::Key_Tab);
        QTest::keyClick(panel.focusProxy(), Qt::Key_Tab);
        for (const bool open : {true, false}) {
            QTest::keyClick(panel.focusProxy(), Qt::Key_Return);
            QTRY_COMPARE(panel.text().contains("the last detail"_L1), open);
        }
    }

private:
    QList<QUrl> m_opened;
};

QTEST_MAIN(TestSidePanel)
#include "tst_sidepanel.moc"
