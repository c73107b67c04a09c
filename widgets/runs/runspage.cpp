// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/runs/runspage.h"

#include "core/displaytext.h"
#include "engine/export/runssummary.h"
#include "widgets/plots/plotcanvas.h"
#include "widgets/runs/groupdelegate.h"
#include "widgets/runs/runsmodel.h"
#include "widgets/style/plaintext.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr QMargins RowMargins{10, 3, 6, 3};
constexpr int MaxColumnWidth = 250;
constexpr int AsideWidth = 340;
constexpr std::size_t MaxCurves = 64;
constexpr qsizetype MaxTitleLength = 160;

class SortedRuns : public QSortFilterProxyModel
{
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        return static_cast<const RunsModel*>(sourceModel())->isBefore(left, right);
    }
};

} // namespace

RunsPage::RunsPage(QWidget* parent)
    : QWidget(parent)
    , m_model(new RunsModel(this))
    , m_sorted(new SortedRuns(this))
    , m_top(new QHBoxLayout)
    , m_headline(plainLabel({}, this))
    , m_unread(plainLabel({}, this))
    , m_view(new QTreeView(this))
    , m_groups(new QListWidget(this))
{
    setAccessibleName(tr("Runs"));
    m_sorted->setSourceModel(m_model);
    m_view->setAccessibleName(tr("Runs"));
    m_view->setModel(m_sorted);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setSortingEnabled(true);
    m_view->sortByColumn(RunTable::State, Qt::AscendingOrder);
    m_view->header()->moveSection(RunTable::Cause, RunTable::State + 1);
    m_groups->setAccessibleName(tr("Groups of runs"));
    m_groups->setItemDelegate(new GroupDelegate(m_groups));
    m_groups->setResizeMode(QListView::Adjust);
    m_groups->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_groups->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A long name must not widen the window.
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_unread->setWordWrap(true);
    m_unread->setContentsMargins(RowMargins);
    m_top->setContentsMargins(RowMargins);
    m_top->addWidget(m_headline, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_top);
    layout->addWidget(m_unread);
    setFocusProxy(m_view);
    hide();

    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex& index) {
        emit runActivated(static_cast<std::size_t>(m_sorted->mapToSource(index).row()));
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsPage::changed);
    connect(m_groups, &QListWidget::currentRowChanged, this, &RunsPage::selectGroup);
    connect(m_groups, &QListWidget::clicked, this, [this](const QModelIndex& index) { selectGroup(index.row()); });
    connect(this, &RunsPage::changed, this, &RunsPage::drawCurves);
}

void RunsPage::layOut()
{
    m_plot = new PlotCanvas;
    m_plot->setAccessibleName(tr("Losses of the selected runs"));
    connect(m_plot, &PlotCanvas::sceneOutdated, this, &RunsPage::drawCurves);
    auto* aside = new QSplitter(Qt::Vertical);
    aside->addWidget(m_groups);
    aside->addWidget(m_plot);
    aside->setSizes({3 * AsideWidth, 2 * AsideWidth});
    auto* both = new QSplitter;
    both->addWidget(m_view);
    both->addWidget(aside);
    both->setStretchFactor(0, 1);
    both->setSizes({1, AsideWidth});
    static_cast<QVBoxLayout*>(layout())->addWidget(both, 1);
}

void RunsPage::addButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setToolButtonStyle(style);
    m_top->addWidget(button);
}

const RunTable& RunsPage::table() const
{
    return m_model->table();
}

void RunsPage::setTable(RunTable table, RunsSource source)
{
    m_source = std::move(source);
    if (!m_plot)
        layOut();
    setVisible(!table.runs.empty());
    m_model->setTable(std::move(table));
    emit tableReplaced();
    fitColumns();
    describe();
}

void RunsPage::relist(const FoundRuns& found)
{
    QSet<QString> names;
    for (const std::size_t run : selectedRuns())
        names.insert(table().runs[run].files.name);
    const int top = m_view->verticalScrollBar()->value();
    m_model->setTable(table().relisted(found));
    std::vector<std::size_t> selected;
    for (std::size_t run = 0; run < found.runs.size(); ++run) {
        if (names.contains(found.runs[run].name))
            selected.push_back(run);
    }
    select(selected);
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(top);
    fitColumns();
    describe();
}

