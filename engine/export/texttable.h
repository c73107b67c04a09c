// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace tracefold {

/// Adds one of \a cells to each of \a lines, padded to one width in a terminal, and two blanks.
void appendColumn(QStringList& lines, const QStringList& cells, Qt::Alignment alignment = Qt::AlignLeft);

/// \a lines, each with its newline, and with nothing that a terminal or a CI runner would act on.
[[nodiscard]] QString terminalText(const QStringList& lines);

} // namespace tracefold
