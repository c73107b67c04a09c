// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/plots/plotcommands.h"

#include "app/workspace/saving.h"
#include "app/workspace/workspace.h"
#include "engine/document/knowledgebase.h"
#include "widgets/logview/logpane.h"
#include "widgets/panels/bottomdock.h"
#include "widgets/plots/metricspage.h"
#include "widgets/plots/patterndialog.h"
#include "widgets/plots/timelinepage.h"

#include <QFileDialog>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

class PlotCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(PlotCommands)

public:
    explicit PlotCommands(Workspace& workspace)
        : QObject(&workspace)
        , m_workspace(workspace)
        , m_dock(workspace.bottomDock())
        , m_timeline(new TimelinePage)
        , m_metrics(new MetricsPage)
    {
        m_dock.addPage(m_timeline, tr("Timeline"));
        m_dock.addPage(m_metrics, tr("Metrics"));
        addCommands();
        for (PlotPage* page : pages()) {
            connect(&workspace, &Workspace::currentPaneChanged, page, &PlotPage::setPane);
            connect(page, &PlotPage::contentChanged, this, &PlotCommands::offerPages);
        }
        connect(&workspace, &Workspace::currentPaneChanged, this, [this] {
            m_metricsAsked = false;
            offerPages();
        });
        connect(&m_dock, &BottomDock::currentChanged, this, &PlotCommands::enableCommands);
        connect(&m_dock, &BottomDock::stateChanged, this, &PlotCommands::enableCommands);
        enableCommands();
    }

private:
    [[nodiscard]] std::array<PlotPage*, 2> pages() const { return {m_timeline, m_metrics}; }
    /// Null unless the bottom panel shows one.
    [[nodiscard]] PlotPage* shownPage() const
    {
        return m_dock.isHidden() ? nullptr : qobject_cast<PlotPage*>(m_dock.currentWidget());
    }
    void addCommands();
    void offerPages();
    void enableCommands();
    void show(PlotPage* page);
    void editPatterns();
    void save(const QString& suffix, const QString& kind, const PlotPage::Saver& saver);

    Workspace& m_workspace;
    BottomDock& m_dock;
    TimelinePage* m_timeline;
    MetricsPage* m_metrics;
    /// The page stays, though the log has no metrics.
    bool m_metricsAsked = false;
    /// Those that act on the plot that is shown.
    QList<QAction*> m_plotActions;
};

void PlotCommands::addCommands()
{
    m_workspace.addCommand({u"plot.timeline"_s, Menu::View, 85, tr("Timeline Plot"), {Qt::ALT | Qt::Key_T}},
                           [this] { show(m_timeline); });
    m_workspace.addCommand({u"plot.metrics"_s, Menu::View, 85, tr("Metrics Plot"), {Qt::ALT | Qt::Key_M}},
                           [this] { show(m_metrics); });
    QAction* table = m_workspace.addCommand({u"plot.table"_s, Menu::View, 85, tr("Plot as Table"), {}, {}, false});
    table->setCheckable(true);
    connect(table, &QAction::toggled, this, [this](bool shown) {
        for (PlotPage* page : pages())
            page->setTableShown(shown);
        if (PlotPage* page = shownPage())
            page->setFocus(Qt::ShortcutFocusReason);
    });
    QAction* png = m_workspace.addCommand({u"plot.savePng"_s, Menu::File, 25, tr("Save Plot as PNG…"), {}, {}, false},
                                          [this] { save(u"png"_s, tr("PNG picture"), shownPage()->pngSaver()); });
    QAction* csv
        = m_workspace.addCommand({u"plot.saveCsv"_s, Menu::File, 25, tr("Save Plot Data as CSV…"), {}, {}, false},
                                 [this] { save(u"csv"_s, tr("CSV table"), shownPage()->csvSaver()); });
    QAction* patterns = m_workspace.addCommand(
        {u"plot.patterns"_s, Menu::Library, 60, tr("Metric Patterns…"), {}, {}, false}, [this] { editPatterns(); });
    m_plotActions = {table, png, csv};
    for (PlotPage* page : pages())
        page->menu().addActions(m_plotActions);
    m_metrics->menu().addSeparator();
    m_metrics->menu().addAction(patterns);
}

void PlotCommands::offerPages()
{
    using Offer = BottomDock::Offer;
    const bool open = m_workspace.currentPane() != nullptr;
    const auto offerOf = [open](bool available, bool telling) {
        return !open || !available ? Offer::None : (telling ? Offer::Show : Offer::Keep);
    };
    m_dock.offerPage(m_timeline, offerOf(true, m_timeline->isTelling()));
    m_dock.offerPage(m_metrics, offerOf(m_metrics->hasMetrics() || m_metricsAsked, m_metrics->isTelling()));
    enableCommands();
}

void PlotCommands::enableCommands()
{
    for (QAction* action : std::as_const(m_plotActions))
        action->setEnabled(shownPage() && shownPage()->hasPlot());
}

void PlotCommands::show(PlotPage* page)
{
    m_metricsAsked = m_metricsAsked || page == m_metrics;
    offerPages();
    m_dock.raisePage(page);
    page->setFocus(Qt::ShortcutFocusReason);
}

void PlotCommands::editPatterns()
{
    const LogPane* pane = m_workspace.currentPane();
    auto* dialog = new PatternDialog(m_workspace.knowledge()->folders(), m_metrics->snapshot()->reader,
                                     pane ? pane->cursorLine() : LineNumber(), m_workspace.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &PatternDialog::patternsChanged, this, [this](const QString& saved) {
        m_workspace.reloadKnowledge();
        if (!saved.isEmpty() && m_workspace.currentPane()) {
            m_metrics->showMetric(saved);
            show(m_metrics);
        }
    });
    dialog->open();
}

void PlotCommands::save(const QString& suffix, const QString& kind, const PlotPage::Saver& saver)
{
    const PlotPage& page = *shownPage();
    const QString path = pathBeside(page.snapshot()->source, page.subject(), suffix);
    QFileDialog* chooser = askWhereToSave(m_workspace, tr("Save Plot"), path, {u"%1 (*.%2)"_s.arg(kind, suffix)});
    connect(chooser, &QFileDialog::fileSelected, this,
            [this, saver](const QString& chosen) { saveInBackground(m_workspace, saver, chosen); });
}

} // namespace

void addPlotCommands(Workspace& workspace)
{
    new PlotCommands(workspace);
}

} // namespace tracefold
