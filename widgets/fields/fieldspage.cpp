// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/fields/fieldspage.h"

#include "engine/document/logdocument.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/logpane.h"
#include "widgets/style/plaintext.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include <cmath>

namespace tracefold {
namespace {

constexpr int FieldsColumns = 28;
constexpr int MeasuredColumns = 14;
constexpr QSize CellPadding(10, 4);

/// Keeps columns apart, and draws a bar behind a share.
class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + CellPadding;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.column() != ValueModel::Share)
            return;
        QRectF bar = option.rect.adjusted(8, 2, 0, -2);
        bar.setWidth(std::ceil(bar.width() * index.data(ValueModel::ShareRole).toDouble()));
        QColor color = option.palette.color(QPalette::Link);
        color.setAlpha(50);
        painter->fillRect(bar, color);
    }
};

void makeFlat(QTreeView& view, const QString& name)
{
    view.setAccessibleName(name);
    view.setItemDelegate(new CellDelegate(&view));
    view.setFrameShape(QFrame::NoFrame);
    view.setRootIsDecorated(false);
    view.setUniformRowHeights(true);
    view.setAllColumnsShowFocus(true);
    view.setTextElideMode(Qt::ElideMiddle);
    view.header()->setStretchLastSection(false);
    view.header()->setSectionsMovable(false);
    view.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view.header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace

FieldsPage::FieldsPage(QWidget* parent)
    : QWidget(parent)
    , m_model(new ValueModel(this))
    , m_fields(new QTreeWidget)
    , m_values(new QTreeView)
    , m_measured(new QComboBox)
    , m_measuredLabel(new QLabel(tr("&Percentiles of")))
    , m_status(plainLabel())
{
    m_fields->setHeaderLabels({tr("Field"), tr("Values")});
    makeFlat(*m_fields, tr("Fields of the log"));
    setUpValues();
    m_measured->setAccessibleName(tr("Field for percentiles"));
    m_measured->setPlaceholderText(tr("(none)"));
    m_measured->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_measured->setMinimumContentsLength(MeasuredColumns);
    m_measuredLabel->setBuddy(m_measured);
    layOut();
    setFocusProxy(m_fields);

    connect(&m_live, &LiveFields::changed, this, &FieldsPage::showAnswer);
    connect(m_fields, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            m_live.choose(item->text(0), m_live.measured());
    });
    connect(m_measured, &QComboBox::activated, this,
            [this] { m_live.choose(m_live.field(), m_measured->currentData().toString()); });
}

void FieldsPage::setUpValues()
{
    m_values->setModel(m_model);
    makeFlat(*m_values, tr("Values of the field"));
    m_values->setSortingEnabled(true);
    m_values->sortByColumn(ValueModel::Records, Qt::DescendingOrder);
    m_values->header()->setSortIndicatorShown(false);
    m_values->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto add = [this](const QString& text, const QKeySequence& key, const auto& act) {
        m_values->addAction(text, key, this, act)->setShortcutContext(Qt::WidgetShortcut);
    };
    add(tr("Show Only This Value"), Qt::Key_Return, [this] { activateValue(m_values->currentIndex(), false); });
    add(tr("Hide This Value"), Qt::Key_Delete, [this] { activateValue(m_values->currentIndex(), true); });
    add(tr("Go to First Error"), Qt::SHIFT | Qt::Key_Return, [this] { goToFirstError(m_values->currentIndex()); });
    connect(m_values, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == ValueModel::Value)
            activateValue(index, QApplication::keyboardModifiers().testFlag(Qt::ControlModifier));
        else if (index.column() == ValueModel::FirstError)
            goToFirstError(index);
    });
}

void FieldsPage::layOut()
{
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(6, 2, 6, 2);
    controls->setSpacing(6);
    controls->addWidget(m_status, 1);
    controls->addWidget(m_measuredLabel);
    controls->addWidget(m_measured);
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_values, 1);
    column->addLayout(controls);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_fields);
    splitter->addWidget(right);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({FieldsColumns * fontMetrics().averageCharWidth(), 1});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

void FieldsPage::setPane(LogPane* pane)
{
    m_pane = pane;
    m_link = std::make_unique<QObject>();
    m_live.clear();
    if (!pane)
        return;
    connect(&pane->document(), &LogDocument::snapshotReady, m_link.get(), [this] { follow(true); });
    connect(&pane->filter(), &LiveFilter::filterChanged, m_link.get(), [this] { follow(false); });
    connect(&pane->filter(), &LiveFilter::linesChanged, m_link.get(), [this](bool newFilter) { follow(!newFilter); });
    follow(false);
}

