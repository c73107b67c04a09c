// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/querybox.h"

#include "engine/document/logdocument.h"
#include "engine/query/completion.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/accessiblelogview.h"
#include "widgets/logview/logpane.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"
#include "widgets/style/theme.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// Enough to tell whether a log has fields, and to know most of their values.
constexpr std::int64_t GlanceBytes = std::int64_t{128} << 10;
constexpr std::int64_t SampleBytes = std::int64_t{16} << 20;
constexpr int PopupColumns = 44;

bool isStructured(const FieldSummaries& known)
{
    return std::ranges::any_of(known.fields, [&known](const FieldSummary& field) {
        return field.name != "level"_L1 && field.name != "stream"_L1 && field.count > 2
            && field.count * 3 > known.records;
    });
}

} // namespace

QueryBox::QueryBox(LogPane& pane)
    : m_pane(pane)
    , m_field(new QLineEdit)
    , m_fault(plainLabel())
    , m_words(new QStringListModel(this))
    , m_completer(new QCompleter(m_words, this))
{
    m_field->setAccessibleName(tr("Query"));
    m_field->setToolTip(
        plainToolTip(tr("Compare fields with = != < <= > >=, or ~ for a regular expression. Combine with and, or, not "
                        "and brackets. Down lists names and values, and Enter applies the query.")));
    m_field->setClearButtonEnabled(true);
    m_field->setAcceptDrops(false);
    m_field->installEventFilter(this);
    m_fault->setAccessibleName(tr("Problem with the query"));
    m_fault->setWordWrap(true);
    m_fault->hide();
    m_completer->setWidget(m_field);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    m_completer->popup()->setAccessibleName(tr("Names and values"));
    m_completer->popup()->installEventFilter(this);
    QAction* list = m_field->addAction(themedIcon(u"filter"_s), QLineEdit::LeadingPosition);
    list->setText(tr("Names and values"));
    setFocusProxy(m_field);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_field);
    layout->addWidget(m_fault);

    connect(list, &QAction::triggered, this, [this] {
        m_field->setFocus();
        offerWords();
    });
    connect(m_field, &QLineEdit::textEdited, this, [this](const QString& text) {
        showFault({});
        if (text.isEmpty())
            apply();
        else
            offerWords();
    });
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &QueryBox::takeWord);
    connect(&pane.filter(), &LiveFilter::filterChanged, this, &QueryBox::showQuery);
    connect(&pane.document(), &LogDocument::snapshotReady, this, &QueryBox::takeSnapshot);
    hide();
    takeSnapshot();
}

void QueryBox::begin()
{
    show();
    m_field->setFocus(Qt::ShortcutFocusReason);
    m_field->end(false);
}

void QueryBox::takeSnapshot()
{
    const int generation = m_pane.document().snapshot()->generation;
    if (std::exchange(m_generation, generation) != generation)
        m_sampledBytes = 0;
    sample(GlanceBytes);
}

void QueryBox::sample(std::int64_t bytes)
{
    const SnapshotPtr snapshot = m_pane.document().snapshot();
    const std::int64_t available = std::min(bytes, RecordSelection::of(*snapshot).end.value);
    if (available <= m_sampledBytes)
        return;
    m_sampledBytes = available;
    m_sampling.start([this, snapshot, bytes](const JobContext& job) {
        job.post([this, known = sampleFields(*snapshot, bytes, job.token())] {
            m_known = known;
            m_field->setPlaceholderText(tr("Filter by fields, such as %1").arg(exampleQuery(m_known)));
            if (isStructured(m_known))
                show();
        });
    });
}

void QueryBox::showQuery()
{
    const QString query = m_pane.filter().filter().query();
    if (std::exchange(m_query, query) == query)
        return;
    if (query != m_field->text().trimmed())
        m_field->setText(query);
    showFault({});
    show();
}

void QueryBox::showFault(const QString& message)
{
    QPalette colors;
    colors.setColor(QPalette::WindowText, toneColor(Tone::Error, palette()));
    m_fault->setPalette(colors);
    m_fault->setText(message);
    m_fault->setVisible(!message.isEmpty());
    if (!message.isEmpty())
        announce(*this, message);
}

void QueryBox::offerWords()
{
    const QueryCompletion completion = completeQuery(m_field->text().left(m_field->cursorPosition()), m_known);
    m_wordStart = completion.position;
    m_words->setStringList(completion.words);
    if (completion.words.isEmpty()) {
        m_completer->popup()->hide();
        return;
    }
    const int width = std::min(PopupColumns * fontMetrics().averageCharWidth(), m_field->width());
    const int left = m_field->height() + m_field->fontMetrics().horizontalAdvance(m_field->text().left(m_wordStart));
    m_completer->complete({std::min(left, m_field->width() - width), 0, width, m_field->height()});
    // Enter applies what was typed, unless the user has gone into the list.
    m_completer->popup()->setCurrentIndex({});
}

void QueryBox::takeWord(const QString& word)
{
    const auto start = static_cast<int>(m_wordStart);
    m_field->setSelection(start, m_field->cursorPosition() - start);
    m_field->insert(word);
    m_completer->popup()->hide();
}

bool QueryBox::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_field && event->type() == QEvent::FocusIn)
        sample(SampleBytes);
    return event->type() == QEvent::KeyPress && press(*static_cast<QKeyEvent*>(event));
}

bool QueryBox::press(const QKeyEvent& key)
{
    QAbstractItemView& list = *m_completer->popup();
    const QString chosen = list.isVisible() ? list.currentIndex().data().toString() : QString();
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!chosen.isEmpty())
            takeWord(chosen);
        if (chosen.isEmpty() || RecordQuery::parse(m_field->text()))
            apply();
        return true;
    case Qt::Key_Tab:
        if (!list.isVisible())
            return false;
        takeWord(chosen.isEmpty() ? m_words->stringList().first() : chosen);
        return true;
    case Qt::Key_Down:
        if (list.isVisible())
            return false;
        offerWords();
        return true;
    case Qt::Key_Escape:
        if (list.isVisible())
            list.hide();
        else
            m_pane.setFocus();
        return true;
    default:
        return false;
    }
}

void QueryBox::apply()
{
    m_completer->popup()->hide();
    const QString text = m_field->text();
    if (QueryFault fault; !text.trimmed().isEmpty() && !RecordQuery::parse(text, &fault)) {
        m_field->setSelection(static_cast<int>(fault.position), static_cast<int>(fault.length));
        showFault(fault.message());
        return;
    }
    Filter filter = m_pane.filter().filter();
    filter.setQuery(text.trimmed());
    m_pane.filter().setFilter(filter);
}

} // namespace tracefold

#include "moc_querybox.cpp"
