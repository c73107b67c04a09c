// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

namespace tracefold::test {

/// Clicks the first link in \a panel whose text holds \a text. Returns whether there was one.
[[nodiscard]] inline bool clickLink(const QWidget& panel, const QString& text)
{
    for (QTextBrowser* page : panel.findChildren<QTextBrowser*>()) {
        for (QTextBlock block = page->document()->begin(); block.isValid(); block = block.next()) {
            for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
                const QTextFragment fragment = piece.fragment();
                if (!fragment.charFormat().isAnchor() || !fragment.text().replace(QChar::Nbsp, u' ').contains(text))
                    continue;
                QTextCursor cursor(block);
                cursor.setPosition(fragment.position() + 1);
                page->setTextCursor(cursor);
                QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, page->cursorRect(cursor).center());
                QCoreApplication::sendPostedEvents();
                return true;
            }
        }
    }
    return false;
}

} // namespace tracefold::test
