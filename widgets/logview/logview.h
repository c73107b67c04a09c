// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/view/landmarks.h"
#include "widgets/logview/copytext.h"
#include "widgets/logview/gutter.h"
#include "widgets/logview/layoutcache.h"
#include "widgets/logview/markedscrollbar.h"
#include "widgets/logview/rowpainter.h"
#include "widgets/logview/scrollmodel.h"

#include <QAbstractScrollArea>

namespace tracefold {

class RowModel;
class ViewKeys;

/// Shows the rows of a RowModel, with a cursor and a selection. Its work is in proportion to its size on screen.
/// ViewKeys and ViewMouse turn input into calls of it.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    enum class Kind { Log, ListOfLines };

    /// \a model must outlive it.
    explicit LogView(RowModel& model, Kind kind = Kind::Log, QWidget* parent = nullptr);

    void setAppearance(const Appearance& appearance);
    void setMatcher(const std::optional<LineMatcher>& matcher);
    /// For the scroll bar.
    void setMatches(LineSet matches);
    void setMarks(std::vector<LineMark> marks);
    void setForm(LineNumber line, const LineForm& form);
    /// What is said when there are no rows.
    void setPlaceholder(const QString& text);
    void setHoveredLink(const std::optional<Selection>& link);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] RowModel& model() const { return m_model; }
    [[nodiscard]] const ScrollModel& scroll() const { return m_scroll; }
    [[nodiscard]] ViewKeys& keys() const { return *m_keys; }
    [[nodiscard]] const Gutter& gutter() const { return m_gutter; }
    [[nodiscard]] const ViewStyle& viewStyle() const { return m_layouts.style(); }
    [[nodiscard]] std::shared_ptr<const RowLayout> layoutOf(LineNumber line) const { return m_layouts.row(line); }
    [[nodiscard]] const RowPlan& plan() const { return *m_layouts.textOptions().plan; }
    [[nodiscard]] TextArea textArea() const;
    [[nodiscard]] LineRange linesOnScreen() const;
    /// What covers the top strip: the things that began above it.
    [[nodiscard]] std::vector<Enclosure> heading() const;
    /// In the viewport; null if \a position is not on the page.
    [[nodiscard]] QRectF caretRect(TextPosition position) const;
    [[nodiscard]] Strip stripOf(TextPosition position) const;

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    [[nodiscard]] LineNumber cursorLine() const { return m_selection.cursor.line; }
    /// Empty unless the selection is inside one line.
    [[nodiscard]] QString selectedPhrase() const;
    [[nodiscard]] CopyRequest copyRequest() const;

    /// The reader's moves. Each sends readerMoved().
    void select(const Selection& selection);
    void selectAll();
    /// Selects, and scrolls as little as will show the cursor.
    void moveCursor(TextPosition to, bool extend = false);
    /// Makes the selection's line a row and, if it is not on the page, puts it in the middle.
    void jumpTo(const Selection& selection);
    void showCursor();
    void scrollBy(std::int64_t strips);
    void scrollTo(Strip top);

    /// The pane's own moves. present() puts the cursor on \a line, and leaves \a stripsBelow under it if it can.
    void present(LineNumber line, int stripsBelow);
    void showEnd();
    /// Puts the cursor on \a line, unless it is there, and scrolls as little as will show it.
    void track(LineNumber line);

signals:
    void cursorMoved();
    void viewChanged();
    void readerMoved();
    /// The reader has put the cursor somewhere, perhaps where it was.
    void cursorPlaced();
    /// The rows, their heights or the size of the page have changed.
    void laidOut();
    void sourceRequested(const QString& file, int line);
    /// The reader clicked a field's value, to see only the records that have it or to \a exclude them.
    void valueActivated(const QString& name, const QString& value, bool exclude);
    void markActivated(tracefold::LineNumber line);
    void zoomRequested(int steps);
    void menuRequested(const QPoint& globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Place
    {
        LineNumber cursor;
        Strip top;
        /// Nothing unless the cursor is on the page.
        std::optional<int> screenRow;
    };

    void holdPlace();
    void restorePlace();
    void setSelection(const Selection& selection);
    void showColumns(const Selection& selection);
    void stepBar(int action);
    void relayout();
    void refresh();
    void finishReaderMove();

    RowModel& m_model;
    Kind m_kind;
    mutable LayoutCache m_layouts;
    Gutter m_gutter;
    ScrollModel m_scroll;
    MarkedScrollBar* m_bar;
    ViewKeys* m_keys;
    Selection m_selection;
    std::optional<Selection> m_hoveredLink;
    LineSet m_matches;
    QString m_placeholder;
    /// Where the reader was before the rows changed. It is kept while that line is hidden and the reader does not move,
    /// so that the view comes back to it as a filter gets there, or is taken off.
    std::optional<Place> m_held;
    int m_generation = 0;
    bool m_refreshing = false;
};

} // namespace tracefold
