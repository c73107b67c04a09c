// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/features.h"

#include "app/compare/comparecommands.h"
#include "app/diagnosis/diagnosiscommands.h"
#include "app/diagnosis/framecommands.h"
#include "app/exec/execcommands.h"
#include "app/fields/fieldcommands.h"
#include "app/files/filecommands.h"
#include "app/library/librarycommands.h"
#include "app/notes/notescommands.h"
#include "app/patterns/patterncommands.h"
#include "app/plots/plotcommands.h"
#include "app/program/programcommands.h"
#include "app/query/querycommands.h"
#include "app/runs/runscommands.h"
#include "app/source/sourcecommands.h"
#include "app/view/viewcommands.h"
#include "app/watch/notifications.h"
#include "app/workspace/workspace.h"

namespace tracefold {

void addFeatures(Workspace& workspace)
{
    addFileCommands(workspace);
    addExecCommands(workspace);
    // The plots are the first pages of the bottom panel.
    addPlotCommands(workspace);
    addViewCommands(workspace);
    addPatternCommands(workspace);
    addFieldCommands(workspace);
    addCompareCommands(workspace);
    addQueryCommands(workspace);
    addRunsCommands(workspace);
    addNotifications(workspace);
    addLibraryCommands(workspace);
    addNotesAndReports(workspace);
    // The side panel's buttons are commands of the features above.
    addDiagnosisCommands(workspace);
    addFrameCommands(workspace);
    addSourceCommands(workspace);
    addProgramCommands(workspace);
}

} // namespace tracefold
