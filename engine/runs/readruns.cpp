// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/runs/readruns.h"

#include "core/bytes.h"
#include "core/lineindex.h"
#include "core/orderedscan.h"
#include "core/text.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/model/metrics.h"
#include "engine/model/phrases.h"
#include "engine/notes/storednotes.h"
#include "engine/redaction/logredactor.h"
#include "engine/runs/decodedlines.h"
#include "engine/runs/runtimes.h"
#include "engine/sources/openlog.h"
#include "parsers/lines/ansi.h"

#include <array>
#include <atomic>
#include <future>
#include <mutex>

namespace tracefold {
namespace {

/// Settings are looked for up to the first loss, or without one in fewer lines.
constexpr std::int64_t TrainingStartLines = 1'000;
constexpr std::int64_t OtherStartLines = 100;
constexpr std::int64_t CheckpointBytes = std::int64_t{16} << 20;
constexpr std::size_t CurvePoints = 300;

// Saved checkpoint to /runs/ckpt-200   Saving model checkpoint to out/checkpoint-500   Checkpoint saved: best.pt
const Pattern SavedCheckpoint(
    R"((?i)(?:\b(?:sav(?:ed|ing)|wrote|writing)\b[^\n]{0,40}?\b(?:checkpoint|ckpt|model|weights|state)s?\b)"
    R"(|\b(?:checkpoint|model|weights)s? (?:is |was |has been )?(?:saved|written)\b))"
    R"((?:[^\n]{0,40}?(?: to| at| in| as|:))? +["'`]?((?=[^\s"'`]*(?:/|\.[a-z]|[a-z][-_]?\d))[^\s"'`,;]*[\w/]))");
// checkpoint-500/model.safetensors
const Pattern FileOfCheckpoint(R"((?i)^(.*(?:checkpoint|ckpt|step|epoch|iter)[-_]?\d+)/[^/]*\.[a-z]+$)");
// Saved, saving, wrote, written. They are cheap enough for every byte.
constexpr std::array SavingWords{"aved", "aving", "rote", "rit"};

/// Where they begin, the last first.
std::set<std::size_t, std::greater<>> linesThatMaySave(std::string_view text)
{
    std::set<std::size_t, std::greater<>> starts;
    for (const std::string_view word : SavingWords) {
        for (std::size_t at = findBytes(text, word); at != std::string_view::npos;
             at = findBytes(text, word, std::min(text.find('\n', at), text.size())))
            starts.insert(text.rfind('\n', at) + 1);
    }
    return starts;
}

/// The last one that is named in the log's last CheckpointBytes.
QString checkpointOf(const Snapshot& snapshot, Redactor* redactor)
{
    constexpr std::int64_t Overlap = 4 << 10;
    const std::int64_t size = snapshot.reader.index()->size().value;
    std::string block;
    for (std::int64_t end = size; end > 0 && size - end < CheckpointBytes; end -= OrderedScan::BlockBytes) {
        const std::int64_t begin = std::max<std::int64_t>(end - OrderedScan::BlockBytes - Overlap, 0);
        block.resize(static_cast<std::size_t>(end - begin));
        block.resize(snapshot.reader.source()->read({begin}, block));
        std::string found;
        std::string foundLine;
        for (const std::size_t from : linesThatMaySave(block)) {
            std::string line = displayLine(std::string_view(block).substr(from, block.find('\n', from) - from)).text;
            if (const Match saved = SavedCheckpoint.match(line)) {
                const Match file = FileOfCheckpoint.match(saved[1]);
                found = file ? file[1] : saved[1];
                foundLine = std::move(line);
                break;
            }
        }
        if (redactor)
            redactor->learn(foundLine);
        if (!found.empty())
            return toQString(found);
    }
    return {};
}

QList<QPointF> curveOf(const MetricSeries& series)
{
    QList<QPointF> curve;
    const std::span buckets(series.buckets);
    const std::size_t width = buckets.size() / CurvePoints + 1;
    for (std::size_t at = 0; at < buckets.size(); at += width) {
        MetricBucket all;
        for (const MetricBucket& bucket : buckets.subspan(at, std::min(width, buckets.size() - at))) {
            all.sum += bucket.sum;
            all.count += bucket.count;
        }
        curve.append({buckets[at].earlier().step, all.mean()});
    }
    return curve;
}

void describeCause(const Diagnosis& diagnosis, RunRow& row)
{
    if (!row.hasError() || diagnosis.failures.empty()) {
        if (const std::vector<Claim> claims = row.status.claims(); !claims.empty())
            row.line = claims.front().lines.front();
        return;
    }
    const Finding& finding = diagnosis.failures.front();
    row.line = finding.line;
    row.cause = row.error = headlineOf(finding);
    row.causeKey = finding.fingerprint;
    // A known issue joins the wordings of one failure.
    if (!finding.knownIssues.empty() && !finding.knownIssues.front().related)
        row.cause = row.causeKey = finding.knownIssues.front().title;
}

void redact(RunRow& row, Redactor& redactor)
{
    for (auto [name, value] : row.settings.asKeyValueRange())
        value = redactor.redactSetting(name, value);
    for (QString* text : {&row.cause, &row.error, &row.checkpoint, &row.unread, &row.status.divergence.text})
        *text = redactor.redact(*text);
    for (QString& notice : row.notices)
        notice = redactor.redact(notice);
}

