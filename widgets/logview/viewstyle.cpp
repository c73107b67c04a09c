// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/viewstyle.h"

#include "parsers/lines/ansi.h"
#include "widgets/logview/viewsettings.h"
#include "widgets/style/colors.h"
#include "widgets/style/theme.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGuiApplication>

#include <array>
#include <cmath>

namespace tracefold {
namespace {

constexpr qreal SmallestPointSize = 4;

constexpr std::array<QRgb, Highlight::Colors> HighlightHues{0x2ea043, 0x1ba8c4, 0x9a63e6, 0xe5579f, 0xf07c1e, 0x8a9199};
constexpr std::array<QRgb, 16> TerminalColors{0x24292f, 0xd1343c, 0x2a9647, 0xb8860b, 0x2f74d0, 0xa04ec9,
                                              0x1a95a3, 0xb6bcc4, 0x6e7781, 0xf0605d, 0x46b860, 0xd9a520,
                                              0x5598ee, 0xc27ae8, 0x39b9c7, 0xffffff};

QFont resized(QFont font, qreal points)
{
    font.setPointSizeF(std::max(points, SmallestPointSize));
    return font;
}

QFont fixedFont(int zoom)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    return resized(font, QFontInfo(font).pointSizeF() + zoom);
}

/// xterm's 256 colours: 16 named ones, a cube of 6 × 6 × 6, and 24 greys.
QColor paletteColor(int index)
{
    if (index < 16)
        return TerminalColors[index];
    if (const int grey = 8 + (index - 232) * 10; index >= 232)
        return {grey, grey, grey};
    const auto channel = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
    return {channel((index - 16) / 36), channel((index - 16) / 6 % 6), channel((index - 16) % 6)};
}

} // namespace

ViewStyle::ViewStyle(const QPalette& palette, int zoom)
    : palette(palette)
    , font(fixedFont(zoom))
    , labelFont(resized(QGuiApplication::font(), font.pointSizeF() * 0.95))
    , rowHeight(std::ceil(QFontMetricsF(font).height() * 1.18))
    , baseline(std::round((rowHeight - QFontMetricsF(font).height()) / 2 + QFontMetricsF(font).ascent()))
    , charWidth(QFontMetricsF(font).horizontalAdvance(u'0'))
    , dark(palette.color(QPalette::Base).lightnessF() < 0.5F)
    , background(palette.color(QPalette::Base))
    , text(palette.color(QPalette::Text))
    , muted(legible(blended(background, text, 0.55F), blended(background, text, 0.04F)))
    , gutter(blended(background, text, 0.035F))
    , border(blended(background, text, 0.16F))
    , selection(blended(background, palette.color(QPalette::Active, QPalette::Highlight), dark ? 0.6F : 0.3F))
    , match(blended(background, QColor(0xffc91f), dark ? 0.36F : 0.55F))
    , error(toneColor(Tone::Error, palette))
    , accent(toneColor(Tone::Information, palette))
    , failureTint(blended(background, error, 0.13F))
{
}

QColor ViewStyle::highlight(int color) const
{
    return blended(background, HighlightHues.at(color), dark ? 0.45F : 0.3F);
}

QColor ViewStyle::ansi(AnsiColor color) const
{
    if (color.kind == AnsiColor::Kind::Default)
        return {};
    return color.kind == AnsiColor::Kind::Rgb ? QColor(color.value) : paletteColor(static_cast<int>(color.value % 256));
}

} // namespace tracefold
