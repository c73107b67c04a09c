// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"

#include <QHash>
#include <QWidget>

class QBoxLayout;

namespace tracefold {

class PanelText;

/// One scrolling page about the current log, over a row of buttons.
class SidePanel : public QWidget
{
    Q_OBJECT

public:
    explicit SidePanel(QWidget* parent = nullptr);

    /// \a working says whether the rest of an incomplete snapshot is on its way.
    void setSnapshot(SnapshotPtr snapshot, bool working);
    /// Forgets the log, and what the user has opened and selected.
    void clear();
    /// Adds a button at the foot that triggers \a action. One that needs a failure finds shownFailure() in its data().
    void addButton(QAction* action, const QString& text, const QString& icon, bool needsFailure);

    [[nodiscard]] const Snapshot& snapshot() const { return *m_snapshot; }
    [[nodiscard]] bool isWorking() const { return m_working; }
    /// Whether all of the log has been analysed, so that the lack of a failure means something.
    [[nodiscard]] bool isSettled() const { return m_snapshot->complete && !m_snapshot->provisional; }
    /// An index into the snapshot's failures.
    [[nodiscard]] std::size_t shownFailure() const { return m_shownFailure; }
    /// Null if the run has no failure.
    [[nodiscard]] const Finding* shownFinding() const;
    /// Shows that failure, here and in the log.
    void showFailure(std::size_t index);
    /// Makes it the failure that the buttons act on.
    void selectFailure(std::size_t index) { m_shownFailure = index; }

    /// Whether the part called \a key is open: as the user left it, or else \a atFirst.
    [[nodiscard]] bool isOpen(const QString& key, bool atFirst = false) const { return m_open.value(key, atFirst); }
    void setOpen(const QString& key, bool open);

    /// The page as plain text.
    [[nodiscard]] QString text() const;

signals:
    void lineRequested(tracefold::LineNumber line);
    void sourceRequested(const QString& file, int line);
    void causeResetRequested();
    void copyRequested(const QString& text);
    /// \a message is for the filter's chip.
    void errorFilterRequested(const QString& fingerprint, const QString& message);
    void valueFilterRequested(const QString& field, const QString& value);
    void levelFilterRequested(tracefold::Level level);

protected:
    bool event(QEvent* event) override;

private:
    void rewrite();
    void fitButtons();
    void announce();

    PanelText* m_page;
    QBoxLayout* m_buttons;
    QHash<QAction*, QWidget*> m_failureButtons;

    SnapshotPtr m_snapshot = std::make_shared<const Snapshot>();
    bool m_working = false;
    std::size_t m_shownFailure = 0;
    QHash<QString, bool> m_open;
    QString m_announced;
};

} // namespace tracefold
