// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QColor>

namespace tracefold {

/// \a under with \a share of \a over mixed in.
[[nodiscard]] QColor blended(const QColor& under, const QColor& over, float share);

/// From 1 to 21, as WCAG defines it.
[[nodiscard]] double contrast(const QColor& a, const QColor& b);

/// \a color, made darker or lighter as far as is needed to read it on \a background.
[[nodiscard]] QColor legible(const QColor& color, const QColor& background);

} // namespace tracefold
