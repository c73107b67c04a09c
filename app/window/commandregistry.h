// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/workspace.h"

#include <QMap>

#include <vector>

class QMenu;
class QMenuBar;

namespace tracefold {

class SettingsFile;

/// Every command of the window: its action, its place in the menus and its keys.
class CommandRegistry : public QObject
{
    Q_OBJECT

public:
    struct Entry
    {
        Command command;
        QAction* action;
    };

    CommandRegistry(QMenuBar& menuBar, SettingsFile& settings);

    QAction* add(const Command& command);
    /// Null if there is none.
    [[nodiscard]] QAction* action(const QString& id) const;
    /// In the order of the menus.
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// Without its mnemonic.
    [[nodiscard]] QString menuTitle(Menu menu) const;
    void setLogOpen(bool open);

    /// The command that has \a key now, or null.
    [[nodiscard]] const Entry* ownerOf(const QKeySequence& key) const;
    [[nodiscard]] bool opensMenu(const QKeySequence& key) const;
    /// Gives \a keys to a command, taking them from any other, and remembers that.
    void rebind(const QString& id, const QList<QKeySequence>& keys);
    void restoreDefaultKeys();

private:
    void fill(Menu menu);
    void applyKeys(const Entry& entry) const;
    void saveKeys();

    SettingsFile& m_settings;
    QMap<Menu, QMenu*> m_menus;
    std::vector<Entry> m_entries;
    /// By command id; only those that the user has changed.
    QMap<QString, QList<QKeySequence>> m_userKeys;
    bool m_logOpen = false;
};

} // namespace tracefold
