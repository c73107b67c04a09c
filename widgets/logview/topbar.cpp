// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/topbar.h"

#include "engine/document/logdocument.h"
#include "engine/view/errorcount.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/accessiblelogview.h"
#include "widgets/logview/findbox.h"
#include "widgets/logview/finder.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/querybox.h"
#include "widgets/logview/ruledialog.h"
#include "widgets/logview/sourcelabel.h"
#include "widgets/logview/viewpilot.h"
#include "widgets/logview/viewsettings.h"
#include "widgets/style/barbutton.h"
#include "widgets/style/plaintext.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// In a bar with room for fewer characters, the buttons lose their words.
constexpr int RoomyColumns = 110;
/// More streams are chosen in a dialog.
constexpr qsizetype MaxMenuStreams = 20;

void popUp(const QToolButton& button)
{
    button.menu()->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

} // namespace

TopBar::TopBar(LogPane& pane)
    : m_pane(pane)
    , m_find(new FindBox(pane.finder(), pane.settings()))
    , m_query(new QueryBox(pane))
    , m_filter(barButton(tr("Filter"), u"filter"_s, tr("Show only the matching lines")))
    , m_newLines(barButton({}, {}, tr("Show only the lines that the good run did not print")))
    , m_streams(barButton(tr("Streams"), {}, tr("Choose ranks and processes")))
    , m_files(barButton(tr("Files"), {}, tr("Choose among the job's files")))
    , m_follow(barButton(tr("Follow"), u"follow"_s, tr("Follow the file as it grows")))
    , m_problem(plainLabel())
{
    addLevelButton(Level::Error, u"error"_s, tr("Show only errors"));
    addLevelButton(Level::Warning, u"warning"_s, tr("Show only warnings"));
    addLevelButton(Level::Info, {}, tr("Show only info lines"));
    addLevelButton(Level::Debug, {}, tr("Show only debug lines"));
    m_filter->setPopupMode(QToolButton::MenuButtonPopup);
    m_filter->setMenu(new QMenu(this));
    m_streams->setPopupMode(QToolButton::InstantPopup);
    m_streams->setMenu(new QMenu(this));
    m_newLines->setCheckable(true);
    m_follow->setCheckable(true);
    m_problem->setWordWrap(true);
    m_problem->setAccessibleName(tr("Problem with the search"));

    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    row->addWidget(m_find, 1);
    row->addWidget(m_filter);
    row->addSpacing(10);
    for (const Level level : LevelTest::Choices)
        row->addWidget(m_levels[level]);
    row->addWidget(m_newLines);
    row->addSpacing(10);
    row->addWidget(m_streams);
    row->addWidget(m_files);
    row->addWidget(m_follow);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addWidget(m_query);
    layout->addWidget(m_problem);
    // It may be squeezed; the log matters more.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    connect(m_filter, &QToolButton::clicked, this, [this] { filterBySearch(false); });
    connect(m_filter->menu(), &QMenu::aboutToShow, this, [this] { fillFilterMenu(*m_filter->menu()); });
    connect(m_streams->menu(), &QMenu::aboutToShow, this, [this] { fillStreamsMenu(*m_streams->menu()); });
    connect(m_newLines, &QToolButton::clicked, this, &TopBar::toggleNewLines);
    connect(m_files, &QToolButton::clicked, this, &TopBar::askForFiles);
    connect(m_follow, &QToolButton::clicked, this, [this] { m_pane.pilot().toggleFollowing(); });
    connect(&pane.document(), &LogDocument::snapshotReady, this, &TopBar::showState);
    connect(&pane.filter(), &LiveFilter::filterChanged, this, &TopBar::showState);
    connect(&pane.pilot(), &ViewPilot::followChanged, this, &TopBar::showState);
    connect(&pane.filter(), &LiveFilter::linesChanged, this, &TopBar::showProblem);
    connect(&pane.finder(), &Finder::matchesChanged, this, &TopBar::showProblem);
    showState();
    showProblem();
}

void TopBar::addButton(QToolButton* button)
{
    auto* row = static_cast<QBoxLayout*>(layout()->itemAt(0));
    row->insertWidget(row->indexOf(m_follow), button);
    setTabOrder(m_files, button);
}

void TopBar::filterBySearch(bool exclude)
{
    const Query query = m_find->query();
    if (query.text.isEmpty()) {
        RuleDialog::ask(m_pane, {query, exclude});
    } else if (check(query)) {
        m_pane.settings().remember(query);
        m_pane.filter().add({query, exclude});
        if (exclude)
            m_find->clear();
    }
}

void TopBar::askForRule()
{
    RuleDialog::ask(m_pane, {m_find->query()});
}

void TopBar::toggleLevel(Level level)
{
    const auto before = m_pane.filter().filter().included<LevelTest>();
    LevelTest after;
    for (const Level choice : LevelTest::Choices) {
        if (before.has(choice) != (choice == level))
            after.levels.push_back(choice);
    }
    m_pane.filter().setIncluded(after);
}

void TopBar::openFilterMenu()
{
    popUp(*m_filter);
}

void TopBar::openStreamsMenu()
{
    if (m_streams->isHidden())
        m_pane.notify(tr("This log names no ranks or processes"));
    else
        popUp(*m_streams);
}

void TopBar::askForFiles()
{
    RuleDialog::ask(m_pane, {m_pane.filter().filter().included<SourceTest>()});
}

void TopBar::toggleNewLines()
{
    const FilterRule rule{NewLineTest{}};
    if (m_pane.filter().filter().has(rule))
        m_pane.filter().remove(rule);
    else
        m_pane.filter().add(rule);
}

