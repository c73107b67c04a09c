// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/fields/fieldcommands.h"

#include "app/workspace/workspace.h"
#include "core/displaytext.h"
#include "core/text.h"
#include "engine/columns/rowplan.h"
#include "engine/columns/valuerule.h"
#include "engine/document/logdocument.h"
#include "engine/query/fieldkey.h"
#include "engine/view/livefilter.h"
#include "widgets/fields/fieldspage.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/logview.h"
#include "widgets/logview/topbar.h"
#include "widgets/panels/bottomdock.h"
#include "widgets/style/barbutton.h"
#include "widgets/style/plaintext.h"

#include <QCoreApplication>
#include <QMenu>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype LongestInMenu = 40;

bool hasFields(const LogPane& pane)
{
    return !pane.view().plan().survey().fields.empty();
}

/// \a name is a field's own, which a query may have to tell from a part of every record.
QString keyOf(const QString& name)
{
    return toQString(FieldKey::nameOfField(name.toStdString()));
}

std::optional<ShownLine::Value> valueAtCursor(const LogPane& pane)
{
    const auto row = pane.view().layoutOf(pane.cursorLine());
    const ShownLine::Value* value
        = pane.rowCount() > 0 ? row->shown.valueAt(pane.view().selection().cursor.column) : nullptr;
    return value ? std::optional(*value) : std::nullopt;
}

void toggleColumn(const LogPane& pane, const QString& name)
{
    const RowPlan& plan = pane.view().plan();
    const QString format = plan.survey().format;
    FormatChoices choices = pane.settings().appearance().formats.value(format);
    choices.columns.insert(name, !plan.hasColumn(name.toStdString()));
    pane.settings().setChoices(format, choices);
}

class FieldCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(FieldCommands)

public:
    explicit FieldCommands(Workspace& workspace)
        : QObject(&workspace)
        , m_workspace(workspace)
        , m_page(new FieldsPage)
    {
        workspace.bottomDock().addPage(m_page, tr("Fields"));
        workspace.addCommand({u"fields.page"_s, Menu::View, 85, tr("Fields"), {Qt::ALT | Qt::Key_I}},
                             [this] { showPage(); });
        workspace.addCommand(
            {u"filter.onlyValue"_s, Menu::Search, 12, tr("Show Only Value at Cursor"), {Qt::Key_Equal}},
            [this] { filterByCursor(false); });
        workspace.addCommand({u"filter.hideValue"_s, Menu::Search, 12, tr("Hide Value at Cursor"), {Qt::Key_Exclam}},
                             [this] { filterByCursor(true); });
        connect(&workspace, &Workspace::paneOpened, this, &FieldCommands::adopt);
        connect(&workspace, &Workspace::currentPaneChanged, this, [this](LogPane* pane) {
            m_asked = false;
            m_page->setPane(pane);
            offerPage();
        });
        connect(m_page, &FieldsPage::valueActivated, this,
                [this](const QString& field, const QString& value, bool exclude) {
                    filterBy(*m_workspace.currentPane(), field, value, exclude);
                });
    }

private:
    void adopt(LogPane* pane);
    void offerPage();
    void showPage();
    void filterBy(LogPane& pane, const QString& field, const QString& value, bool exclude);
    void filterByCursor(bool exclude);
    void fillContextMenu(QMenu& menu, LogPane& pane);

    Workspace& m_workspace;
    FieldsPage* m_page;
    /// The page stays, though the log is not one of records.
    bool m_asked = false;
    /// The filter that following a request has put aside.
    QHash<const LogPane*, Filter> m_beforeFollowing;
};

