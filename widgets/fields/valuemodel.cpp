// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/fields/valuemodel.h"

#include "core/displaytext.h"
#include "core/naturalorder.h"
#include "widgets/style/plaintext.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QFont>
#include <QPalette>

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype LongestValue = 300;

/// Nothing where \a row has nothing to show in \a column.
std::optional<double> numberOf(const FieldTable::Row& row, int column)
{
    if (column <= ValueModel::Share)
        return static_cast<double>(row.records);
    if (column <= ValueModel::FirstError && !row.firstError)
        return std::nullopt;
    if (column <= ValueModel::FirstError)
        return static_cast<double>(column == ValueModel::Errors ? row.errors : oneBased(*row.firstError));
    const std::array numbers{row.numbers.p50, row.numbers.p95, row.numbers.p99, row.numbers.max};
    return row.numbers.count > 0 ? std::optional(numbers[column - ValueModel::P50]) : std::nullopt;
}

/// With \a digits significant digits, but all of those before the point.
QString numberText(double number, int digits)
{
    const double rounded = std::abs(number) >= std::pow(10, digits - 1)
        ? std::round(number)
        : QString::number(number, 'g', digits).toDouble();
    return QLocale().toString(rounded, std::abs(number) < 1e15 && std::abs(number) > 1e-6 ? 'f' : 'g',
                              QLocale::FloatingPointShortest);
}

QString shareText(double share)
{
    // Rounding must not turn a few into none, or most into all.
    const QString number
        = QLocale().toString(share >= 1 ? 100 : std::clamp(share * 100, 0.1, 99.9), 'f', share >= 1 ? 0 : 1);
    return (share < 0.001 ? u"<%1%"_s : u"%1%"_s).arg(number);
}

} // namespace

void ValueModel::setTable(FieldTable table)
{
    const bool keepsRows = table.field == m_table.field && table.rows.size() == m_table.rows.size();
    if (!keepsRows)
        beginResetModel();
    m_table = std::move(table);
    if (!keepsRows)
        endResetModel();
    sort(m_sortColumn, m_sortOrder);
}

void ValueModel::setOutdated(bool outdated)
{
    if (std::exchange(m_outdated, outdated) != outdated && rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1), {Qt::ForegroundRole});
}

const FieldTable::Row& ValueModel::rowAt(int row) const
{
    return row == 0 ? m_table.all : m_table.rows[static_cast<std::size_t>(row - 1)];
}

int ValueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_table.field.isEmpty() ? 0 : static_cast<int>(m_table.rows.size()) + 1;
}

int ValueModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString ValueModel::textAt(int row, int column) const
{
    const FieldTable::Row& own = rowAt(row);
    if (column == Value) {
        QString value = shortened(own.value, LongestValue);
        std::ranges::replace_if(value, isUnprintable, u' ');
        return row == 0 ? tr("All records") : value.isEmpty() ? tr("(empty)") : value;
    }
    if (column == Share)
        return row == 0 ? QString() : shareText(data(index(row, column), ShareRole).toDouble());
    const std::optional<double> number = numberOf(own, column);
    return number ? numberText(*number, column < P50 ? 1 : own.numbers.exact || column == Max ? 6 : 3) : QString();
}

QVariant ValueModel::data(const QModelIndex& index, int role) const
{
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return textAt(index.row(), column);
    case Qt::ToolTipRole:
        if (column != Value || index.row() == 0)
            return {};
        return plainToolTip(textAt(index.row(), Value) + u'\n'
                            + tr("Click a value to filter by it, or Ctrl+click to hide it."));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (column == Value ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole:
        if (m_outdated)
            return QApplication::palette().placeholderText();
        if (column == FirstError || (column == Value && index.row() > 0))
            return QApplication::palette().link();
        return column == Errors ? QBrush(toneColor(Tone::Error, QApplication::palette())) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(true);
        return index.row() == 0 ? font : QVariant();
    }
    case ShareRole:
        return index.row() == 0
            ? 0
            : static_cast<double>(rowAt(index.row()).records) / static_cast<double>(m_table.withField);
    default:
        return {};
    }
}

QVariant ValueModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section == Value ? Qt::AlignLeft : Qt::AlignRight));
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Value"), tr("Records"), tr("Share"), tr("Errors"), tr("First error"),
                       u"p50"_s,    u"p95"_s,      u"p99"_s,    tr("Max")}
        .value(section);
}

void ValueModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    const bool rises = order == Qt::AscendingOrder;
    std::ranges::stable_sort(m_table.rows, [column, rises](const FieldTable::Row& a, const FieldTable::Row& b) {
        if (column == Value)
            return rises ? naturallyBefore(a.value, b.value) : naturallyBefore(b.value, a.value);
        const std::optional<double> first = numberOf(a, column);
        const std::optional<double> second = numberOf(b, column);
        if (!first || !second)
            return first.has_value() && !second;
        return rises ? *first < *second : *first > *second;
    });
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

} // namespace tracefold

#include "moc_valuemodel.cpp"
