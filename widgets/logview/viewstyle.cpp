// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/viewstyle.h"

#include "parsers/lines/ansi.h"
#include "widgets/logview/viewsettings.h"
#include "widgets/style/theme.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGuiApplication>

#include <array>
#include <cmath>

namespace tracefold {
namespace {

constexpr double ReadableContrast = 4.5;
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

double luminance(const QColor& color)
{
    const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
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
    , warning(toneColor(Tone::Warning, palette))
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

QColor blended(const QColor& under, const QColor& over, float share)
{
    const auto mix = [share](float a, float b) { return std::clamp(a + (b - a) * share, 0.0F, 1.0F); };
    return QColor::fromRgbF(mix(under.redF(), over.redF()), mix(under.greenF(), over.greenF()),
                            mix(under.blueF(), over.blueF()));
}

double contrast(const QColor& a, const QColor& b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legible(const QColor& color, const QColor& background)
{
    constexpr int Steps = 16;
    const QColor extreme = contrast(Qt::black, background) > contrast(Qt::white, background) ? Qt::black : Qt::white;
    for (int step = 0; step < Steps; ++step) {
        const QColor tried = blended(color, extreme, static_cast<float>(step) / Steps);
        if (contrast(tried, background) >= ReadableContrast)
            return tried;
    }
    return extreme;
}

} // namespace tracefold
