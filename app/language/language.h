// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

class QObject;

namespace tracefold {

/// The first of \a wanted that Tracefold speaks: "en" or "zh_CN". English if it speaks none.
[[nodiscard]] QString languageFor(const QStringList& wanted);

/// Translates Tracefold's and Qt's texts for as long as \a owner lives. An empty \a language is the system's.
/// Texts that were already made stay as they are, so call it before any window or analysis.
void speak(const QString& language, QObject& owner);

} // namespace tracefold
