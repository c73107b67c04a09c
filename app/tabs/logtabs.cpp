// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/tabs/logtabs.h"

#include "app/tabs/logtab.h"
#include "core/commandstatus.h"
#include "engine/document/logdocument.h"
#include "engine/exec/logrequest.h"
#include "engine/model/phrases.h"
#include "engine/runs/findruns.h"
#include "engine/runs/runwatcher.h"
#include "widgets/logview/logpane.h"
#include "widgets/panels/messagebar.h"
#include "widgets/runs/runspage.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QDir>
#include <QMouseEvent>
#include <QPointer>
#include <QTabBar>

#include <array>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int MaxLabelWidth = 260;
constexpr qsizetype MaxTipPaths = 8;

QString iconOf(RunAlert::Kind kind)
{
    static constexpr std::array Names{"error"_L1, "question"_L1, "warning"_L1, "success"_L1};
    return Names.at(static_cast<std::size_t>(kind));
}

/// For a tab that shows no failure.
QString calmIconOf(const LogTab& tab)
{
    if (tab.runsCommand())
        return u"live"_s;
    if (!tab.command())
        return u"log"_s;
    const CommandStatus::Verdict verdict = tab.command()->verdict;
    return verdict == CommandStatus::Verdict::Refused || verdict == CommandStatus::Verdict::BrokeOff ? u"warning"_s
                                                                                                     : u"terminal"_s;
}

} // namespace

LogTabs::LogTabs(std::shared_ptr<KnowledgeBase> knowledge)
    : m_knowledge(std::move(knowledge))
{
    setAccessibleName(tr("Open logs"));
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->installEventFilter(this);
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(all().at(index)); });
    connect(this, &QTabWidget::currentChanged, this, &LogTabs::currentUpdated);
}

LogTab* LogTabs::current() const
{
    return qobject_cast<LogTab*>(currentWidget());
}

QList<LogTab*> LogTabs::all() const
{
    QList<LogTab*> tabs;
    for (int index = 0; index < count(); ++index)
        tabs.append(qobject_cast<LogTab*>(widget(index)));
    return tabs;
}

QString LogTabs::title() const
{
    const LogTab* shown = current();
    if (!shown)
        return {};
    if (const auto alert = shown->watcher().alert())
        return u"[%1] %2"_s.arg(alert->title(), shown->name());
    for (const LogTab* tab : all()) {
        if (const auto alert = tab->watcher().alert())
            return u"[%1: %2] %3"_s.arg(alert->title(), tab->name(), shown->name());
    }
    return shown->name();
}

LogTab* LogTabs::openFile(const QString& path, std::optional<LineNumber> line, const QString& encoding)
{
    LogTab* tab = openJoined({path}, encoding);
    if (line)
        tab->pane().goToLine(*line);
    else if (!tab->path().isEmpty())
        emit pathOpened(tab);
    return tab;
}

