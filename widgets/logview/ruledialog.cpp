// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/ruledialog.h"

#include "analysis/pipeline/logdocument.h"
#include "analysis/search/livefilter.h"
#include "widgets/logview/logpane.h"
#include "widgets/style/plaintext.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// In the order of LineTest's alternatives.
enum Kind { TextKind, LevelKind, StreamKind, TimeKind, RangeKind };

template <typename Test>
Test testOf(const FilterRule& rule)
{
    const auto* test = std::get_if<Test>(&rule.test);
    return test ? *test : Test{};
}

void addChoice(QListWidget& list, const QString& title, bool checked)
{
    (new QListWidgetItem(title, &list))->setCheckState(checked ? Qt::Checked : Qt::Unchecked);
}

template <typename Result, typename Choices>
Result checkedOf(const QListWidget& list, const Choices& choices)
{
    Result checked;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            checked.push_back(choices[row]);
    }
    return checked;
}

QWidget* formOf(std::initializer_list<std::pair<QString, QWidget*>> rows)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 6, 0, 0);
    for (const auto& [label, field] : rows)
        form->addRow(label, field);
    page->setFocusProxy(rows.begin()->second);
    return page;
}

RangeTest rangeOf(const QString& first, const QString& last)
{
    if (first.isEmpty() && last.isEmpty())
        return {};
    return {{{first.isEmpty() ? 0 : first.toLongLong() - 1},
             last.isEmpty() ? RangeTest::NoEnd : LineNumber{last.toLongLong()}}};
}

} // namespace

QStringList streamChoices(const Snapshot& snapshot)
{
    // Among names that differ in a number, the shorter has the smaller one.
    const auto key = [](const QString& name) {
        return std::tuple(QString(name).removeIf([](QChar c) { return c.isDigit(); }), name.size(), name);
    };
    QStringList streams = snapshot.analysis->streams;
    streams.removeAll(QString());
    std::ranges::sort(streams, {}, key);
    return streams << QString();
}

void RuleDialog::ask(LogPane& pane, const FilterRule& rule)
{
    auto* dialog = new RuleDialog(rule, streamChoices(*pane.document().snapshot()), &pane);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, &pane, [&pane, dialog, rule] {
        Filter filter = pane.filter().filter();
        if (const auto old = std::ranges::find(filter.rules, rule); old != filter.rules.end())
            *old = dialog->rule();
        else
            filter.rules.push_back(dialog->rule());
        pane.filter().setFilter(filter);
    });
    dialog->open();
}

RuleDialog::RuleDialog(const FilterRule& rule, QStringList streams, QWidget* parent)
    : QDialog(parent)
    , m_streamNames(std::move(streams))
    , m_action(new QComboBox)
    , m_kind(new QComboBox)
    , m_text(new QLineEdit)
    , m_regex(new QCheckBox(tr("&Regular expression")))
    , m_matchCase(new QCheckBox(tr("Match &case, even without a capital")))
    , m_levels(checkList(tr("Levels")))
    , m_streams(checkList(tr("Streams")))
    , m_from(new QLineEdit)
    , m_to(new QLineEdit)
    , m_firstLine(new QLineEdit)
    , m_lastLine(new QLineEdit)
    , m_problem(plainLabel())
{
    setWindowTitle(tr("Filter"));
    m_action->setAccessibleName(tr("Show or hide"));
    m_action->addItems({tr("Show only lines"), tr("Hide lines")});
    m_action->setCurrentIndex(rule.exclude ? 1 : 0);
    m_kind->setAccessibleName(tr("Kind of rule"));
    m_kind->addItems(
        {tr("with the text"), tr("of the level"), tr("from the stream"), tr("in the time"), tr("with the numbers")});
    m_kind->setCurrentIndex(static_cast<int>(rule.test.index()));
    for (const Level level : LevelTest::Choices)
        addChoice(*m_levels, levelTitle(level), testOf<LevelTest>(rule).has(level));
    const QStringList chosen = testOf<StreamTest>(rule).streams;
    m_streamNames += chosen;
    m_streamNames.removeDuplicates();
    for (const QString& stream : std::as_const(m_streamNames))
        addChoice(*m_streams, streamTitle(stream), chosen.contains(stream));
    m_problem->setWordWrap(true);
    m_problem->setForegroundRole(QPalette::PlaceholderText);

    auto* pages = new QStackedWidget;
    pages->addWidget(textPage(testOf<Query>(rule)));
    pages->addWidget(m_levels);
    pages->addWidget(m_streams);
    pages->addWidget(timePage(testOf<TimeTest>(rule)));
    pages->addWidget(rangePage(testOf<RangeTest>(rule)));
    pages->setCurrentIndex(m_kind->currentIndex());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);

    auto* sentence = new QHBoxLayout;
    sentence->addWidget(m_action);
    sentence->addWidget(m_kind, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(sentence);
    layout->addWidget(pages, 1);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    m_ok->setDefault(true);
    resize(64 * fontMetrics().averageCharWidth(), 15 * fontMetrics().height());

    connect(m_kind, &QComboBox::currentIndexChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &RuleDialog::validate);
    connect(m_regex, &QCheckBox::toggled, this, &RuleDialog::validate);
    for (const QLineEdit* field : {m_text, m_from, m_to, m_firstLine, m_lastLine})
        connect(field, &QLineEdit::textChanged, this, &RuleDialog::validate);
    for (const QListWidget* list : {m_levels, m_streams})
        connect(list, &QListWidget::itemChanged, this, &RuleDialog::validate);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    pages->currentWidget()->setFocus();
    validate();
}

