// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/overview.h"

#include "core/text.h"
#include "engine/model/fingerprint.h"
#include "engine/query/logclock.h"
#include "parsers/lines/linedecoder.h"

#include <algorithm>

namespace tracefold {
namespace {

constexpr std::int64_t EdgeLines = 200;
constexpr std::int64_t EndingLines = 10;
constexpr std::int64_t SampledWarnings = 32;
constexpr std::size_t ListedWarnings = 3;

std::optional<Claim> endingOf(const Snapshot& snapshot)
{
    std::optional<Claim> ending;
    LineDecoder decoder = *snapshot.decoder;
    const LineNumber end = snapshot.reader.all().end;
    snapshot.reader.forEach({end - EndingLines, end}, [&](const RawLine& raw) {
        const QString text = toQString(trimmed(decoder.decodeAlone(raw.text).front().body));
        if (std::ranges::any_of(text, [](QChar each) { return each.isLetter(); }))
            ending = Claim{text, {raw.number}};
        return true;
    });
    return ending;
}

std::vector<Claim> commonWarnings(const Snapshot& snapshot)
{
    struct Kind
    {
        std::string key;
        Claim first;
        int count = 0;
    };
    std::vector<Kind> kinds;
    LineDecoder decoder = *snapshot.decoder;
    const LineSet& warnings = snapshot.analysis->warnings;
    const std::int64_t stride = (warnings.count() + SampledWarnings - 1) / SampledWarnings;
    for (auto line = warnings.firstFrom({}); line; line = warnings.select(*line, stride)) {
        const std::string raw = snapshot.reader.line(*line);
        const std::string_view message = trimmed(decoder.decodeAlone(raw).front().body);
        if (message.empty())
            continue;
        std::string key = masked(message);
        const auto known = std::ranges::find(kinds, key, &Kind::key);
        if (known == kinds.end())
            kinds.push_back({std::move(key), {toQString(message), {*line}}});
        else
            ++known->count;
    }
    std::ranges::stable_sort(kinds, std::greater(), &Kind::count);
    std::vector<Claim> listed;
    for (const Kind& kind : std::span(kinds).first(std::min(kinds.size(), ListedWarnings)))
        listed.push_back(kind.first);
    return listed;
}

} // namespace

Overview overviewOf(const Snapshot& snapshot)
{
    if (!snapshot.decoder)
        return {};
    Overview overview{.ending = endingOf(snapshot), .warnings = commonWarnings(snapshot)};
    const LineRange all = snapshot.reader.all();
    const auto first = firstTimed(snapshot, {all.begin, all.begin + EdgeLines}, {});
    const auto last = lastTimed(snapshot, {all.end - EdgeLines, all.end}, {});
    if (first && last && first->time <= last->time) {
        const std::int64_t zone = zoneAt(snapshot, *first);
        overview.period = {first->time + zone, last->time + zone};
    }
    return overview;
}

} // namespace tracefold
