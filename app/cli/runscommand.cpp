// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/runscommand.h"

#include "app/cli/commandline.h"
#include "app/cli/exportcommand.h"
#include "app/cli/terminal.h"
#include "core/exportfile.h"
#include "core/logsource.h"
#include "engine/document/knowledgebase.h"
#include "engine/export/report/runsreport.h"
#include "engine/export/runsjson.h"
#include "engine/export/runssummary.h"
#include "engine/runs/readruns.h"
#include "engine/sources/openlog.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tracefold {
namespace {

using Mode = Invocation::Mode;

Result<RunTable> tableFor(const FoundRuns& found, const Invocation& invocation)
{
    KnowledgeBase knowledge(UserFolders::standard());
    RunReading reading{.encoding = invocation.encoding,
                       .dateOrder = invocation.dateOrder,
                       .scope = invocation.writesReport() ? RedactionScope::Everything : RedactionScope::Secrets};
    if (invocation.mode == Mode::Json)
        reading.describe = shortJson;
    if (invocation.redact) {
        const auto rules = loadRedactionRules(knowledge.folders());
        if (!rules)
            return rules.error();
        reading.rules = *rules;
    }
    return readTable(found, knowledge, reading);
}

} // namespace

int reportRuns(const FoundRuns& found, const Invocation& invocation)
{
    if (!invocation.baseline.isEmpty()) {
        return fail({QCoreApplication::translate(
            "CommandLine", "--baseline compares one run, but these are several. Name one, or add --join.")});
    }
    for (const QString& path : invocation.paths) {
        if (QFileInfo::exists(path))
            continue;
        if (const auto opened = openLog(path); !opened)
            return fail(opened.error());
    }
    const Result<ReportTarget> target = invocation.writesReport() ? targetOf(invocation) : ReportTarget();
    if (!target)
        return fail(target.error());
    const SourceInfo logs = target->path.isEmpty() ? SourceInfo() : logsOf(found);
    if (const Result<void> allowed = target->check(logs); !allowed)
        return fail(allowed.error());
    const Result<RunTable> table = tableFor(found, invocation);
    if (!table)
        return fail(table.error());
    std::ranges::for_each(table->notices(), warn);

    const Result<void> written = invocation.writesReport()
        ? target->write(buildRunsReport(*table, {.format = target->format, .brief = target->brief}), logs)
        : print(invocation.mode == Mode::Json ? toJson(*table) : toSummary(*table).toUtf8());
    if (!written)
        return fail(written.error());
    return invocation.check ? verdictCode(table->anyFailed(), table->firstUnread()) : ExitDone;
}

} // namespace tracefold
