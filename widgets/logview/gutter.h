// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QIcon>
#include <QRectF>

class QPainter;

namespace tracefold {

struct RowLayout;
struct Snapshot;
struct ViewStyle;

/// The margin of a log view. From the left: a mark's bar, an icon for the row's emphasis, the line number, for a job
/// the stripe and name of its source, for a comparison the sign of a new line, and the arrow of a fold.
class Gutter
{
public:
    enum class Part { Mark, Number, Fold };

    /// \a style must outlive it.
    explicit Gutter(const ViewStyle& style);

    /// Makes room for what the rows of \a snapshot need.
    void fitTo(const Snapshot& snapshot);
    [[nodiscard]] qreal width() const;
    [[nodiscard]] Part partAt(qreal x) const;

    void paintBackground(QPainter& painter, qreal height) const;
    /// \a top is where the row begins.
    void paintRow(QPainter& painter, const RowLayout& row, qreal top, bool hasCursor) const;

private:
    [[nodiscard]] qreal numberLeft() const;
    [[nodiscard]] qreal sourceLeft() const;
    [[nodiscard]] qreal noveltyLeft() const;
    [[nodiscard]] qreal foldLeft() const;
    void paintSource(QPainter& painter, const RowLayout& row, qreal top, qreal height) const;
    void paintNovelty(QPainter& painter, const RowLayout& row, qreal top) const;
    void paintArrow(QPainter& painter, const QRectF& cell, bool closed) const;

    const ViewStyle& m_style;
    int m_digits = 0;
    int m_sourceColumns = 0;
    bool m_compared = false;
    QIcon m_error;
    QIcon m_warning;
    QIcon m_userFrame;
};

} // namespace tracefold