Result<RunRow> rowOf(const Snapshot& snapshot, const RunReading& reading)
{
    RunRow row{.status = statusOf(snapshot),
               .duration = durationOf(snapshot),
               .unread = snapshot.unread(),
               .notices = snapshot.source.notices + snapshot.analysis->notices};
    const Diagnosis& diagnosis = snapshot.analysis->diagnosis;
    describeCause(diagnosis, row);
    LineRange start{{}, {OtherStartLines}};
    if (const Metric* loss = lossOf(snapshot.metrics.get())) {
        row.curve = curveOf(mainSeriesOf(*loss));
        start.end = std::min(mainSeriesOf(*loss).first.line, LineNumber{TrainingStartLines});
    }
    // A failure's trace and message state no settings.
    if (!diagnosis.failures.empty()) {
        const Finding& first = diagnosis.failures.front();
        start.end = std::min(start.end, first.chain ? first.chain->extent().begin : first.line);
    }
    forEachDecoded(snapshot, start, [&row](const LogLine& line) {
        addSettings(line.body, row.settings);
        return true;
    });

    // Of a run without errors, only the settings and the checkpoint are quoted.
    std::optional<Redactor> redactor;
    if (reading.rules && diagnosis.failures.empty() && diagnosis.survived.empty())
        learnLines(redactor.emplace(*reading.rules, reading.scope), snapshot.reader, start);
    else if (reading.rules)
        redactor = redactorFor(snapshot, *reading.rules, reading.scope);
    row.checkpoint = checkpointOf(snapshot, redactor ? &*redactor : nullptr);
    if (reading.describe)
        row.analysis = reading.describe(snapshot, redactor ? &*redactor : nullptr);
    if (redactor) {
        redact(row, *redactor);
        if (const Result<void> checked = redactor->checkPatterns(); !checked)
            return checked.error();
    }
    return row;
}

Result<RunRow> readRun(const RunFiles& files, KnowledgeBase& knowledge, const RunReading& reading, int threads,
                       const std::stop_token& stop)
{
    try {
        const auto source = files.members.empty()
            ? openLogs(files.paths, reading.encoding, reading.dateOrder)
            : openMembers(files.paths, files.members, reading.encoding, reading.dateOrder);
        if (!source)
            return source.error();
        QStringList problems;
        const AnalysisOptions options{.threads = threads,
                                      .similarLines = reading.describe != nullptr,
                                      .dateOrder = reading.dateOrder,
                                      .findChosenCause
                                      = [&] { return storedCause(**source, knowledge.folders(), problems); }};
        const SnapshotPtr snapshot = analyse(*source, knowledge, options, stop);
        if (stop.stop_requested())
            return RunRow();
        Result<RunRow> row = rowOf(*snapshot, reading);
        if (row)
            row->notices += problems;
        return row;
    } catch (const std::exception& exception) {
        return analysisError(files.name, exception);
    }
}

/// What the runs' own redactors have not seen.
Result<void> redactNames(RunTable& table, Redactor redactor)
{
    const auto redactAll = [&redactor](QStringList& texts) {
        for (QString& text : texts)
            text = redactor.redact(text);
    };
    table.name = redactor.redact(table.name);
    redactAll(table.unread);
    for (RunRow& run : table.runs) {
        run.files.name = redactor.redact(run.files.name);
        run.unread = redactor.redact(run.unread);
        redactAll(run.files.paths);
        redactAll(run.notices);
    }
    return redactor.checkPatterns();
}

} // namespace

void readRuns(const std::vector<RunFiles>& runs, KnowledgeBase& knowledge, const RunReading& reading,
              const std::function<void(std::size_t, RunRow)>& take, const std::stop_token& stop)
{
    const int cores = OrderedScan::defaultThreads();
    const int workers = static_cast<int>(std::clamp<std::int64_t>(std::ssize(runs), 1, cores));
    std::atomic<std::size_t> next = 0;
    std::mutex taking;
    const auto work = [&] {
        for (std::size_t at = next++; at < runs.size() && !stop.stop_requested(); at = next++) {
            Result<RunRow> read = readRun(runs[at], knowledge, reading, cores / workers, stop);
            RunRow row
                = read ? std::move(*read) : RunRow{.unread = read.error().message, .notices = {read.error().message}};
            row.files = runs[at];
            row.isRead = true;
            const std::scoped_lock lock(taking);
            if (!stop.stop_requested())
                take(at, std::move(row));
        }
    };
    std::vector<std::future<void>> others;
    for (int worker = 1; worker < workers; ++worker)
        others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others)
        other.get();
}

Result<RunTable> readTable(const FoundRuns& found, KnowledgeBase& knowledge, const RunReading& reading,
                           const std::stop_token& stop)
{
    RunTable table = RunTable::of(found);
    readRuns(
        found.runs, knowledge, reading, [&table](std::size_t at, RunRow row) { table.runs[at] = std::move(row); },
        stop);
    if (reading.rules) {
        if (const Result<void> redacted = redactNames(table, Redactor(*reading.rules, reading.scope)); !redacted)
            return redacted.error();
    }
    table.regroup();
    return table;
}

} // namespace tracefold
