// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/matchespage.h"

#include "engine/document/logdocument.h"
#include "widgets/logview/finder.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/logview.h"
#include "widgets/logview/navigator.h"

#include <QBoxLayout>

namespace tracefold {

MatchesPage::MatchesPage(QWidget* parent)
    : QWidget(parent)
    , m_view(std::make_unique<LogView>(m_model, LogView::Kind::ListOfLines))
{
    m_model.resetFolds(FoldState::Baseline::AllOpen);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view.get());
    setFocusProxy(m_view.get());
    connect(m_view.get(), &LogView::cursorPlaced, this, &MatchesPage::steerPane);
}

MatchesPage::~MatchesPage() = default;

void MatchesPage::setPane(LogPane* pane)
{
    m_pane = pane;
    m_link = std::make_unique<QObject>();
    // This lets go of the log before, whose tab may have been closed. No log has this generation, so the view forgets
    // what it knew of that one's lines.
    m_model.setSnapshot(std::make_shared<const Snapshot>(Snapshot{.generation = -1}));
    if (pane) {
        connect(&pane->finder(), &Finder::matchesChanged, m_link.get(), [this] { showMatches(); });
        connect(&pane->settings(), &ViewSettings::changed, m_link.get(), [this] { showMatches(); });
        connect(&pane->document(), &LogDocument::snapshotReady, m_link.get(), [this] { showMatches(); });
        connect(pane, &LogPane::cursorMoved, m_link.get(), [this] { followPane(); });
        connect(m_view.get(), &LogView::valueActivated, m_link.get(),
                [pane](const QString& name, const QString& value, bool exclude) {
                    emit pane->view().valueActivated(name, value, exclude);
                });
        connect(m_view.get(), &LogView::sourceRequested, m_link.get(),
                [pane](const QString& file, int line) { emit pane->sourceRequested(file, line); });
    }
    showMatches();
}

void MatchesPage::showEvent(QShowEvent* /*event*/)
{
    showMatches();
}

void MatchesPage::showMatches()
{
    const bool available = m_pane && !m_pane->finder().search().query().text.isEmpty();
    if (std::exchange(m_available, available) != available)
        emit availabilityChanged(available);
    if (!m_pane || !isVisible())
        return;

    Finder& finder = m_pane->finder();
    m_view->setAppearance(m_pane->settings().appearance());
    m_view->setMatcher(finder.search().matcher());
    m_view->setPlaceholder(finder.search().running() ? tr("Searching…") : tr("No matches"));
    m_model.setFilter(std::make_shared<const FilteredLines>(FilteredLines{.shown = finder.matches()}), true);
    m_model.setSnapshot(m_pane->view().model().snapshot());
    followPane();
}

void MatchesPage::followPane()
{
    if (m_pane && isVisible() && m_model.rows().shows(m_pane->cursorLine()))
        m_view->track(m_pane->cursorLine());
}

void MatchesPage::steerPane()
{
    if (!m_pane || m_model.rows().empty())
        return;
    const LineNumber line = m_view->cursorLine();
    if (m_pane->cursorLine() != line)
        m_pane->navigator().rememberPlace();
    m_pane->finder().showMatchIn(line);
}

} // namespace tracefold

#include "moc_matchespage.cpp"
