// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/logview/shownline.h"
#include "widgets/logview/sourcelabel.h"
#include "widgets/logview/sourcelinks.h"

#include <QColor>
#include <QTextLayout>

namespace tracefold {

enum class Emphasis {
    None,
    /// A library's frame, noise, or a page's furniture.
    Receded,
    /// The innermost frame of a failure in the user's own code.
    UserFrame,
    Warning,
    Error,
    /// The line that states a failure.
    Failure,
};

/// What a comparison with a good run says of a row.
enum class Novelty {
    /// It has not been compared.
    None,
    /// The good run printed it too.
    Shared,
    /// It repeats a new line.
    Repeated,
    /// Its closed fold hides a new line.
    NewInside,
    New,
};

/// A button after a row's text.
struct Badge
{
    enum class Kind { Fold, EarlierPart, NextPart, Details };

    Kind kind = Kind::Fold;
    QString text;
    qreal width = 0;
};

/// One row, measured and ready to paint. From the top it has a strip that names an archive's member, the strips of
/// its text, perhaps one for the badges, and those of its notes.
struct RowLayout
{
    enum class FoldMark { None, Open, Closed };

    struct NoteStrip
    {
        QString text;
        QColor color;
    };

    static constexpr qreal BadgeGap = 6;

    LineNumber line;
    ShownLine shown;
    Emphasis emphasis = Emphasis::None;
    Novelty novelty = Novelty::None;
    SourceLabel source;
    FoldMark foldMark = FoldMark::None;
    /// Invalid unless the line is marked.
    QColor markColor;
    QString member;
    std::vector<NoteStrip> notes;
    std::vector<SourceLink> links;
    std::vector<Columns> matches;
    std::vector<Badge> badges;
    /// The start of a long path, squeezed into one ellipsis so that its end can be seen. It is still part of the text.
    Columns elided;

    /// Its origin is the top of the row, and the left of the text.
    QTextLayout text;
    int badgeSubRow = 0;
    qreal badgeLeft = 0;
    /// Of the text and badges.
    qreal width = 0;

    [[nodiscard]] bool dimmed() const { return novelty == Novelty::Shared && emphasis != Emphasis::Failure; }
    [[nodiscard]] int firstTextSubRow() const { return member.isEmpty() ? 0 : 1; }
    [[nodiscard]] int firstNoteSubRow() const;
    [[nodiscard]] int height() const { return firstNoteSubRow() + static_cast<int>(notes.size()); }
    [[nodiscard]] qreal badgesWidth() const;
    /// Badges stay in view when the text is cut off: \a left and \a right are the edges of what can be seen.
    [[nodiscard]] std::vector<QRectF> badgeRects(qreal left, qreal right, qreal rowHeight) const;

    [[nodiscard]] int subRowOf(int column) const;
    [[nodiscard]] qreal xOf(int column) const;
    /// The nearest place in the text.
    [[nodiscard]] int columnAt(int subRow, qreal x,
                               QTextLine::CursorPosition rounding = QTextLine::CursorBetweenCharacters) const;
    /// The character at that place, if there is one.
    [[nodiscard]] std::optional<int> characterAt(int subRow, qreal x) const;
    [[nodiscard]] const SourceLink* linkAt(int subRow, qreal x) const;

private:
    [[nodiscard]] QTextLine textLineOf(int column) const;
    [[nodiscard]] QTextLine textLineAt(int subRow) const;
};

} // namespace tracefold
