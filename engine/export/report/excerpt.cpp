// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/excerpt.h"

#include "engine/export/report/reporttext.h"
#include "engine/model/snapshot.h"

#include <QCoreApplication>

#include <algorithm>

namespace tracefold {
namespace {

/// Of each list of findings and of error lines, this many get context.
constexpr std::size_t MaxPlaces = 30;
/// A note on more lines than this shows only its first ones for certain.
constexpr std::int64_t MaxNotedLines = 200;
/// In an excerpt, a longer fold is only named.
constexpr std::int64_t MaxFoldedLines = 2'000;
/// Past this many unwanted lines, seeking is cheaper than reading on.
constexpr int MaxSkippedLines = 500;
constexpr std::size_t MaxBadgeBytes = 200;

using Texts = std::map<LineNumber, ReportLine>;

class Excerpter
{
    Q_DECLARE_TR_FUNCTIONS(Excerpter)

public:
    Excerpter(const Snapshot& snapshot, const std::vector<Note>& notes, const LineSet& cited,
              const ExcerptLimits& limits, std::stop_token stop)
        : m_reader(snapshot.reader)
        , m_decoder(snapshot.decoder.get())
        , m_analysis(*snapshot.analysis)
        , m_notes(notes)
        , m_cited(cited)
        , m_limits(limits)
        , m_stop(std::move(stop))
        , m_hidden(m_analysis.hiddenByDefault)
    {
        const Diagnosis& diagnosis = m_analysis.diagnosis;
        if (!diagnosis.failures.empty())
            m_cause = diagnosis.failures.front().line;
        for (const auto* findings : {&diagnosis.failures, &diagnosis.survived}) {
            for (const Finding& finding : std::span(*findings).first(std::min(findings->size(), MaxPlaces)))
                m_findings.push_back(finding.line);
        }
        for (const Note& note : notes) {
            if (note.placement == Placement::Placed)
                m_noted.push_back({note.lines.begin, std::min(note.lines.end, note.lines.begin + MaxNotedLines)});
        }
        for (const LineNumber line : m_findings)
            m_hidden.erase(LineRange::of(line));
        for (const LineRange lines : m_noted)
            m_hidden.erase(lines);
        m_hidden -= m_cited;
        m_all.insert(m_reader.all());
        m_visible = m_all;
        m_visible -= m_hidden;
    }

    Excerpt make()
    {
        read(m_reader.all(), m_cited, m_texts, m_spent);
        const std::int64_t citedBytes = m_spent;
        if (!m_limits.foldedLines || !takeWhole(m_reader.all(), m_all)) {
            if (!takeWhole(m_reader.all(), m_visible))
                takeMostTelling();
            if (m_limits.foldedLines)
                takeFolds();
        }
        Excerpt excerpt{.description = description(), .bytes = m_spent, .citedBytes = citedBytes};
        LineNumber next;
        bool afterGap = false;
        for (auto text = m_texts.begin(); text != m_texts.end();) {
            afterGap = afterGap || next < text->first;
            ReportRow row{
                .gap = gapText({next, text->first}), .line = lineOf(*text), .badge = badgeOf(text->first, afterGap)};
            next = foldAfter(text->first).end;
            for (++text; text != m_texts.end() && text->first < next; ++text)
                row.folded.push_back(lineOf(*text));
            excerpt.rows.push_back(std::move(row));
        }
        excerpt.finalGap = gapText({next, m_reader.all().end});
        markNotes(excerpt.rows);
        return excerpt;
    }

private:
    /// The hidden lines right after \a line.
    [[nodiscard]] LineRange foldAfter(LineNumber line) const
    {
        return {line + 1, m_visible.firstFrom(line + 1).value_or(m_reader.all().end)};
    }

    [[nodiscard]] std::int64_t costOf(ReportLine line) const
    {
        spellOutRecord(line, m_limits.line, m_decoder);
        std::int64_t cost = std::ssize(line.text) + m_limits.lineOverhead;
        for (const std::string& text : line.further)
            cost += std::ssize(text) + m_limits.lineOverhead;
        return cost;
    }

