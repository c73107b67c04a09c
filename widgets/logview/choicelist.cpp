// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/choicelist.h"

#include "widgets/style/plaintext.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// A list of up to so many can be taken in at a glance.
constexpr std::size_t ShortList = 8;

/// Each from its first to its last; none unless all of \a text is such a list.
std::vector<std::pair<int, int>> rankSpansIn(const QString& text)
{
    // 0-3, 7
    static const QRegularExpression span(uR"(\G[ ,]*(\d{1,9})(?: *[-–] *(\d{1,9})?)?[ ,]*)"_s);
    std::vector<std::pair<int, int>> spans;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : span.globalMatch(text)) {
        spans.emplace_back(match.captured(1).toInt(), match.captured(match.hasCaptured(2) ? 2 : 1).toInt());
        end = match.capturedEnd();
    }
    if (end < text.size())
        spans.clear();
    return spans;
}

} // namespace

ChoiceList::ChoiceList(const QString& accessibleName, std::vector<Choice> choices, const QStringList& chosen)
    : m_choices(std::move(choices))
    , m_find(new QLineEdit(this))
    , m_list(new QListWidget(this))
    , m_count(plainLabel())
{
    const QSet<QString> checked(chosen.begin(), chosen.end());
    QSet<QString> unknown = checked;
    for (const Choice& choice : m_choices)
        unknown.remove(choice.name);
    for (const QString& name : chosen) {
        if (unknown.remove(name))
            m_choices.push_back({name, name, {}});
    }
    for (const Choice& choice : m_choices)
        (new QListWidgetItem(choice.title, m_list))
            ->setCheckState(checked.contains(choice.name) ? Qt::Checked : Qt::Unchecked);
    m_list->setAccessibleName(accessibleName);
    m_list->setUniformItemSizes(true);
    m_find->setAccessibleName(tr("Narrow the list"));
    const bool hasRanks = std::ranges::any_of(m_choices, [](const Choice& choice) { return choice.rank.has_value(); });
    m_find->setPlaceholderText(hasRanks ? tr("Part of a name, or ranks such as 0-3, 7") : tr("Part of a name"));

    const bool isLong = m_choices.size() > ShortList;
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_count, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_find);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);
    for (const Qt::CheckState state : {Qt::Checked, Qt::Unchecked}) {
        auto* button = new QPushButton(state == Qt::Checked ? tr("Check &Listed") : tr("&Uncheck Listed"));
        button->setAutoDefault(false);
        buttons->addWidget(button);
        button->setVisible(isLong);
        connect(button, &QPushButton::clicked, this, [this, state] { checkListed(state); });
    }
    m_find->setVisible(isLong);
    m_count->setVisible(isLong);
    setFocusProxy(isLong ? static_cast<QWidget*>(m_find) : m_list);

    connect(m_find, &QLineEdit::textChanged, this, &ChoiceList::narrow);
    connect(m_list, &QListWidget::itemChanged, this, &ChoiceList::changed);
    connect(this, &ChoiceList::changed, this, &ChoiceList::showCount);
    showCount();
}

QStringList ChoiceList::chosen() const
{
    QStringList names;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            names += m_choices[row].name;
    }
    return names;
}

/// Enter after typing means what is listed, and goes on to the dialog.
void ChoiceList::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && m_find->hasFocus() && !m_find->text().isEmpty())
        checkListed(Qt::Checked);
    QWidget::keyPressEvent(event);
}

void ChoiceList::narrow(const QString& text)
{
    const bool hasRanks = std::ranges::any_of(m_choices, [](const Choice& choice) { return choice.rank.has_value(); });
    const auto spans = rankSpansIn(hasRanks ? text : QString());
    for (int row = 0; row < m_list->count(); ++row) {
        const Choice& choice = m_choices[row];
        const auto holdsIt = [&choice](auto span) { return choice.rank >= span.first && choice.rank <= span.second; };
        const bool listed = spans.empty() ? choice.title.contains(text.trimmed(), Qt::CaseInsensitive)
                                          : std::ranges::any_of(spans, holdsIt);
        m_list->setRowHidden(row, !listed);
    }
}

void ChoiceList::checkListed(Qt::CheckState state)
{
    QSignalBlocker blocker(m_list);
    for (int row = 0; row < m_list->count(); ++row) {
        if (!m_list->isRowHidden(row))
            m_list->item(row)->setCheckState(state);
    }
    blocker.unblock();
    emit changed();
}

void ChoiceList::showCount()
{
    m_count->setText(
        tr("%1 of %2 checked").arg(locale().toString(chosen().size()), locale().toString(m_list->count())));
}

} // namespace tracefold

#include "moc_choicelist.cpp"
