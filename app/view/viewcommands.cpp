// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/view/viewcommands.h"

#include "app/view/commandgroups.h"
#include "app/view/viewfeature.h"

namespace tracefold {

void addViewCommands(Workspace& workspace)
{
    auto* feature = new ViewFeature(workspace);
    addTextCommands(*feature);
    addGoCommands(*feature);
    addSearchCommands(*feature);
    feature->updateActions();
}

} // namespace tracefold
