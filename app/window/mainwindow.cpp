// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/mainwindow.h"

#include "app/tabs/logtab.h"
#include "app/tabs/logtabs.h"
#include "app/window/features.h"
#include "engine/document/logdocument.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/logpane.h"
#include "widgets/panels/bottomdock.h"
#include "widgets/panels/messagebar.h"
#include "widgets/panels/sidepanel.h"
#include "widgets/panels/statusline.h"
#include "widgets/panels/timeline.h"
#include "widgets/panels/welcomepage.h"
#include "widgets/runs/runspage.h"
#include "widgets/style/icons.h"

#include <QBoxLayout>
#include <QScreen>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr QSize FirstSize{1400, 860};
/// For the title bar and borders, whose size is not known until the window is shown.
constexpr QSize FrameRoom{8, 40};
constexpr int SidePanelWidth = 440;
constexpr int BottomDockHeight = 220;
constexpr int RunsHeight = 240;

QWidget* stacked(std::initializer_list<QWidget*> widgets, const QWidget* fixed)
{
    auto* stack = new QWidget;
    auto* layout = new QVBoxLayout(stack);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == fixed ? 0 : 1);
    return stack;
}

void split(QSplitter& splitter, QWidget* main, QWidget* aside, int asideSize)
{
    splitter.addWidget(main);
    splitter.addWidget(aside);
    splitter.setChildrenCollapsible(false);
    splitter.setStretchFactor(0, 1);
    splitter.setSizes({1, asideSize});
}

} // namespace

MainWindow::MainWindow(const UserFolders& folders)
    : m_workspace(*this, folders)
    , m_pages(new QSplitter(Qt::Vertical))
    , m_logArea(new QSplitter)
    , m_logColumn(new QSplitter(Qt::Vertical))
{
    setWindowIcon(themedIcon(u"tracefold"_s));
    layOut();

    const auto warn = [this](const QString& message) { m_workspace.showMessage(Tone::Warning, message); };
    for (const SettingsFile* file : {&m_workspace.settings(), &m_workspace.history()}) {
        connect(file, &SettingsFile::saveFailed, this, warn);
        if (!file->problem().isEmpty())
            warn(file->problem());
    }
    const LogTabs* tabs = &m_workspace.tabs();
    connect(tabs, &LogTabs::openFailed, this,
            [this](const QString& text) { m_workspace.showMessage(Tone::Error, text); });
    connect(tabs, &LogTabs::tabAdded, this, [this](const LogTab* tab) { adoptPane(&tab->pane()); });
    connect(tabs, &LogTabs::currentUpdated, this, &MainWindow::showCurrentLog);
    connect(&m_workspace.runsPage(), &RunsPage::tableReplaced, this, &MainWindow::showCurrentLog);

    addFeatures(m_workspace);
    showCurrentLog();
}

MainWindow::~MainWindow()
{
    // Panes and features refer to each other and to the members, which die before Qt deletes the child widgets.
    LogTabs& tabs = m_workspace.tabs();
    for (LogTab* tab : tabs.all())
        tabs.closeTab(tab);
    qDeleteAll(tabs.findChildren<LogTab*>());
    tabs.disconnect(this);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    emit closing();
    QMainWindow::closeEvent(event);
}

void MainWindow::layOut()
{
    m_logColumn->setObjectName("logColumn"_L1);
    m_logArea->setObjectName("logArea"_L1);
    QWidget* timeline = &m_workspace.timeline();
    QWidget* messages = &m_workspace.messages();
    split(*m_logColumn, stacked({&m_workspace.tabs(), timeline}, timeline), &m_workspace.bottomDock(),
          BottomDockHeight);
    split(*m_logArea, m_logColumn, &m_workspace.sidePanel(), SidePanelWidth);
    split(*m_pages, &m_workspace.runsPage(), m_logArea, 0);
    m_pages->setStretchFactor(0, 0);
    m_pages->setStretchFactor(1, 1);
    m_pages->setSizes({RunsHeight, FirstSize.height()});
    setCentralWidget(stacked({messages, &m_workspace.welcomePage(), m_pages}, messages));
    setStatusBar(&m_workspace.statusLine());
    resize(FirstSize.boundedTo(screen()->availableSize() - FrameRoom));
}

void MainWindow::adoptPane(LogPane* pane)
{
    connect(pane, &LogPane::viewChanged, this, &MainWindow::showCurrentView);
    connect(pane, &LogPane::cursorMoved, this, &MainWindow::showCurrentView);
    emit m_workspace.paneOpened(pane);
}

void MainWindow::showCurrentLog()
{
    const LogTab* tab = m_workspace.tabs().current();
    LogPane* pane = m_workspace.currentPane();
    m_logArea->setVisible(tab != nullptr);
    const bool isEmpty = !tab && m_workspace.runsPage().isHidden();
    m_pages->setVisible(!isEmpty);
    m_workspace.welcomePage().setVisible(isEmpty);
    m_workspace.statusLine().setVisible(tab != nullptr);
    // Qt would take [*] for the place of its "modified" mark.
    setWindowTitle(tab ? m_workspace.tabs().title().replace("[*]"_L1, "[*][*]"_L1) + u" — Tracefold"_s
                       : u"Tracefold"_s);

    const bool switched = std::exchange(m_announcedPane, pane) != pane;
    if (switched)
        m_workspace.sidePanel().clear();
    m_workspace.timeline().setSnapshot(tab ? tab->document().snapshot() : nullptr);
    if (tab)
        m_workspace.sidePanel().setSnapshot(tab->document().snapshot(), tab->document().busy());
    else if (isEmpty)
        m_workspace.welcomePage().setFocus();
    showCurrentView();
    m_workspace.commands().setLogOpen(tab != nullptr);
    if (switched)
        emit m_workspace.currentPaneChanged(pane);
}

void MainWindow::showCurrentView()
{
    const LogPane* pane = m_workspace.currentPane();
    m_workspace.statusLine().describe(pane);
    m_workspace.timeline().setFilter(pane ? pane->filter().lines() : nullptr);
    if (pane)
        m_workspace.timeline().setView(pane->linesOnScreen());
}

} // namespace tracefold

#include "moc_mainwindow.cpp"
