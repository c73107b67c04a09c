// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/patterns/patterncounter.h"

#include "core/text.h"

#include <QCoreApplication>

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(PatternCounter)
};

LineSet above(LineSet lines, LineNumber end)
{
    LineSet range;
    range.insert(LineRange{{}, end});
    return lines &= range;
}

} // namespace

PatternCounter::PatternCounter(std::size_t maxPatterns)
    : m_counts{maxPatterns}
{
}

std::optional<PatternList> PatternCounter::count(const Snapshot& snapshot, const std::optional<LineSet>& within,
                                                 const ScanOptions& options)
{
    // The other records are read too, since a trend spans the whole log.
    const RecordSelection all = RecordSelection::of(snapshot).withOnly({});
    if (!all.decoder)
        return PatternList();
    if (!m_scan || !continues(snapshot, within) || m_scan->position() > all.end) {
        m_scan.emplace(*all.decoder);
        m_counts = {m_counts.maxPatterns};
    }
    m_decoder = snapshot.decoder;
    m_generation = snapshot.generation;
    m_within = within;

    const auto addTo = [wanted = RecordSelection::of(snapshot, within)](Counts& counts, const Record& record) {
        counts.add(record, wanted.has(record, {}));
    };
    const bool isWhole = m_scan->advance(
        all, [&](const Record& record) { addTo(m_counts, record); }, options);
    if (options.stop.stop_requested())
        return std::nullopt;
    // The last record may yet grow.
    Counts counts = m_counts;
    RecordScan(*m_scan).finish(all, [&](const Record& record) { addTo(counts, record); });
    PatternList list = counts.list();
    if (!isWhole)
        list.notice = missingRecords().message;
    return list;
}

bool PatternCounter::continues(const Snapshot& snapshot, const std::optional<LineSet>& within) const
{
    if (!m_scan || snapshot.decoder != m_decoder || snapshot.generation != m_generation)
        return false;
    if (!within || !m_within)
        return !within && !m_within;
    return above(*within, m_scan->openLine()) == above(*m_within, m_scan->openLine());
}

void PatternCounter::Counts::add(const Record& record, bool isSelected)
{
    const std::size_t partOfLines = lines.extendTo(record.lines.begin.value);
    partOfTime = record.time ? times.extendTo(*record.time) : partOfTime;
    timedSurplus += record.time ? 1 : -1;
    if (!isSelected)
        return;
    ++records;
    Tally& tally = tallies[learner.add(record.message)];
    if (tally.count++ == 0)
        tally.firstLine = record.lines.begin;
    tally.level = std::max(tally.level, record.level);
    tally.byTime.add(times, partOfTime);
    tally.byLine.add(lines, partOfLines);
    if (tallies.size() > maxPatterns + maxPatterns / 2)
        settle();
}

void PatternCounter::Counts::settle()
{
    std::unordered_map<PatternLearner::Id, Tally> settled;
    for (const auto& [id, tally] : tallies) {
        if (!learner.knows(id))
            continue;
        Tally& sum = settled[learner.current(id)];
        sum.firstLine = sum.count == 0 ? tally.firstLine : std::min(sum.firstLine, tally.firstLine);
        sum.count += tally.count;
        sum.level = std::max(sum.level, tally.level);
        sum.byTime.add(times, tally.byTime);
        sum.byLine.add(lines, tally.byLine);
    }
    tallies = std::move(settled);
}

PatternList PatternCounter::Counts::list()
{
    settle();
    const bool byTime = timedSurplus >= 0 && times.parts() > 1;
    PatternList list{.records = records};
    std::int64_t unlisted = records;
    for (const auto& [id, tally] : tallies) {
        list.patterns.push_back({toQString(learner.patternOf(id).text()), tally.count, tally.level, tally.firstLine,
                                 byTime ? tally.byTime.counts(times) : tally.byLine.counts(lines)});
        unlisted -= tally.count;
    }
    std::ranges::sort(list.patterns, [](const PatternCount& a, const PatternCount& b) {
        return std::tie(b.count, a.firstLine, a.text) < std::tie(a.count, b.firstLine, b.text);
    });
    if (unlisted > 0) {
        list.notice
            = Text::tr("There are too many patterns to list them all, so the frequent and the latest were kept. "
                       "%L1 records are not counted; a filter brings them back.")
                  .arg(unlisted);
    }
    return list;
}

} // namespace tracefold
