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
    QColor warning;
    QColor accent;
    /// Of the backgrounds of rows, the one on which text is hardest to read.
    QColor failureTint;
};

/// \a under with \a share of \a over mixed in.
[[nodiscard]] QColor blended(const QColor& under, const QColor& over, float share);

/// From 1 to 21, as WCAG defines it.
[[nodiscard]] double contrast(const QColor& a, const QColor& b);

/// \a color, made darker or lighter as far as is needed to read it on \a background.
[[nodiscard]] QColor legible(const QColor& color, const QColor& background);

} // namespace tracefold
