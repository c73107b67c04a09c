// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/folds/framefolds.h"

#include "core/bytes.h"
#include "core/text.h"
#include "engine/folds/badges.h"
#include "engine/model/templatehash.h"
#include "parsers/traces/trace.h"

#include <QVarLengthArray>

#include <algorithm>
#include <set>
#include <span>

namespace tracefold {
namespace {

constexpr std::size_t MaxPeriod = 32;
// Library frames that repeat less often are left to their run.
constexpr std::size_t MinLibraryRecursion = 16;
// With fewer, it is a coincidence or a plain cycle.
constexpr std::size_t MinRecurrences = 4;
constexpr std::size_t MinFollowers = 3;
// A badge costs about as much attention as a line.
constexpr std::int64_t MinHiddenLines = 2;
constexpr std::int64_t MinNoiseBlock = 4;

/// A frame as it is printed.
struct Entry
{
    const Frame* frame = nullptr;
    TemplateHash templateHash = 0;
    /// Up to the next frame.
    LineRange lines;
    /// No run of library frames takes it.
    bool matters = false;
    /// No fold takes it.
    bool pinned = false;
    bool heads = false;
    bool hidden = false;

    [[nodiscard]] bool foldable() const { return !matters && !pinned && !heads; }
};

bool isMachineCode(TraceKind kind)
{
    return kind == TraceKind::Native || kind == TraceKind::Gdb || kind == TraceKind::Sanitizer
        || kind == TraceKind::Valgrind;
}

bool isPlumbing(const Entry& entry)
{
    return entry.frame->role == FrameRole::Runtime || entry.frame->role == FrameRole::Reporting;
}

/// Marks the frames that a reader looks for. \a entries are innermost first.
void markWhatMatters(std::vector<Entry>& entries, const Trace& trace)
{
    for (Entry& entry : entries) {
        const Frame& frame = *entry.frame;
        entry.matters = frame.role == FrameRole::User || (frame.role == FrameRole::Unknown && !frame.function.empty());
    }
    const auto user = std::ranges::find(entries, FrameRole::User, [](const Entry& entry) { return entry.frame->role; });
    if (user != entries.end())
        user->pinned = true;

    const auto site = std::ranges::find_if_not(entries, isPlumbing);
    const bool isRootCause = trace.link == TraceLink::None;
    if (!isRootCause || site == entries.end() || (user != entries.end() && !isMachineCode(trace.kind)))
        return;
    site->matters = true;
    // Without a frame of the user's, the nearest thing is whoever called the library that failed.
    const auto caller = std::find_if(site, entries.end(), [&site](const Entry& entry) {
        return !isPlumbing(entry) && entry.frame->package != site->frame->package;
    });
    if (caller == entries.end())
        return;
    caller->matters = true;
    // Machine code often lacks names, so the nearest ones on both sides of that call stay too.
    const auto isNamed = [](const Entry& entry) { return !entry.frame->function.empty(); };
    if (isMachineCode(trace.kind) && isNamed(*(caller - 1)))
        (caller - 1)->matters = true;
    const auto named = std::find_if(caller, entries.end(), isNamed);
    if (named != entries.end() && named->frame->package == caller->frame->package && !isPlumbing(*named))
        named->matters = true;
}

/// In the order of their lines.
std::vector<Entry> entriesOf(const Trace& trace)
{
    std::vector<Entry> entries;
    entries.reserve(trace.frames.size());
    for (const Frame& frame : trace.frames)
        entries.push_back({&frame, templateOf(frame), frame.lines});
    markWhatMatters(entries, trace);
    std::ranges::sort(entries, {}, [](const Entry& entry) { return entry.lines.begin; });
    // Frames may share a line: inlined functions, or a trace in a JSON string.
    std::vector<Entry> distinct;
    distinct.reserve(entries.size());
    for (const Entry& entry : entries) {
        if (entry.lines.empty())
            continue;
        if (!distinct.empty() && distinct.back().lines.begin == entry.lines.begin) {
            distinct.back().matters = distinct.back().matters || entry.matters;
            distinct.back().pinned = distinct.back().pinned || entry.pinned;
            continue;
        }
        if (!distinct.empty())
            distinct.back().lines.end = entry.lines.begin;
        distinct.push_back(entry);
    }
    return distinct;
}

QString libraryBadge(std::span<Entry* const> run)
{
    if (std::ranges::all_of(run, [](const Entry* entry) {
            return entry->frame->role == FrameRole::Unknown && !entry->frame->file.empty();
        }))
        return badges::frames(std::ssize(run));
    // One more than a badge names shows that there are too many.
    constexpr qsizetype MaxPackages = 3;
    QVarLengthArray<std::string_view, MaxPackages> packages;
    bool allPlumbing = true;
    for (const Entry* entry : run) {
        allPlumbing = allPlumbing && isPlumbing(*entry);
        if (const std::string_view package = entry->frame->package;
            packages.size() < MaxPackages && !packages.contains(package))
            packages.append(package);
    }
    if (allPlumbing || packages.size() == MaxPackages || packages.contains(std::string_view()))
        packages.clear();

    QStringList names;
    std::ranges::transform(packages, std::back_inserter(names), toQString);
    return allPlumbing ? badges::runtimeFrames(std::ssize(run)) : badges::libraryFrames(std::ssize(run), names);
}

class FrameFolder
{
public:
    FrameFolder(const Trace& trace, std::vector<Fold>& folds)
        : m_trace(trace)
        , m_lines(linesBesideMessage(trace))
        , m_entries(entriesOf(trace))
        , m_folds(folds)
        , m_firstFold(folds.size())
    {
    }

