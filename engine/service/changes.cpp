// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/service/changes.h"

#include "core/pattern.h"
#include "core/text.h"
#include "engine/model/timetext.h"
#include "engine/service/servicelog.h"
#include "parsers/tokens/tokens.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace tracefold {
namespace {

/// How far back it looks: so long, but within these numbers of lines.
constexpr double ReachMs = 15 * 60'000;
constexpr std::int64_t LeastReach = 200;
constexpr std::int64_t MostReach = 20'000;
constexpr std::size_t MaxChanges = 3;
constexpr std::size_t MaxFieldsQuoted = 4;
/// Each of a service's instances announces a start.
constexpr int SeldomIfWorded = 12;
/// A field with more values than this names no release.
constexpr std::size_t MaxReleases = 8;

// version   service.version   git_sha
const Pattern ReleaseField(R"((?i)(?:^|[._-])(?:version|release|build|commit|revision|sha|image)$)");
// deployed build 41   version=2.14.0   v2.14.0
const Pattern Release(R"((?i)\b(?:deploy|roll(?:ed|ing)? ?(?:out|back)|upgrad|releas(?:e|ing) v?\d))"
                      R"(|(?:version|release|revision|build|commit)\W{1,3}v?[\da-f]*\d|\bv\d+\.\d+)");
const Pattern Start(R"((?i)\b(?:listening|(?:re)?start(?:ed|ing|up)?|boot(?:ed|ing)|ready|resuming normal)\b)");
const Pattern
    Setting(R"((?i)\b(?:reload|config|setting|flag|toggle|migrat|fail(?:ed|ing)? ?over|promot|elect|leader)"
            R"(|rotat|renew|scal(?:ed|ing)|switch|enabled|disabled|updated|changed|appl(?:ied|ying)|sighup))");

struct Changes
{
    Q_DECLARE_TR_FUNCTIONS(Changes)
};

/// The more telling last.
enum class Kind { Unusual, Setting, Start, Release };

struct Change
{
    Entry entry;
    Kind kind = Kind::Unusual;
    std::string text;
    int copies = 0;
};

/// What the log held before the stretch that is searched.
class Routine
{
public:
    Routine(const std::vector<Entry>& sample, LineRange searched)
    {
        for (const Entry& entry : sample) {
            if (!searched.contains(entry.line))
                ++m_templates[templateOf(entry.message)];
            for (const auto& [name, value] : entry.fields) {
                ++m_fields[name];
                if (entry.line < searched.begin && ReleaseField.matches(name)) {
                    m_releases[name].values.insert(value);
                    m_releases[name].latest = value;
                }
            }
        }
    }

    [[nodiscard]] int copiesOf(std::uint64_t key) const { return m_templates.contains(key) ? m_templates.at(key) : 0; }

    /// The message, with those fields that few records have.
    [[nodiscard]] std::string textOf(const Entry& entry) const
    {
        std::string text = entry.message;
        std::size_t quoted = 0;
        for (const auto& [name, value] : entry.fields) {
            const bool isRare = !m_fields.contains(name) || m_fields.at(name) <= SeldomIfWorded;
            if (isRare && !contains(text, value) && ++quoted <= MaxFieldsQuoted)
                text.append(1, ' ').append(name).append(1, '=').append(value);
        }
        return text;
    }

    /// Says so if \a entry is the first with another value in a field that names the release.
    [[nodiscard]] QString takeRelease(const Entry& entry)
    {
        for (auto& [name, known] : m_releases) {
            const auto field = entry.fields.find(name);
            if (field != entry.fields.end() && known.values.size() <= MaxReleases
                && known.values.insert(field->second).second) {
                return Changes::tr("%1 changed from %2 to %3")
                    .arg(toQString(name), toQString(std::exchange(known.latest, field->second)),
                         toQString(field->second));
            }
        }
        return {};
    }

private:
    struct Releases
    {
        std::set<std::string> values;
        std::string latest;
    };

    std::unordered_map<std::uint64_t, int> m_templates;
    std::map<std::string, int> m_fields;
    std::map<std::string, Releases> m_releases;
};

Kind kindOf(const std::string& text)
{
    if (Release.matches(text))
        return Kind::Release;
    if (Start.matches(text))
        return Kind::Start;
    return Setting.matches(text) ? Kind::Setting : Kind::Unusual;
}

/// Keeps the most telling, and of those the latest. A line that is merely rare is told only if nothing else is.
void keepBest(std::vector<Change>& changes)
{
    std::ranges::sort(changes, std::greater{}, [](const Change& it) { return std::pair(it.kind, it.entry.line); });
    if (!changes.empty() && changes.front().kind != Kind::Unusual)
        std::erase_if(changes, [](const Change& it) { return it.kind == Kind::Unusual; });
    changes.resize(std::min(changes.size(), MaxChanges));
    std::ranges::sort(changes, {}, [](const Change& it) { return it.entry.line; });
}

} // namespace

std::vector<Claim> changesBefore(LineNumber onset, ServiceLog& log)
{
    const LineNumber byTime = log.isTimed() ? log.lineAt(log.elapsedAt(onset) - ReachMs) : onset - 10 * LeastReach;
    // The start of the log is no change, since the service then worked for long.
    const LineRange searched{
        std::max(std::clamp(byTime, onset - MostReach, onset - LeastReach), LineNumber{onset.value / 4}), onset + 1};
    Routine routine(log.sample(), searched);
    std::vector<Change> changes;
    std::unordered_map<std::uint64_t, Change> seldom;
    std::optional<std::int64_t> onsetTime;
    log.forEach(searched, [&](const Entry& entry) {
        onsetTime = entry.time ? entry.time : onsetTime;
        if (const QString release = routine.takeRelease(entry); !release.isEmpty()) {
            changes.push_back({entry, Kind::Release, release.toStdString(), 1});
            return;
        }
        const std::uint64_t key = templateOf(entry.message);
        if (entry.level < Level::Error && entry.line < onset && routine.copiesOf(key) <= 1
            && ++seldom[key].copies <= SeldomIfWorded)
            seldom[key].entry = entry;
    });
    // Where lines hold names, many are printed only once.
    const bool rareIsTelling = seldom.size() <= 4 * MaxChanges;
    for (auto& [key, change] : seldom) {
        change.text = routine.textOf(change.entry);
        change.kind = kindOf(change.text);
        if (change.kind == Kind::Unusual ? rareIsTelling && change.copies == 1 && routine.copiesOf(key) == 0
                                         : change.copies <= SeldomIfWorded)
            changes.push_back(std::move(change));
    }
    keepBest(changes);

    std::vector<Claim> claims;
    for (const Change& change : changes) {
        const QString text = toQString(change.text);
        const auto& time = change.entry.time;
        claims.push_back({time && onsetTime && *time < *onsetTime
                              ? Changes::tr("%1 before: %2").arg(pauseText(*onsetTime - *time), text)
                              : Changes::tr("Just before: %1").arg(text),
                          {change.entry.line}});
    }
    return claims;
}

} // namespace tracefold
