// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/compare/sharederrors.h"

#include "analysis/compare/baseline.h"
#include "analysis/compare/repertoire.h"
#include "analysis/diagnosis/runshape.h"
#include "analysis/diagnosis/surroundings.h"

#include <QCoreApplication>

#include <algorithm>

namespace tracefold {
namespace {

/// One message from another place is another error, so this many of the innermost frames must agree.
constexpr std::size_t ComparedFrames = 3;

class SharedErrors
{
    Q_DECLARE_TR_FUNCTIONS(SharedErrors)

public:
    SharedErrors(const Baseline& baseline, const RunShape& shape, Surroundings& surroundings)
        : m_baseline(baseline)
        , m_shape(shape)
        , m_surroundings(surroundings)
    {
    }

    void mark(Candidate& candidate)
    {
        if (m_baseline.parts() && m_baseline.lines().contains(candidate.line)) {
            candidate.shared = true;
            candidate.survival = Claim{tr("It is among the lines that you marked as the good run"), {candidate.line}};
            return;
        }
        const Repertoire::Entry* inGoodRun = sameErrorInGoodRun(candidate);
        candidate.shared = inGoodRun != nullptr;
        if (inGoodRun && (candidate.survival || !mayHaveEndedRun(candidate, *inGoodRun)))
            candidate.survival = Claim{tr("The good run printed it too"), {candidate.line}};
    }

private:
    [[nodiscard]] std::optional<LinePrint> printAt(LineNumber number)
    {
        const NearbyLine& line = m_surroundings.at(number);
        return printOf(line.body, line.level, m_buffer);
    }

    [[nodiscard]] const Repertoire::Entry* sameErrorInGoodRun(const Candidate& candidate)
    {
        const Repertoire& good = m_baseline.repertoire();
        const auto print = printAt(candidate.line);
        const auto entry = print && good.coversWording(*print) ? good.find(*print) : std::nullopt;
        if (!entry)
            return nullptr;
        // The heading of its report names the test or the file.
        std::vector<LineNumber> context{candidate.extent.begin};
        if (candidate.chain) {
            const std::vector<Frame>& frames = candidate.chain->traces[candidate.root].frames;
            for (const Frame& frame : std::span(frames).first(std::min(frames.size(), ComparedFrames)))
                context.push_back(frame.lines.begin);
            if (candidate.place && !candidate.place->lines.empty())
                context.push_back(candidate.place->lines.begin);
        }
        const auto isNew = [&](LineNumber line) {
            const auto other = printAt(line);
            return other && !good.find(*other);
        };
        return std::ranges::any_of(context, isNew) ? nullptr : &good.entries()[*entry];
    }

    /// The good run may have retried what this run gave up on, unless it too did nothing more after it.
    [[nodiscard]] bool mayHaveEndedRun(const Candidate& candidate, const Repertoire::Entry& inGoodRun) const
    {
        if (candidate.fatal || candidate.leadsTo)
            return true;
        const std::int64_t linesAfter = m_surroundings.context().reader.all().end - candidate.line;
        const bool goodRunWentOn = m_baseline.lines().end - inGoodRun.last > linesAfter;
        return (candidate.nearEnd || candidate.unhandled) && (m_shape.failure() || goodRunWentOn);
    }

    const Baseline& m_baseline;
    const RunShape& m_shape;
    Surroundings& m_surroundings;
    MaskedText m_buffer;
};

} // namespace

void markSharedErrors(std::vector<Candidate>& candidates, const RunShape& shape, Surroundings& surroundings)
{
    if (const Baseline* baseline = surroundings.context().baseline) {
        SharedErrors errors(*baseline, shape, surroundings);
        for (Candidate& candidate : candidates)
            errors.mark(candidate);
    }
}

} // namespace tracefold