    /// Reads the lines of \a wanted in \a range that are not taken yet. Returns false if they did not all fit.
    bool read(LineRange range, const LineSet& wanted, Texts& texts, std::int64_t& spent) const
    {
        bool fits = true;
        int skipped = 0;
        const auto keep = [&](const RawLine& raw) {
            range.begin = raw.number + 1;
            if (!wanted.contains(raw.number) || m_texts.contains(raw.number))
                return ++skipped < MaxSkippedLines;
            skipped = 0;
            const bool cited = m_cited.contains(raw.number);
            // A brief has room for one record's trace.
            ReportLine text = quotedLine(raw, m_limits.brief ? raw.number == m_cause : cited, m_limits.line, m_decoder);
            const std::int64_t cost = costOf(text);
            fits = (cited || spent + cost <= m_limits.bytes) && !m_stop.stop_requested();
            if (fits) {
                spent += cost;
                texts.emplace(raw.number, std::move(text));
            }
            return fits;
        };
        for (auto from = wanted.firstFrom(range.begin); fits && from && *from < range.end;
             from = wanted.firstFrom(range.begin)) {
            skipped = 0;
            m_reader.forEach({*from, range.end}, keep, std::max(m_limits.line.maxBytes, LineReader::ParsedBytes));
            // The file has shrunk.
            if (range.begin <= *from)
                break;
        }
        return fits;
    }

    /// Takes all of them or none.
    bool takeWhole(LineRange range, const LineSet& wanted)
    {
        Texts texts;
        std::int64_t spent = m_spent;
        if (wanted.countIn(range) * m_limits.lineOverhead > m_limits.bytes || !read(range, wanted, texts, spent))
            return false;
        m_texts.merge(texts);
        m_spent = spent;
        return true;
    }

    void take(LineRange range) { read(range, m_visible, m_texts, m_spent); }

    [[nodiscard]] LineRange rowsAround(LineNumber line, int rows) const
    {
        LineNumber first = line;
        for (int row = 0; row < rows; ++row)
            first = m_visible.lastBefore(first).value_or(first);
        return {first, m_visible.select(line, rows + 1).value_or(m_reader.all().end)};
    }

    void takeAround(LineNumber line, int rows) { take(rowsAround(line, rows)); }

    void takeAroundCause(int rows)
    {
        if (m_cause)
            takeAround(*m_cause, rows);
    }

    void takeAroundNotes(int rows)
    {
        for (const LineRange lines : m_noted)
            takeAround(lines.begin, rows);
    }

    void takeAroundFindings(int rows)
    {
        for (const LineNumber line : m_findings)
            takeAround(line, rows);
    }

    void takeEnds(int rows)
    {
        takeAround(m_reader.all().end - 1, rows);
        takeAround({}, rows / 2);
    }

    void takeCited(int rows)
    {
        for (auto line = m_cited.firstFrom({}); line; line = m_cited.firstFrom(*line + 1))
            takeAround(*line, rows);
    }

    void takeBrief()
    {
        static constexpr std::size_t Candidates = 6;
        constexpr int TraceRows = 24;
        const auto takeAroundCandidates = [this](int rows) {
            for (const LineNumber line : std::span(m_findings).first(std::min(m_findings.size(), Candidates)))
                takeAround(line, rows);
        };
        takeAroundCandidates(0);
        takeAroundCause(2);
        if (const auto chain = m_cause ? m_analysis.diagnosis.failures.front().chain : nullptr) {
            // Outwards from the cause, which a trace may begin or end with.
            for (int rows = 3; rows <= TraceRows; ++rows) {
                const LineRange around = rowsAround(*m_cause, rows);
                take({std::max(around.begin, chain->extent().begin), std::min(around.end, chain->extent().end)});
            }
        }
        takeAroundCause(5);
        takeAround(m_reader.all().end - 1, 3);
        takeAroundCandidates(2);
        // Without a diagnosis, the end of the log is the best there is.
        for (int rows = 6; rows <= TraceRows; rows += 3)
            takeAround(m_cause.value_or(m_reader.all().end - 1), rows);
    }

    /// Widens all the places in turn, so that a tight limit costs context and not a place.
    void takeMostTelling()
    {
        if (m_limits.brief)
            takeBrief();
        takeAroundCause(3);
        takeAroundCause(15);
        takeAroundFindings(0);
        takeCited(1);
        takeAroundNotes(3);
        takeEnds(10);
        takeAroundCause(60);
        if (m_cause && m_analysis.diagnosis.failures.front().chain) {
            const LineRange trace = m_analysis.diagnosis.failures.front().chain->extent();
            take({trace.begin, std::min(trace.end, m_visible.select(trace.begin, MaxFoldedLines).value_or(trace.end))});
        }
        for (const LineRange lines : m_noted)
            take(lines);
        takeAroundFindings(10);
        takeEnds(40);
        takeAroundNotes(15);
        takeAroundCause(150);
        const auto places = static_cast<std::int64_t>(MaxPlaces);
        for (std::int64_t index = 0; index < std::min(places, m_analysis.errors.count()); ++index)
            takeAround(*m_analysis.errors.select({}, index), 2);
    }

