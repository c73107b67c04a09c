// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/report/sections.h"

#include "analysis/output/phrases.h"
#include "analysis/report/reporttext.h"
#include "analysis/snapshot.h"
#include "core/sourcemap.h"
#include "core/text.h"

#include <QCoreApplication>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

using Kind = Block::Kind;
using Style = Span::Style;

constexpr std::size_t MaxLinesCited = 3;
constexpr std::size_t MaxFramesListed = 6;
constexpr std::size_t MaxFunctionBytes = 110;
constexpr std::size_t MaxLabelBytes = 300;

std::string_view withoutParameters(std::string_view function)
{
    // c10::Dispatcher::call(c10::Stack*, void (*)()) const
    static const Pattern parameters(R"((?<=[\w>)])(\((?:[^()]++|(?1))*+\))(?: const)?$)");
    const Match match = parameters.match(function);
    return match ? function.substr(0, match.begin()) : function;
}

class SectionWriter
{
    Q_DECLARE_TR_FUNCTIONS(SectionWriter)

public:
    SectionWriter(const Snapshot& snapshot, const SectionLimits& limits)
        : m_snapshot(snapshot)
        , m_analysis(*snapshot.analysis)
        , m_diagnosis(m_analysis.diagnosis)
        , m_limits(limits)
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
            each(allNotes, m_limits.notes, [this](const Note& item) { note(item); });
            break;
        case ReportPart::KnownIssues:
            if (const Finding* finding = firstFailure())
                each(finding->knownIssues, m_limits.items, [this](const KnownIssue& item) { knownIssue(item); });
            break;
        case ReportPart::Replies:
            if (m_analysis.page)
                each(m_analysis.page->replies, m_limits.items, [this](const IssueReply& item) { reply(item); });
            break;
        case ReportPart::OtherFailures:
            otherErrors();
            break;
        case ReportPart::Environment:
            environment();
            break;
        case ReportPart::Plot:
            plot();
            break;
        case ReportPart::Log:
            break;
        }
        return std::move(m_cards);
    }

