// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/ruledialog.h"

#include "core/naturalorder.h"
#include "core/sourcemap.h"
#include "core/text.h"
#include "engine/document/logdocument.h"
#include "engine/model/ranks.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/choicelist.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/querybox.h"
#include "widgets/logview/topbar.h"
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
enum Kind { TextKind, LevelKind, StreamKind, TimeKind, RangeKind, SourceKind, NewLineKind };

template <typename Test>
Test testOf(const FilterRule& rule)
{
    const auto* test = std::get_if<Test>(&rule.test);
    return test ? *test : Test{};
}

QListWidget* levelList(const LevelTest& test)
{
    auto* list = new QListWidget;
    list->setAccessibleName(RuleDialog::tr("Levels"));
    for (const Level level : LevelTest::Choices)
        (new QListWidgetItem(levelTitle(level), list))->setCheckState(test.has(level) ? Qt::Checked : Qt::Unchecked);
    return list;
}

LevelTest levelsOf(const QListWidget& list)
{
    LevelTest test;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            test.levels.push_back(LevelTest::Choices[row]);
    }
    return test;
}

ChoiceList* streamList(const Snapshot& snapshot, const StreamTest& test)
{
    std::vector<ChoiceList::Choice> choices;
    for (const QString& stream : streamChoices(snapshot))
        choices.push_back({stream, streamTitle(stream), rankOf(stream.toStdString())});
    return new ChoiceList(RuleDialog::tr("Streams"), std::move(choices), test.streams);
}

ChoiceList* fileList(const Snapshot& snapshot, const SourceTest& test)
{
    std::vector<ChoiceList::Choice> choices;
    if (snapshot.source.map) {
        for (const SourceFile& file : snapshot.source.map->files()) {
            const QString stream = toQString(file.stream);
            const QString title = file.name.contains(stream) ? file.name : u"%1  ·  %2"_s.arg(file.name, stream);
            choices.push_back({file.name, title, rankOf(file.stream)});
        }
    }
    return new ChoiceList(RuleDialog::tr("Files"), std::move(choices), test.files);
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
    QStringList streams = snapshot.analysis->streams;
    streams.removeAll(QString());
    std::ranges::sort(streams, naturallyBefore);
    return streams << QString();
}

void RuleDialog::ask(LogPane& pane, const FilterRule& rule)
{
    if (std::holds_alternative<RecordTest>(rule.test)) {
        pane.topBar().queryBox().begin();
        return;
    }
    auto* dialog = new RuleDialog(rule, *pane.document().snapshot(), &pane);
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

RuleDialog::RuleDialog(const FilterRule& rule, const Snapshot& snapshot, QWidget* parent)
    : QDialog(parent)
    , m_action(new QComboBox)
    , m_kind(new QComboBox)
    , m_text(new QLineEdit)
    , m_regex(new QCheckBox(tr("&Regular expression")))
    , m_matchCase(new QCheckBox(tr("Match &case, even without a capital")))
    , m_levels(levelList(testOf<LevelTest>(rule)))
    , m_streams(streamList(snapshot, testOf<StreamTest>(rule)))
    , m_files(fileList(snapshot, testOf<SourceTest>(rule)))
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
    m_kind->addItems({tr("with the text"), tr("of the level"), tr("from the stream"), tr("in the time"),
                      tr("with the numbers"), tr("from the file"), tr("that are new")});
    m_kind->setCurrentIndex(static_cast<int>(rule.test.index()));
    m_problem->setWordWrap(true);
    m_problem->setForegroundRole(QPalette::PlaceholderText);

    auto* pages = new QStackedWidget;
    pages->addWidget(textPage(testOf<Query>(rule)));
    pages->addWidget(m_levels);
    pages->addWidget(m_streams);
    pages->addWidget(timePage(testOf<TimeTest>(rule)));
    pages->addWidget(rangePage(testOf<RangeTest>(rule)));
    pages->addWidget(m_files);
    pages->addWidget(formOf({{{}, plainLabel(tr("New lines are those that the good run did not print."))}}));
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
    const bool lists = m_kind->currentIndex() == SourceKind || m_kind->currentIndex() == StreamKind;
    resize(64 * fontMetrics().averageCharWidth(), (lists ? 26 : 15) * fontMetrics().height());

    connect(m_kind, &QComboBox::currentIndexChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &RuleDialog::validate);
    connect(m_regex, &QCheckBox::toggled, this, &RuleDialog::validate);
    for (const QLineEdit* field : {m_text, m_from, m_to, m_firstLine, m_lastLine})
        connect(field, &QLineEdit::textChanged, this, &RuleDialog::validate);
    connect(m_levels, &QListWidget::itemChanged, this, &RuleDialog::validate);
    for (const ChoiceList* list : {m_streams, m_files})
        connect(list, &ChoiceList::changed, this, &RuleDialog::validate);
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

FilterRule RuleDialog::rule() const
{
    const bool exclude = m_action->currentIndex() == 1;
    switch (m_kind->currentIndex()) {
    case LevelKind:
        return {levelsOf(*m_levels), exclude};
    case StreamKind:
        return {StreamTest{m_streams->chosen()}, exclude};
    case TimeKind:
        return {TimeTest{m_from->text().trimmed(), m_to->text().trimmed()}, exclude};
    case RangeKind:
        return {rangeOf(m_firstLine->text(), m_lastLine->text()), exclude};
    case SourceKind:
        return {SourceTest{m_files->chosen()}, exclude};
    case NewLineKind:
        return {NewLineTest{}, exclude};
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
