// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/launch/launch.h"

#include "app/cli/terminal.h"
#include "app/launch/singleinstance.h"
#include "app/settings/preferences.h"
#include "app/tabs/goodrunchoice.h"
#include "app/tabs/logtab.h"
#include "app/tabs/logtabs.h"
#include "app/window/mainwindow.h"
#include "app/window/session.h"
#include "core/posix/system.h"
#include "core/userfolders.h"
#include "engine/exec/logrequest.h"
#include "engine/notes/notebook.h"
#include "engine/sources/joblayout.h"
#include "widgets/runs/runspage.h"

#include <QApplication>
#include <QFileInfo>
#include <QSocketNotifier>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// Standard input, /dev/stdin and a shell's <(command) mean something else in another process.
bool belongsToThisProcess(const LogLocation& log)
{
    return log.path == "-"_L1 || log.path.startsWith("/proc/self/"_L1) || log.path.startsWith("/dev/fd/"_L1)
        || log.path == "/dev/stdin"_L1;
}

bool wantsRunningWindow(const UserFolders& folders)
{
    return Preferences::read(SettingsFile(folders.config, Preferences::FileName)).openInRunningWindow;
}

/// A line asks for a tab, and so does what cannot be read twice.
bool mayBeRun(const LogLocation& log)
{
    const QFileInfo file(log.path);
    return !log.line && !belongsToThisProcess(log) && (file.isFile() || file.isDir());
}

/// The logs that need commands or are merged as they come, one for each tab. Their paths are taken from \a logs.
Result<QList<LogRequest>> takeStreams(const Invocation& invocation, std::vector<LogLocation>& logs)
{
    const Result<LogRequest> all = requestOf(invocation, true);
    if (!all)
        return all.error();
    if (invocation.join && all->needsStreams()) {
        logs.clear();
        return QList{*all};
    }
    const auto remote
        = static_cast<qsizetype>(std::erase_if(logs, [](const LogLocation& log) { return isRemoteAddress(log.path); }));
    QList<LogRequest> streams;
    for (const LogCommand& command : all->commands.first(remote))
        streams.append({.commands = {command}});
    if (!invocation.commands.isEmpty())
        streams.append({.commands = all->commands.mid(remote)});
    return streams;
}

/// A later launch can send a \a request, but never \a streams.
void open(const Workspace& workspace, const OpenRequest& request, const QList<LogRequest>& streams = {})
{
    QList<LogTab*> tabs;
    QStringList paths;
    std::ranges::transform(request.logs, std::back_inserter(paths), &LogLocation::path);
    const bool several = !request.join && paths.size() > 1 && std::ranges::all_of(request.logs, mayBeRun);
    if (request.runs || (several && !lookLikeOneJob(paths))) {
        workspace.tabs().openRuns(
            {paths, request.encoding, request.baseline.isEmpty() ? QStringList() : QStringList{request.baseline}});
    } else if (several || (request.join && (paths.size() > 1 || std::ranges::any_of(request.logs, mayBeRun)))) {
        tabs.append(workspace.tabs().openJoined(paths, request.encoding));
    } else {
        for (const LogLocation& log : request.logs)
            tabs.append(workspace.tabs().openFile(log.path, log.line, request.encoding));
    }
    workspace.tabs().offerJoining(tabs);
    for (const LogRequest& stream : streams)
        tabs.append(workspace.tabs().openStreams(stream, request.encoding));
    if (request.baseline.isEmpty())
        return;
    for (const LogTab* tab : std::as_const(tabs))
        tab->goodRun().choosePath(request.baseline);
}

void bringForward(QWidget& window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

void saveNotesOnSignal(MainWindow& window)
{
    constexpr std::chrono::milliseconds KeysOnTheirWay{100};
    auto* signal = new QSocketNotifier(deferEndSignals(), QSocketNotifier::Read, &window);
    QObject::connect(signal, &QSocketNotifier::activated, &window, [&window, signal, pause = KeysOnTheirWay] {
        signal->setEnabled(false);
        QTimer::singleShot(pause, &window, [&window] {
            for (Notebook* notebook : window.workspace().findChildren<Notebook*>()) {
                if (const auto flushed = notebook->flush(); !flushed)
                    warn(flushed.error().message);
            }
            endByDeferredSignal();
        });
    });
}

} // namespace

int runWindow(const Invocation& invocation)
{
    QGuiApplication::setDesktopFileName(u"tracefold"_s);
    OpenRequest request{.encoding = invocation.encoding, .join = invocation.join, .runs = invocation.runs};
    if (!invocation.baseline.isEmpty())
        request.baseline = QFileInfo(invocation.baseline).absoluteFilePath();
    std::ranges::transform(invocation.paths, std::back_inserter(request.logs), locationOf);
    const Result<QList<LogRequest>> streams = takeStreams(invocation, request.logs);
    if (!streams)
        return fail(streams.error());

    const UserFolders folders = UserFolders::standard();
    SingleInstance instance(folders.config);
    // A command needs this process's folder and environment.
    const bool separate
        = invocation.newWindow || !streams->isEmpty() || std::ranges::any_of(request.logs, belongsToThisProcess);
    const bool first = !separate && instance.claim();
    if (!first && !separate && invocation.theme.isEmpty() && wantsRunningWindow(folders) && instance.handOver(request))
        return ExitDone;

    MainWindow window(folders);
    QObject::connect(&instance, &SingleInstance::requested, &window, [&window](const OpenRequest& later) {
        open(window.workspace(), later);
        bringForward(window);
    });
    QObject::connect(&window, &MainWindow::closing, &window, [&window, first] {
        saveLayout(window);
        if (first)
            saveTabs(window.workspace());
    });
    if (!invocation.theme.isEmpty())
        window.workspace().themes().setTheme(themeNamed(invocation.theme));
    restoreLayout(window);
    if (first && request.logs.empty() && Preferences::read(window.workspace().settings()).restoreTabs)
        restoreTabs(window.workspace());
    open(window.workspace(), request, *streams);
    saveNotesOnSignal(window);
    window.show();
    return QApplication::exec();
}

} // namespace tracefold
