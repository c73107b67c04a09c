// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/view/commandgroups.h"

#include "app/view/viewfeature.h"
#include "engine/columns/rowplan.h"
#include "engine/view/rowmodel.h"
#include "widgets/logview/columnsdialog.h"
#include "widgets/logview/findbox.h"
#include "widgets/logview/highlightsdialog.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/logview.h"
#include "widgets/logview/rowactions.h"
#include "widgets/logview/topbar.h"
#include "widgets/logview/viewpilot.h"
#include "widgets/panels/paneltext.h"
#include "widgets/panels/sidepanel.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QTextDocumentFragment>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(TextCommands)
};

/// Read-only text elsewhere in the window does not claim the key for itself.
void copyFocused(LogPane& pane)
{
    QWidget* focused = QApplication::focusWidget();
    if (const auto* label = qobject_cast<QLabel*>(focused); label && label->hasSelectedText())
        QGuiApplication::clipboard()->setText(label->selectedText());
    else if (const auto* panel = qobject_cast<PanelText*>(focused); panel && panel->textCursor().hasSelection())
        pane.copy(panel->textCursor().selection().toPlainText());
    else if (focused && focused->metaObject()->indexOfSlot("copy()") >= 0)
        QMetaObject::invokeMethod(focused, "copy");
    else
        pane.copy(ViewFeature::activeView(pane), CopyStyle::AsShown);
}

void copyLocation(LogPane& pane)
{
    const LogView& view = ViewFeature::activeView(pane);
    if (view.model().rows().empty())
        return;
    const QString location = locationText(view.model().snapshot()->source, view.cursorLine());
    QGuiApplication::clipboard()->setText(location);
    pane.notify(Text::tr("Copied %1").arg(location.section(u'/', -1)));
}

/// The Copy of a text browser's own menu would not redact.
void replaceCopyInMenu(PanelText* panel, QAction* copy)
{
    panel->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(panel, &QWidget::customContextMenuRequested, panel, [panel, copy](QPoint position) {
        QMenu* menu = panel->createStandardContextMenu(position);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        auto* own = menu->findChild<QAction*>(u"edit-copy"_s);
        menu->insertAction(own, copy);
        delete own;
        panel->setFocus();
        menu->popup(panel->viewport()->mapToGlobal(position));
    });
}

void addCopying(ViewFeature& feature)
{
    const auto copy
        = [](CopyStyle style) { return [style](LogPane& pane) { pane.copy(ViewFeature::activeView(pane), style); }; };
    QAction* plainCopy = feature.add({u"edit.copy"_s,
                                      Menu::Edit,
                                      10,
                                      Text::tr("&Copy"),
                                      {Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::Key_Insert},
                                      u"copy"_s},
                                     copyFocused);
    replaceCopyInMenu(feature.workspace().sidePanel().findChild<PanelText*>(), plainCopy);
    feature.add({u"edit.copyInFull"_s, Menu::Edit, 10, Text::tr("Copy in &Full"), {Qt::CTRL | Qt::ALT | Qt::Key_C}},
                copy(CopyStyle::InFull));
    feature.add({u"edit.copyAsMarkdown"_s, Menu::Edit, 10, Text::tr("Copy as Mar&kdown Block")},
                copy(CopyStyle::Markdown));
    feature.add({u"edit.copyLocation"_s, Menu::Edit, 10, Text::tr("Copy File and Line Number"), {Qt::Key_Y}},
                copyLocation);
    feature.add({u"edit.selectAll"_s, Menu::Edit, 10, Text::tr("Select &All"), {Qt::CTRL | Qt::Key_A}},
                [](LogPane& pane) { ViewFeature::activeView(pane).selectAll(); });
}

void addSwitch(ViewFeature& feature, const Command& command, bool Appearance::*option)
{
    ViewSettings& settings = feature.settings();
    const auto toggle = [&settings, option](LogPane& /*pane*/) {
        Appearance appearance = settings.appearance();
        appearance.*option = !(appearance.*option);
        settings.setAppearance(appearance);
    };
    const auto update
        = [&settings, option](QAction& action, LogPane* /*pane*/) { action.setChecked(settings.appearance().*option); };
    feature.add(command, toggle, update)->setCheckable(true);
}

void toggleCompactRows(LogPane& pane)
{
    const RowPlan& plan = pane.view().plan();
    Appearance appearance = pane.settings().appearance();
    appearance.formats[plan.survey().format].compact = !plan.isCompact();
    appearance.relativeTimes = false;
    pane.settings().setAppearance(appearance);
}

