// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/style/theme.h"

#include "widgets/style/colors.h"
#include "widgets/style/flatstyle.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

#include <array>

namespace tracefold {
namespace {

struct Scheme
{
    QRgb window;
    QRgb base;
    QRgb alternateBase;
    QRgb button;
    QRgb border;
    /// Of a field or a box, which nothing else shows to be there.
    QRgb outline;
    QRgb text;
    QRgb muted;
    QRgb disabled;
    QRgb highlight;
    QRgb link;
    QRgb error;
    QRgb warning;
    QRgb success;
    QRgb warningMark;
    std::array<QRgb, SeriesColors> series;
};

constexpr Scheme Light{.window = 0xf1f2f4,
                       .base = 0xffffff,
                       .alternateBase = 0xf5f6f8,
                       .button = 0xf7f8f9,
                       .border = 0xd3d6db,
                       .outline = 0x828992,
                       .text = 0x1f2328,
                       .muted = 0x5b636e,
                       .disabled = 0x9da3ab,
                       .highlight = 0x2b6fc7,
                       .link = 0x1a5fb8,
                       .error = 0xbd2a2a,
                       .warning = 0x8f5c00,
                       .success = 0x1c7438,
                       .warningMark = 0xb07c00,
                       .series = {0x1f66c1, 0xad4c08, 0x18754a, 0x8644c0, 0x0b707c, 0xb32f7c, 0x726700, 0x6b5b4e}};

constexpr Scheme Dark{.window = 0x2b2e33,
                      .base = 0x232629,
                      .alternateBase = 0x2a2d31,
                      .button = 0x35393f,
                      .border = 0x44484f,
                      .outline = 0x777e88,
                      .text = 0xe2e4e8,
                      .muted = 0xa2a9b3,
                      .disabled = 0x6d737c,
                      .highlight = 0x3777c9,
                      .link = 0x78b4f7,
                      .error = 0xf7857c,
                      .warning = 0xe3b155,
                      .success = 0x6fc78a,
                      .warningMark = 0xe3b155,
                      .series = {0x6fb0f6, 0xf2a057, 0x62c795, 0xc29bf2, 0x55c8d6, 0xf28fc2, 0xcfc65a, 0xbfae9e}};

QPalette paletteOf(const Scheme& scheme)
{
    QPalette palette(QColor(scheme.button), QColor(scheme.window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.disabled);
    }
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::AlternateBase, scheme.alternateBase);
    palette.setColor(QPalette::ToolTipBase, scheme.button);
    palette.setColor(QPalette::Mid, scheme.border);
    palette.setColor(QPalette::Dark, scheme.outline);
    palette.setColor(QPalette::Disabled, QPalette::Dark, scheme.border);
    palette.setColor(QPalette::PlaceholderText, scheme.muted);
    palette.setColor(QPalette::Highlight, scheme.highlight);
    palette.setColor(QPalette::Accent, scheme.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, scheme.link);
    palette.setColor(QPalette::LinkVisited, scheme.link);
    return palette;
}

const Scheme& schemeOf(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightnessF() < 0.5F ? Dark : Light;
}

} // namespace

ThemeSwitcher::ThemeSwitcher(QObject* parent)
    : QObject(parent)
{
    QApplication::setStyle(new FlatStyle);
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &ThemeSwitcher::apply);
}

void ThemeSwitcher::setTheme(Theme theme)
{
    m_theme = theme;
    apply();
}

void ThemeSwitcher::apply()
{
    const bool desktopIsDark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
    const bool dark = m_theme == Theme::Desktop ? desktopIsDark : m_theme == Theme::Dark;
    const QPalette palette = dark ? darkPalette() : lightPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QPalette lightPalette()
{
    return paletteOf(Light);
}

QPalette darkPalette()
{
    return paletteOf(Dark);
}

QColor toneColor(Tone tone, const QPalette& palette)
{
    const Scheme& scheme = schemeOf(palette);
    switch (tone) {
    case Tone::Error:
        return scheme.error;
    case Tone::Warning:
        return scheme.warning;
    case Tone::Success:
        return scheme.success;
    case Tone::Information:
        return scheme.link;
    case Tone::Muted:
        break;
    }
    return scheme.muted;
}

QColor toneMark(Tone tone, const QPalette& palette)
{
    return tone == Tone::Warning ? QColor(schemeOf(palette).warningMark) : toneColor(tone, palette);
}

QColor toneTint(Tone tone, const QPalette& palette)
{
    return blended(palette.color(QPalette::Base), toneColor(tone, palette), 0.08F);
}

QColor seriesColor(std::size_t index, const QPalette& palette)
{
    return schemeOf(palette).series[index % SeriesColors];
}

} // namespace tracefold

#include "moc_theme.cpp"
