// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/buildreport.h"

#include "core/lineindex.h"
#include "core/text.h"
#include "engine/explain/statement.h"
#include "engine/export/report/excerpt.h"
#include "engine/export/report/htmlwriter.h"
#include "engine/export/report/markdownwriter.h"
#include "engine/export/report/markup.h"
#include "engine/export/report/reporttext.h"
#include "engine/export/report/sections.h"
#include "engine/model/phrases.h"
#include "engine/model/snapshot.h"
#include "engine/redaction/logredactor.h"

#include <QCoreApplication>

#include <limits>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::size_t MaxTitleBytes = 200;
/// Cited lines are cut ever shorter to make them fit, but not below this.
constexpr std::size_t LeastLineBytes = 40;

struct Limits
{
    SectionLimits sections;
    ExcerptLimits excerpt;
    std::int64_t fileBytes = std::numeric_limits<std::int64_t>::max();
    /// The most that "the whole log" may be, counted like an excerpt. A report is made in memory.
    std::int64_t wholeBytes = 200'000'000;
};

Limits limitsOf(const ReportOptions& options)
{
    const ReportFormat format = options.format;
    if (options.brief)
        return {{3, 5, 600}, {MaxBriefBytes, 10, {300, false, 16}, false, true}, MaxBriefBytes};
    if (format == ReportFormat::Html)
        return {{20, 2'000, 20'000}, {4'500'000, 90, {4'000, true, 200}, true}, MaxHtmlBytes};
    if (format == ReportFormat::Markdown)
        return {{10, 200, 4'000}, {MaxMarkdownBytes - 4'000, 12, {1'000, false, 40}, false}, MaxMarkdownBytes};
    // About 30 pages of log, or 3,000 for all of it.
    return {
        .sections = {20, 300, 8'000}, .excerpt = {240'000, 60, {2'000, false, 60}, false}, .wholeBytes = 25'000'000};
}

template <typename Visit>
void forEachSpan(Report& report, const Visit& visit)
{
    for (ReportSection& section : report.sections) {
        for (Card& card : section.cards) {
            for (Block& block : card.blocks)
                std::ranges::for_each(block.spans, visit);
        }
    }
}

template <typename Visit>
void forEachLine(Report& report, const Visit& visit)
{
    for (ReportRow& row : report.rows) {
        visit(row.line);
        std::ranges::for_each(row.folded, visit);
    }
}

/// Every string that has come from the log, its name or the user. Lines come first and in order, as a key spans many.
void forEachText(Report& report, const std::function<void(std::string&)>& visit)
{
    forEachLine(report, [&visit](ReportLine& line) { visit(line.text); });
    for (ReportRow& row : report.rows) {
        if (!row.badge.empty())
            visit(row.badge);
    }
    visit(report.title);
    visit(report.kind);
    visit(report.subtitle);
    forEachSpan(report, [&visit](Span& span) {
        visit(span.text);
        if (!span.address.empty())
            visit(span.address);
    });
    for (Note& note : report.notes) {
        for (QString* text : {&note.text, &note.anchor.quote}) {
            std::string bytes = text->toStdString();
            visit(bytes);
            *text = toQString(bytes);
        }
    }
}

/// Keeps only the links that lead somewhere.
void checkLinks(Report& report)
{
    static const Pattern webAddress(R"(\Ahttps?://[^\s<>"\\]+\z)");
    LineSet lines;
    for (const ReportRow& row : report.rows)
        lines.insert({row.line.number, row.line.number + 1 + std::ssize(row.folded)});
    forEachSpan(report, [&lines](Span& span) {
        if (span.line && !lines.contains(*span.line))
            span.line.reset();
        if (span.style == Span::Style::Link && !webAddress.matches(span.address))
            span = {span.text == span.address ? span.text : span.text + " (" + span.address + ')'};
    });
}

LineSet citedLines(Report& report)
{
    LineSet lines;
    forEachSpan(report, [&lines](const Span& span) {
        if (span.line)
            lines.insert(*span.line);
    });
    for (const Note& note : report.notes) {
        if (note.placement == Placement::Placed && !note.lines.empty())
            lines.insert(note.lines.end - 1);
    }
    return lines;
}

class ReportBuilder
{
    Q_DECLARE_TR_FUNCTIONS(ReportBuilder)

public:
    ReportBuilder(const Snapshot& snapshot, const std::vector<Note>& notes, ReportOptions options, std::stop_token stop)
        : m_snapshot(snapshot)
        , m_notes(options.includes(ReportPart::Notes) ? notes : std::vector<Note>())
        , m_options(std::move(options))
        , m_stop(std::move(stop))
        , m_limits(limitsOf(m_options))
    {
    }

    Result<Report> build()
    {
        const bool whole = m_options.wholeLog && m_options.includes(ReportPart::Log);
        if (whole && wholeSize() > m_limits.wholeBytes)
            return Error{tr("Cannot put the whole log in a report of this format: it would be over %L1 MB. Export "
                            "excerpts, and attach the log itself.")
                             .arg(m_limits.wholeBytes / 1'000'000)};
        if (m_options.redact)
            m_redactor = redactorFor(m_snapshot, m_options.rules, RedactionScope::Everything, m_stop);
        Report report = whole ? composeWhole() : composeToFit();
        if (m_stop.stop_requested())
            return Error{tr("The export was cancelled")};
        if (const Result<void> checked = m_redactor.checkPatterns(); !checked)
            return checked.error();
        return report;
    }

private:
    enum class Lines { None, Cited, All };

    [[nodiscard]] std::int64_t wholeSize() const
    {
        const LineReader& reader = m_snapshot.reader;
        return (reader.index() ? reader.index()->size().value : 0) + reader.lineCount() * m_limits.excerpt.lineOverhead;
    }

    Report composeWhole()
    {
        m_limits.sections = {m_limits.sections.items, m_notes.size(), LineReader::WholeLine};
        m_limits.excerpt
            = {std::numeric_limits<std::int64_t>::max(), 0, {LineReader::WholeLine, true, LineReader::WholeLine}, true};
        return compose(Lines::All);
    }

    /// Whether the sections, with the lines that they cite, leave too little room for the rest of the log.
    bool isCrowded()
    {
        return sizeOf(compose(Lines::None)) > m_limits.fileBytes / 2
            || sizeOf(compose(Lines::Cited)) > m_limits.fileBytes / 4 * 3;
    }

    /// Leaves out the least needed sections.
    void makeRoomInBrief()
    {
        using enum ReportPart;
        m_options.omitted.insert(Metrics);
        if (isCrowded())
            m_limits.sections.textBytes /= 2;
        std::vector parts{Replies, Observations, OtherFailures, Comparison, Job, Notes, KnownIssues, Environment};
        if (m_snapshot.analysis->diagnosis.service) {
            std::erase(parts, OtherFailures);
            parts.push_back(OtherFailures);
        }
        for (const ReportPart part : parts) {
            if (!isCrowded())
                return;
            m_options.omitted.insert(part);
        }
    }

    /// Escaping and stand-ins change the size, so the only sure way to know it is to write the report.
    Report composeToFit()
    {
        if (m_options.format == ReportFormat::Pdf)
            return compose(Lines::All);
        if (m_options.brief)
            makeRoomInBrief();
        SectionLimits& sections = m_limits.sections;
        std::size_t& lineBytes = m_limits.excerpt.line.maxBytes;
        while (isCrowded() && sections.notes > 0 && !m_stop.stop_requested()) {
            sections.items -= sections.items / 4;
            sections.notes = sections.notes * 3 / 4;
            sections.textBytes -= sections.textBytes / 4;
            lineBytes = std::max(lineBytes - lineBytes / 8, LeastLineBytes);
        }
        for (;;) {
            Report report = compose(Lines::All);
            const std::int64_t size = sizeOf(report);
            const bool onlyCited = m_excerptBytes == m_citedBytes;
            if (size < m_limits.fileBytes || (onlyCited && lineBytes == LeastLineBytes) || m_stop.stop_requested())
                return report;
            if (onlyCited)
                lineBytes = std::max(lineBytes / 2, LeastLineBytes);
            m_limits.excerpt.bytes = m_excerptBytes * m_limits.fileBytes / size * 9 / 10;
        }
    }

    [[nodiscard]] static std::int64_t sizeOf(const Report& report)
    {
        return std::ssize(report.format == ReportFormat::Html ? toHtml(report) : toMarkdown(report));
    }

    /// A service's errors are what its report is about, so they follow the notes.
    [[nodiscard]] auto orderOfParts() const
    {
        auto parts = ReportParts;
        if (m_snapshot.analysis->diagnosis.service) {
            std::ranges::stable_partition(parts, [](ReportPart part) {
                return part == ReportPart::Diagnosis || part == ReportPart::Notes || part == ReportPart::OtherFailures;
            });
        }
        return parts;
    }

    Report compose(Lines lines)
    {
        Report report{.format = m_options.format, .brief = m_options.brief, .lineCount = m_snapshot.reader.lineCount()};
        addTitles(report);
        for (const ReportPart part : orderOfParts()) {
            const bool canShow = part != ReportPart::Plot || m_options.format != ReportFormat::Markdown;
            if (!canShow || !m_options.includes(part))
                continue;
            ReportSection section = sectionOf(part, m_snapshot, m_notes, m_limits.sections);
            if (m_options.brief && part == ReportPart::KnownIssues && !section.cards.empty())
                section.cards.resize(1);
            if (!section.cards.empty())
                report.sections.push_back(std::move(section));
        }
        for (const Note& note : std::span(m_notes).first(std::min(m_notes.size(), m_limits.sections.notes)))
            report.notes.push_back(portable(note));
        if (lines != Lines::None && m_options.includes(ReportPart::Log) && report.lineCount > 0)
            addLog(report, lines);
        addChosenCause(report);
        if (m_options.redact)
            redact(report);
        forEachLine(report, [this](ReportLine& line) {
            spellOutRecord(line, m_limits.excerpt.line, m_snapshot.decoder.get());
        });
        for (ReportSection& section : report.sections)
            std::ranges::for_each(section.cards, expandMarkup);
        checkLinks(report);
        report.footer = footer(report).toStdString();
        return report;
    }

    void addTitles(Report& report) const
    {
        const auto cut = [](const QString& text) { return reportText(text.toStdString(), MaxTitleBytes); };
        const Diagnosis& diagnosis = m_snapshot.analysis->diagnosis;
        QStringList facts;
        if (diagnosis.failures.empty() || !m_options.includes(ReportPart::Diagnosis)) {
            report.title = cut(m_snapshot.source.name);
        } else {
            const Finding& failure = diagnosis.failures.front();
            QStringList words{gistOf(failure).lead, titleOf(failure)};
            if (failure.confidence == Confidence::Guess && !diagnosis.chosenByUser)
                words.append(confidenceText(failure.confidence));
            words.removeAll(QString());
            report.title = cut(words.takeFirst());
            report.kind = cut(words.join(u" · "_s));
            facts.append(toQString(cut(m_snapshot.source.name)));
        }
        if (const auto& page = m_snapshot.analysis->page; page && !page->title.empty())
            facts.append(toQString(reportText(page->title, MaxTitleBytes)));
        facts.append(report.lineCount == 1 ? tr("1 line") : tr("%L1 lines").arg(report.lineCount));
        report.subtitle = facts.join(u" · "_s).toStdString();
    }

    /// Without the hashes of its lines, from which a short secret could be worked out.
    [[nodiscard]] Note portable(Note note) const
    {
        const bool gone = note.placement == Placement::Gone;
        const auto clean = [this](const QString& text) {
            return toQString(reportText(text.toStdString(), m_limits.sections.textBytes, Newlines::Keep));
        };
        note.text = clean(note.text.trimmed());
        note.anchor = {.lines = gone ? note.anchor.lines : note.lines,
                       .hash = gone ? LineAnchor::NoLine : LineAnchor::AnyLine,
                       .quote = clean(note.anchor.quote)};
        return note;
    }

    void addChosenCause(Report& report) const
    {
        const Diagnosis& diagnosis = m_snapshot.analysis->diagnosis;
        if (diagnosis.chosenByUser && !diagnosis.failures.empty() && m_options.includes(ReportPart::Diagnosis))
            report.notes.push_back({.id = Note::CauseId,
                                    .revision = 1,
                                    .anchor = {.lines = LineRange::of(diagnosis.failures.front().line)}});
    }

    void addLog(Report& report, Lines lines)
    {
        ExcerptLimits limits = m_limits.excerpt;
        if (lines == Lines::Cited)
            limits.bytes = 0;
        Excerpt excerpt = excerptOf(m_snapshot, report.notes, citedLines(report), limits, m_stop);
        m_excerptBytes = excerpt.bytes;
        m_citedBytes = excerpt.citedBytes;
        report.rows = std::move(excerpt.rows);
        report.finalGap = std::move(excerpt.finalGap);
        ReportSection section{ReportPart::Log, titleOf(ReportPart::Log).toStdString(), {}};
        if (!excerpt.description.isEmpty()) {
            const Span description{excerpt.description.toStdString(), Span::Style::Muted};
            section.cards.push_back({.blocks = {{Block::Kind::Text, {description}}}});
        }
        report.sections.push_back(std::move(section));
    }

    /// A secret may go on in what the report leaves out: the rest of a line, or the line next to it.
    void learnWhatIsCutOff(const Report& report, Redactor& redactor) const
    {
        const auto learnIfCut = [&](const ReportLine& line) {
            if (line.text.ends_with(CutMark))
                learnLines(redactor, m_snapshot.reader, LineRange::of(line.number), m_stop);
        };
        const ReportRow* previous = nullptr;
        for (const ReportRow& row : report.rows) {
            if (previous && !row.gap.empty()) {
                for (const ReportRow* edge : {previous, &row})
                    learnLines(redactor, m_snapshot.reader, LineRange::of(edge->line.number), m_stop);
            }
            learnIfCut(row.line);
            std::ranges::for_each(row.folded, learnIfCut);
            previous = &row;
        }
    }

    void redact(Report& report) const
    {
        Redactor redactor = m_redactor;
        learnWhatIsCutOff(report, redactor);
        forEachText(report, [&](const std::string& text) {
            if (!m_stop.stop_requested())
                redactor.learn(text);
        });
        forEachText(report, [&](std::string& text) {
            if (!m_stop.stop_requested())
                text = redactor.redact(text);
        });
        report.redactions = redactor.found();
        std::erase_if(report.redactions, [](const Redaction& redaction) { return redaction.count == 0; });
    }

    [[nodiscard]] static QString footer(const Report& report)
    {
        QString text = tr("Made with Tracefold.");
        if (const auto first = std::ranges::find(report.redactions, false, &Redaction::kept);
            first != report.redactions.end())
            text += u' '
                + tr("Stand-ins such as %1 replace secrets and personal details.").arg(toQString(first->standIn));
        if (report.format == ReportFormat::Html && !report.rows.empty())
            text += u' ' + tr("Open this file in Tracefold to search the log and add to the notes.");
        return text;
    }

    const Snapshot& m_snapshot;
    std::vector<Note> m_notes;
    ReportOptions m_options;
    std::stop_token m_stop;
    Limits m_limits;
    /// Knows the secrets at the start of the log and behind the diagnosis.
    Redactor m_redactor;
    /// What the latest excerpt cost, and of that its cited lines.
    std::int64_t m_excerptBytes = 0;
    std::int64_t m_citedBytes = 0;
};

} // namespace

Result<Report> buildReport(const Snapshot& snapshot, const std::vector<Note>& notes, const ReportOptions& options,
                           const std::stop_token& stop)
{
    // A report outlives the provisional diagnosis, which may be wrong.
    Snapshot reported = snapshot;
    if (snapshot.provisional) {
        auto analysis = std::make_shared<Analysis>(*snapshot.analysis);
        analysis->diagnosis = {};
        reported.analysis = std::move(analysis);
    }
    Result<Report> report = ReportBuilder(reported, notes, options, stop).build();
    // A file that has been rewritten gives no more bytes.
    if (char last = 0; snapshot.reader.lineCount() > 0
        && snapshot.reader.source()->read(snapshot.reader.index()->size() - 1, {&last, 1}) == 0)
        return Error{QCoreApplication::translate("ReportBuilder", "%1 has changed since it was analysed")
                         .arg(snapshot.source.name)};
    return report;
}

} // namespace tracefold
