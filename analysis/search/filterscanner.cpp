// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/search/filterscanner.h"

#include "analysis/search/blockmatcher.h"
#include "analysis/search/logclock.h"
#include "core/text.h"

#include <QCoreApplication>

#include <limits>
#include <set>

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(FilterScanner)
};

void addTraces(LineSet& shown, const LineSet& picked, const Analysis& analysis)
{
    const auto isPicked = [&picked](LineRange range) { return picked.countIn(range) > 0; };
    const auto hasPick = [&](const Trace& trace) { return std::ranges::any_of(trace.lines, isPicked); };
    for (const auto& chain : analysis.chains) {
        if (!std::ranges::any_of(chain->traces, hasPick))
            continue;
        for (const Trace& trace : chain->traces) {
            for (const LineRange range : trace.lines)
                shown.insert(range);
        }
    }
}

void addContext(LineSet& shown, const LineSet& picked, int context, LineNumber end, const std::stop_token& stop)
{
    LineSet others;
    others.insert(LineRange{{}, end + 1});
    others -= picked;
    for (auto first = picked.firstFrom({}); first && !stop.stop_requested();) {
        const LineNumber afterRun = others.firstFrom(*first).value_or(end);
        shown.insert(LineRange{*first - context, afterRun + context});
        first = picked.firstFrom(afterRun);
    }
}

} // namespace

/// Finds the lines that pass each test in one snapshot.
class FilterScanner::Pass
{
public:
    SnapshotPtr snapshot;
    ScanOptions options;
    Progress progress;
    std::vector<Memory> earlier;
    std::vector<Memory> used;
    QString problem;

    LineSet operator()(const Query& query)
    {
        Memory& memory = memoryOf(query);
        if (!memory.matcher) {
            const auto compiled = LineMatcher::compile(query);
            if (!compiled) {
                problem = compiled.error().message;
                return {};
            }
            memory.matcher = std::make_shared<const BlockMatcher>(*compiled);
        }
        scanText(memory.scanned, snapshot->reader, *memory.matcher, options, reporter(memory));
        return resultOf(memory);
    }

    LineSet operator()(const LevelTest& test)
    {
        LineSet lines;
        for (const Level level : test.levels) {
            if (level >= Level::Warning) {
                lines |= level == Level::Warning ? snapshot->analysis->warnings : snapshot->analysis->errors;
                continue;
            }
            // A traceback printed after an INFO line is no part of that record, nor is another rank's line.
            lines |= byHeader(memoryOf(LevelTest{{level}}), [level](const LogLine& line) {
                const bool continues = !line.hasHeader() && line.stream.empty() && indentOf(line.body) > 0;
                return continues ? std::nullopt : std::optional(line.level == level);
            });
        }
        return lines;
    }

    LineSet operator()(const StreamTest& test)
    {
        std::set<std::string, std::less<>> names;
        for (const QString& stream : test.streams)
            names.insert(stream.toStdString());
        return byHeader(memoryOf(test), [&names](const LogLine& line) { return names.contains(line.stream); });
    }

    LineSet operator()(const TimeTest& test)
    {
        const auto clock = LogClock::of(snapshot, options.stop);
        if (!clock) {
            problem = Text::tr("No line of this log has a time");
            return {};
        }
        const auto from = TypedTime::parse(test.from);
        const auto to = TypedTime::parse(test.to);
        const std::pair period(from ? clock->startOf(*from) : std::numeric_limits<std::int64_t>::min(),
                               to ? clock->endOf(*to) : std::numeric_limits<std::int64_t>::max());
        Memory& memory = memoryOf(test);
        if (std::exchange(memory.period, period) != period)
            memory.scanned = {};
        return byHeader(memory, [period](const LogLine& line) {
            return line.time ? std::optional(period.first <= *line.time && *line.time <= period.second) : std::nullopt;
        });
    }

    LineSet operator()(const RangeTest& test) const
    {
        LineSet lines;
        lines.insert(LineRange{test.lines.begin, std::min(test.lines.end, snapshot->reader.all().end)});
        return lines;
    }

private:
    Memory& memoryOf(const LineTest& test)
    {
        const auto known = std::ranges::find(earlier, test, &Memory::test);
        return used.emplace_back(known == earlier.end() ? Memory{.test = test} : *known);
    }

    [[nodiscard]] ScanProgress reporter(const Memory& memory) const
    {
        return [this, &memory] {
            if (progress)
                progress(memory.scanned.percentOf(snapshot->reader));
        };
    }

    LineSet byHeader(Memory& memory, const HeaderTest& test)
    {
        if (snapshot->decoder)
            scanHeaders(memory.scanned, snapshot->reader, *snapshot->decoder, test, options, reporter(memory));
        return resultOf(memory);
    }

    LineSet resultOf(const Memory& memory)
    {
        if (problem.isEmpty())
            problem = memory.scanned.problem();
        return memory.scanned.lines;
    }
};

FilteredLines FilterScanner::apply(const Filter& filter, const SnapshotPtr& snapshot, const ScanOptions& options,
                                   const Progress& progress)
{
    if (std::exchange(m_generation, snapshot->generation) != snapshot->generation)
        m_memories.clear();
    Pass pass{snapshot, options, progress, std::move(m_memories), {}, {}};

    // Context and traces widen what text and level rules pick, but never past what the other rules allow.
    LineSet allowed;
    allowed.insert(snapshot->reader.all());
    std::optional<LineSet> picked;
    for (const FilterRule& rule : filter.rules) {
        const LineSet passing = std::visit(pass, rule.test);
        if (rule.exclude)
            allowed -= passing;
        else if (!rule.picks())
            allowed &= passing;
        else if (picked)
            *picked &= passing;
        else
            picked = passing;
    }
    m_memories = std::move(pass.used);
    if (!picked)
        return {allowed, {}, pass.problem};

    *picked &= allowed;
    LineSet shown = *picked;
    if (filter.wholeTraces)
        addTraces(shown, *picked, *snapshot->analysis);
    if (filter.context > 0)
        addContext(shown, *picked, filter.context, snapshot->reader.all().end, options.stop);
    shown &= allowed;
    return {shown, *picked, pass.problem};
}

} // namespace tracefold
