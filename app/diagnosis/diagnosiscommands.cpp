// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/diagnosis/diagnosiscommands.h"

#include "app/tabs/logtabs.h"
#include "app/workspace/workspace.h"
#include "core/displaytext.h"
#include "engine/document/logdocument.h"
#include "engine/query/recordquery.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/logpane.h"
#include "widgets/panels/bottomdock.h"
#include "widgets/panels/sidepanel.h"
#include "widgets/panels/timeline.h"

#include <QCoreApplication>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype CopiedLength = 40;

class DiagnosisCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(DiagnosisCommands)

public:
    explicit DiagnosisCommands(Workspace& workspace)
        : QObject(&workspace)
        , m_workspace(workspace)
        , m_panel(workspace.sidePanel())
    {
        connect(&m_panel, &SidePanel::lineRequested, this, [this](LineNumber line) { pane().goToLine(line); });
        connect(&workspace.timeline(), &Timeline::lineRequested, this,
                [this](LineNumber line) { pane().goToLine(line); });
        connect(&m_panel, &SidePanel::copyRequested, this, [this](const QString& text) {
            pane().notify(tr("Copied %1").arg(shortened(text, CopiedLength)));
            pane().copy(text);
        });
        addFilters();
        addButtons();
        addPanelToggles();
        addCauseCommands();
    }

private:
    [[nodiscard]] LogPane& pane() const { return *m_workspace.currentPane(); }
    void addFilters();
    void showOnly(const LineTest& test);
    void addButtons();
    void addPanelToggles();
    void addCauseCommands();

    Workspace& m_workspace;
    SidePanel& m_panel;
    LineTest m_chosen;
};

void DiagnosisCommands::addFilters()
{
    connect(&m_panel, &SidePanel::levelFilterRequested, this, [this](Level level) { showOnly(LevelTest{{level}}); });
    connect(&m_panel, &SidePanel::errorFilterRequested, this,
            [this](const QString& fingerprint, const QString& message) {
                showOnly(ErrorTest{fingerprint, message});
            });
    connect(&m_panel, &SidePanel::valueFilterRequested, this,
            [this](const QString& field, const QString& value) { showOnly(RecordTest{queryFor(field, value)}); });
}

/// It takes the place of what the panel chose before, since two errors or two routes have no line in common.
void DiagnosisCommands::showOnly(const LineTest& test)
{
    Filter filter = pane().filter().filter();
    std::erase_if(filter.rules, [&](const FilterRule& rule) {
        return rule.test == test
            || (!rule.exclude && (rule.test == m_chosen || std::holds_alternative<ErrorTest>(rule.test)));
    });
    filter.rules.push_back({test});
    m_chosen = test;
    pane().filter().setFilter(filter);
}

void DiagnosisCommands::addButtons()
{
    const auto add = [this](const QString& id, const QString& text, const QString& icon, bool needsFailure) {
        if (QAction* action = m_workspace.command(id))
            m_panel.addButton(action, text, icon, needsFailure);
    };
    add(u"report.copyMarkdown"_s, tr("Copy"), u"copy"_s, false);
    add(u"issues.searchWeb"_s, tr("Search the web"), u"web"_s, true);
    add(u"issues.remember"_s, tr("Remember"), u"bookmark"_s, true);
    add(u"report.export"_s, tr("Export"), u"export"_s, false);
}

void DiagnosisCommands::addPanelToggles()
{
    const auto addToggle = [this](const Command& command) {
        QAction* toggle = m_workspace.addCommand(command);
        toggle->setCheckable(true);
        toggle->setChecked(true);
        return toggle;
    };
    QAction* side = addToggle({u"view.sidePanel"_s, Menu::View, 80, tr("Side Panel"), {Qt::Key_F9}});
    connect(side, &QAction::toggled, &m_panel, &QWidget::setVisible);
    QAction* timeline = addToggle({u"view.timeline"_s, Menu::View, 80, tr("Overview Strip")});
    connect(timeline, &QAction::toggled, &m_workspace.timeline(), &Timeline::setWanted);

    BottomDock* dock = &m_workspace.bottomDock();
    QAction* bottom
        = addToggle({u"view.bottomPanel"_s, Menu::View, 80, tr("Bottom Panel"), {Qt::CTRL | Qt::Key_J}, {}, false});
    const auto followDock = [dock, bottom] {
        bottom->setEnabled(dock->hasAvailablePage());
        bottom->setChecked(!dock->isHidden());
    };
    connect(bottom, &QAction::triggered, dock, &BottomDock::setOpen);
    connect(dock, &BottomDock::stateChanged, this, followDock);
    followDock();

    m_workspace.addCommand({u"view.nextPanel"_s, Menu::View, 80, tr("Focus Next Panel"), {Qt::Key_F6}}, [this, dock] {
        const QWidget* focus = m_workspace.window()->focusWidget();
        const bool inSide = m_panel.isAncestorOf(focus);
        const bool inDock = dock->isAncestorOf(focus);
        if (!inSide && !inDock && m_panel.isVisible())
            m_panel.setFocus(Qt::ShortcutFocusReason);
        else if (!inDock && dock->isVisible())
            dock->setFocus(Qt::ShortcutFocusReason);
        else
            pane().setFocus(Qt::ShortcutFocusReason);
    });
}

void DiagnosisCommands::addCauseCommands()
{
    QAction* go = m_workspace.addCommand({u"go.diagnosis"_s, Menu::Go, 0, tr("&Diagnosis"), {Qt::Key_D}, u"error"_s},
                                         [this] { m_panel.showFailure(0); });
    m_workspace.addCommand({u"cause.choose"_s, Menu::Edit, 60, tr("Make This Line the Cause")},
                           [this] { pane().document().setChosenCause(pane().cursorLine()); });
    QAction* reset = m_workspace.addCommand({u"cause.reset"_s, Menu::Edit, 60, tr("Undo the Choice of Cause")},
                                            [this] { pane().document().setChosenCause({}); });
    connect(&m_panel, &SidePanel::causeResetRequested, reset, &QAction::trigger);
    connect(&m_workspace.tabs(), &LogTabs::currentUpdated, this, [this, go, reset] {
        const LogPane* current = m_workspace.currentPane();
        go->setEnabled(current && m_panel.shownFinding());
        reset->setEnabled(current && current->document().chosenCause());
    });

    connect(&m_workspace, &Workspace::paneOpened, this, [this, reset](LogPane* opened) {
        connect(opened, &LogPane::contextMenuOpening, this, [opened, reset](QMenu* menu, LineNumber line) {
            menu->addSeparator();
            if (opened->document().chosenCause() != line)
                menu->addAction(tr("Make This Line the Cause"), opened,
                                [opened, line] { opened->document().setChosenCause(line); });
            if (opened->document().chosenCause())
                menu->addAction(reset);
        });
    });
}

} // namespace

void addDiagnosisCommands(Workspace& workspace)
{
    new DiagnosisCommands(workspace);
}

} // namespace tracefold