LogTab* LogTabs::openJoined(const QStringList& paths, const QString& encoding)
{
    QStringList cleanPaths;
    for (const QString& path : paths)
        cleanPaths.append(path == "-"_L1 ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    cleanPaths.removeDuplicates();
    const QList<LogTab*> tabs = all();
    const auto open = std::ranges::find(tabs, cleanPaths, &LogTab::paths);
    LogTab* tab = open == tabs.end() ? makeTab() : *open;
    if (open == tabs.end())
        tab->open(cleanPaths, encoding);
    else if (tab->changedOnDisk() || !encoding.isEmpty())
        tab->reload(encoding.isEmpty() ? tab->encoding() : encoding);
    showTab(tab);
    return tab;
}

void LogTabs::join(const QList<LogTab*>& tabs)
{
    QStringList paths;
    for (const LogTab* tab : tabs)
        paths += tab->paths();
    if (paths.size() < 2)
        return;
    const LogTab* joined = openJoined(paths);
    for (LogTab* tab : tabs) {
        if (tab != joined && !tab->paths().isEmpty())
            closeTab(tab);
    }
}

void LogTabs::offerJoining(const QList<LogTab*>& tabs)
{
    QStringList paths;
    for (const LogTab* tab : tabs)
        paths += tab->paths();
    if (tabs.size() < 2 || paths.size() < 2)
        return;
    const QList<QPointer<LogTab>> offered(tabs.begin(), tabs.end());
    const auto accept = [this, offered] {
        QList<LogTab*> open = all();
        open.removeIf([&offered](LogTab* tab) { return !offered.contains(tab); });
        join(open);
    };
    m_relating.start([paths, offered, accept](const JobContext& context) {
        if (!mayBeOneJob(paths))
            return;
        context.post([offered, accept] {
            if (const LogTab* last = offered.last())
                last->messages().offer(tr("Are these %1 logs from one job?").arg(offered.size()), tr("Open as One Job"),
                                       accept);
        });
    });
}

LogTab* LogTabs::openText(const QString& name, const QString& text)
{
    LogTab* tab = makeTab();
    tab->document().openText(name, text);
    showTab(tab);
    return tab;
}

LogTab* LogTabs::openStreams(const LogRequest& request, const QString& encoding)
{
    LogTab* tab = makeTab();
    tab->openStreams(request, encoding);
    if (!request.commands.isEmpty())
        emit commandsStarted(tab);
    showTab(tab);
    return tab;
}

void LogTabs::closeTab(LogTab* tab)
{
    emit tabClosing(tab);
    tab->disconnect(this);
    tab->watcher().disconnect(this);
    tab->abandon();
    removeTab(indexOf(tab));
    tab->deleteLater();
    updateLabels();
}

bool LogTabs::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == tabBar() && event->type() == QEvent::MouseButtonRelease) {
        const auto* release = static_cast<QMouseEvent*>(event);
        const int index = tabBar()->tabAt(release->position().toPoint());
        if (release->button() == Qt::MiddleButton && index >= 0) {
            closeTab(all().at(index));
            return true;
        }
    }
    return QTabWidget::eventFilter(watched, event);
}

LogTab* LogTabs::makeTab()
{
    auto* tab = new LogTab(m_knowledge);
    connect(tab, &LogTab::changed, this, [this, tab] {
        updateMark(*tab);
        if (tab == current())
            emit currentUpdated();
    });
    connect(&tab->watcher(), &RunWatcher::changed, this, &LogTabs::currentUpdated);
    connect(tab, &LogTab::opened, this, [this, tab] {
        updateLabels();
        if (!tab->path().isEmpty())
            emit fileOpened(tab->path());
    });
    connect(tab, &LogTab::openFailed, this, [this, tab](const QString& message) {
        closeTab(tab);
        emit openFailed(message);
    });
    emit tabAdded(tab);
    return tab;
}

void LogTabs::showTab(LogTab* tab)
{
    if (indexOf(tab) < 0)
        addTab(tab, {});
    updateLabels();
    updateMark(*tab);
    setCurrentWidget(tab);
    tab->setFocus();
}

void LogTabs::updateLabels()
{
    const QList<LogTab*> tabs = all();
    QHash<QString, int> namesakes;
    for (const LogTab* tab : tabs)
        ++namesakes[tab->name()];
    for (int index = 0; const LogTab* tab : tabs) {
        // Logs of the same name are told apart by their folders.
        const bool withFolder = namesakes[tab->name()] > 1 && !tab->path().isEmpty();
        const QString name = withFolder ? QFileInfo(tab->path()).dir().dirName() + u'/' + tab->name() : tab->name();
        const QString label = withoutMnemonics(fontMetrics().elidedText(name, Qt::ElideMiddle, MaxLabelWidth));
        // Each change lays out every tab again.
        if (tabText(index) != label)
            setTabText(index, label);
        ++index;
    }
}

void LogTabs::updateMark(const LogTab& tab)
{
    const int index = indexOf(&tab);
    if (index < 0)
        return;
    const bool failed = tab.document().snapshot()->analysis->diagnosis.outcome == Outcome::Failed;
    const std::optional<RunAlert> alert = tab.watcher().alert();
    const QString outcome = alert ? u'\n' + alert->title() : failed ? u'\n' + outcomeText(Outcome::Failed) : QString();
    if (const QString icon = alert ? iconOf(alert->kind)
            : failed               ? u"error"_s
                                   : calmIconOf(tab);
        tabIcon(index).name() != icon)
        setTabIcon(index, themedIcon(icon));
    setTabToolTip(
        index,
        plainToolTip((tab.paths().isEmpty() ? tab.name() : tab.paths().mid(0, MaxTipPaths).join(u'\n')) + outcome));
    tabBar()->setAccessibleTabName(index, tab.name() + outcome);
}

} // namespace tracefold

#include "moc_logtabs.cpp"
