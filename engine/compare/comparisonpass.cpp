// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/comparisonpass.h"

#include "engine/compare/baseline.h"
#include "engine/compare/conclusions.h"
#include "engine/compare/linematches.h"

#include <QCoreApplication>

#include <limits>

namespace tracefold {
namespace {

constexpr std::int64_t NoLimit = std::numeric_limits<std::int64_t>::max();

bool endsInsideLine(const LineReader& reader, ByteOffset end)
{
    char last = '\n';
    return end > ByteOffset() && reader.source()->read(end - 1, {&last, 1}) == 1 && last != '\n';
}

} // namespace

struct ComparisonPass::State
{
    State(std::shared_ptr<const Baseline> good, std::shared_ptr<const LineDecoder> logDecoder)
        : baseline(std::move(good))
        , decoder(std::move(logDecoder))
        , matches(baseline->index())
    {
    }

    [[nodiscard]] LineRange scopeIn(const Snapshot& log) const
    {
        const LineRange all = log.reader.all();
        const LineRange part = baseline->parts() ? baseline->parts()->compared : all;
        return {std::min(part.begin, all.end), std::min(part.end, all.end)};
    }

    /// An unfinished last line may still change, so it is left to result().
    [[nodiscard]] LineStart endOfFinishedLines(const Snapshot& log) const
    {
        const LineStart end = startOfLine(log.reader, scopeIn(log).end);
        return endsInsideLine(log.reader, end.offset) ? startOfLine(log.reader, end.line - 1) : end;
    }

    [[nodiscard]] bool scan(const Snapshot& log, ByteOffset end, std::int64_t maxBytes, const std::stop_token& stop)
    {
        const MaskedScan maskedScan{log.reader, *decoder, *memo, std::bind_front(&LineMatches::add, &matches)};
        return maskedScan.run(position, end, maxBytes, stop);
    }

    [[nodiscard]] Comparison conclude(const Snapshot& log) const
    {
        Comparison comparison = concludeFrom(matches, log, {scopeIn(log).begin, position.line}, baseline);
        if (endedEarly) {
            comparison.notices.append(
                QCoreApplication::translate("Comparison", "The lines after line %1 could not be read and compared.")
                    .arg(position.line.value));
        }
        return comparison;
    }

    std::shared_ptr<const Baseline> baseline;
    /// Null until the first advance.
    std::shared_ptr<const LineDecoder> decoder;
    LineMatches matches;
    std::shared_ptr<MaskMemo> memo = std::make_shared<MaskMemo>();
    LineStart position;
    bool endedEarly = false;
};

ComparisonPass::ComparisonPass(std::shared_ptr<const Baseline> baseline)
    : m_state(std::make_unique<State>(std::move(baseline), nullptr))
{
}

ComparisonPass::~ComparisonPass() = default;

void ComparisonPass::advance(const Snapshot& log, std::int64_t maxBytes, const std::stop_token& stop)
{
    // While a log is small, its growth can change how its lines are decoded.
    if (log.decoder != m_state->decoder)
        m_state = std::make_unique<State>(m_state->baseline, log.decoder);
    if (caughtUp(log))
        return;
    if (const LineNumber begin = m_state->scopeIn(log).begin; m_state->position.line < begin)
        m_state->position = startOfLine(log.reader, begin);
    m_state->endedEarly = !m_state->scan(log, m_state->endOfFinishedLines(log).offset, maxBytes, stop);
}

bool ComparisonPass::caughtUp(const Snapshot& log) const
{
    return log.decoder == m_state->decoder
        && (!log.decoder || m_state->endedEarly || m_state->position.line >= m_state->endOfFinishedLines(log).line);
}

std::shared_ptr<const Comparison> ComparisonPass::result(const Snapshot& log) const
{
    const LineNumber end = m_state->scopeIn(log).end;
    if (!m_state->decoder || m_state->endedEarly || m_state->position.line != end - 1 || !caughtUp(log))
        return std::make_shared<const Comparison>(m_state->conclude(log));
    State withLastLine = *m_state;
    withLastLine.endedEarly = !withLastLine.scan(log, startOfLine(log.reader, end).offset, NoLimit, {});
    return std::make_shared<const Comparison>(withLastLine.conclude(log));
}

std::shared_ptr<const Comparison> compare(const Snapshot& log, std::shared_ptr<const Baseline> baseline,
                                          const std::stop_token& stop)
{
    ComparisonPass pass(std::move(baseline));
    pass.advance(log, NoLimit, stop);
    return pass.result(log);
}

} // namespace tracefold
