// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/view/commandgroups.h"

#include "app/view/viewfeature.h"
#include "core/sourcemap.h"
#include "engine/document/logdocument.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/findbox.h"
#include "widgets/logview/finder.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/logview.h"
#include "widgets/logview/matchespage.h"
#include "widgets/logview/topbar.h"
#include "widgets/panels/bottomdock.h"

#include <QAction>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(SearchCommands)
};

/// Without a search, the latest one is taken up again.
void findNext(LogPane& pane, Direction direction)
{
    FindBox& box = pane.topBar().findBox();
    if (!box.query().text.isEmpty())
        pane.finder().goToNext(direction);
    else if (const QList<Query>& history = pane.settings().history(); !history.isEmpty())
        box.setQuery(history.first());
    else
        box.begin({});
}

void addFinding(ViewFeature& feature)
{
    feature.add(
        {u"search.find"_s, Menu::Search, 0, Text::tr("&Find…"), {Qt::CTRL | Qt::Key_F, Qt::Key_Slash}, u"search"_s},
        [](LogPane& pane) { pane.topBar().findBox().begin(pane.view().selectedPhrase()); });
    feature.add({u"search.next"_s, Menu::Search, 0, Text::tr("Find &Next"), {Qt::Key_F3, Qt::Key_N}, u"next"_s},
                [](LogPane& pane) { findNext(pane, Direction::Forward); });
    feature.add({u"search.previous"_s,
                 Menu::Search,
                 0,
                 Text::tr("Find &Previous"),
                 {Qt::SHIFT | Qt::Key_F3, Qt::SHIFT | Qt::Key_N},
                 u"previous"_s},
                [](LogPane& pane) { findNext(pane, Direction::Backward); });

    const auto toggle = [](bool Query::*option) {
        return [option](LogPane& pane) {
            Query query = pane.topBar().findBox().query();
            query.*option = !(query.*option);
            pane.topBar().findBox().setQuery(query);
        };
    };
    feature.add({u"search.matchCase"_s, Menu::Search, 1, Text::tr("Toggle Match &Case"), {Qt::ALT | Qt::Key_C}},
                toggle(&Query::matchCase));
    feature.add({u"search.regex"_s, Menu::Search, 1, Text::tr("Toggle &Regular Expression"), {Qt::ALT | Qt::Key_R}},
                toggle(&Query::regex));
}

void addMatchesPage(ViewFeature& feature)
{
    Workspace* workspace = &feature.workspace();
    auto* page = new MatchesPage;
    workspace->bottomDock().addPage(page, Text::tr("Matches"));
    QObject::connect(workspace, &Workspace::currentPaneChanged, page, &MatchesPage::setPane);
    QObject::connect(page, &MatchesPage::availabilityChanged, workspace,
                     [workspace, page](bool available) { workspace->bottomDock().setPageAvailable(page, available); });
    feature.add({u"search.matches"_s, Menu::Search, 0, Text::tr("List All &Matches"), {Qt::ALT | Qt::Key_Return}},
                [workspace, page](LogPane& pane) {
                    if (!page->available()) {
                        pane.topBar().findBox().begin(pane.view().selectedPhrase());
                        return;
                    }
                    workspace->bottomDock().raisePage(page);
                    page->setFocus();
                });
}

void filterByCurrentFile(LogPane& pane, bool exclude)
{
    const SourcePlace place = placeOf(pane.document().snapshot()->source, pane.cursorLine());
    if (!place)
        return;
    const SourceTest test{{place.file->name}};
    if (exclude)
        pane.filter().add({test, true});
    else
        pane.filter().setIncluded(test);
}

void addFileFiltering(ViewFeature& feature)
{
    const auto update = [](QAction& action, LogPane* pane) {
        action.setEnabled(pane && hasSeveralFiles(pane->document().snapshot()->source));
    };
    feature.add(
        {u"filter.files"_s, Menu::Search, 11, Text::tr("Files…")}, [](LogPane& pane) { pane.topBar().askForFiles(); },
        update);
    feature.add(
        {u"filter.thisFile"_s, Menu::Search, 11, Text::tr("Only This Line's File")},
        [](LogPane& pane) { filterByCurrentFile(pane, false); }, update);
    feature.add(
        {u"filter.hideFile"_s, Menu::Search, 11, Text::tr("Hide This Line's File")},
        [](LogPane& pane) { filterByCurrentFile(pane, true); }, update);
}

void addNewLineFiltering(ViewFeature& feature)
{
    const auto update = [](QAction& action, LogPane* pane) {
        action.setChecked(pane && pane->filter().filter().has({NewLineTest{}}));
        action.setEnabled(action.isChecked() || (pane && pane->document().snapshot()->comparison));
    };
    const Command command{u"filter.new"_s, Menu::Search, 11, Text::tr("Only New Lines"), {Qt::ALT | Qt::Key_U}};
    feature
        .add(
            command, [](LogPane& pane) { pane.topBar().toggleNewLines(); }, update)
        ->setCheckable(true);
}

void addFiltering(ViewFeature& feature)
{
    feature.add({u"filter.matches"_s,
                 Menu::Search,
                 10,
                 Text::tr("&Only Matching Lines"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                 u"filter"_s},
                [](LogPane& pane) { pane.topBar().filterBySearch(false); });
    feature.add({u"filter.hideMatches"_s, Menu::Search, 10, Text::tr("&Hide Matching Lines")},
                [](LogPane& pane) { pane.topBar().filterBySearch(true); });

    const auto addLevel = [&feature](const Command& command, Level level) {
        const auto update = [level](QAction& action, LogPane* pane) {
            action.setChecked(pane && pane->filter().filter().included<LevelTest>().has(level));
        };
        feature
            .add(
                command, [level](LogPane& pane) { pane.topBar().toggleLevel(level); }, update)
            ->setCheckable(true);
    };
    addLevel({u"filter.errors"_s, Menu::Search, 11, Text::tr("Only &Errors")}, Level::Error);
    addLevel({u"filter.warnings"_s, Menu::Search, 11, Text::tr("Only &Warnings")}, Level::Warning);
    addNewLineFiltering(feature);
    feature.add({u"filter.streams"_s, Menu::Search, 11, Text::tr("S&treams…")},
                [](LogPane& pane) { pane.topBar().openStreamsMenu(); });
    addFileFiltering(feature);

    feature.add({u"filter.add"_s, Menu::Search, 12, Text::tr("&Add Filter…")},
                [](LogPane& pane) { pane.topBar().askForRule(); });
    feature.add({u"filter.sets"_s, Menu::Search, 12, Text::tr("&Saved Filters…")},
                [](LogPane& pane) { pane.topBar().openFilterMenu(); });
    feature.add(
        {u"filter.clear"_s, Menu::Search, 12, Text::tr("Clear F&ilters"), {Qt::CTRL | Qt::SHIFT | Qt::Key_X}},
        [](LogPane& pane) { pane.filter().clear(); },
        [](QAction& action, LogPane* pane) { action.setEnabled(pane && !pane->filter().filter().rules.empty()); });
}

} // namespace

void addSearchCommands(ViewFeature& feature)
{
    addFinding(feature);
    addMatchesPage(feature);
    addFiltering(feature);
}

} // namespace tracefold
