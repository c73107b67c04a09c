// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/patterns/patternstable.h"

#include "widgets/style/theme.h"
#include "widgets/style/trendbars.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tracefold {
namespace {

constexpr QMargins TrendMargins{6, 3, 6, 3};
constexpr int BarWidth = 3;

Tone toneOf(Level level)
{
    return level >= Level::Error ? Tone::Error : (level == Level::Warning ? Tone::Warning : Tone::Muted);
}

class PatternDelegate : public QStyledItemDelegate
{
public:
    explicit PatternDelegate(PatternsModel* model)
        : QStyledItemDelegate(model)
        , m_model(*model)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(16, 4);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.column() != PatternsModel::History)
            return;
        const PatternCount& pattern = m_model.at(index.row());
        const QColor color = option.state.testFlag(QStyle::State_Selected)
            ? option.palette.highlightedText().color()
            : toneMark(toneOf(pattern.level), option.palette);
        paintTrendBars(*painter, option.rect - TrendMargins, pattern.trend, color);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == PatternsModel::Severity)
            option->palette.setColor(QPalette::Text, toneColor(toneOf(m_model.at(index.row()).level), option->palette));
        else if (index.column() == PatternsModel::Text)
            option->font.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        else if (index.column() >= PatternsModel::FirstLine)
            option->palette.setBrush(QPalette::Text, option->palette.link());
    }

private:
    const PatternsModel& m_model;
};

} // namespace

PatternsTable::PatternsTable(QWidget* parent)
    : QTreeView(parent)
    , m_model(new PatternsModel(this))
{
    setAccessibleName(tr("Patterns"));
    setModel(m_model);
    setItemDelegate(new PatternDelegate(m_model));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setSortingEnabled(true);
    sortByColumn(PatternsModel::Count, Qt::DescendingOrder);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(50);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(PatternsModel::Text, QHeaderView::Stretch);
    header()->setSectionResizeMode(PatternsModel::History, QHeaderView::Fixed);
    header()->resizeSection(PatternsModel::History,
                            BarWidth * static_cast<int>(TrendAxis::MaxParts) + TrendMargins.left()
                                + TrendMargins.right());
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) { act(index, index.column()); });
}

void PatternsTable::setPatterns(std::vector<PatternCount> patterns)
{
    const int scrolled = verticalScrollBar()->value();
    const std::optional<QString> current
        = currentIndex().isValid() ? std::optional(m_model->at(currentIndex().row()).text) : std::nullopt;
    m_model->setPatterns(std::move(patterns));
    for (int row = 0; current && row < m_model->rowCount(); ++row) {
        if (m_model->at(row).text == *current)
            setCurrentIndex(m_model->index(row, PatternsModel::Text));
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void PatternsTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        act(currentIndex(),
            event->modifiers().testFlag(Qt::ShiftModifier) ? PatternsModel::FirstLine : PatternsModel::Text);
    else if (event->key() == Qt::Key_Delete)
        act(currentIndex(), PatternsModel::Hide);
    else
        QTreeView::keyPressEvent(event);
}

void PatternsTable::act(const QModelIndex& index, int column)
{
    if (!index.isValid())
        return;
    // A receiver may replace the patterns.
    const PatternCount pattern = m_model->at(index.row());
    if (column == PatternsModel::FirstLine)
        emit lineRequested(pattern.firstLine);
    else if (column == PatternsModel::Hide)
        emit hidingRequested(pattern.text);
    else
        emit chosen(pattern.text);
}

} // namespace tracefold

#include "moc_patternstable.cpp"
