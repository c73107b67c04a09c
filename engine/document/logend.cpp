// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/logend.h"

#include "engine/document/analyser.h"

#include <algorithm>

namespace tracefold {
namespace {

/// A smaller log is read whole in about the time that a reader notices.
constexpr std::int64_t MinLogBytes = std::int64_t{16} << 20;
/// About as many lines as the diagnosis reads at the end of any log.
constexpr std::int64_t EndBytes = std::int64_t{256} << 10;
constexpr LineNumber UnknownLine{-1};

void shift(LineRange& range, std::int64_t lines)
{
    range = {range.begin + lines, range.end + lines};
}

void shift(std::vector<LineRange>& ranges, std::int64_t lines)
{
    for (LineRange& range : ranges)
        shift(range, lines);
}

std::shared_ptr<const TraceChain> shifted(TraceChain chain, std::int64_t lines)
{
    for (Trace& trace : chain.traces) {
        trace.messageLine = trace.messageLine + lines;
        for (MessageLine& line : trace.moreMessage)
            line.number = line.number + lines;
        for (Frame& frame : trace.frames)
            shift(frame.lines, lines);
        shift(trace.lines, lines);
        shift(trace.noise, lines);
    }
    return std::make_shared<const TraceChain>(std::move(chain));
}

void addShifted(LineSet& set, const LineSet& more, std::int64_t lines)
{
    for (auto line = more.firstFrom({}); line; line = more.firstFrom(*line + 1))
        set.insert(*line + lines);
}

void addFolds(Analysis& analysis, const std::vector<Fold>& folds, std::int64_t lines)
{
    for (Fold fold : folds) {
        fold.head = fold.head + lines;
        shift(fold.hidden, lines);
        // These badges name the first copy, which may stand anywhere in the log.
        const bool namesLine = fold.reason == FoldReason::Duplicate || fold.reason == FoldReason::SameStack;
        if (namesLine || (!analysis.folds.empty() && fold.head <= analysis.folds.back().head))
            continue;
        for (const LineRange range : fold.hidden) {
            if (fold.closedByDefault)
                analysis.hiddenByDefault.insert(range);
        }
        analysis.folds.push_back(std::move(fold));
    }
}

/// Whether a service's error is new cannot be told from the end of its log.
bool showsFailure(const Analysis& analysis)
{
    const Diagnosis& diagnosis = analysis.diagnosis;
    if (diagnosis.failures.empty() || analysis.page)
        return false;
    const auto& chain = diagnosis.failures.front().chain;
    return !diagnosis.service || (chain && chain->disposition == Disposition::Uncaught);
}

} // namespace

std::optional<LogEnd> LogEnd::of(const LogSource& source, std::shared_ptr<const Knowledge> knowledge,
                                 DateOrder dateOrder, const std::stop_token& stop)
{
    LogEnd end;
    end.m_logSize = source.size();
    const SourceInfo info = source.info();
    if (end.m_logSize.value < MinLogBytes || source.pending() || info.map || info.command)
        return std::nullopt;
    std::string text(EndBytes, '\0');
    if (source.read(end.m_logSize - EndBytes, text) < text.size() || text.find('\n') == std::string::npos)
        return std::nullopt;
    const LineReader lines = LineReader::fromText(text.substr(text.find('\n') + 1));
    Analyser analyser(lines.source(), std::move(knowledge), {.dateOrder = dateOrder});
    analyser.advance(EndBytes, stop);
    end.m_analysis = analyser.finish(std::nullopt, nullptr);
    end.m_lineCount = lines.lineCount();
    return showsFailure(*end.m_analysis) ? std::optional(std::move(end)) : std::nullopt;
}

Analysis LogEnd::addedTo(Analysis start, std::optional<std::int64_t> lineCount) const
{
    // Counts, ranks, reasons and effects would speak of the whole log.
    const Finding& found = m_analysis->diagnosis.failures.front();
    Finding failure{.line = UnknownLine,
                    .type = found.type,
                    .title = found.title,
                    .message = found.message,
                    .details = found.details,
                    .fingerprint = found.fingerprint,
                    .userFrame = found.userFrame,
                    .probability = found.probability,
                    .confidence = std::min(found.confidence, Confidence::Medium),
                    .knownIssues = found.knownIssues};
    if (lineCount) {
        const std::int64_t before = *lineCount - m_lineCount;
        failure.line = found.line + before;
        if (found.chain)
            failure.chain = shifted(*found.chain, before);
        if (failure.userFrame)
            shift(failure.userFrame->lines, before);
        for (const auto& chain : m_analysis->chains) {
            if (start.chains.empty() || chain->extent().begin + before > start.chains.back()->extent().begin)
                start.chains.push_back(shifted(*chain, before));
        }
        addShifted(start.errors, m_analysis->errors, before);
        addShifted(start.warnings, m_analysis->warnings, before);
        addFolds(start, m_analysis->folds, before);
    } else if (failure.userFrame) {
        failure.userFrame->lines = {};
    }
    failure.firstLine = failure.lastLine = failure.line;
    start.job.reset();
    start.diagnosis = {.outcome = Outcome::Failed,
                       .failureProbability = m_analysis->diagnosis.failureProbability,
                       .sections = std::move(start.diagnosis.sections),
                       .failures = {std::move(failure)}};
    return start;
}

} // namespace tracefold