QWidget* RuleDialog::textPage(const Query& query)
{
    m_text->setText(query.text);
    m_regex->setChecked(query.regex);
    m_matchCase->setChecked(query.matchCase);
    return formOf({{tr("&Text:"), m_text}, {{}, m_regex}, {{}, m_matchCase}});
}

QWidget* RuleDialog::timePage(const TimeTest& test)
{
    m_from->setText(test.from);
    m_from->setPlaceholderText(tr("14:05, or 2025-03-01 14:05:30"));
    m_to->setText(test.to);
    return formOf({{tr("&From:"), m_from}, {tr("&Until:"), m_to}});
}

QWidget* RuleDialog::rangePage(const RangeTest& test)
{
    for (QLineEdit* field : {m_firstLine, m_lastLine})
        field->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"([1-9][0-9]{0,14})"_s), field));
    m_firstLine->setPlaceholderText(tr("the start"));
    m_lastLine->setPlaceholderText(tr("the end"));
    if (!test.lines.empty())
        m_firstLine->setText(QString::number(oneBased(test.lines.begin)));
    if (!test.lines.empty() && test.lines.end != RangeTest::NoEnd)
        m_lastLine->setText(QString::number(oneBased(test.lines.end - 1)));
    return formOf({{tr("&First line:"), m_firstLine}, {tr("&Last line:"), m_lastLine}});
}

QListWidget* RuleDialog::checkList(const QString& name)
{
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    return list;
}

FilterRule RuleDialog::rule() const
{
    const bool exclude = m_action->currentIndex() == 1;
    switch (m_kind->currentIndex()) {
    case LevelKind:
        return {LevelTest{checkedOf<std::vector<Level>>(*m_levels, LevelTest::Choices)}, exclude};
    case StreamKind:
        return {StreamTest{checkedOf<QStringList>(*m_streams, m_streamNames)}, exclude};
    case TimeKind:
        return {TimeTest{m_from->text().trimmed(), m_to->text().trimmed()}, exclude};
    case RangeKind:
        return {rangeOf(m_firstLine->text(), m_lastLine->text()), exclude};
    default:
        return {Query{m_text->text(), m_regex->isChecked(), m_matchCase->isChecked()}, exclude};
    }
}

void RuleDialog::validate()
{
    const Result<void> valid = check(rule().test);
    m_problem->setText(valid ? QString() : valid.error().message);
    m_ok->setEnabled(static_cast<bool>(valid));
}

} // namespace tracefold

#include "moc_ruledialog.cpp"
