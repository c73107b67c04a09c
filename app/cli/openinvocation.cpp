// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/openinvocation.h"

#include "app/cli/commandline.h"
#include "core/commandstatus.h"
#include "core/posix/childprocess.h"
#include "core/posix/system.h"
#include "core/userfolders.h"
#include "engine/exec/logrequest.h"
#include "engine/redaction/redactor.h"

#include <cstdio>

namespace tracefold {
namespace {

using Echo = decltype(ReadingOptions::echo);

void writeToErrors(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stderr);
}

Result<Echo> redactingEcho(const LogRequest& request)
{
    const Result<RedactionRules> rules = loadRedactionRules(UserFolders::standard());
    if (!rules)
        return rules.error();
    const auto redactor = std::make_shared<Redactor>(*rules, RedactionScope::Secrets);
    for (const LogCommand& command : request.commands)
        redactor->learn(command.line.toStdString());
    return Echo([redactor](std::string_view lines) { writeToErrors(redactor->redact(lines)); });
}

} // namespace

Result<std::shared_ptr<LogSource>> openLogOf(const Invocation& invocation)
{
    const Result<LogRequest> request = requestOf(invocation, invocation.watch);
    if (!request)
        return request.error();
    ReadingOptions options{.encoding = invocation.encoding,
                           .dateOrder = invocation.dateOrder,
                           .live = invocation.watch || invocation.mode == Invocation::Mode::Records};
    if (!invocation.commands.isEmpty() && invocation.diagnoses()) {
        const Result<Echo> echo = invocation.redact ? redactingEcho(*request) : Echo(writeToErrors);
        if (!echo)
            return echo.error();
        options.echo = *echo;
        // If its reader goes away, only the echo ends.
        surviveClosedPipes();
    }
    // Where signals cannot be deferred, the commands still end with Tracefold.
    if (invocation.startsCommands())
        std::ignore = deferEndSignals();
    return request->open(options);
}

Result<void> checkCommands(const SourceInfo& log)
{
    if (log.command && log.command->verdict == CommandStatus::Verdict::Refused)
        return Error{log.command->text};
    return {};
}

} // namespace tracefold
