// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/session.h"

#include "app/tabs/logtab.h"
#include "app/tabs/logtabs.h"
#include "app/window/mainwindow.h"
#include "engine/document/logdocument.h"
#include "widgets/logview/logpane.h"
#include "widgets/runs/runspage.h"

#include <QAction>
#include <QFileInfo>
#include <QJsonArray>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr auto LayoutKey = "layout"_L1;
constexpr auto TabsKey = "tabs"_L1;
constexpr auto RunsKey = "runs"_L1;
constexpr std::array Toggles{"view.sidePanel"_L1, "view.timeline"_L1};

QString toText(const QByteArray& state)
{
    return QString::fromLatin1(state.toBase64());
}

QByteArray toState(const QJsonValue& text)
{
    return QByteArray::fromBase64(text.toString().toLatin1());
}

QStringList existing(QStringList paths)
{
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile() && !QFileInfo(path).isDir(); });
    return paths;
}

/// The cursor, unless the reader has scrolled away from it.
LineNumber readersPlace(const LogPane& pane)
{
    const LineRange screen = pane.linesOnScreen();
    return !pane.isVisible() || screen.empty() || screen.contains(pane.cursorLine()) ? pane.cursorLine() : screen.begin;
}

} // namespace

void saveLayout(MainWindow& window)
{
    QJsonObject layout{{"geometry"_L1, toText(window.saveGeometry())}};
    for (const QSplitter* splitter : window.splitters())
        layout.insert(splitter->objectName(), toText(splitter->saveState()));
    for (const QLatin1StringView id : Toggles)
        layout.insert(id, window.workspace().command(id)->isChecked());
    window.workspace().history().setValue(LayoutKey, layout);
}

void restoreLayout(MainWindow& window)
{
    const QJsonObject layout = window.workspace().history().value(LayoutKey).toObject();
    if (layout.isEmpty())
        return;
    window.restoreGeometry(toState(layout["geometry"_L1]));
    for (QSplitter* splitter : window.splitters())
        splitter->restoreState(toState(layout[splitter->objectName()]));
    for (const QLatin1StringView id : Toggles)
        window.workspace().command(id)->setChecked(layout[id].toBool(true));
}

void saveTabs(Workspace& workspace)
{
    QJsonArray tabs;
    for (const LogTab* tab : workspace.tabs().all()) {
        if (tab->paths().isEmpty())
            continue;
        tabs.append(QJsonObject{{"path"_L1, tab->path()},
                                {"paths"_L1, QJsonArray::fromStringList(tab->document().snapshot()->source.paths)},
                                {"encoding"_L1, tab->encoding()},
                                {"stamp"_L1, tab->stamp()},
                                {"line"_L1, qint64{oneBased(readersPlace(tab->pane()))}},
                                {"current"_L1, tab == workspace.tabs().current()}});
    }
    workspace.history().setValue(TabsKey, tabs);
    const RunsSource& runs = workspace.runsPage().source();
    workspace.history().setValue(RunsKey,
                                 QJsonObject{{"paths"_L1, QJsonArray::fromStringList(runs.paths)},
                                             {"encoding"_L1, runs.encoding},
                                             {"baseline"_L1, QJsonArray::fromStringList(runs.baseline)}});
}

void restoreTabs(Workspace& workspace)
{
    const QJsonValue runs = workspace.history().value(RunsKey);
    if (const QStringList paths = existing(runs["paths"_L1].toVariant().toStringList()); !paths.isEmpty())
        workspace.tabs().openRuns(
            {paths, runs["encoding"_L1].toString(), existing(runs["baseline"_L1].toVariant().toStringList())});
    LogTab* current = nullptr;
    for (const QJsonValue stored : workspace.history().value(TabsKey).toArray()) {
        const QStringList paths
            = existing(stored["paths"_L1].toVariant().toStringList() << stored["path"_L1].toString());
        if (paths.isEmpty())
            continue;
        LogTab* tab = workspace.tabs().openJoined(paths, stored["encoding"_L1].toString());
        const qint64 line = stored["line"_L1].toInteger();
        if (line > 1 && tab->stamp() == stored["stamp"_L1].toString())
            tab->pane().goToLine({line - 1});
        if (stored["current"_L1].toBool())
            current = tab;
    }
    if (current) {
        workspace.tabs().setCurrentWidget(current);
        current->setFocus();
    }
}

} // namespace tracefold
