// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/exec/commandforms.h"
#include "engine/exec/logcommand.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QTabWidget;

namespace tracefold {

struct RecentCommand
{
    /// As parseCommands() reads it, with stand-ins for secrets.
    QString text;
    QString folder;

    friend bool operator==(const RecentCommand&, const RecentCommand&) = default;
};

/// Asks for commands: typed, chosen from the recent ones, or made by a form. It starts nothing itself.
class CommandDialog : public QDialog
{
    Q_OBJECT

public:
    CommandDialog(QList<RecentCommand> recent, QWidget* parent);

    /// Once it has been accepted.
    [[nodiscard]] const QList<LogCommand>& commands() const { return m_commands; }
    void accept() override;

signals:
    /// The user has removed one.
    void recentChanged(const QList<tracefold::RecentCommand>& recent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QWidget* makeCommandPage();
    [[nodiscard]] QWidget* makeRecentList();
    [[nodiscard]] QWidget* makeFormPage(const CommandForm& form);
    void chooseFolder();
    /// Absolute.
    [[nodiscard]] QString folder() const;
    void takeRecent(int row);
    void forgetRecent();
    /// What the current page asks for.
    [[nodiscard]] Result<QString> text() const;
    void showPreview();
    void showNote(const QString& note, bool isProblem);

    QList<RecentCommand> m_recent;
    std::vector<CommandForm> m_forms = commandForms();
    QList<LogCommand> m_commands;
    QTabWidget* m_pages;
    QPlainTextEdit* m_text;
    QLineEdit* m_folder;
    QListWidget* m_list;
    QLabel* m_note;
};

} // namespace tracefold