void TopBar::resizeEvent(QResizeEvent* /*event*/)
{
    showState();
}

void TopBar::addLevelButton(Level level, const QString& icon, const QString& name)
{
    QToolButton* button = m_levels[level] = barButton(levelTitle(level), icon, name);
    button->setCheckable(true);
    connect(button, &QToolButton::clicked, this, [this, level] { toggleLevel(level); });
}

void TopBar::fillFilterMenu(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    LiveFilter& filter = m_pane.filter();
    const bool searching = m_pane.finder().search().matcher().has_value();
    const bool filtering = !filter.filter().rules.empty();
    menu.addAction(tr("&Only Matching Lines"), this, [this] { filterBySearch(false); })->setEnabled(searching);
    menu.addAction(tr("&Hide Matching Lines"), this, [this] { filterBySearch(true); })->setEnabled(searching);
    menu.addAction(tr("&Add Filter…"), this, &TopBar::askForRule);
    menu.addAction(tr("&Clear Filters"), &filter, &LiveFilter::clear)->setEnabled(filtering);
    emit filterMenuOpening(&menu);
    menu.addSeparator();

    const QMap<QString, Filter>& sets = m_pane.settings().filterSets();
    for (const QString& name : sets.keys()) {
        QAction* action
            = menu.addAction(withoutMnemonics(name), &filter, [&filter, set = sets[name]] { filter.setFilter(set); });
        action->setCheckable(true);
        action->setChecked(sets[name] == filter.filter());
    }
    menu.addAction(tr("&Save Filters As…"), this, &TopBar::askToSaveSet)->setEnabled(filtering);
    QMenu* forget = menu.addMenu(tr("&Delete Saved Filters"));
    forget->setEnabled(!sets.isEmpty());
    for (const QString& name : sets.keys())
        forget->addAction(withoutMnemonics(name), this, [this, name] { m_pane.settings().removeFilterSet(name); });
}

void TopBar::askToSaveSet()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save Filters"));
    dialog->setLabelText(tr("&Name (a set of the same name is replaced):"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        const QString name = typed.simplified();
        const Filter& filter = m_pane.filter().filter();
        if (!filter.rules.empty())
            m_pane.settings().saveFilterSet(name.isEmpty() ? describe(filter.rules.front()) : name, filter);
    });
    dialog->open();
}

void TopBar::fillStreamsMenu(QMenu& menu)
{
    menu.clear();
    LiveFilter& filter = m_pane.filter();
    const QStringList chosen = filter.filter().included<StreamTest>().streams;
    const auto add = [&](const QString& title, bool checked, const QStringList& result) {
        QAction* action = menu.addAction(withoutMnemonics(title), &filter,
                                         [&filter, result] { filter.setIncluded(StreamTest{result}); });
        action->setCheckable(true);
        action->setChecked(checked);
    };
    add(tr("All Streams"), chosen.isEmpty(), {});
    menu.addSeparator();
    const QStringList streams = streamChoices(*m_pane.document().snapshot());
    if (streams.size() > MaxMenuStreams) {
        menu.addAction(tr("&Choose…"), this, [this, chosen] { RuleDialog::ask(m_pane, {StreamTest{chosen}}); });
        return;
    }
    for (const QString& stream : streams) {
        QStringList toggled = chosen;
        if (!toggled.removeOne(stream))
            toggled += stream;
        add(streamTitle(stream), chosen.contains(stream), toggled);
    }
}

void TopBar::showState()
{
    const SnapshotPtr snapshot = m_pane.document().snapshot();
    const auto& analysis = snapshot->analysis;
    if (m_counted.lock() != analysis) {
        m_counted = analysis;
        m_errors = errorCount(*snapshot);
    }
    const bool roomy = width() >= RoomyColumns * fontMetrics().averageCharWidth();
    const auto levels = m_pane.filter().filter().included<LevelTest>();
    for (const auto& [level, button] : m_levels) {
        button->setChecked(levels.has(level));
        button->setVisible(roomy || level >= Level::Warning);
        if (level >= Level::Warning) {
            button->setText(locale().toString(level == Level::Error ? m_errors : analysis->warnings.count()));
            button->setAccessibleDescription(button->text());
        }
    }
    m_newLines->setVisible(snapshot->comparison != nullptr);
    m_newLines->setChecked(m_pane.filter().filter().has({NewLineTest{}}));
    m_newLines->setText(tr("%1 new").arg(locale().toString(newLines(*snapshot).count())));
    m_newLines->setAccessibleDescription(m_newLines->text());
    m_streams->setVisible(!analysis->streams.isEmpty());
    m_files->setVisible(hasSeveralFiles(snapshot->source));

    const ViewPilot& pilot = m_pane.pilot();
    m_follow->setChecked(pilot.following());
    m_follow->setText(pilot.paused() ? tr("Paused") : tr("Follow"));
    m_follow->setToolButtonStyle(roomy || pilot.paused() ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    m_filter->setToolButtonStyle(roomy ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

void TopBar::showProblem()
{
    QString problem = m_pane.finder().search().problem();
    if (const auto& lines = m_pane.filter().lines(); problem.isEmpty() && lines)
        problem = lines->problem;
    if (!problem.isEmpty() && problem != m_problem->text())
        announce(*this, problem);
    QPalette colors;
    colors.setColor(QPalette::WindowText, toneColor(Tone::Error, palette()));
    m_problem->setPalette(colors);
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
}

} // namespace tracefold

#include "moc_topbar.cpp"