void RunsPage::fill(std::map<std::size_t, RunRow> rows)
{
    // A run that only goes on must not undo the widths that the user has set.
    const bool hasNews = std::ranges::any_of(rows, [this](const auto& each) {
        const RunRow& shown = table().runs[each.first];
        return !shown.isRead || shown.status.state != each.second.status.state;
    });
    m_model->fill(std::move(rows));
    if (hasNews)
        fitColumns();
    describe();
}

std::vector<std::size_t> RunsPage::selectedRuns() const
{
    QModelIndexList rows = m_view->selectionModel()->selectedIndexes();
    rows.removeIf([](const QModelIndex& index) { return index.column() != RunTable::Name; });
    std::ranges::sort(rows, {}, &QModelIndex::row);
    std::vector<std::size_t> runs;
    for (const QModelIndex& row : std::as_const(rows))
        runs.push_back(static_cast<std::size_t>(m_sorted->mapToSource(row).row()));
    return runs;
}

void RunsPage::fitColumns()
{
    for (int column = 0; column < m_model->columnCount({}); ++column) {
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column), MaxColumnWidth));
    }
}

void RunsPage::describe()
{
    m_headline->setText(table().name + u" · "_s + table().headline());
    m_unread->setText(table().firstUnread());
    m_unread->setVisible(!m_unread->text().isEmpty());
    QStringList texts;
    for (const RunGroup& group : table().groups)
        texts.append((shortened(groupHeadline(group), MaxTitleLength) + u'\n' + group.settingsText()).trimmed());
    if (std::exchange(m_groupTexts, texts) != texts) {
        const QSignalBlocker keepsSelection(m_groups);
        m_groups->clear();
        for (qsizetype at = 0; const RunGroup& group : table().groups)
            new QListWidgetItem(iconOf(group.state), texts[at++], m_groups);
    }
    emit changed();
}

void RunsPage::select(const std::vector<std::size_t>& runs)
{
    QItemSelection rows;
    for (const std::size_t run : runs)
        rows.append(QItemSelectionRange(m_sorted->mapFromSource(m_model->index(static_cast<int>(run), 0))));
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void RunsPage::selectGroup(int group)
{
    if (group < 0)
        return;
    const std::vector<std::size_t>& runs = table().groups[static_cast<std::size_t>(group)].runs;
    select(runs);
    m_view->scrollTo(m_sorted->mapFromSource(m_model->index(static_cast<int>(runs.front()), 0)));
}

void RunsPage::drawCurves()
{
    if (!m_plot)
        return;
    PlotScene scene{.title = table().heading(RunTable::Loss)};
    AxisSpan steps{qInf(), -qInf()};
    std::vector<std::size_t> runs = selectedRuns();
    std::erase_if(runs, [this](std::size_t run) { return table().runs[run].curve.isEmpty(); });
    if (runs.size() > MaxCurves) {
        scene.title = tr("Losses of the first %1 of %L2 runs").arg(MaxCurves).arg(runs.size());
        runs.resize(MaxCurves);
    }
    for (const std::size_t run : runs) {
        const RunRow& row = table().runs[run];
        PlotScene::Curve curve{seriesColor(scene.curves.size(), palette()),
                               scene.curves.size() < SeriesColors ? Qt::SolidLine : Qt::DashLine};
        for (const QPointF& point : row.curve) {
            curve.x += point.x();
            curve.y += point.y();
            steps = {std::min(steps.from, point.x()), std::max(steps.to, point.x())};
        }
        scene.legend.push_back({row.files.name, curve.color, curve.style});
        scene.curves.push_back(std::move(curve));
    }
    if (steps.from < steps.to)
        scene.span = steps;
    if (scene.curves.empty())
        scene.placeholder = tr("Select runs to draw their losses.");
    m_plot->setScene(std::move(scene));
}

} // namespace tracefold

#include "moc_runspage.cpp"
