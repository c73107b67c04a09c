// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

namespace tracefold {

struct AnsiColor;

/// The font, measures and colours of a log view under one palette and zoom.
struct ViewStyle
{
    ViewStyle(const QPalette& palette, int zoom);

    /// The colour of a Highlight.
    [[nodiscard]] QColor highlight(int color) const;
    /// Invalid for the default colour.
    [[nodiscard]] QColor ansi(AnsiColor color) const;

    QPalette palette;
    QFont font;
    /// For badges, notes and headings.
    QFont labelFont;
    qreal rowHeight;
    qreal baseline;
    qreal charWidth;

    bool dark;
    QColor background;
    QColor text;
    QColor muted;
    QColor gutter;
    QColor border;
    QColor selection;
    QColor match;
    QColor error;
    QColor accent;
    /// Of the backgrounds of rows, the one on which text is hardest to read.
    QColor failureTint;
};

} // namespace tracefold
