// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/patterns/patterncommands.h"

#include "app/workspace/workspace.h"
#include "engine/document/logdocument.h"
#include "engine/patterns/patternat.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/logpane.h"
#include "widgets/panels/bottomdock.h"
#include "widgets/patterns/patternspage.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(PatternCommands)
};

/// Learns the pattern of a pane's current line off the GUI thread, hides it, and deletes itself.
class Hiding : public QObject
{
public:
    explicit Hiding(LogPane& pane)
        : QObject(&pane)
    {
        m_job.start(
            [this, &pane, snapshot = pane.document().snapshot(), line = pane.cursorLine()](const JobContext& job) {
                job.post([this, &pane, pattern = patternAt(*snapshot, line, job.token())] {
                    if (pattern.isEmpty())
                        pane.notify(Text::tr("This line has no message"));
                    else
                        pane.filter().add({patternTest(pattern), true});
                    deleteLater();
                });
            });
    }

private:
    Job m_job{this};
};

} // namespace

void addPatternCommands(Workspace& workspace)
{
    BottomDock& dock = workspace.bottomDock();
    auto* page = new PatternsPage;
    dock.addPage(page, Text::tr("Patterns"));
    QObject::connect(&workspace, &Workspace::currentPaneChanged, page, [&dock, page](LogPane* pane) {
        page->setPane(pane);
        dock.offerPage(page, pane ? BottomDock::Offer::Keep : BottomDock::Offer::None);
    });
    workspace.addCommand({u"view.patterns"_s, Menu::View, 85, Text::tr("Patterns"), {Qt::ALT | Qt::Key_A}},
                         [&dock, page] {
                             dock.raisePage(page);
                             page->setFocus(Qt::ShortcutFocusReason);
                         });
    workspace.addCommand(
        {u"filter.hideLike"_s, Menu::Search, 10, Text::tr("Hide Lines &Like This One"), {Qt::Key_Minus}}, [&workspace] {
            if (LogPane* pane = workspace.currentPane(); pane && pane->rowCount() > 0)
                new Hiding(*pane);
        });
}

} // namespace tracefold
