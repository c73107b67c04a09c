// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/features.h"

#include "app/compare/comparecommands.h"
#include "app/library/librarycommands.h"
#include "app/notes/notescommands.h"
#include "app/plots/plotcommands.h"
#include "app/view/viewcommands.h"
#include "app/window/diagnosiscommands.h"
#include "app/window/filecommands.h"
#include "app/window/framecommands.h"
#include "app/window/mainwindow.h"
#include "app/window/programcommands.h"
#include "app/window/sourcecommands.h"

namespace tracefold {

void addFeatures(MainWindow& window)
{
    addFileCommands(window);
    // The plots are the first pages of the bottom panel.
    addPlotCommands(window);
    addViewCommands(window.workspace());
    addCompareCommands(window);
    addLibraryCommands(window.workspace());
    addNotesAndReports(window.workspace());
    // The side panel's buttons are commands of the features above.
    addDiagnosisCommands(window);
    addFrameCommands(window);
    addSourceCommands(window);
    addProgramCommands(window);
}

} // namespace tracefold
