// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/surroundings.h"

#include "core/linereader.h"
#include "core/lineset.h"
#include "core/logsource.h"
#include "core/sourcemap.h"
#include "core/text.h"
#include "parsers/events/eventmatcher.h"
#include "parsers/events/eventrule.h"
#include "parsers/lines/linedecoder.h"

namespace tracefold {
namespace {

constexpr std::int64_t PageLines = 32;
constexpr std::size_t KeptBytes = 1000;
/// A stretch with this many lines outside traces has gone on, whatever they say.
constexpr int MaxLinesRead = 1500;

/// One file's lines may lie a page apart among a thousand others'. Past this many pages, a run is taken to have gone
/// on.
constexpr std::size_t MaxPagesOfJob = 8192;
/// The same for a single file with thousands of errors, of which the last are followed up first.
constexpr std::size_t MaxPagesOfFile = 1024;
/// About 15 MiB.
constexpr std::size_t MaxKeptPages = 1024;
constexpr int MaxLinesToHeader = 400;

constexpr int LinesToGoOn = 120;
constexpr int NegligibleLines = 6;

// Epoch 3/10   step 993, loss = 0.1   12.5it/s   "GET /cart HTTP/1.1" 200
const Pattern
    Advance(R"((?i)\b(?:epoch|(?:global_)?step|iter(?:ation)?|batch|episode)\W{0,3}\d|loss\W{1,4}\d)"
            R"(|\d ?(?:it|tokens|samples)/s|\ds/it|HTTP/[\d.]+"? [23]\d\d\b|\b200 OK|status_?(?:code)?\W{1,3}20\d)"
            R"(|\b(?:GET|POST|PUT) /\S*.{0,30} 20\d\b|request completed|ready to )"
            R"(|(?:completed|finished) successfully|successfully (?:completed|finished|connected|processed|joined))");

// Listening on :8080   Started Shop in 2.1 seconds   Training complete   OK
const Pattern Milestone(R"((?i:listening (?:on|at)|running on http|startup complete|training (?:complete|finished))"
                        R"(|ready (?:to accept|for) connections)|\bStarted \w+ in \d|^OK$)");

// Shutting down   wandb: Synced 4 files   Max Memory : 3 GB   real 0m1.2s   >>>
const Pattern
    Teardown(R"((?i)shut(?:ting)? ?down|\b(?:stopp(?:ing|ed)|clos(?:ing|ed)|exit(?:ing|ed)?|destroy\w*|abort\w*)"
             R"(|terminat\w+|clean(?:ing|ed)? ?up|cleared|(?:delet|remov)(?:ing|ed)|releas(?:ing|ed)|disconnect\w*)\b)"
             R"(|^wandb: |^(?:real|user|sys)\s+\d|^>>>|^\W*$|^[\w ()/-]{2,28}\s*: +\S.{0,40}$|\b0/\d+ \[)");

/// How many advances \a line counts as.
int workIn(const NearbyLine& line)
{
    if (line.text.empty())
        return 0;
    if (!line.work)
        line.work = Milestone.matches(line.text)                         ? Activity::AdvancesToGoOn
            : Advance.matches(line.text) && !contains(line.text, " 0%|") ? 1
                                                                         : 0;
    return *line.work;
}

} // namespace

bool showsWork(const NearbyLine& line)
{
    return workIn(line) > 0;
}

bool isOrdinary(const NearbyLine& line)
{
    if (line.body.empty() || line.event || line.level >= Level::Warning)
        return false;
    if (!line.ordinary)
        line.ordinary = showsWork(line) || ((line.indent == 0 || line.hasHeader) && !Teardown.matches(line.body));
    return *line.ordinary;
}

bool Activity::wentOn() const
{
    return advances >= AdvancesToGoOn || lines >= LinesToGoOn;
}

bool Activity::negligible() const
{
    return advances == 0 && lines <= NegligibleLines;
}

Surroundings::Surroundings(const DiagnosisContext& context)
    : m_context(context)
    , m_sources(context.reader.source() ? context.reader.source()->info().map : nullptr)
{
}

void Surroundings::forgetIfFull()
{
    if (m_pages.size() > MaxPagesOfJob / 4)
        m_pages.clear();
}

bool Surroundings::inOneFile(LineNumber a, LineNumber b) const
{
    return !m_sources || m_sources->fileOf(a) == m_sources->fileOf(b);
}