void FieldsPage::showEvent(QShowEvent* /*event*/)
{
    follow(false);
}

void FieldsPage::hideEvent(QHideEvent* /*event*/)
{
    m_live.stop();
}

void FieldsPage::follow(bool grown)
{
    if (!m_pane || !isVisible())
        return;
    // Counts of a part would pass for those of the whole.
    const SnapshotPtr snapshot = m_pane->document().snapshot();
    if (m_pane->filter().running())
        m_live.await();
    else if (snapshot->complete || snapshot->progress >= 1)
        m_live.setLines(snapshot, m_pane->filter().lines(), grown);
}

void FieldsPage::showAnswer()
{
    m_status->setText(status());
    m_status->setToolTip(plainToolTip(m_status->text()));
    m_model->setOutdated(!m_live.isCurrent());
    const FieldTable& table = m_live.table();
    if (!m_live.isCurrent() && !table.field.isEmpty())
        return;
    const int scrolled = table.field == m_model->table().field ? m_values->verticalScrollBar()->value() : 0;
    m_model->setTable(table);
    // Where the errors are records without the field, blank cells would say that no value has any.
    const bool hasErrors = std::ranges::any_of(table.rows, [](const FieldTable::Row& row) { return row.errors > 0; });
    for (int column = ValueModel::Errors; column < ValueModel::ColumnCount; ++column)
        m_values->setColumnHidden(column, column < ValueModel::P50 ? !hasErrors : table.measured.isEmpty());
    m_values->doItemsLayout();
    m_values->verticalScrollBar()->setValue(scrolled);
    showFields();
}

void FieldsPage::showFields()
{
    const std::vector<ListedField>& fields = m_live.listing().fields;
    const QSignalBlocker blocker(m_fields);
    while (std::cmp_greater(m_fields->topLevelItemCount(), fields.size()))
        delete m_fields->topLevelItem(m_fields->topLevelItemCount() - 1);
    // Its list would close under the mouse.
    const bool refillsBox = !m_measured->view()->isVisible();
    if (refillsBox)
        m_measured->clear();
    int row = 0;
    for (const ListedField& field : fields) {
        QTreeWidgetItem* item = m_fields->topLevelItem(row++);
        item = item ? item : new QTreeWidgetItem(m_fields);
        item->setText(0, field.name);
        item->setToolTip(0, plainToolTip(field.name));
        item->setText(1, field.distinct ? locale().toString(*field.distinct) : tr("many"));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (field.name == m_live.table().field && item != m_fields->currentItem())
            m_fields->setCurrentItem(item);
        if (field.isQuantity && refillsBox)
            m_measured->addItem(field.hasUnits ? tr("%1 (ms)").arg(field.name) : field.name, field.name);
    }
    m_measured->setCurrentIndex(m_measured->findData(m_live.table().measured));
    m_measured->setVisible(m_measured->count() > 0);
    m_measuredLabel->setVisible(m_measured->count() > 0);
}

QString FieldsPage::status() const
{
    if (!m_live.isCurrent())
        return tr("Counting…");
    if (m_live.listing().fields.empty() && m_live.problem().isEmpty())
        return tr("These lines have no fields.");
    const FieldTable& table = m_live.table();
    QStringList notes{m_live.problem(), m_live.listing().notice};
    if (table.hasMoreValues)
        notes += tr("The %L1 commonest values are listed.").arg(table.rows.size());
    if (!table.all.numbers.exact)
        notes += tr("Percentiles are within 0.5%.");
    notes.removeAll(QString());
    return notes.isEmpty() ? ValueModel::tr("Click a value to filter by it, or Ctrl+click to hide it.")
                           : notes.join(u' ');
}

void FieldsPage::activateValue(const QModelIndex& index, bool exclude)
{
    if (index.row() > 0)
        emit valueActivated(QString(m_model->table().field), QString(m_model->rowAt(index.row()).value), exclude);
}

void FieldsPage::goToFirstError(const QModelIndex& index)
{
    if (const auto line = index.isValid() ? m_model->rowAt(index.row()).firstError : std::nullopt; line && m_pane)
        m_pane->goToLine(*line);
}

} // namespace tracefold

#include "moc_fieldspage.cpp"
