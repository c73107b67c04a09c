// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/findbox.h"

#include "widgets/logview/finder.h"
#include "widgets/logview/viewsettings.h"
#include "widgets/style/barbutton.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int MaxQueryChars = 4000;
constexpr int HistoryMenuWidth = 420;

} // namespace

FindBox::FindBox(Finder& finder, ViewSettings& settings, QWidget* parent)
    : QWidget(parent)
    , m_finder(finder)
    , m_settings(settings)
    , m_field(new QLineEdit)
    , m_status(plainLabel())
    , m_stop(barButton({}, u"close"_s, tr("Stop searching")))
    , m_matchCase(barButton(tr("Aa"), {}, tr("Match case, even without a capital")))
    , m_regex(barButton(u".*"_s, {}, tr("Regular expression")))
{
    m_field->setAccessibleName(tr("Find"));
    m_field->setPlaceholderText(tr("Find…"));
    m_field->setMaxLength(MaxQueryChars);
    m_field->setMinimumWidth(12 * fontMetrics().averageCharWidth());
    m_field->setClearButtonEnabled(true);
    m_field->setAcceptDrops(false);
    m_field->installEventFilter(this);
    m_status->setForegroundRole(QPalette::PlaceholderText);
    m_status->setIndent(4);
    m_matchCase->setCheckable(true);
    m_regex->setCheckable(true);
    QToolButton* previous = barButton({}, u"previous"_s, tr("Previous match"));
    QToolButton* next = barButton({}, u"next"_s, tr("Next match"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(m_field, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_status, m_stop, previous, next, m_matchCase, m_regex})
        layout->addWidget(part);

    auto* history = new QMenu(this);
    QAction* recent = m_field->addAction(themedIcon(u"search"_s), QLineEdit::LeadingPosition);
    recent->setText(tr("Recent searches"));
    connect(recent, &QAction::triggered, this, [this, history] {
        fillHistory(*history);
        history->popup(m_field->mapToGlobal(m_field->rect().bottomLeft()));
    });

    const auto search = [this] { m_finder.type(query()); };
    connect(m_field, &QLineEdit::textChanged, this, search);
    connect(m_field, &QLineEdit::textEdited, this, [this] { m_recalled = -1; });
    connect(m_matchCase, &QToolButton::clicked, this, search);
    connect(m_regex, &QToolButton::clicked, this, search);
    connect(previous, &QToolButton::clicked, this, [this] { m_finder.goToNext(Direction::Backward); });
    connect(next, &QToolButton::clicked, this, [this] { m_finder.goToNext(Direction::Forward); });
    connect(m_stop, &QToolButton::clicked, &finder.search(), &Search::cancel);
    connect(&finder, &Finder::matchesChanged, this, &FindBox::showStatus);
    showStatus();
}

void FindBox::begin(const QString& phrase)
{
    const bool isAMatch = m_finder.search().matcher() && query().regex
        && m_finder.search().matcher()->test(phrase.toStdString()) == LineMatcher::Verdict::Yes;
    if (!phrase.isEmpty() && !isAMatch && phrase.compare(m_field->text(), Qt::CaseInsensitive) != 0)
        m_field->setText(m_regex->isChecked() ? escapedForRegex(phrase) : phrase);
    m_field->setFocus(Qt::ShortcutFocusReason);
    m_field->selectAll();
}

Query FindBox::query() const
{
    return {m_field->text(), m_regex->isChecked(), m_matchCase->isChecked()};
}

void FindBox::setQuery(const Query& query)
{
    m_regex->setChecked(query.regex);
    m_matchCase->setChecked(query.matchCase);
    if (query.text == m_field->text())
        m_finder.type(query);
    else
        m_field->setText(query.text);
}

void FindBox::clear()
{
    m_field->clear();
}

void FindBox::showStatus()
{
    const Search& search = m_finder.search();
    m_status->setText(m_finder.status());
    m_status->setVisible(!m_status->text().isEmpty());
    m_stop->setVisible(search.running() && search.percent() > 0 && search.percent() < 99);
}

bool FindBox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && !m_finder.matches().empty())
        m_settings.remember(query());
    return event->type() == QEvent::KeyPress && press(*static_cast<QKeyEvent*>(event));
}

bool FindBox::press(const QKeyEvent& key)
{
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_finder.search().matcher())
            m_settings.remember(query());
        m_recalled = -1;
        m_finder.goToNext(key.modifiers().testFlag(Qt::ShiftModifier) ? Direction::Backward : Direction::Forward);
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        recall(key.key() == Qt::Key_Up ? 1 : -1);
        return true;
    case Qt::Key_Escape:
        emit finished();
        return true;
    default:
        return false;
    }
}

void FindBox::recall(int step)
{
    const QList<Query> history = m_settings.history();
    qsizetype entry = m_recalled + step;
    if (history.value(entry) == query())
        entry += step;
    if (entry < 0 || entry >= history.size())
        return;
    m_recalled = entry;
    setQuery(history[entry]);
}

void FindBox::fillHistory(QMenu& menu)
{
    menu.clear();
    for (const Query& query : m_settings.history()) {
        const QString text = fontMetrics().elidedText(query.text, Qt::ElideRight, HistoryMenuWidth);
        menu.addAction(withoutMnemonics(text), this, [this, query] { setQuery(query); });
    }
    menu.addSeparator();
    menu.addAction(tr("Clear Recent Searches"), &m_settings, &ViewSettings::clearHistory)
        ->setEnabled(!m_settings.history().isEmpty());
}

} // namespace tracefold

#include "moc_findbox.cpp"
