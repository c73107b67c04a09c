// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/exec/execcommands.h"

#include "app/exec/commandbar.h"
#include "app/exec/commanddialog.h"
#include "app/tabs/logtab.h"
#include "app/tabs/logtabs.h"
#include "app/workspace/workspace.h"
#include "engine/exec/commandtext.h"
#include "engine/exec/logrequest.h"
#include "widgets/panels/welcomepage.h"

#include <QAction>
#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr auto RecentKey = "recent_commands"_L1;
constexpr qsizetype MaxRecent = 20;

class ExecCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(ExecCommands)

public:
    explicit ExecCommands(Workspace& workspace)
        : QObject(&workspace)
        , m_workspace(workspace)
        , m_tabs(workspace.tabs())
    {
        QAction* open = workspace.addCommand({u"file.openCommand"_s,
                                              Menu::File,
                                              0,
                                              tr("Open a Co&mmand…"),
                                              {Qt::CTRL | Qt::Key_T},
                                              u"terminal"_s,
                                              false},
                                             [this] { showDialog(); });
        workspace.welcomePage().setOpenActions({open});
        QAction* again = workspace.addCommand(
            {u"file.runAgain"_s, Menu::File, 5, tr("Run A&gain"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}},
            [this] { runAgain(*m_tabs.current()); });
        connect(&m_tabs, &LogTabs::currentUpdated, this,
                [this, again] { again->setEnabled(m_tabs.current() && canRunAgain(*m_tabs.current())); });
        connect(&m_tabs, &LogTabs::commandsStarted, this, [this](LogTab* tab) {
            tab->addBar(new CommandBar(*tab));
            remember(tab->request()->commands);
        });
    }

private:
    void showDialog()
    {
        auto* dialog = new CommandDialog(recent(), m_workspace.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &CommandDialog::recentChanged, this, &ExecCommands::setRecent);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { m_tabs.openStreams({.commands = dialog->commands()}); });
        dialog->open();
    }

    void remember(const QList<LogCommand>& commands)
    {
        const QString folder = commands.first().folder;
        const RecentCommand latest{storedTextOf(commands), folder.isEmpty() ? QDir::currentPath() : folder};
        QList<RecentCommand> all = recent();
        all.removeAll(latest);
        all.prepend(latest);
        setRecent(all.mid(0, MaxRecent));
    }

    [[nodiscard]] QList<RecentCommand> recent() const
    {
        QList<RecentCommand> all;
        for (const QJsonValue stored : m_workspace.history().value(RecentKey).toArray())
            all.append({stored["text"_L1].toString(), stored["folder"_L1].toString()});
        return all;
    }

    void setRecent(const QList<RecentCommand>& all)
    {
        QJsonArray stored;
        for (const RecentCommand& each : all)
            stored.append(QJsonObject{{"text"_L1, each.text}, {"folder"_L1, each.folder}});
        m_workspace.history().setValue(RecentKey, stored);
    }

    Workspace& m_workspace;
    LogTabs& m_tabs;
};

} // namespace

void addExecCommands(Workspace& workspace)
{
    new ExecCommands(workspace);
}

} // namespace tracefold
