// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QString;
class QWidget;

namespace tracefold {

class LogView;

/// Lets a screen reader read \a view as a text: the few hundred rows around the cursor, each with its severity,
/// novelty, source, badges and notes after it.
void makeAccessible(LogView& view);

/// Has a screen reader say \a message.
void announce(QWidget& widget, const QString& message);

} // namespace tracefold
