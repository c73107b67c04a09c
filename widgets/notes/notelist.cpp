// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/notes/notelist.h"

#include "widgets/notes/notecolors.h"

#include <QAction>
#include <QFontDatabase>
#include <QHeaderView>
#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

enum Column { Lines, Text, Quote };

constexpr qsizetype MaxTextChars = 500;

QString linesOf(const Note& note)
{
    if (note.placement == Placement::Gone)
        return NoteList::tr("Gone (was %1)").arg(oneBased(note.anchor.lines.begin));
    const QString first = QString::number(oneBased(note.lines.begin));
    return note.lines.size() == 1 ? first : u"%1–%2"_s.arg(first).arg(oneBased(note.lines.end - 1));
}

} // namespace

NoteList::NoteList(QWidget* parent)
    : QTreeWidget(parent)
{
    setAccessibleName(tr("Notes"));
    setHeaderLabels({tr("Line"), tr("Note"), tr("Log text")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(Lines, QHeaderView::ResizeToContents);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addNoteAction(tr("&Edit…"), {}, &NoteList::editRequested);
    addNoteAction(tr("&Move to the Selected Lines"), {}, &NoteList::moveRequested);
    addNoteAction(tr("&Delete"), QKeySequence::Delete, &NoteList::removalRequested);
    connect(this, &QTreeWidget::itemClicked, this, &NoteList::showLine);
    connect(this, &QTreeWidget::itemDoubleClicked, actions().first(), &QAction::trigger);
}

void NoteList::addNoteAction(const QString& text, const QKeySequence& key, void (NoteList::*request)(const Note&))
{
    QAction* action = addAction(text, key);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, [this, request] {
        if (const auto note = currentNote())
            emit(this->*request)(*note);
    });
}

void NoteList::setNotes(std::vector<Note> notes)
{
    const auto current = currentNote();
    int row = std::min(currentIndex().row(), static_cast<int>(notes.size()) - 1);
    m_notes = std::move(notes);

    std::array<QIcon, NoteColors.size()> swatches;
    std::ranges::transform(NoteColors, swatches.begin(), swatchOf);
    QList<QTreeWidgetItem*> items;
    for (const Note& note : m_notes) {
        if (current && note.id == current->id)
            row = static_cast<int>(items.size());
        const QString text = note.text.isEmpty() ? tr("Mark") : note.text.left(MaxTextChars).simplified();
        auto* item = new QTreeWidgetItem({linesOf(note), text, note.anchor.quote});
        item->setIcon(Lines, swatches.at(static_cast<std::size_t>(note.color)));
        item->setData(Lines, Qt::AccessibleDescriptionRole, colorName(note.color));
        item->setFont(Quote, QFontDatabase::systemFont(QFontDatabase::FixedFont));
        QFont italic = font();
        italic.setItalic(true);
        if (note.text.isEmpty())
            item->setFont(Text, italic);
        if (note.placement == Placement::Gone)
            item->setFont(Lines, italic);
        items.append(item);
    }
    clear();
    addTopLevelItems(items);
    setCurrentItem(topLevelItem(row));
}

void NoteList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        showLine();
    else
        QTreeWidget::keyPressEvent(event);
}

std::optional<Note> NoteList::currentNote() const
{
    const int row = currentIndex().row();
    return row < 0 ? std::nullopt : std::optional(m_notes.at(row));
}

void NoteList::showLine()
{
    if (const auto note = currentNote(); note && note->placement == Placement::Placed)
        emit lineRequested(note->lines.begin);
}

} // namespace tracefold

#include "moc_notelist.cpp"
