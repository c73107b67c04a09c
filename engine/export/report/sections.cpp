// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/sections.h"

#include "core/sourcemap.h"
#include "core/text.h"
#include "engine/export/report/reporttext.h"
#include "engine/export/report/runsections.h"
#include "engine/export/runphrases.h"
#include "engine/model/history.h"
#include "engine/model/phrases.h"
#include "engine/model/ranks.h"
#include "engine/model/snapshot.h"
#include "engine/runs/runstatus.h"

#include <QCoreApplication>
#include <QDateTime>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::size_t MaxFramesListed = 6;
constexpr std::size_t MaxFunctionBytes = 110;
/// A service's errors take one line each, so this many times as many are listed as of other things.
constexpr std::size_t ErrorsPerItem = 3;

/// Words the sections that are about the failure, and the notes.
class SectionWriter : public CardWriter
{
    Q_DECLARE_TR_FUNCTIONS(SectionWriter)

public:
    SectionWriter(const Snapshot& snapshot, const SectionLimits& limits)
        : CardWriter(limits, snapshot.analysis->diagnosis)
        , m_snapshot(snapshot)
        , m_analysis(*snapshot.analysis)
        , m_diagnosis(m_analysis.diagnosis)

    {
    }

    std::vector<Card> write(ReportPart part, const std::vector<Note>& allNotes)
    {
        switch (part) {
        case ReportPart::Diagnosis:
            diagnosis();
            break;
        case ReportPart::Observations:
            observations();
            break;
        case ReportPart::Notes:
            each(allNotes, limits().notes, [this](const Note& item) { note(item); });
            break;
        case ReportPart::KnownIssues:
            knownIssues();
            break;
        case ReportPart::Replies:
            if (m_analysis.page)
                each(m_analysis.page->replies, limits().items, [this](const IssueReply& item) { reply(item); });
            break;
        case ReportPart::OtherFailures:
            if (m_diagnosis.service)
                distinctErrors();
            else
                otherErrors();
            break;
        case ReportPart::Environment:
            environment();
            break;
        case ReportPart::Job:
            return m_diagnosis.service ? std::vector<Card>() : ofRun(&RunSections::job);
        case ReportPart::Comparison:
            return ofRun(&RunSections::comparison);
        case ReportPart::Metrics:
            return ofRun(&RunSections::metrics);
        case ReportPart::Plot:
            return ofRun(&RunSections::levels);
        case ReportPart::Log:
            break;
        }
        return takeCards();
    }

private:
    [[nodiscard]] std::vector<Card> ofRun(void (RunSections::*section)()) const
    {
        RunSections writer(m_snapshot, limits());
        (writer.*section)();
        return writer.takeCards();
    }

    [[nodiscard]] const Finding* firstFailure() const
    {
        return m_diagnosis.failures.empty() ? nullptr : &m_diagnosis.failures.front();
    }

    void whereAndHowOften(const Finding& finding)
    {
        cite(finding.line);
        if (const SourcePlace place = placeOf(m_snapshot.source, finding.line))
            aside(u"%1:%2"_s.arg(place.file->name, QString::number(oneBased(place.line))));
        if (finding.count > 1)
            aside(u"×%L1"_s.arg(finding.count));
        if (finding.history && m_diagnosis.service) {
            aside(noveltyText(finding.history->novelty));
            aside(periodText(*finding.history));
        }
        if (!finding.streams.isEmpty())
            aside(describeStreams(finding.streams));
    }

    void userFrame(const Finding& finding)
    {
        if (!finding.userFrame)
            return;
        const Frame& frame = *finding.userFrame;
        start(Kind::Text);
        append(tr("User code"), Style::Strong);
        append(u" "_s);
        append(placeOf(frame), Style::Code);
        if (!frame.file.empty() && !frame.function.empty()) {
            append(tr(" in "));
            append(toQString(frame.function), Style::Code);
        }
        if (!frame.lines.empty())
            cite(frame.lines.begin);
        add(Kind::Code, toQString(frame.code));
    }

