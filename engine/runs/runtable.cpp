// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/runs/runtable.h"

#include "engine/metrics/metricphrases.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>
#include <array>
#include <map>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct RunTexts
{
    Q_DECLARE_TR_FUNCTIONS(RunTexts)
};

constexpr std::size_t MaxGroupSettings = 3;
constexpr qsizetype MaxListedValues = 4;

/// How many runs have each value of one setting.
using ValueCounts = QMap<QString, qsizetype>;

std::optional<double> numberIn(const QString& value)
{
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

QStringList sortedValues(const ValueCounts& counts)
{
    QStringList values = counts.keys();
    if (std::ranges::all_of(values, [](const QString& value) { return numberIn(value).has_value(); }))
        std::ranges::stable_sort(values, {}, [](const QString& value) { return value.toDouble(); });
    return values;
}

/// One value that the others lack, or numbers that all lie above or below theirs.
bool lieApart(const QStringList& values, const QStringList& others)
{
    if (others.isEmpty())
        return false;
    if (!std::ranges::all_of(values + others, [](const QString& value) { return numberIn(value).has_value(); }))
        return values.size() == 1 && !others.contains(values.first());
    const double low = values.first().toDouble();
    const double high = values.last().toDouble();
    if (low == high)
        return std::ranges::none_of(others, [low](const QString& other) { return other.toDouble() == low; });
    return high < others.first().toDouble() || low > others.last().toDouble();
}

/// A folder or a name that each run has for itself tells nothing.
bool differs(const ValueCounts& counts)
{
    const bool shared = std::ranges::any_of(counts, [](qsizetype count) { return count > 1; });
    const QString& value = counts.firstKey();
    return counts.size() > 1 && (shared || numberIn(value) || (counts.size() == 2 && !value.contains(u'/')));
}

std::optional<GroupSetting> contrast(const QString& name, const RunGroup& group, const std::vector<RunRow>& runs,
                                     ValueCounts others, const ValueCounts& finished)
{
    ValueCounts own;
    for (const std::size_t run : group.runs) {
        const auto value = runs[run].settings.find(name);
        if (value == runs[run].settings.end())
            return std::nullopt;
        ++own[*value];
        if (--others[*value] == 0)
            others.remove(*value);
    }
    GroupSetting setting{name, sortedValues(own), sortedValues(others)};
    if (lieApart(setting.values, setting.otherValues))
        return setting;
    setting.otherValues = sortedValues(finished);
    setting.againstFinished = true;
    return lieApart(setting.values, setting.otherValues) ? std::optional(setting) : std::nullopt;
}

std::vector<RunGroup> groupsOf(const std::vector<RunRow>& runs)
{
    std::map<std::pair<RunState, QString>, RunGroup> byCause;
    for (std::size_t at = 0; at < runs.size(); ++at) {
        const RunRow& run = runs[at];
        if (!run.isRead)
            continue;
        const std::array titles{RunTexts::tr("Failed"), RunTexts::tr("The loss diverged"), RunTexts::tr("Stopped"),
                                RunTexts::tr("Neither a failure nor an end"), RunTexts::tr("Finished")};
        RunGroup& group = byCause[{run.status.state, run.causeKey}];
        if (group.runs.empty())
            group = {run.status.state,
                     run.cause.isEmpty() ? titles.at(static_cast<std::size_t>(run.status.state)) : run.cause};
        group.runs.push_back(at);
    }
    std::vector<RunGroup> groups;
    groups.reserve(byCause.size());
    for (auto& [key, group] : byCause)
        groups.push_back(std::move(group));
    std::ranges::sort(groups, {}, [](const RunGroup& group) {
        return std::tuple(group.state, -std::ssize(group.runs), group.runs.front());
    });
    return groups;
}

QString valuesText(const QStringList& values)
{
    if (values.size() <= MaxListedValues)
        return values.join(u" / "_s);
    return u"%1 … %2"_s.arg(values.first(), values.last());
}

} // namespace

QString RunGroup::settingsText() const
{
    QStringList sentences;
    for (const GroupSetting& setting : settings) {
        const QString sentence = setting.againstFinished ? RunTexts::tr("All have %1 %2, the finished ones %3.")
                                                         : RunTexts::tr("All have %1 %2, the others %3.");
        sentences.append(sentence.arg(setting.name, valuesText(setting.values), valuesText(setting.otherValues)));
    }
    return sentences.join(u' ');
}

RunTable RunTable::of(const FoundRuns& found)
{
    RunTable table{.name = found.name, .unread = found.unread};
    for (const RunFiles& files : found.runs)
        table.runs.push_back({.files = files});
    return table;
}

bool RunTable::lists(const FoundRuns& found) const
{
    return unread == found.unread
        && std::ranges::equal(
               runs, found.runs, {}, [](const RunRow& row) { return row.files.name; }, &RunFiles::name);
}

