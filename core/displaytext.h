// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

/// Fits a log's text for showing.
namespace tracefold {

/// With "…" in place of whatever is past \a length.
[[nodiscard]] inline QString shortened(const QString& text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    return text.left(text[length].isLowSurrogate() ? length - 1 : length) + u'…';
}

/// Control and direction characters, which would act on a terminal, or hide or reorder what follows them.
[[nodiscard]] inline bool isUnprintable(QChar c)
{
    // The joiners are part of words in Persian, and of emoji.
    if (c == u'\u200c' || c == u'\u200d')
        return false;
    return c.category() == QChar::Other_Control || c.category() == QChar::Other_Format || c.isNonCharacter();
}

} // namespace tracefold
