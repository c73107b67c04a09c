// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/patterns/patternspage.h"

#include "engine/document/logdocument.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/logpane.h"
#include "widgets/patterns/patternstable.h"
#include "widgets/style/plaintext.h"

#include <QBoxLayout>
#include <QLabel>

namespace tracefold {

PatternsPage::PatternsPage(QWidget* parent)
    : QWidget(parent)
    , m_table(new PatternsTable)
    , m_status(plainLabel())
{
    m_status->setContentsMargins(8, 2, 8, 2);
    m_status->setWordWrap(true);
    m_status->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_status);
    setFocusProxy(m_table);
    connect(m_table, &PatternsTable::chosen, this, &PatternsPage::toggleOnly);
    connect(m_table, &PatternsTable::hidingRequested, this, [this](const QString& pattern) {
        m_pane->filter().remove({patternTest(pattern)});
        m_pane->filter().add({patternTest(pattern), true});
    });
    connect(m_table, &PatternsTable::lineRequested, this, [this](LineNumber line) { m_pane->goToLine(line); });
}

void PatternsPage::setPane(LogPane* pane)
{
    m_pane = pane;
    m_link = std::make_unique<QObject>();
    m_counter = std::make_shared<PatternCounter>();
    m_table->setPatterns({});
    if (pane) {
        connect(&pane->document(), &LogDocument::snapshotReady, m_link.get(), [this] { refresh(); });
        connect(&pane->filter(), &LiveFilter::linesChanged, m_link.get(), [this] { refresh(); });
        connect(&pane->filter(), &LiveFilter::filterChanged, m_link.get(), [this] { restart(); });
    }
    restart();
}

void PatternsPage::showEvent(QShowEvent* /*event*/)
{
    restart();
}

void PatternsPage::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
}

void PatternsPage::restart()
{
    m_job.cancel();
    m_working = false;
    m_status->setText(tr("Counting…"));
    refresh();
}

void PatternsPage::refresh()
{
    m_outdated = m_working;
    if (m_working || !m_pane || !isVisible() || m_pane->filter().running())
        return;
    m_working = true;
    // Lines that the filter has yet to see would be counted as hidden, and all would have to be counted again.
    const auto lines = m_pane->filter().lines();
    const SnapshotPtr snapshot = lines ? m_pane->filter().filteredSnapshot() : m_pane->document().snapshot();
    m_job.start([this, counter = m_counter, snapshot, lines](const JobContext& job) {
        const auto within = lines ? std::optional(lines->shown) : std::nullopt;
        if (auto list = counter->count(*snapshot, within, {.stop = job.token()}))
            job.post([this, list = std::move(*list)] { showList(list); });
    });
}

void PatternsPage::showList(const PatternList& list)
{
    m_table->setPatterns(list.patterns);
    const QString summary = m_pane && m_pane->filter().lines() ? tr("Records that pass the filter: %L1. Patterns: %L2.")
                                                               : tr("Records: %L1. Patterns: %L2.");
    const QString hint = tr("Click a pattern to see only its lines, and again to see all.");
    m_status->setText(summary.arg(list.records).arg(list.patterns.size()) + u' '
                      + (list.notice.isEmpty() ? hint : list.notice));
    m_working = false;
    if (m_outdated)
        refresh();
}

void PatternsPage::toggleOnly(const QString& pattern)
{
    const FilterRule rule{patternTest(pattern)};
    if (m_pane->filter().filter().has(rule))
        m_pane->filter().remove(rule);
    else
        m_pane->filter().add(rule);
}

} // namespace tracefold

#include "moc_patternspage.cpp"
