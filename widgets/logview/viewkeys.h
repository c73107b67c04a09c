// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/logview/selection.h"

#include <QObject>

#include <optional>

class QKeyEvent;

namespace tracefold {

class LogView;

enum class CursorMove { Left, Right, WordLeft, WordRight, Up, Down, PageUp, PageDown, Home, End, First, Last };

/// Moves a LogView's cursor with the platform's keys. Enter presses the row's badge or follows its link, and Space
/// folds. The view owns it.
class ViewKeys : public QObject
{
public:
    explicit ViewKeys(LogView& view);

    void move(CursorMove move, bool extend);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QKeyEvent& key);
    [[nodiscard]] TextPosition sideways(int step, bool byWord) const;
    [[nodiscard]] TextPosition vertical(int strips);
    void enter();

    LogView& m_view;
    /// Where a run of moves up and down began, while the cursor is still where the last one left it.
    qreal m_keptX = 0;
    std::optional<TextPosition> m_keptFor;
};

} // namespace tracefold
