// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/patterns/patternsmodel.h"

#include "widgets/style/plaintext.h"

#include <QLocale>

#include <numeric>

namespace tracefold {
namespace {

/// Where in the log its records lie on average, from 0 to 1.
double latenessOf(const PatternCount& pattern)
{
    double sum = 0;
    for (double middle = 0.5; const std::int64_t count : pattern.trend)
        sum += middle++ * static_cast<double>(count);
    return sum / static_cast<double>(pattern.count) / static_cast<double>(pattern.trend.size());
}

bool isLess(const PatternCount& a, const PatternCount& b, int column)
{
    switch (column) {
    case PatternsModel::Severity:
        return a.level < b.level;
    case PatternsModel::History:
        return latenessOf(a) < latenessOf(b);
    case PatternsModel::Text:
        return a.text.compare(b.text, Qt::CaseInsensitive) < 0;
    case PatternsModel::FirstLine:
        return a.firstLine < b.firstLine;
    default:
        return a.count < b.count;
    }
}

QVariant alignmentOf(int column)
{
    const bool isNumber = column == PatternsModel::Count || column == PatternsModel::FirstLine;
    return QVariant::fromValue(Qt::AlignVCenter
                               | (isNumber                            ? Qt::AlignRight
                                      : column == PatternsModel::Hide ? Qt::AlignHCenter
                                                                      : Qt::AlignLeft));
}

} // namespace

void PatternsModel::setPatterns(std::vector<PatternCount> patterns)
{
    beginResetModel();
    m_patterns = std::move(patterns);
    // Among equals, the most frequent come first.
    std::ranges::stable_sort(m_patterns, std::greater(), &PatternCount::count);
    std::ranges::stable_sort(m_patterns, [this](const PatternCount& a, const PatternCount& b) {
        return m_order == Qt::AscendingOrder ? isLess(a, b, m_sortColumn) : isLess(b, a, m_sortColumn);
    });
    endResetModel();
}

void PatternsModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_order = order;
    setPatterns(m_patterns);
}

int PatternsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_patterns.size());
}

int PatternsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QVariant PatternsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const PatternCount& pattern = at(index.row());
    if (role == Qt::DisplayRole)
        return textOf(pattern, index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(tipOf(pattern, index.column()));
    if (role == Qt::AccessibleTextRole && index.column() == History)
        return tipOf(pattern, History);
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QString PatternsModel::textOf(const PatternCount& pattern, int column)
{
    switch (column) {
    case Count:
        return QLocale().toString(pattern.count);
    case Severity:
        return QStringList{{}, tr("Debug"), tr("Info"), tr("Warning"), tr("Error"), tr("Fatal")}.at(
            static_cast<int>(pattern.level));
    case Text:
        return pattern.text.isEmpty() ? tr("(no message)") : pattern.text;
    case FirstLine:
        return QString::number(oneBased(pattern.firstLine));
    case Hide:
        return tr("Hide");
    default:
        return {};
    }
}

QString PatternsModel::tipOf(const PatternCount& pattern, int column)
{
    if (column == History) {
        const auto half = pattern.trend.begin() + std::ssize(pattern.trend) / 2;
        const std::int64_t early = std::reduce(pattern.trend.begin(), half);
        return tr("%L1 in the first half of the log, %L2 in the second").arg(early).arg(pattern.count - early);
    }
    if (column == FirstLine)
        return tr("Go to this line");
    return column == Hide ? tr("Hide these lines (Delete)") : textOf(pattern, Text);
}

QVariant PatternsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Count"), tr("Level"), tr("Trend"), tr("Pattern"), tr("First line")}.value(section);
    if (role == Qt::InitialSortOrderRole)
        return section == Text ? Qt::AscendingOrder : Qt::DescendingOrder;
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace tracefold

#include "moc_patternsmodel.cpp"
