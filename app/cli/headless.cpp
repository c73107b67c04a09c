// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/headless.h"

#include "app/cli/commandline.h"
#include "app/cli/exportcommand.h"
#include "app/cli/importcommand.h"
#include "app/cli/openinvocation.h"
#include "app/cli/recordscommand.h"
#include "app/cli/runscommand.h"
#include "app/cli/terminal.h"
#include "app/cli/watchcommand.h"
#include "core/commandstatus.h"
#include "core/posix/system.h"
#include "engine/compare/baseline.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/export/json.h"
#include "engine/export/redactedjson.h"
#include "engine/export/runphrases.h"
#include "engine/export/summary.h"
#include "engine/model/phrases.h"
#include "engine/notes/storednotes.h"
#include "engine/redaction/logredactor.h"
#include "engine/runs/findruns.h"
#include "engine/sources/openlog.h"
#include "engine/view/count.h"

#include <QCoreApplication>

namespace tracefold {
namespace {

using Mode = Invocation::Mode;

int exitCodeOf(const Result<void>& result)
{
    return result ? ExitDone : fail(result.error());
}

/// For a count or for records, in which nothing shows that the command behind \a log has failed.
int exitCodeOfAnswer(const Result<void>& printed, const SourceInfo& log)
{
    const int code = exitCodeOf(printed);
    if (!log.command || log.command->verdict != CommandStatus::Verdict::Failed)
        return code;
    return fail(
        {QCoreApplication::translate("CommandLine", "The answer may be incomplete: %1").arg(log.command->text)});
}

Result<SnapshotPtr> analyseAndWarn(const std::shared_ptr<LogSource>& source, const Invocation& invocation,
                                   AnalysisOptions options)
{
    KnowledgeBase knowledge(UserFolders::standard());
    if (!invocation.baseline.isEmpty()) {
        const auto baseline = loadBaseline(invocation.baseline, knowledge);
        if (!baseline)
            return baseline.error();
        options.baseline = *baseline;
    }
    options.dateOrder = invocation.dateOrder;
    QStringList problems;
    options.findChosenCause = [&] { return storedCause(*source, knowledge.folders(), problems); };
    SnapshotPtr snapshot = analyse(source, knowledge, options);
    if (const Result<void> read = checkCommands(snapshot->source); !read)
        return read.error();
    for (const QString& problem : std::as_const(problems))
        warn(problem);
    for (const QString& notice : noticesOf(*snapshot))
        warn(notice);
    return snapshot;
}

/// What --json or --summary prints, with the alert of a run that was \a watched.
Result<QByteArray> outputOf(const Snapshot& snapshot, const Invocation& invocation, const WatchedRun* watched = nullptr)
{
    const bool json = invocation.mode == Mode::Json;
    const Colors colors = printsInColor() ? Colors::On : Colors::Off;
    const auto withAlert = [&](const QByteArray& output, Redactor* redactor) {
        return watched ? watched->withAlert(output, json, redactor) : output;
    };
    if (!invocation.redact)
        return withAlert(json ? toJson(snapshot) : toSummary(snapshot, colors).toUtf8(), nullptr);
    const auto rules = loadRedactionRules(UserFolders::standard());
    if (!rules)
        return rules.error();
    Redactor redactor = redactorFor(snapshot, *rules, RedactionScope::Secrets);
    QByteArray output = withAlert(
        json ? toRedactedJson(snapshot, redactor) : toSummary(snapshot, colors, &redactor).toUtf8(), &redactor);
    if (const Result<void> checked = redactor.checkPatterns(); !checked)
        return checked.error();
    return output;
}

int exitCodeAfter(const Result<void>& written, const Snapshot& snapshot, const Invocation& invocation)
{
    if (!written || !invocation.check)
        return exitCodeOf(written);
    return verdictCode(snapshot.analysis->diagnosis.outcome == Outcome::Failed,
                       lacksVerdict(snapshot) ? snapshot.unread() : QString());
}

Result<std::shared_ptr<LogSource>> openJob(const Invocation& invocation, const FoundRuns& found)
{
    return found.job && invocation.encoding.isEmpty()
        ? openUnpacked(invocation.paths.first(), *found.job, invocation.dateOrder)
        : openLogOf(invocation);
}

int printAnalysis(const Invocation& invocation, const FoundRuns& found)
{
    const auto source = openJob(invocation, found);
    if (!source)
        return fail(source.error());
    const bool json = invocation.mode == Mode::Json;
    const auto analysed
        = analyseAndWarn(*source, invocation, {.similarLines = json, .metrics = json, .lossCurve = true});
    if (!analysed)
        return fail(analysed.error());
    const SnapshotPtr& snapshot = *analysed;
    const Result<QByteArray> output = outputOf(*snapshot, invocation);
    return output ? exitCodeAfter(print(*output), *snapshot, invocation) : fail(output.error());
}

int watchAndPrint(const Invocation& invocation)
{
    const Result<WatchedRun> run = watchRun(invocation);
    if (!run)
        return fail(run.error());
    std::ranges::for_each(noticesOf(*run->snapshot), warn);
    const Result<QByteArray> output = outputOf(*run->snapshot, invocation, &*run);
    if (!output)
        return fail(output.error());
    const Result<void> written = print(*output);
    return written ? verdictCode(run->alert.kind != RunAlert::Kind::Finished, run->snapshot->unread())
                   : fail(written.error());
}

int printCount(const Invocation& invocation)
{
    const auto source = openLogOf(invocation);
    if (!source)
        return fail(source.error());
    const Result<std::int64_t> count = countMatchingLines(*source, invocation.operand);
    if (!count)
        return fail({QCoreApplication::translate("CommandLine", "Cannot count %1: %2")
                         .arg(invocation.operand, count.error().message)});
    for (const QString& notice : (*source)->info().notices)
        warn(notice);
    return exitCodeOfAnswer(print(QByteArray::number(*count) + '\n'), (*source)->info());
}

int exportReport(const Invocation& invocation, const FoundRuns& found)
{
    const Result<ReportTarget> target = targetOf(invocation);
    if (!target)
        return fail(target.error());
    const auto source = openJob(invocation, found);
    if (!source)
        return fail(source.error());
    if (const Result<void> allowed = target->check((*source)->info()); !allowed)
        return fail(allowed.error());
    const auto snapshot = analyseAndWarn(*source, invocation, {});
    if (!snapshot)
        return fail(snapshot.error());
    return exitCodeAfter(runExport(**snapshot, *target, invocation.redact, UserFolders::standard()), **snapshot,
                         invocation);
}

int importIssues(const Invocation& invocation)
{
    const Result<QString> outcome = runImport(invocation.operand, UserFolders::standard());
    return outcome ? exitCodeOf(print(outcome->toUtf8() + '\n')) : fail(outcome.error());
}

int dispatch(const Invocation& invocation)
{
    if (invocation.watch)
        return watchAndPrint(invocation);
    FoundRuns found;
    if (invocation.diagnoses() && !invocation.join && !invocation.startsCommands()) {
        found = findRuns(invocation.paths, invocation.runs ? RunSplit::Force : RunSplit::Detect);
        if (!found.runs.empty())
            return reportRuns(found, invocation);
    }
    switch (invocation.mode) {
    case Mode::Json:
    case Mode::Summary:
        return printAnalysis(invocation, found);
    case Mode::Brief:
    case Mode::Export:
        return exportReport(invocation, found);
    case Mode::Count:
        return printCount(invocation);
    case Mode::Records:
    case Mode::Groups: {
        const auto source = openLogOf(invocation);
        if (!source)
            return fail(source.error());
        const Result<void> printed = printRecords(*source, invocation);
        return exitCodeOfAnswer(printed, (*source)->info());
    }
    case Mode::Import:
        return importIssues(invocation);
    case Mode::Version:
        return exitCodeOf(print("tracefold " + QCoreApplication::applicationVersion().toUtf8() + '\n'));
    case Mode::Help:
        return exitCodeOf(print(helpText().toUtf8()));
    case Mode::Window:
        break;
    }
    Q_UNREACHABLE_RETURN(ExitNotDone);
}

} // namespace

int runHeadless(const Invocation& invocation)
{
    try {
        const int code = dispatch(invocation);
        endByDeferredSignal();
        return code;
    } catch (const std::exception& exception) {
        return fail(analysisError(invocation.paths.value(0, invocation.operand), exception));
    }
}

} // namespace tracefold
