// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/watchcommand.h"

#include "app/cli/commandline.h"
#include "app/cli/openinvocation.h"
#include "app/cli/terminal.h"
#include "core/commandstatus.h"
#include "core/displaytext.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/document/logdocument.h"
#include "engine/exec/logrequest.h"
#include "engine/export/runnercommands.h"
#include "engine/redaction/redactor.h"
#include "engine/runs/findruns.h"
#include "engine/runs/runwatcher.h"

#include <QDirIterator>
#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct WatchCommand
{
    Q_DECLARE_TR_FUNCTIONS(WatchCommand)
};

constexpr std::chrono::milliseconds WaitInterval{250};
constexpr qsizetype MaxTextLength = 400;

/// Whether \a path is missing, or a folder in which nothing has been written.
bool isYetToCome(const QString& path)
{
    std::error_code error;
    const std::filesystem::file_type type
        = std::filesystem::status(QFile::encodeName(path).toStdString(), error).type();
    if (type != std::filesystem::file_type::directory)
        return type == std::filesystem::file_type::not_found && error == std::errc::no_such_file_or_directory
            && path != "-"_L1;
    for (QDirIterator files(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        if (files.nextFileInfo().size() > 0)
            return false;
    }
    return QFileInfo(path).isReadable();
}

void waitFor(const QString& path)
{
    if (isYetToCome(path))
        warn(WatchCommand::tr("Waiting for %1 to be written.").arg(path));
    while (isYetToCome(path))
        QThread::sleep(WaitInterval);
}

} // namespace

QByteArray WatchedRun::withAlert(const QByteArray& output, bool json, Redactor* redactor) const
{
    const QString text = redactor ? redactor->redact(alert.text) : alert.text;
    if (json) {
        QJsonObject object = QJsonDocument::fromJson(output).object();
        object.insert("watch"_L1, QJsonObject{{u"event"_s, alert.key()}, {u"text"_s, text}});
        return jsonWithoutRunnerCommands(QJsonDocument(object).toJson());
    }
    if (alert.kind == RunAlert::Kind::Failed)
        return output;
    const QString line = text.isEmpty()
        ? alert.title()
        : alert.title() + u": "_s + shortened(text, MaxTextLength).removeIf(isUnprintable);
    return linesWithoutRunnerCommands(line + u"\n\n"_s).toUtf8() + output;
}

Result<WatchedRun> watchRun(const Invocation& invocation)
{
    const auto knowledge = std::make_shared<KnowledgeBase>(UserFolders::standard());
    // What would keep the result from being printed is better known before the wait.
    if (const auto rules = loadRedactionRules(knowledge->folders()); invocation.redact && !rules)
        return rules.error();
    LogDocument document(knowledge);
    if (!invocation.baseline.isEmpty()) {
        const auto baseline = loadBaseline(invocation.baseline, *knowledge);
        if (!baseline)
            return baseline.error();
        document.setBaseline(*baseline);
    }
    const Result<LogRequest> request = requestOf(invocation, true);
    if (!request)
        return request.error();
    std::ranges::for_each(request->paths, waitFor);
    if (!invocation.join && !request->needsStreams() && findRuns(invocation.paths, RunSplit::Detect).runs.size() > 1)
        return Error{WatchCommand::tr("--watch follows one run, but these are several. Name one, or add --join.")};

    Result<WatchedRun> outcome = Error();
    QEventLoop loop;
    QObject::connect(new RunWatcher(document), &RunWatcher::happened, &loop, [&](const RunAlert& alert) {
        outcome = WatchedRun{document.snapshot(), alert};
        loop.quit();
    });
    QObject::connect(&document, &LogDocument::failed, &loop, [&](const QString& message) {
        outcome = Error{message};
        loop.quit();
    });
    QObject::connect(&document, &LogDocument::snapshotReady, &loop, [&] {
        const auto command = document.snapshot()->source.command;
        if (command && command->wasCalledOff()) {
            outcome = Error{command->text};
            loop.quit();
        }
    });
    document.setDateOrder(invocation.dateOrder);
    document.setFollowing(true);
    if (request->needsStreams())
        document.openOnce(request->name(), [invocation](DateOrder) { return openLogOf(invocation); });
    else
        document.openFiles(invocation.paths, invocation.encoding);
    loop.exec();
    return outcome;
}

} // namespace tracefold
