// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/runs/runsample.h"

#include "core/lineblocks.h"
#include "core/pattern.h"
#include "core/text.h"
#include "engine/compare/statements.h"
#include "engine/sources/openlog.h"
#include "engine/sources/spool/feed.h"
#include "engine/sources/spool/member.h"

#include <QFile>

#include <algorithm>

namespace tracefold {
namespace {

constexpr std::int64_t SampleBytes = 16 << 10;
constexpr qsizetype MaxSettings = 1'000;

// [rank3]:   global_rank=3   RANK 3, but not lora_rank=8
const Pattern NamedRank(R"((?i)(?<![\w-])(?:--)?(?:global_|node_|local_)?rank["']?[ =:]{0,3}(\d{1,6})\b)");
// loss=0.31   'loss': 0.31
const Pattern PrintedLoss(R"((?i)loss["']?[ =:]+(?:-?\d+\.\d|nan))");
// local_rank   device   hostname
const Pattern OwnToProcess(
    R"((?:^|[\W_])(?:(?:global|local|node|process)[\W_]?(?:rank|index)|devices?|gpus?|cuda|host(?:name)?|node|addr|ip)"
    R"(|shard|worker|task|dir|path|file)(?:$|[\W_]))");
// 2026-03-04 02:00:00
const Pattern DateAndTime(R"((?m)^\W?(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d))");

std::string bytesOf(const Member& file, std::int64_t from)
{
    auto bytes = file.read(from, SampleBytes);
    return bytes ? std::move(*bytes) : std::string();
}

std::string unpackedStartOf(const Member& file)
{
    const auto log = openLog(QFile::decodeName(file.path.c_str()));
    std::string start(SampleBytes, '\0');
    start.resize(log ? (*log)->read({}, start) : 0);
    return start;
}

bool differInSettings(std::span<const RunSample> samples)
{
    RunSettings seen;
    for (const RunSample& sample : samples) {
        if (!sample.trains)
            continue;
        for (const auto [name, value] : sample.settings.asKeyValueRange()) {
            if (seen.value(name, value) != value)
                return true;
            seen.insert(name, value);
        }
    }
    return false;
}

bool ranAtDifferentTimes(std::span<const RunSample> samples)
{
    std::string latestStart;
    for (const RunSample& sample : samples)
        latestStart = std::max(latestStart, sample.trains ? sample.firstTime : std::string());
    return std::ranges::any_of(samples, [&latestStart](const RunSample& sample) {
        return sample.trains && !sample.lastTime.empty() && sample.lastTime < latestStart;
    });
}

} // namespace

void addSettings(std::string_view line, RunSettings& settings)
{
    for (const Statement& statement : statementsIn(line)) {
        const QString name = toQString(statement.name).toLower().replace(u'-', u'_');
        if (statement.kind != Difference::Kind::Location && settings.size() < MaxSettings && !settings.contains(name))
            settings.insert(name, toQString(statement.value));
    }
}

void RunSample::add(const Member& file)
{
    const std::string raw = bytesOf(file, 0);
    const bool packed = isPacked(raw);
    const std::string start = !packed ? raw : namesLog(file.name) ? unpackedStartOf(file) : std::string();
    const std::string end = packed ? std::string() : bytesOf(file, std::max<std::int64_t>(file.size - SampleBytes, 0));
    const Match loss = PrintedLoss.match(start);
    trains = trains || loss || PrintedLoss.matches(end);
    // From the first loss on, named numbers are measurements.
    const std::size_t settingsEnd = start.rfind('\n', loss ? loss.begin() : std::string::npos) + 1;
    for (std::size_t at = 0; at < settingsEnd; at = lineFrom(start, at).end + 1)
        addSettings(textOfLine(start, lineFrom(start, at)), settings);
    settings.removeIf([](RunSettings::iterator each) { return OwnToProcess.matches(each.key().toStdString()); });
    for (Match match = NamedRank.match(start); match; match = NamedRank.match(start, match.end()))
        ranks.insert(match.number(1));

    const auto timeOf = [](const Match& match) { return std::string(match[1]).append(" ").append(match[2]); };
    if (const Match first = DateAndTime.match(start); first && (firstTime.empty() || timeOf(first) < firstTime))
        firstTime = timeOf(first);
    for (Match match = DateAndTime.match(end); match; match = DateAndTime.match(end, match.end()))
        lastTime = std::max(lastTime, timeOf(match));
}

bool nameDifferentRanks(std::span<const RunSample> samples)
{
    // Every process of a job may mention rank 0, which saves and logs for all.
    std::set<int> seen;
    std::size_t naming = 0;
    for (const RunSample& sample : samples) {
        naming += sample.ranks.empty() ? 0 : 1;
        for (const int rank : sample.ranks) {
            if (rank > 0 && !seen.insert(rank).second)
                return false;
        }
    }
    return naming > 1 && naming + 1 >= samples.size() && seen.size() + 1 >= naming;
}

bool ranTogether(std::span<const RunSample> samples)
{
    const std::string& latestStart = std::ranges::max_element(samples, {}, &RunSample::firstTime)->firstTime;
    return std::ranges::all_of(samples, [&latestStart](const RunSample& sample) {
        return !sample.firstTime.empty() && sample.lastTime >= latestStart;
    });
}

bool trainApart(std::span<const RunSample> samples)
{
    const auto training = std::ranges::count(samples, true, &RunSample::trains);
    return training > 1 && (differInSettings(samples) || ranAtDifferentTimes(samples));
}

} // namespace tracefold