void addRowForms(ViewFeature& feature)
{
    addSwitch(feature, {u"view.readableJson"_s, Menu::View, 10, Text::tr("Re&cords as Text and Columns")},
              &Appearance::readableJson);
    feature.add(
        {u"view.columns"_s, Menu::View, 10, Text::tr("Choose Colu&mns…")},
        [](LogPane& pane) {
            auto* dialog = new ColumnsDialog(pane.view().plan(), pane.settings(), &pane);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        },
        [](QAction& action, LogPane* pane) {
            action.setEnabled(pane && !pane->view().plan().survey().fields.empty());
        });
    feature
        .add({u"view.compact"_s, Menu::View, 10, Text::tr("&Short Times and Prefixes")}, toggleCompactRows,
             [](QAction& action, LogPane* pane) { action.setChecked(pane && pane->view().plan().isCompact()); })
        ->setCheckable(true);
    addSwitch(feature, {u"view.relativeTimes"_s, Menu::View, 10, Text::tr("Re&lative Times")},
              &Appearance::relativeTimes);
}

void addAppearance(ViewFeature& feature)
{
    addSwitch(feature, {u"view.wrap"_s, Menu::View, 10, Text::tr("&Wrap Lines"), {Qt::ALT | Qt::Key_Z}, u"wrap"_s},
              &Appearance::wrap);
    addRowForms(feature);
    feature
        .add(
            {u"view.follow"_s, Menu::View, 10, Text::tr("&Follow"), {Qt::Key_F}, u"follow"_s},
            [](LogPane& pane) { pane.pilot().toggleFollowing(); },
            [](QAction& action, LogPane* pane) { action.setChecked(pane && pane->pilot().following()); })
        ->setCheckable(true);

    const auto zoom = [](int steps) {
        return [steps](LogPane& pane) { pane.settings().setZoom(pane.settings().appearance().zoom + steps); };
    };
    feature.add({u"view.zoomIn"_s,
                 Menu::View,
                 20,
                 Text::tr("Zoom &In"),
                 {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                 u"zoom-in"_s},
                zoom(1));
    feature.add({u"view.zoomOut"_s, Menu::View, 20, Text::tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, u"zoom-out"_s},
                zoom(-1));
    feature.add({u"view.resetZoom"_s, Menu::View, 20, Text::tr("Actual Si&ze"), {Qt::CTRL | Qt::Key_0}},
                [](LogPane& pane) { pane.settings().setZoom(0); });
}

void addFolding(ViewFeature& feature)
{
    const auto reset = [](FoldState::Baseline baseline) {
        return [baseline](LogPane& pane) { pane.view().model().resetFolds(baseline); };
    };
    feature.add({u"view.toggleFold"_s, Menu::View, 30, Text::tr("Fol&d or Unfold"), {Qt::Key_Z}},
                [](LogPane& pane) { toggleFold(pane.view(), pane.cursorLine()); });
    feature.add({u"view.foldAll"_s, Menu::View, 30, Text::tr("Fold &All"), {Qt::CTRL | Qt::Key_BracketLeft}},
                reset(FoldState::Baseline::AllClosed));
    feature.add({u"view.unfoldAll"_s, Menu::View, 30, Text::tr("&Unfold All"), {Qt::CTRL | Qt::Key_BracketRight}},
                reset(FoldState::Baseline::AllOpen));
    feature.add({u"view.resetFolds"_s, Menu::View, 30, Text::tr("&Restore Folds"), {Qt::CTRL | Qt::Key_Backslash}},
                reset(FoldState::Baseline::Default));
}

/// The search if the selection is its match; else the selection, or the word at the cursor.
Query highlightSubject(LogPane& pane)
{
    const LogView& view = pane.view();
    const Selection& selection = view.selection();
    const auto row = view.layoutOf(view.cursorLine());
    const auto isSelected = [&selection](Columns match) {
        return match.begin == selection.begin().column && match.end == selection.end().column;
    };
    if (std::ranges::any_of(row->matches, isSelected))
        return pane.topBar().findBox().query();
    const Columns word = row->shown.wordAt(selection.cursor.column);
    const QString phrase = view.selectedPhrase();
    return {.text = phrase.isEmpty() ? row->shown.text.mid(word.begin, word.size()).trimmed() : phrase,
            .matchCase = true};
}

void addHighlighting(ViewFeature& feature)
{
    feature.add(
        {u"view.highlight"_s, Menu::View, 40, Text::tr("&Highlight Word or Selection"), {Qt::Key_H}, u"highlight"_s},
        [](LogPane& pane) {
            if (const Query query = highlightSubject(pane); !query.text.isEmpty())
                pane.settings().toggleHighlight(query);
        });
    feature.add({u"view.highlights"_s, Menu::View, 40, Text::tr("Hi&ghlights…")}, [](LogPane& pane) {
        auto* dialog = new HighlightsDialog(pane.settings(), &pane);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

} // namespace

void addTextCommands(ViewFeature& feature)
{
    addCopying(feature);
    addAppearance(feature);
    addFolding(feature);
    addHighlighting(feature);
}

} // namespace tracefold