    void foldRecurringFrames()
    {
        std::vector<Entry*> places;
        places.reserve(m_entries.size());
        for (std::size_t at = 0; at + 1 < m_entries.size(); ++at) {
            const bool inLibraryRun = m_entries[at].foldable()
                && (m_entries[at + 1].foldable() || (at > 0 && m_entries[at - 1].foldable()));
            // Bare addresses only look alike.
            const Frame& frame = *m_entries[at].frame;
            if (!inLibraryRun && !(frame.function.empty() && frame.file.empty()))
                places.push_back(&m_entries[at]);
        }
        std::ranges::sort(places, {}, [](const Entry* entry) { return std::pair(entry->templateHash, entry); });
        for (auto begin = places.begin(); begin != places.end();) {
            const auto differs = [&begin](const Entry* entry) { return entry->templateHash != (*begin)->templateHash; };
            const std::span uses(begin, std::find_if(begin, places.end(), differs));
            if (recurs(uses))
                fold(*uses.front(), uses.subspan(1), FoldReason::Recurring, badges::recurring(std::ssize(uses)));
            begin += std::ssize(uses);
        }
    }

    void foldCycles()
    {
        const std::vector<Entry*> visible = visibleEntries();
        for (std::span rest(visible); !rest.empty();) {
            const auto [period, times] = rest[0]->heads ? Cycle() : longestCycle(rest);
            const bool folded = times >= (rest[0]->foldable() ? MinLibraryRecursion : 2)
                && fold(*rest[0], rest.subspan(period, period * (times - 1)), FoldReason::Cycle,
                        badges::cycle(static_cast<std::int64_t>(period), static_cast<std::int64_t>(times)));
            rest = rest.subspan(folded ? period * times : 1);
        }
    }

    void foldLibraryRuns()
    {
        const std::vector<Entry*> visible = visibleEntries();
        for (auto begin = visible.begin(); begin != visible.end();) {
            const auto end = std::find_if_not(begin, visible.end(), std::mem_fn(&Entry::foldable));
            const std::span run(begin, end);
            if (run.size() > 1)
                fold(*run[0], run.subspan(1), FoldReason::Library, libraryBadge(run));
            begin = run.empty() ? end + 1 : end;
        }
    }

