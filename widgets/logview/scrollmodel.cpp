// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/scrollmodel.h"

#include <algorithm>
#include <limits>

namespace tracefold {
namespace {

constexpr std::int64_t MaxBarSteps = std::int64_t{1} << 30;
/// With more rows, a pixel of the bar is many of them, and it need not know the heights of the last ones.
constexpr std::int64_t MaxExactBarRows = 100'000;

} // namespace

ScrollModel::ScrollModel(const RowMap& rows, HeightOf heightOf)
    : m_rows(rows)
    , m_heightOf(std::move(heightOf))
{
}

void ScrollModel::setPageSize(int strips)
{
    m_pageSize = std::max(strips, 1);
    setTop(m_top);
}

void ScrollModel::setTop(Strip top)
{
    m_top = existing(top);
    if (atEnd())
        m_top = lastTop();
}

bool ScrollModel::atEnd() const
{
    // Measuring the last page takes as long as painting one.
    return m_rows.rowCount() - m_rows.rowFor(m_top.line).value <= m_pageSize && m_top >= lastTop();
}

void ScrollModel::bringIntoView(Strip strip)
{
    strip = existing(strip);
    const int margin = m_pageSize > 2 ? 1 : 0;
    if (const Strip above = moved(strip, -margin); above < m_top)
        setTop(above);
    else if (!screenRowOf(strip))
        place(strip, m_pageSize - 1);
}

Strip ScrollModel::moved(Strip from, std::int64_t strips) const
{
    if (m_rows.empty())
        return {};
    from = existing(from);
    Row row = m_rows.rowFor(from.line);
    LineNumber line = from.line;
    std::int64_t subRow = from.subRow + strips;
    while (subRow < 0 && row.value > 0) {
        line = m_rows.lineAt(--row);
        subRow += m_heightOf(line);
    }
    while (subRow >= m_heightOf(line) && row.value + 1 < m_rows.rowCount()) {
        subRow -= m_heightOf(line);
        line = m_rows.lineAt(++row);
    }
    return {line, static_cast<int>(std::clamp<std::int64_t>(subRow, 0, m_heightOf(line) - 1))};
}

std::optional<int> ScrollModel::screenRowOf(Strip strip) const
{
    for (const PlacedLine placed : page()) {
        const int screenRow = placed.screenRow + strip.subRow;
        if (placed.line == strip.line && screenRow >= 0 && screenRow < m_pageSize)
            return screenRow;
    }
    return std::nullopt;
}

std::vector<ScrollModel::PlacedLine> ScrollModel::page() const
{
    std::vector<PlacedLine> lines;
    int screenRow = -m_top.subRow;
    for (Row row = m_rows.rowFor(m_top.line); row.value < m_rows.rowCount() && screenRow <= m_pageSize; ++row) {
        lines.push_back({m_rows.lineAt(row), screenRow});
        screenRow += m_heightOf(lines.back().line);
    }
    return lines;
}

int ScrollModel::barMaximum() const
{
    std::int64_t rows = m_rows.rowCount() - m_pageSize;
    if (m_rows.rowCount() <= MaxExactBarRows) {
        const Strip last = lastTop();
        rows = m_rows.rowFor(last.line).value + (last.subRow > 0 ? 1 : 0);
    }
    return static_cast<int>((rows + rowsPerBarStep() - 1) / rowsPerBarStep());
}

int ScrollModel::barValue() const
{
    return atEnd() ? barMaximum() : static_cast<int>(m_rows.rowFor(m_top.line).value / rowsPerBarStep());
}

void ScrollModel::setBarValue(int value)
{
    if (value >= barMaximum())
        scrollToEnd();
    else
        setTop({m_rows.lineAt({value * rowsPerBarStep()}), 0});
}

Strip ScrollModel::existing(Strip strip) const
{
    if (m_rows.empty())
        return {};
    if (!m_rows.shows(strip.line))
        return {m_rows.nearest(strip.line), 0};
    return {strip.line, std::clamp(strip.subRow, 0, m_heightOf(strip.line) - 1)};
}

Strip ScrollModel::lastTop() const
{
    return moved({m_rows.last(), std::numeric_limits<int>::max()}, 1 - m_pageSize);
}

std::int64_t ScrollModel::rowsPerBarStep() const
{
    return m_rows.rowCount() / MaxBarSteps + 1;
}

} // namespace tracefold