/// A process's output says what it did after one of its errors only if times have put the two files in order.
std::vector<int> Surroundings::filesThatGoOnFrom(LineNumber line)
{
    const int own = m_sources ? m_sources->fileOf(line) : SourceMap::NoFile;
    if (own == SourceMap::NoFile)
        return {};
    LineNumber header = line;
    while (m_context.traceLines.contains(header) && !at(header).time && line - header < MaxLinesToHeader)
        --header;
    const bool dated
        = at(header).time && inOneFile(header, line) && (header == line || at(header).level >= Level::Warning);
    const std::vector<SourceFile>& files = m_sources->files();
    std::vector<int> sequels;
    for (int index = 0; index < std::ssize(files); ++index) {
        const SourceFile& file = files[index];
        const bool sameProcess = file.stream == files[own].stream && file.attempt == files[own].attempt;
        if (file.series == files[own].series || (dated && sameProcess && m_sources->interleaved()))
            sequels.push_back(index);
    }
    return sequels;
}

std::vector<NearbyLine> Surroundings::readPage(LineNumber first, bool& whole) const
{
    whole = false;
    std::vector<NearbyLine> page(PageLines);
    for (std::int64_t at = 0; at < PageLines; ++at)
        page[at].number = first + at;
    const auto keep = [&](std::span<const LogLine> lines) {
        for (const LogLine& line : lines) {
            // Of a progress bar's states the last counts, unless an earlier one was an event.
            NearbyLine& kept = page[line.number - first];
            if (kept.event || trimmed(line.text).empty())
                continue;
            kept = {.number = line.number,
                    .text = std::string(trimmed(line.text).substr(0, KeptBytes)),
                    .body = std::string(trimmed(line.body).substr(0, KeptBytes)),
                    .indent = indentOf(line.body),
                    .level = line.level,
                    .hasHeader = line.hasHeader(),
                    .time = line.time,
                    .event = m_context.events->match(line)};
        }
    };
    LineDecoder decoder = m_context.decoder;
    m_context.reader.forEach({first, first + PageLines}, [&](const RawLine& raw) {
        keep(decoder.decode(raw.number, raw.text));
        whole = raw.number + 1 == first + PageLines;
        return true;
    });
    keep(decoder.flush());
    return page;
}

PagesOfLines::mapped_type Surroundings::pageAt(std::int64_t number) const
{
    const LineNumber first{number * PageLines};
    KeptPages* const kept = m_context.keptPages;
    bool whole = true;
    auto page = kept && kept->earlier.contains(number)
        ? kept->earlier.at(number)
        : std::make_shared<const std::vector<NearbyLine>>(readPage(first, whole));
    // The log's last line may be unfinished.
    if (kept && whole && kept->latest.size() < MaxKeptPages && first + PageLines < m_context.reader.all().end)
        kept->latest.emplace(number, page);
    return page;
}

const NearbyLine& Surroundings::at(LineNumber line)
{
    static const NearbyLine Outside;
    if (!m_context.reader.all().contains(line))
        return Outside;
    const auto [page, isNew] = m_pages.try_emplace(line.value / PageLines);
    if (isNew)
        page->second = pageAt(page->first);
    return (*page->second)[line.value % PageLines];
}

Activity Surroundings::activityIn(LineRange range)
{
    Activity activity;
    int read = 0;
    const std::vector<int> files = filesThatGoOnFrom(range.begin - 1);
    const auto firstFrom = [&](LineNumber from) {
        LineNumber first = files.empty() ? from : range.end;
        for (const int file : files)
            first = m_sources->firstIn({from, first}, file).value_or(first);
        return first;
    };
    for (LineNumber number = firstFrom(range.begin); number < range.end && !activity.wentOn();
         number = firstFrom(number + 1)) {
        ++read;
        if (read > MaxLinesRead
            || (read > NegligibleLines && m_pages.size() > (m_sources ? MaxPagesOfJob : MaxPagesOfFile))) {
            activity.lines = LinesToGoOn;
            activity.firstLine = number;
            break;
        }
        if (m_context.traceLines.contains(number))
            continue;
        const NearbyLine& line = at(number);
        activity.lastTime = line.time ? line.time : activity.lastTime;
        if (!isOrdinary(line))
            continue;
        const bool advances = showsWork(line);
        if (activity.lines == 0 || (advances && activity.advances == 0))
            activity.firstLine = number;
        ++activity.lines;
        activity.advances += workIn(line);
        activity.steps += workIn(line) == 1 ? 1 : 0;
    }
    return activity;
}

std::optional<Event> Surroundings::eventOf(std::string_view text) const
{
    return m_context.events->match({.text = text, .body = text});
}

} // namespace tracefold
