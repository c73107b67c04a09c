// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/exec/logrequest.h"

#include "engine/exec/mergedstreams.h"
#include "engine/sources/openlog.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace tracefold {

Result<LogRequest> LogRequest::of(const QStringList& paths, bool follow)
{
    LogRequest request;
    for (const QString& path : paths) {
        if (!isRemoteAddress(path))
            request.paths.append(path);
        else if (const Result<LogCommand> command = remoteFileCommand(path, follow))
            request.commands.append(*command);
        else
            return command.error();
    }
    return request;
}

bool LogRequest::needsStreams() const
{
    return !commands.isEmpty() || (paths.size() > 1 && std::ranges::any_of(paths, isStream));
}

QString LogRequest::name() const
{
    const qsizetype count = commands.size() + paths.size();
    if (commands.isEmpty())
        return QCoreApplication::translate("LogRequest", "%1 merged inputs").arg(count);
    const QString& first = commands.first().name;
    return count == 1 ? first
                      : QCoreApplication::translate("OpenLog", "%1 and %2 more").arg(first, QString::number(count - 1));
}

Result<std::shared_ptr<LogSource>> LogRequest::open(const ReadingOptions& options) const
{
    if (!needsStreams())
        return openLogs(paths, options.encoding, options.dateOrder);
    if (const Result<void> known = checkEncoding(name(), options.encoding); !known)
        return known.error();
    std::vector<std::shared_ptr<LogSource>> sources;
    for (const QString& path : paths) {
        const auto source = openLog(path, options.encoding, options.dateOrder);
        if (!source)
            return source.error();
        sources.push_back(*source);
    }
    for (const LogCommand& command : commands)
        sources.push_back(openCommand(command, options));
    return sources.size() == 1 ? sources.front() : mergeStreams(sources, {.name = name()}, options);
}

bool isStream(const QString& path)
{
    return path == "-"_L1 || isPipe(path);
}

} // namespace tracefold
