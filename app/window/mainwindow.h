// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/window/commandregistry.h"
#include "app/window/settingsfile.h"
#include "app/window/windowworkspace.h"
#include "widgets/style/theme.h"

#include <QMainWindow>

#include <functional>

class QSplitter;

namespace tracefold {

class BottomDock;
class LogTabs;
class MessageBar;
class SidePanel;
class StatusLine;
class Timeline;
class WelcomePage;
struct UserFolders;

/// Lays out the window's parts and keeps them on the current log. What the user can do is added by features.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView SettingsName{"settings.json"};

    explicit MainWindow(const UserFolders& folders);
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] CommandRegistry& commands() { return m_commands; }
    /// What the user chose: preferences, keys, path mappings.
    [[nodiscard]] SettingsFile& settings() { return m_settings; }
    /// What the user did: recent files, tabs, layout.
    [[nodiscard]] SettingsFile& history() { return m_history; }
    [[nodiscard]] ThemeSwitcher& themes() { return m_themes; }

    [[nodiscard]] LogTabs& tabs() const { return *m_tabs; }
    [[nodiscard]] MessageBar& messages() const { return *m_messages; }
    [[nodiscard]] WelcomePage& welcomePage() const { return *m_welcome; }
    [[nodiscard]] SidePanel& sidePanel() const { return *m_sidePanel; }
    [[nodiscard]] Timeline& timeline() const { return *m_timeline; }
    [[nodiscard]] BottomDock& bottomDock() const { return *m_bottomDock; }
    [[nodiscard]] StatusLine& statusLine() const { return *m_statusLine; }

    /// A command that calls \a action.
    QAction* addCommand(const Command& command, const std::function<void()>& action);

signals:
    /// The window is about to close, with its tabs still open.
    void closing();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    void adoptPane(LogPane* pane);
    void showCurrentLog();
    void showCurrentView();

    SettingsFile m_settings;
    SettingsFile m_history;
    ThemeSwitcher m_themes;
    CommandRegistry m_commands;
    WindowWorkspace m_workspace;

    MessageBar* m_messages;
    WelcomePage* m_welcome;
    QSplitter* m_logArea;
    LogTabs* m_tabs;
    Timeline* m_timeline;
    BottomDock* m_bottomDock;
    SidePanel* m_sidePanel;
    StatusLine* m_statusLine;
    /// The pane that the features were last told of.
    LogPane* m_announcedPane = nullptr;
};

} // namespace tracefold