private:
    [[nodiscard]] const Finding* firstFailure() const
    {
        return m_diagnosis.failures.empty() ? nullptr : &m_diagnosis.failures.front();
    }

    void startCard(Card::Tone tone, NoteColor color = {}) { m_cards.push_back({tone, color, {}}); }

    void start(Kind kind)
    {
        if (m_cards.empty())
            startCard(Card::Tone::None);
        m_cards.back().blocks.push_back({kind, {}});
    }

    void append(const QString& text, Style style = Style::Plain, std::optional<LineNumber> line = {})
    {
        Block& block = m_cards.back().blocks.back();
        const bool hasLines = block.kind == Kind::Code || (block.kind == Kind::Text && style == Style::Plain);
        const std::size_t maxBytes = block.kind == Kind::Title ? MaxLabelBytes : m_limits.textBytes;
        if (!text.isEmpty())
            block.spans.push_back(
                {reportText(text.toStdString(), maxBytes, hasLines ? Newlines::Keep : Newlines::Flatten), style, line});
    }

    void add(Kind kind, const QString& text, Style style = Style::Plain)
    {
        if (text.trimmed().isEmpty())
            return;
        start(kind);
        append(text, style);
    }

    /// One of the small facts that follow a title.
    void aside(const QString& text, std::optional<LineNumber> line = {})
    {
        if (text.isEmpty())
            return;
        append(u" · "_s, Style::Muted);
        append(text, Style::Muted, line);
    }

    void cite(LineNumber line) { aside(tr("line %1").arg(oneBased(line)), line); }

    template <typename List, typename Write>
    void each(const List& list, std::size_t limit, const Write& writeOne)
    {
        for (const auto& item : std::span(list).first(std::min(list.size(), limit)))
            writeOne(item);
        if (list.size() > limit) {
            startCard(Card::Tone::None);
            add(Kind::Text, tr("And %L1 more, left out for size.").arg(list.size() - limit), Style::Muted);
        }
    }

    void claim(Kind kind, const Claim& claim, const QString& label = {})
    {
        if (claim.text.isEmpty())
            return;
        start(kind);
        if (!label.isEmpty()) {
            append(label, Style::Strong);
            append(u" "_s);
        }
        append(claim.text);
        for (const LineNumber line : std::span(claim.lines).first(std::min(claim.lines.size(), MaxLinesCited))) {
            // The diagnosis is what every claim is about, so its own line goes without saying.
            if (!firstFailure() || line != firstFailure()->line)
                cite(line);
        }
    }

    void claims(const QString& label, const std::vector<Claim>& list)
    {
        if (!list.empty())
            add(Kind::Label, label);
        each(list, m_limits.items, [this](const Claim& item) { claim(Kind::Item, item); });
    }

    void whereAndHowOften(const Finding& finding)
    {
        cite(finding.line);
        if (const SourcePlace place = placeOf(m_snapshot.source, finding.line))
            aside(u"%1:%2"_s.arg(place.file->name, QString::number(oneBased(place.line))));
        if (finding.count > 1)
            aside(u"×%L1"_s.arg(finding.count));
        if (!finding.streams.isEmpty())
            aside(finding.streams.size() == 1
                      ? finding.streams.first()
                      : tr("%1 and %L2 more").arg(finding.streams.first()).arg(finding.streams.size() - 1));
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
        if (const Finding* finding = firstFailure()) {
            startCard(Card::Tone::Failure);
            add(Kind::Title, titleOf(*finding));
            whereAndHowOften(*finding);
            aside(m_diagnosis.chosenByUser ? tr("Chosen by the author") : confidenceText(finding->confidence));
            const QStringList details = finding->details.mid(0, static_cast<qsizetype>(m_limits.items));
            add(Kind::Code, (QStringList{finding->message} + details).join(u'\n').trimmed());
            userFrame(*finding);
            stack(*finding);
            claim(Kind::Text, m_diagnosis.failedStep, tr("Failed step"));
        } else if (m_snapshot.complete) {
            startCard(m_diagnosis.outcome == Outcome::Succeeded ? Card::Tone::Success : Card::Tone::Neutral);
            add(Kind::Title, outcomeText(m_diagnosis.outcome));
            claim(Kind::Text, m_diagnosis.evidence);
        }
        if (!m_snapshot.complete) {
            startCard(Card::Tone::Neutral);
            add(Kind::Text, tr("Only a part of the log had been analysed when this report was made."), Style::Strong);
        }
        const QStringList notices = m_snapshot.source.notices + m_analysis.notices;
        if (!notices.isEmpty())
            startCard(Card::Tone::None);
        for (const QString& notice : notices.mid(0, static_cast<qsizetype>(m_limits.items)))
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
        add(Kind::Text, note.text.trimmed());
        add(Kind::Code, note.anchor.quote);
    }

    void knownIssue(const KnownIssue& issue)
    {
        startCard(Card::Tone::Neutral);
        start(Kind::Title);
        append(issue.title);
        aside(issue.whyMatched);
        aside(issue.state);
        aside(issue.date.toString(Qt::ISODate));
        add(Kind::Text, issue.cause);
        add(Kind::Text, issue.versions, Style::Muted);
        if (!issue.advice.isEmpty())
            add(Kind::Label, issue.confirmedFix ? tr("Fix") : tr("What to try"));
        for (const QString& advice : issue.advice.mid(0, static_cast<qsizetype>(m_limits.items)))
            add(Kind::Item, advice);
        for (const QString& link : issue.links.mid(0, MaxLinesCited))
            add(Kind::Text, link, Style::Link);
    }

    void reply(const IssueReply& reply)
    {
        startCard(Card::Tone::Neutral);
        add(Kind::Text, reply.kind == IssueReply::Kind::Fix ? tr("Suggests a fix") : tr("Suggests a cause"),
            Style::Strong);
        aside(toQString(reply.author));
        cite(reply.line);
        add(Kind::Text, toQString(reply.text));
    }

    void otherErrors()
    {
        if (m_diagnosis.failures.size() > 1) {
            if (!m_diagnosis.survived.empty())
                add(Kind::Label, tr("Failures"));
            each(std::span(m_diagnosis.failures).subspan(1), m_limits.items, [this](const Finding& finding) {
                startCard(Card::Tone::Neutral);
                add(Kind::Text, titleOf(finding), Style::Strong);
                whereAndHowOften(finding);
                add(Kind::Code, finding.message);
                userFrame(finding);
            });
        }
        if (!m_diagnosis.survived.empty()) {
            startCard(Card::Tone::None);
            add(Kind::Label, tr("Errors that the run survived"));
            each(m_diagnosis.survived, m_limits.items, [this](const Finding& finding) {
                add(Kind::Item, titleOf(finding), Style::Strong);
                append(u" "_s);
                append(toQString(reportText(finding.message.toStdString(), MaxLabelBytes)), Style::Code);
                whereAndHowOften(finding);
            });
        }
    }

    void environment()
    {
        for (const EnvironmentFact& fact : m_analysis.environment)
            add(Kind::Item, (fact.label + u' ' + fact.value).trimmed());
    }

    void plot()
    {
        if (m_analysis.errors.empty() && m_analysis.warnings.empty())
            return;
        add(Kind::Plot, tr("line 1"), Style::Muted);
        append(tr("line %L1").arg(m_snapshot.reader.lineCount()), Style::Muted);
        const QString legend = tr("Error lines (red): %L1. Warning lines (amber): %L2.")
                                   .arg(m_analysis.errors.count())
                                   .arg(m_analysis.warnings.count());
        add(Kind::Text, firstFailure() ? tr("%1 The pointer marks the diagnosis.").arg(legend) : legend, Style::Muted);
    }

    const Snapshot& m_snapshot;
    const Analysis& m_analysis;
    const Diagnosis& m_diagnosis;
    SectionLimits m_limits;
    std::vector<Card> m_cards;
};

} // namespace

ReportSection sectionOf(ReportPart part, const Snapshot& snapshot, const std::vector<Note>& notes,
                        const SectionLimits& limits)
{
    return {part, titleOf(part).toStdString(), SectionWriter(snapshot, limits).write(part, notes)};
}

} // namespace tracefold
