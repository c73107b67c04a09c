// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QColor>
#include <QObject>

class QPalette;

namespace tracefold {

enum class Theme { Desktop, Light, Dark };

/// Gives the application its style, and keeps its palette on the chosen theme as the desktop changes.
class ThemeSwitcher : public QObject
{
    Q_OBJECT

public:
    explicit ThemeSwitcher(QObject* parent = nullptr);

    void setTheme(Theme theme);

private:
    void apply();

    Theme m_theme = Theme::Desktop;
};

[[nodiscard]] QPalette lightPalette();
[[nodiscard]] QPalette darkPalette();

/// What a colour means.
enum class Tone { Error, Warning, Success, Information, Muted };

/// For text and icons. It has a contrast of 4.5 or more on the window, on the base and on its own tint.
[[nodiscard]] QColor toneColor(Tone tone, const QPalette& palette);
/// For bars and ticks, where a warning dark enough for text would look like an error. Its contrast is 3 or more.
[[nodiscard]] QColor toneMark(Tone tone, const QPalette& palette);
/// A background with a hint of the tone.
[[nodiscard]] QColor toneTint(Tone tone, const QPalette& palette);

constexpr std::size_t SeriesColors = 8;
/// Tells curves, ranks or files apart, and repeats after SeriesColors. None is the red of an error. It has a contrast
/// of 4.5 or more on the window and on the base, so it serves for their names too.
[[nodiscard]] QColor seriesColor(std::size_t index, const QPalette& palette);

} // namespace tracefold