RunTable RunTable::relisted(const FoundRuns& found) const
{
    std::map<QString, const RunRow*> known;
    for (const RunRow& row : runs)
        known[row.files.name] = &row;
    RunTable table = of(found);
    for (RunRow& row : table.runs) {
        if (const auto same = known.find(row.files.name); same != known.end())
            row = *same->second;
    }
    table.regroup();
    return table;
}

void RunTable::regroup()
{
    QMap<QString, ValueCounts> all;
    QMap<QString, ValueCounts> finished;
    for (const RunRow& run : runs) {
        for (const auto [setting, value] : run.settings.asKeyValueRange()) {
            ++all[setting][value];
            if (run.status.state == RunState::Finished)
                ++finished[setting][value];
        }
    }
    all.removeIf([](QMap<QString, ValueCounts>::iterator each) { return !differs(each.value()); });
    QStringList differing = all.keys();
    std::ranges::stable_sort(differing, {}, [&all](const QString& setting) { return all[setting].size(); });

    groups = groupsOf(runs);
    settings.clear();
    for (RunGroup& group : groups) {
        // One run differs from the others by chance, and so do seeds.
        if (group.runs.size() < 2 || group.state == RunState::Finished)
            continue;
        for (const QString& each : std::as_const(differing)) {
            if (group.settings.size() == MaxGroupSettings || each.contains("seed"_L1))
                continue;
            if (const auto setting = contrast(each, group, runs, all[each], finished[each])) {
                group.settings.push_back(*setting);
                settings.append(each);
            }
        }
    }
    settings += differing;
    settings.removeDuplicates();
}

bool RunTable::anyFailed() const
{
    return std::ranges::any_of(runs, [](const RunRow& run) { return run.status.failed; });
}

QString RunTable::firstUnread() const
{
    const auto run = std::ranges::find_if(runs, [](const RunRow& each) { return !each.unread.isEmpty(); });
    return unread.value(0, run == runs.end() ? QString() : run->files.name + u": "_s + run->unread);
}

QStringList RunTable::notices() const
{
    // A broken rule file is the same notice in every run.
    QStringList all = unread;
    QSet<QString> seen;
    for (const RunRow& run : runs) {
        for (const QString& notice : run.notices) {
            if (!seen.contains(notice) || notice == run.unread)
                all.append(run.files.name + u": "_s + notice);
            seen.insert(notice);
        }
    }
    return all;
}

std::optional<std::size_t> RunTable::mostSimilarGoodRun(std::size_t run) const
{
    std::optional<std::size_t> best;
    qsizetype fewest = 0;
    for (std::size_t other = 0; other < runs.size(); ++other) {
        if (other == run || runs[other].status.state != RunState::Finished)
            continue;
        const qsizetype differences = std::ranges::count_if(settings, [&](const QString& setting) {
            return runs[run].settings.value(setting) != runs[other].settings.value(setting);
        });
        if (!best || differences < fewest) {
            best = other;
            fewest = differences;
        }
    }
    return best;
}

QString RunTable::headline() const
{
    std::map<RunState, std::size_t> counts;
    std::size_t waiting = runs.size();
    for (const RunGroup& group : groups) {
        counts[group.state] += group.runs.size();
        waiting -= group.runs.size();
    }
    QStringList parts;
    for (const auto& [state, count] : counts)
        parts.append(u"%L1 %2"_s.arg(count).arg(stateText(state)));
    if (waiting > 0)
        parts.append(RunTexts::tr("%L1 to be read").arg(waiting));
    return (runs.size() == 1 ? RunTexts::tr("1 run: %1") : RunTexts::tr("%L1 runs: %2").arg(runs.size()))
        .arg(parts.join(u", "_s));
}

QString RunTable::heading(int column) const
{
    const QStringList fixed{RunTexts::tr("Run"),  RunTexts::tr("State"),    RunTexts::tr("Step"),
                            RunTexts::tr("Loss"), RunTexts::tr("Duration"), RunTexts::tr("Checkpoint"),
                            RunTexts::tr("Cause")};
    return column < FirstSetting ? fixed.value(column) : settings.value(column - FirstSetting);
}

QString RunTable::cell(std::size_t run, int column) const
{
    const RunRow& row = runs[run];
    const RunStatus& status = row.status;
    if (column == Name || !row.isRead)
        return column == Name ? row.files.name : QString();
    switch (column) {
    case State:
        return stateText(status.state);
    case Step:
        return (status.step ? metricValueText(*status.step) : QString())
            + (status.totalSteps ? u'/' + metricValueText(*status.totalSteps) : QString());
    case Loss:
        return status.loss ? metricValueText(*status.loss) : QString();
    case Duration:
        return row.duration ? pauseText(*row.duration) : QString();
    case Checkpoint:
        return row.checkpoint.section(u'/', -1, -1, QString::SectionSkipEmpty);
    case Cause:
        return !row.cause.isEmpty() ? row.cause : row.unread.isEmpty() ? status.divergence.text : row.unread;
    default:
        return row.settings.value(settings.value(column - FirstSetting));
    }
}

} // namespace tracefold
