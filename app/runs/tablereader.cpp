// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/runs/tablereader.h"

#include "engine/runs/readruns.h"
#include "widgets/runs/runspage.h"

namespace tracefold {
namespace {

using namespace std::chrono_literals;

constexpr auto FillInterval = 250ms;
constexpr auto ShortestRest = 2000ms;
/// A run that has grown is read from its start, so keeping up gets a tenth of the time at most.
constexpr int RestPerLook = 9;

} // namespace

TableReader::TableReader(RunsPage& page, std::shared_ptr<KnowledgeBase> knowledge)
    : m_page(page)
    , m_knowledge(std::move(knowledge))
{
    m_filling.setSingleShot(true);
    m_resting.setSingleShot(true);
    connect(&m_filling, &QTimer::timeout, this, &TableReader::fill);
    connect(&m_resting, &QTimer::timeout, this, &TableReader::look);
}

void TableReader::show(const FoundRuns& found, const RunsSource& source)
{
    m_job.cancel();
    m_resting.stop();
    m_looking.invalidate();
    m_arrived.clear();
    m_page.setTable(RunTable::of(found), source);
    if (!found.runs.empty())
        readChanged(found);
}

void TableReader::look()
{
    m_looking.start();
    m_job.start([this, paths = m_page.source().paths](const JobContext& context) {
        context.post([this, found = findRuns(paths, RunSplit::Force, context.token())] {
            // A folder that has gone, as on a network disk, keeps its table.
            if (!found.runs.empty() && !m_page.table().lists(found))
                m_page.relist(found);
            readChanged(found);
        });
    });
}

void TableReader::readChanged(const FoundRuns& found)
{
    std::vector<RunFiles> runs;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < found.runs.size(); ++place) {
        if (const RunRow& row = m_page.table().runs[place]; !row.isRead || row.files.stamp != found.runs[place].stamp) {
            runs.push_back(found.runs[place]);
            places.push_back(place);
        }
    }
    // Each look would unpack an archive again.
    const bool mayChange = std::ranges::all_of(found.runs, [](const RunFiles& run) { return run.members.empty(); });
    m_job.start([=, this, encoding = m_page.source().encoding, knowledge = m_knowledge](const JobContext& context) {
        const auto take = [&](std::size_t at, RunRow row) {
            context.post([this, place = places[at], row = std::move(row)] {
                m_arrived[place] = row;
                if (!m_filling.isActive())
                    m_filling.start(FillInterval);
            });
        };
        readRuns(runs, *knowledge, {.encoding = encoding}, take, context.token());
        context.post([this, mayChange] {
            fill();
            if (mayChange)
                m_resting.start(
                    std::max(ShortestRest,
                             RestPerLook * std::chrono::milliseconds(m_looking.isValid() ? m_looking.elapsed() : 0)));
        });
    });
}

void TableReader::fill()
{
    if (!m_arrived.empty())
        m_page.fill(std::exchange(m_arrived, {}));
}

} // namespace tracefold
