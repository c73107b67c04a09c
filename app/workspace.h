// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QKeySequence>
#include <QObject>

#include <memory>

class QAction;
class QWidget;

namespace tracefold {

class KnowledgeBase;
class LogPane;

enum class Menu { File, Edit, View, Go, Search, Compare, Library, Help };

/// Something that the user can do. Each is in a menu, the palette and the shortcut sheet, and can be rebound.
struct Command
{
    /// Stored with the user's key bindings, so it never changes: "go.nextError".
    QString id;
    Menu menu = Menu::Edit;
    /// A menu shows its groups in rising order, with separators between them.
    int group = 0;
    QString text;
    /// A bare letter works only while no text field has the focus.
    QList<QKeySequence> shortcuts;
    /// A name for themedIcon(), or empty.
    QString icon;
    /// Whether it is disabled while no log is open.
    bool needsLog = true;
};

enum class MessageKind { Information, Warning, Error };

/// What a feature may use of the main window. Features add themselves through it, so the window knows none of them.
class Workspace : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The parent for dialogs.
    [[nodiscard]] virtual QWidget* window() const = 0;
    /// Null while no log is open.
    [[nodiscard]] virtual LogPane* currentPane() const = 0;
    [[nodiscard]] virtual std::shared_ptr<KnowledgeBase> knowledge() const = 0;

    /// Opens a log in a tab, or shows the tab that has it.
    virtual void openFile(const QString& path) = 0;

    /// The window owns the action.
    virtual QAction* addCommand(const Command& command) = 0;
    /// Null if there is none.
    [[nodiscard]] virtual QAction* command(const QString& id) const = 0;

    /// Adds a page to the dock under the log. Its tab is hidden until the page has something to show.
    virtual void addBottomPage(QWidget* page, const QString& title) = 0;
    virtual void setBottomPageAvailable(QWidget* page, bool available) = 0;
    virtual void raiseBottomPage(QWidget* page) = 0;

    /// Shows plain text in the bar above the log.
    virtual void showMessage(MessageKind kind, const QString& text) = 0;
    /// The user's rules or library have changed: every open log is analysed again.
    virtual void reloadKnowledge() = 0;

signals:
    /// Sent before the pane's first snapshot.
    void paneOpened(tracefold::LogPane* pane);
    void currentPaneChanged(tracefold::LogPane* pane);
};

} // namespace tracefold