    /// A block of noise folds behind its own first line; the scattered lines share one fold.
    void foldNoise()
    {
        if (m_trace.noise.empty())
            return;
        LineList noise;
        for (const LineRange range : m_trace.noise)
            appendLines(noise, m_lines, range);
        LineList shown = m_trace.lines;
        for (const Fold& fold : std::span(m_folds).subspan(m_firstFold)) {
            removeLines(shown, LineRange::of(fold.head));
            removeLines(noise, LineRange::of(fold.head));
            for (const LineRange range : fold.hidden) {
                removeLines(shown, range);
                removeLines(noise, range);
            }
        }
        LineList scattered;
        for (const LineRange range : noise) {
            if (range.size() < MinNoiseBlock) {
                scattered.push_back(range);
                continue;
            }
            removeLines(shown, range);
            addNoise(range.begin, {{range.begin + 1, range.end}});
        }
        if (scattered.empty())
            return;
        removeLines(shown, {scattered.front().begin, m_trace.extent().end});
        if (!shown.empty())
            addNoise(shown.back().end - 1, std::move(scattered));
    }

private:
    struct Cycle
    {
        std::size_t period = 1;
        std::size_t times = 1;
    };

    /// Whether the \a uses of one frame, none of which is the last entry, have many different frames after them.
    static bool recurs(std::span<Entry* const> uses)
    {
        if (uses.size() < MinRecurrences)
            return false;
        std::set<TemplateHash> followers;
        for (const Entry* use : uses)
            followers.insert(std::next(use)->templateHash);
        return followers.size() >= MinFollowers && !followers.contains(uses.front()->templateHash);
    }

    /// The cycle at the start of \a entries that hides the most frames.
    static Cycle longestCycle(std::span<Entry* const> entries)
    {
        Cycle best;
        for (std::size_t period = 1; period <= std::min(MaxPeriod, entries.size() / 2); ++period) {
            std::size_t end = period;
            while (end < entries.size() && entries[end]->templateHash == entries[end - period]->templateHash
                   && !entries[end]->heads)
                ++end;
            if (const std::size_t times = end / period; period * (times - 1) > best.period * (best.times - 1))
                best = {period, times};
        }
        return best;
    }

    std::vector<Entry*> visibleEntries()
    {
        std::vector<Entry*> visible;
        visible.reserve(m_entries.size());
        for (Entry& entry : m_entries) {
            if (!entry.hidden)
                visible.push_back(&entry);
        }
        return visible;
    }

    /// Returns whether there was enough to hide.
    bool fold(Entry& head, std::span<Entry* const> entries, FoldReason reason, QString badge)
    {
        LineList hidden;
        if (reason == FoldReason::Library)
            appendLines(hidden, m_lines, {head.lines.begin + 1, head.lines.end});
        for (const Entry* entry : entries) {
            if (!entry->pinned)
                appendLines(hidden, m_lines, entry->lines);
        }
        if (countLines(hidden) < MinHiddenLines)
            return false;
        head.heads = true;
        for (Entry* entry : entries)
            entry->hidden = !entry->pinned;
        m_folds.push_back({head.lines.begin, std::move(hidden), reason, true, std::move(badge)});
        return true;
    }

    void addNoise(LineNumber head, LineList hidden)
    {
        QString badge = badges::noise(countLines(hidden));
        m_folds.push_back({head, std::move(hidden), FoldReason::Noise, true, std::move(badge)});
    }

    const Trace& m_trace;
    const LineList m_lines;
    std::vector<Entry> m_entries;
    std::vector<Fold>& m_folds;
    const std::size_t m_firstFold;
};

} // namespace

LineList linesBesideMessage(const Trace& trace)
{
    LineList lines = trace.lines;
    removeLines(lines, LineRange::of(trace.messageLine));
    for (const MessageLine& line : trace.moreMessage)
        removeLines(lines, LineRange::of(line.number));
    return lines;
}

void foldFrames(const Trace& trace, std::vector<Fold>& folds)
{
    FrameFolder folder(trace, folds);
    folder.foldRecurringFrames();
    folder.foldCycles();
    folder.foldLibraryRuns();
    folder.foldNoise();
}

} // namespace tracefold
