// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/commandpalette.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr QSize PaletteSize{640, 380};
constexpr int TopDistance = 48;
constexpr int RowPadding = 10;
enum Column { NameColumn, MenuColumn, KeysColumn, ColumnCount };

/// Lower is better; nothing if a word of \a query is in neither \a name nor \a menu.
std::optional<int> rankOf(const QString& name, const QString& menu, const QString& query)
{
    int rank = name.startsWith(query, Qt::CaseInsensitive) ? 0 : 1;
    for (const QString& word : query.split(u' ', Qt::SkipEmptyParts)) {
        if (QString(u' ' + name).contains(u' ' + word, Qt::CaseInsensitive))
            continue;
        if (!name.contains(word, Qt::CaseInsensitive) && !menu.contains(word, Qt::CaseInsensitive))
            return std::nullopt;
        rank += 2;
    }
    return rank;
}

} // namespace

CommandPalette::CommandPalette(QWidget& window)
    : QFrame(&window, Qt::Popup)
    , m_query(new QLineEdit)
    , m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setAccessibleName(tr("Command palette"));
    m_query->setPlaceholderText(tr("Type a command"));
    m_query->setAccessibleName(tr("Command"));
    m_query->setTextMargins(4, 3, 4, 3);
    m_query->installEventFilter(this);
    m_list->setAccessibleName(tr("Matching commands"));
    m_list->setColumnCount(ColumnCount);
    m_list->setHeaderHidden(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusProxy(m_query);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_query);
    layout->addWidget(m_list);
    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::narrow);
    connect(m_query, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
}

void CommandPalette::offer(const QString& menu, QAction* action, int depth)
{
    if (!action->isEnabled() || !action->isVisible() || action->isSeparator())
        return;
    QMenu* submenu = action->menu();
    if (!submenu) {
        m_choices.push_back({menu, action, depth});
        return;
    }
    // Most submenus fill themselves when they open.
    emit submenu->aboutToShow();
    for (QAction* entry : submenu->actions())
        offer(action->iconText(), entry, depth + 1);
}

void CommandPalette::popUp()
{
    const QWidget* window = parentWidget();
    resize(PaletteSize.boundedTo(window->size()));
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, TopDistance)));
    narrow({});
    show();
    m_query->setFocus();
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            QApplication::sendEvent(m_list, event);
            return true;
        }
    }
    return QFrame::eventFilter(watched, event);
}

void CommandPalette::narrow(const QString& query)
{
    std::vector<std::tuple<int, int, int>> ranked;
    for (int index = 0; const Choice& choice : m_choices) {
        if (const auto rank
            = choice.action ? rankOf(choice.action->iconText(), choice.menu, query.simplified()) : std::nullopt)
            ranked.emplace_back(*rank, choice.depth, index);
        ++index;
    }
    std::ranges::sort(ranked);

    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    m_list->clear();
    for (const auto& [rank, depth, index] : ranked) {
        const QString& menu = m_choices[index].menu;
        const QAction* action = m_choices[index].action;
        const QString name = action->isChecked() ? action->iconText() + u"  ✓"_s : action->iconText();
        auto* item = new QTreeWidgetItem(m_list, {name, menu + u"   "_s, keysText(*action)});
        item->setIcon(NameColumn, action->icon().isNull() ? QIcon(blank) : action->icon());
        item->setSizeHint(NameColumn, {0, fontMetrics().height() + RowPadding});
        item->setData(NameColumn, Qt::UserRole, index);
        item->setForeground(MenuColumn, palette().placeholderText());
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::runCurrent()
{
    const QTreeWidgetItem* item = m_list->currentItem();
    if (!item)
        return;
    // Queued, so that the command finds the focus back where it was.
    if (QAction* action = m_choices[item->data(NameColumn, Qt::UserRole).toInt()].action)
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    close();
}

QString keysText(const QAction& action)
{
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts()) {
        const QKeyCombination first = key[0];
        const bool letter = key.count() == 1 && first.key() >= Qt::Key_A && first.key() <= Qt::Key_Z;
        const QString text = key.toString(QKeySequence::NativeText);
        keys.append(letter && first.keyboardModifiers() == Qt::NoModifier ? text.toLower() : text);
    }
    return keys.join(u",  ");
}

} // namespace tracefold

#include "moc_commandpalette.cpp"
