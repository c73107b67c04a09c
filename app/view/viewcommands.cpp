// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/view/viewcommands.h"

#include "app/workspace.h"
#include "widgets/logview/logpane.h"

#include <QAction>

using namespace Qt::StringLiterals;

namespace tracefold {

void addViewCommands(Workspace& workspace)
{
    const QAction* action
        = workspace.addCommand({u"go.start"_s, Menu::Go, 40, QObject::tr("Start of Log"), {Qt::Key_G}});
    QObject::connect(action, &QAction::triggered, &workspace, [&workspace] { workspace.currentPane()->goToLine({}); });
}

} // namespace tracefold