    /// The nearest to the cause first.
    void takeFolds()
    {
        std::vector<LineRange> folds;
        for (const auto& [line, text] : m_texts) {
            if (const LineRange fold = foldAfter(line); !fold.empty() && fold.size() <= MaxFoldedLines)
                folds.push_back(fold);
        }
        const LineNumber centre = m_cause.value_or(m_reader.all().end);
        std::ranges::sort(folds, {}, [centre](LineRange fold) { return std::abs(fold.begin - centre); });
        for (const LineRange fold : folds)
            takeWhole(fold, m_hidden);
    }

    [[nodiscard]] ReportLine lineOf(Texts::value_type& text) const
    {
        ReportLine line = std::move(text.second);
        if (line.number == m_cause)
            line.severity = ReportLine::Severity::Cause;
        else if (m_analysis.errors.contains(line.number))
            line.severity = ReportLine::Severity::Error;
        else if (m_analysis.warnings.contains(line.number))
            line.severity = ReportLine::Severity::Warning;
        return line;
    }

    [[nodiscard]] std::string badgeOf(LineNumber line, bool afterGap) const
    {
        const auto fold = std::ranges::lower_bound(m_analysis.folds, line, {}, &Fold::head);
        if (fold != m_analysis.folds.end() && fold->head == line && fold->closedByDefault
            && std::ranges::any_of(fold->hidden, [this](LineRange lines) { return m_hidden.countIn(lines) > 0; })) {
            // The badge of a copy cites an earlier line, which may be in a gap.
            const bool isCopy = fold->reason == FoldReason::Duplicate || fold->reason == FoldReason::SameStack;
            return isCopy && afterGap ? tr("a repeat of an earlier trace").toStdString()
                                      : reportText(fold->badge.toStdString(), MaxBadgeBytes);
        }
        const std::int64_t hidden = foldAfter(line).size();
        if (hidden == 0)
            return {};
        return (hidden == 1 ? tr("+1 line") : tr("+%L1 lines").arg(hidden)).toStdString();
    }

    void markNotes(std::vector<ReportRow>& rows) const
    {
        for (std::size_t index = 0; index < m_notes.size(); ++index) {
            const Note& note = m_notes[index];
            if (note.placement != Placement::Placed)
                continue;
            auto row = std::ranges::lower_bound(rows, note.lines.begin, {},
                                                [](const ReportRow& each) { return each.line.number; });
            if (row != rows.end() && row->line.number == note.lines.begin && !note.text.isEmpty())
                row->notes.push_back(index);
            for (; row != rows.end() && note.lines.contains(row->line.number); ++row)
                row->line.mark = note.color;
        }
    }

    [[nodiscard]] std::string gapText(LineRange lines) const
    {
        if (lines.empty())
            return {};
        const QString text = lines.size() == 1 ? tr("1 line left out") : tr("%L1 lines left out").arg(lines.size());
        const std::int64_t errors = m_analysis.errors.countIn(lines);
        return (errors == 0 ? text : tr("%1 (errors: %L2)").arg(text).arg(errors)).toStdString();
    }

    [[nodiscard]] QString description() const
    {
        const std::int64_t taken = std::ssize(m_texts);
        if (taken == m_all.count())
            return {};
        const std::int64_t shown
            = std::ranges::count_if(m_texts, [this](const auto& text) { return m_visible.contains(text.first); });
        const QString text = shown == m_visible.count()
            ? tr("%L1 of %L2 lines. The others are folded away, as the labels say, and are not in this report.")
            : tr("%L1 of %L2 lines: the log is too long for this report, so these are excerpts around the errors, the "
                 "notes and its two ends.");
        return text.arg(taken).arg(m_all.count());
    }

    const LineReader& m_reader;
    const LineDecoder* m_decoder;
    const Analysis& m_analysis;
    const std::vector<Note>& m_notes;
    const LineSet& m_cited;
    ExcerptLimits m_limits;
    std::stop_token m_stop;
    LineSet m_hidden;
    LineSet m_visible;
    LineSet m_all;
    std::optional<LineNumber> m_cause;
    std::vector<LineNumber> m_findings;
    std::vector<LineRange> m_noted;
    Texts m_texts;
    std::int64_t m_spent = 0;
};

} // namespace

Excerpt excerptOf(const Snapshot& snapshot, const std::vector<Note>& notes, const LineSet& cited,
                  const ExcerptLimits& limits, const std::stop_token& stop)
{
    return Excerpter(snapshot, notes, cited, limits, stop).make();
}

} // namespace tracefold
