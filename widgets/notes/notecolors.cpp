// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/notes/notecolors.h"

#include <QCoreApplication>
#include <QPainter>

namespace tracefold {

QString colorName(NoteColor color)
{
    static constexpr std::array<const char*, NoteColors.size()> names{
        QT_TRANSLATE_NOOP("NoteColor", "Yellow"), QT_TRANSLATE_NOOP("NoteColor", "Red"),
        QT_TRANSLATE_NOOP("NoteColor", "Green"), QT_TRANSLATE_NOOP("NoteColor", "Blue"),
        QT_TRANSLATE_NOOP("NoteColor", "Purple")};
    return QCoreApplication::translate("NoteColor", names.at(static_cast<std::size_t>(color)));
}

QIcon swatchOf(NoteColor color)
{
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colorValue(color)));
    painter.drawRoundedRect(6, 6, 36, 36, 9, 9);
    painter.end();
    QIcon icon(pixmap);
    // A selected row would tint it into another colour.
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace tracefold