    /// So that a maintainer sees where it broke without opening the log.
    void stack(const Finding& finding)
    {
        if (!finding.chain)
            return;
        const auto trace
            = std::ranges::find_if(finding.chain->traces, [](const Trace& each) { return !each.frames.empty(); });
        if (trace == finding.chain->traces.end())
            return;
        const auto first = std::ranges::find_if(trace->frames,
                                                [](const Frame& frame) { return frame.role != FrameRole::Reporting; });
        const std::span frames(first, trace->frames.end());
        QStringList lines;
        for (const Frame& frame : frames.first(std::min(frames.size(), MaxFramesListed))) {
            const QString place = frame.file.empty() ? toQString(baseName(frame.module)) : placeOf(frame);
            const QString function = toQString(reportText(withoutParameters(frame.function), MaxFunctionBytes));
            lines.append(function.isEmpty() || place.isEmpty() ? function + place : u"%1 (%2)"_s.arg(function, place));
        }
        lines.removeAll(QString());
        if (lines.size() < 2)
            return;
        add(Kind::Text, tr("Innermost frames"), Style::Strong);
        if (frames.size() > MaxFramesListed)
            aside(tr("%1 of %L2").arg(lines.size()).arg(trace->frames.size()));
        cite(first->lines.begin);
        add(Kind::Code, lines.join(u'\n'));
    }

    void diagnosis()
    {
        const RunStatus status = m_snapshot.complete ? statusOf(m_snapshot) : RunStatus();
        if (const Finding* finding = firstFailure()) {
            startCard(Card::Tone::Failure);
            add(Kind::Title, titleOf(*finding));
            whereAndHowOften(*finding);
            aside(m_diagnosis.chosenByUser ? tr("Chosen by the author") : confidenceText(finding->confidence));
            const QStringList details = finding->details.mid(0, static_cast<qsizetype>(limits().items));
            add(Kind::Code, (QStringList{finding->message} + details).join(u'\n').trimmed());
            userFrame(*finding);
            stack(*finding);
            claims(tr("What changed"), circumstancesOf(*finding));
            claim(Kind::Text, {failedExitText(m_snapshot), {}});
            claim(Kind::Text, m_diagnosis.failedStep, tr("Failed step"));
        } else if (m_snapshot.complete && !lacksVerdict(m_snapshot)) {
            startCard(m_diagnosis.outcome == Outcome::Succeeded && status.state != RunState::Diverged
                          ? Card::Tone::Success
                          : Card::Tone::Neutral);
            add(Kind::Title, verdictText(m_snapshot, status));
            claim(Kind::Text, m_diagnosis.evidence);
        }
        for (const Claim& each : status.claims())
            claim(Kind::Text, each);
        if (!m_snapshot.unread().isEmpty()) {
            startCard(Card::Tone::Neutral);
            add(Kind::Title, unreadTitle(m_snapshot));
            add(Kind::Text, m_snapshot.unread());
        }
        if (!m_snapshot.complete) {
            startCard(Card::Tone::Neutral);
            add(Kind::Text, tr("Only a part of the log had been analysed when this report was made."), Style::Strong);
        }
        const QStringList notices = otherNoticesOf(m_snapshot);
        if (!notices.isEmpty())
            startCard(Card::Tone::None);
        for (const QString& notice : notices.mid(0, static_cast<qsizetype>(limits().items)))
            add(Kind::Text, notice, Style::Muted);
    }

    void observations()
    {
        if (const Finding* finding = firstFailure()) {
            claims(tr("Noticed"), finding->observations);
            claims(tr("What came of it"), finding->effects);
            claims(tr("Why this line"), finding->reasons);
        }
    }

    void note(const Note& note)
    {
        startCard(Card::Tone::Note, note.color);
        start(Kind::Text);
        if (note.placement == Placement::Gone) {
            append(tr("Its line is no longer in the log"), Style::Strong);
            aside(tr("was line %1").arg(oneBased(note.anchor.lines.begin)));
        } else {
            const std::int64_t first = oneBased(note.lines.begin);
            append(note.lines.size() == 1 ? tr("Line %1").arg(first)
                                          : tr("Lines %1–%2").arg(first).arg(oneBased(note.lines.end - 1)),
                   Style::Strong, note.lines.begin);
            const auto failure = std::ranges::find(m_diagnosis.failures, note.lines.begin, &Finding::line);
            if (failure != m_diagnosis.failures.end())
                aside(titleOf(*failure));
        }
        aside(QDateTime::fromMSecsSinceEpoch(note.revision).date().toString(Qt::ISODate));
        add(Kind::Text, note.text.trimmed(), Style::WithCodeAndLinks);
        add(Kind::Code, note.anchor.quote);
    }