void FieldCommands::adopt(LogPane* pane)
{
    QToolButton* button = barButton(tr("Fields"), {}, tr("Count the values of each field"));
    button->setCheckable(true);
    pane->topBar().addButton(button);
    button->hide();
    BottomDock* dock = &m_workspace.bottomDock();
    const auto showState
        = [this, dock, button] { button->setChecked(!dock->isHidden() && dock->currentWidget() == m_page); };
    connect(dock, &BottomDock::stateChanged, button, showState);
    connect(dock, &BottomDock::currentChanged, button, showState);
    connect(button, &QToolButton::clicked, this, [this, dock](bool on) { on ? showPage() : dock->setOpen(false); });
    connect(&pane->document(), &LogDocument::snapshotReady, button, [this, pane, button, showState] {
        button->setVisible(hasFields(*pane));
        offerPage();
        showState();
    });
    connect(&pane->view(), &LogView::valueActivated, this,
            [this, pane](const QString& name, const QString& value, bool exclude) {
                filterBy(*pane, keyOf(name), value, exclude);
            });
    connect(pane, &LogPane::contextMenuOpening, this, [this, pane](QMenu* menu) { fillContextMenu(*menu, *pane); });
    connect(pane, &QObject::destroyed, this, [this, pane] { m_beforeFollowing.remove(pane); });
}

void FieldCommands::offerPage()
{
    const LogPane* pane = m_workspace.currentPane();
    const bool kept = pane && (m_asked || hasFields(*pane));
    m_workspace.bottomDock().offerPage(m_page, kept ? BottomDock::Offer::Keep : BottomDock::Offer::None);
}

void FieldCommands::showPage()
{
    m_asked = true;
    offerPage();
    m_workspace.bottomDock().raisePage(m_page);
    m_page->setFocus(Qt::ShortcutFocusReason);
}

/// A second time takes the rule off again.
void FieldCommands::filterBy(LogPane& pane, const QString& field, const QString& value, bool exclude)
{
    const FilterRule rule{testFor(field, value, pane.view().plan().survey()), exclude};
    const bool follows = !exclude && isRequestId(field, value);
    Filter filter = pane.filter().filter();
    if (filter.has(rule)) {
        std::erase(filter.rules, rule);
        if (follows && filter.rules.empty())
            filter.rules = m_beforeFollowing.take(&pane).rules;
    } else if (follows) {
        // Other rules would hide a part of the request.
        m_beforeFollowing.insert(&pane, filter);
        filter.rules = {rule};
        pane.notify(tr("Following %1. Click it again to go back.").arg(shortened(value, LongestInMenu)));
    } else {
        filter.rules.push_back(rule);
    }
    pane.filter().setFilter(filter);
}

void FieldCommands::filterByCursor(bool exclude)
{
    LogPane& pane = *m_workspace.currentPane();
    if (const auto value = valueAtCursor(pane))
        filterBy(pane, keyOf(value->name), value->value, exclude);
    else
        pane.notify(tr("Put the cursor on a field's value first"));
}

void FieldCommands::fillContextMenu(QMenu& menu, LogPane& pane)
{
    const std::optional<ShownLine::Value> value = valueAtCursor(pane);
    if (!value || !pane.view().selection().empty())
        return;
    QAction* others = menu.actions().value(0);
    const auto add = [&](const QString& text, const auto& act) {
        auto* action = new QAction(withoutMnemonics(text), &menu);
        connect(action, &QAction::triggered, &pane, act);
        menu.insertAction(others, action);
    };
    const QString name = shortened(value->name, LongestInMenu);
    const QString both = name + u'=' + shortened(value->value.simplified(), LongestInMenu);
    add((isRequestId(value->name, value->value) ? tr("Follow %1") : tr("Show Only %1")).arg(both),
        [this] { filterByCursor(false); });
    add(tr("Hide %1").arg(both), [this] { filterByCursor(true); });
    add(tr("Copy Value"), [&pane, line = pane.cursorLine(), columns = value->columns] {
        pane.view().select({{line, columns.begin}, {line, columns.end}});
        pane.copy(pane.view(), CopyStyle::AsShown);
    });
    if (hasFields(pane)) {
        const bool shown = pane.view().plan().hasColumn(value->name.toStdString());
        add((shown ? tr("Remove Column %1") : tr("Add Column %1")).arg(name),
            [&pane, field = value->name] { toggleColumn(pane, field); });
    }
    menu.insertSeparator(others);
}

} // namespace

void addFieldCommands(Workspace& workspace)
{
    new FieldCommands(workspace);
}

} // namespace tracefold
