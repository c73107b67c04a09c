// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/livefilter.h"

#include "engine/view/foldstate.h"

namespace tracefold {
namespace {

std::shared_ptr<const FilteredLines> withFolds(FilteredLines lines, const std::shared_ptr<const Analysis>& analysis)
{
    const auto result = std::make_shared<FilteredLines>(std::move(lines));
    FoldState folds;
    folds.setAnalysis(analysis);
    folds.setFilter(result);
    result->unfoldedByDefault = folds.unfoldedLines();
    folds.reset(FoldState::Baseline::AllClosed);
    result->unfoldedIfAllClosed = folds.unfoldedLines();
    result->foldedFor = analysis;
    return result;
}

} // namespace

LiveFilter::LiveFilter(QObject* parent)
    : QObject(parent)
{
}

void LiveFilter::setSnapshot(const SnapshotPtr& snapshot)
{
    const bool replaced = std::exchange(m_snapshot, snapshot)->generation != snapshot->generation;
    if (m_filter.rules.empty())
        return;
    if (replaced || !m_working)
        start();
    if (replaced) {
        m_lines = std::make_shared<const FilteredLines>();
        m_filtered = snapshot;
        emit linesChanged(false);
    }
}

void LiveFilter::setFilter(const Filter& filter)
{
    if (filter == m_filter)
        return;
    m_filter = filter;
    m_rulesChanged = true;
    m_awaited = !filter.rules.empty();
    m_percent = 0;
    if (m_filter.rules.empty()) {
        m_job.cancel();
        m_scanner = std::make_shared<FilterScanner>();
        m_working = false;
        m_filtered = std::make_shared<const Snapshot>();
        accept(nullptr);
    } else {
        start();
    }
    emit filterChanged();
}

void LiveFilter::add(const FilterRule& rule)
{
    Filter filter = m_filter;
    if (!filter.has(rule))
        filter.rules.push_back(rule);
    setFilter(filter);
}

void LiveFilter::remove(const FilterRule& rule)
{
    Filter filter = m_filter;
    std::erase(filter.rules, rule);
    setFilter(filter);
}

void LiveFilter::setIncluded(const LineTest& test)
{
    Filter filter = m_filter;
    filter.setIncluded(test);
    setFilter(filter);
}

void LiveFilter::narrowToLines(LineRange lines)
{
    if (!lines.empty())
        setIncluded(RangeTest{lines});
}

void LiveFilter::clear()
{
    Filter filter = m_filter;
    filter.rules.clear();
    setFilter(filter);
}

void LiveFilter::start()
{
    m_working = true;
    m_job.start(
        [this, scanner = m_scanner, filter = m_filter, snapshot = m_snapshot, focus = m_focus](const JobContext& job) {
            const auto preview = [&](FilteredLines part, int percent) {
                job.post([this, lines = withFolds(std::move(part), snapshot->analysis), percent] {
                    m_percent = percent;
                    accept(lines);
                });
            };
            FilteredLines whole
                = scanner->apply(filter, snapshot, {.stop = job.token()}, FilterScanner::Preview{preview, focus});
            if (job.stopped())
                return;
            job.post([this, lines = withFolds(std::move(whole), snapshot->analysis), snapshot] {
                m_working = false;
                m_awaited = false;
                m_filtered = snapshot;
                accept(lines);
                if (snapshot != m_snapshot && !m_working && !m_filter.rules.empty())
                    start();
            });
        });
}

void LiveFilter::accept(std::shared_ptr<const FilteredLines> lines)
{
    m_lines = std::move(lines);
    emit linesChanged(std::exchange(m_rulesChanged, false));
}

} // namespace tracefold

#include "moc_livefilter.cpp"