    /// The diagnosis's; without one, the best of each survived error.
    void knownIssues()
    {
        if (const Finding* finding = firstFailure()) {
            each(finding->knownIssues, limits().items, [this](const KnownIssue& item) { knownIssue(item); });
            return;
        }
        std::vector<const Finding*> known;
        for (const Finding& error : m_diagnosis.survived) {
            if (!error.knownIssues.empty())
                known.push_back(&error);
        }
        each(known, limits().items,
             [this](const Finding* error) { knownIssue(error->knownIssues.front(), error->line); });
    }

    void knownIssue(const KnownIssue& issue, std::optional<LineNumber> line = {})
    {
        startCard(Card::Tone::Neutral);
        start(Kind::Title);
        append(issue.title, Style::WithCode);
        if (line)
            cite(*line);
        aside(issue.whyMatched);
        aside(issue.state);
        aside(issue.date.toString(Qt::ISODate));
        add(Kind::Text, issue.cause, Style::WithCode);
        add(Kind::Text, issue.versions, Style::Muted);
        if (!issue.advice.isEmpty())
            add(Kind::Label, issue.confirmedFix ? tr("Fix") : tr("What to try"));
        for (const QString& advice : issue.advice.mid(0, static_cast<qsizetype>(limits().items)))
            add(Kind::Item, advice, Style::WithCode);
        for (const IssueLink& link : std::span(issue.links).first(std::min(issue.links.size(), MaxLinesCited)))
            addLink(link);
    }

    void reply(const IssueReply& reply)
    {
        startCard(Card::Tone::Neutral);
        add(Kind::Text, replyKindText(reply.kind), Style::Strong);
        aside(toQString(reply.author));
        cite(reply.line);
        add(Kind::Text, toQString(reply.text));
    }

    void otherErrors()
    {
        if (m_diagnosis.failures.size() > 1) {
            if (!m_diagnosis.survived.empty())
                add(Kind::Label, tr("Failures"));
            each(std::span(m_diagnosis.failures).subspan(1), limits().items, [this](const Finding& finding) {
                startCard(Card::Tone::Neutral);
                add(Kind::Text, titleOf(finding), Style::Strong);
                whereAndHowOften(finding);
                add(Kind::Code, finding.message);
                userFrame(finding);
            });
        }
        if (!m_diagnosis.survived.empty()) {
            startCard(Card::Tone::None);
            add(Kind::Label, survivedTitle(m_diagnosis));
            each(m_diagnosis.survived, limits().items, [this](const Finding& finding) { errorItem(finding); });
        }
    }

    void errorItem(const Finding& finding)
    {
        add(Kind::Item, titleOf(finding), Style::Strong);
        append(u" "_s);
        append(toQString(reportText(finding.message.toStdString(), MaxLabelBytes)), Style::Code);
        whereAndHowOften(finding);
    }

    /// Those that are new or surging, and then the others, the most frequent first.
    void distinctErrors()
    {
        const std::size_t limit = ErrorsPerItem * limits().items;
        each(m_diagnosis.failures, limit, [this](const Finding& finding) {
            errorItem(finding);
            if (finding.userFrame)
                aside(placeOf(*finding.userFrame));
        });
        std::vector<Finding> steady = m_diagnosis.survived;
        std::ranges::stable_sort(steady, std::greater{}, &Finding::count);
        if (!steady.empty())
            add(Kind::Label, survivedTitle(m_diagnosis));
        each(steady, limit, [this](const Finding& finding) { errorItem(finding); });
    }

    void environment()
    {
        for (const EnvironmentFact& fact : m_analysis.environment)
            add(Kind::Item, fact.text());
    }

    const Snapshot& m_snapshot;
    const Analysis& m_analysis;
    const Diagnosis& m_diagnosis;
};

} // namespace

ReportSection sectionOf(ReportPart part, const Snapshot& snapshot, const std::vector<Note>& notes,
                        const SectionLimits& limits)
{
    const bool listsAll = part == ReportPart::OtherFailures && snapshot.analysis->diagnosis.service;
    const QString title = listsAll ? SectionWriter::tr("Distinct errors") : titleOf(part);
    return {part, title.toStdString(), SectionWriter(snapshot, limits).write(part, notes)};
}

} // namespace tracefold
