// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/columns/livefields.h"

#include "engine/view/filteredlines.h"

namespace tracefold {

LiveFields::LiveFields(QObject* parent)
    : QObject(parent)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (m_outgrown)
            start();
    });
}

void LiveFields::setLines(SnapshotPtr snapshot, std::shared_ptr<const FilteredLines> filter, bool grown)
{
    const bool same = m_snapshot && m_snapshot->analysis == snapshot->analysis && m_filter == filter
        && m_snapshot->reader.index() == snapshot->reader.index();
    m_outgrown = m_outgrown || !same;
    grown = grown && m_snapshot && m_snapshot->generation == snapshot->generation;
    m_snapshot = std::move(snapshot);
    m_filter = std::move(filter);
    if (!m_outgrown && (m_working || m_current))
        return;
    if (!grown || (!m_working && !m_current))
        restart();
    else if (!m_working && !m_rest.isActive())
        start();
}

void LiveFields::choose(const QString& field, const QString& measured)
{
    m_field = field;
    m_measured = measured;
    if (m_snapshot)
        restart();
}

void LiveFields::await()
{
    stop();
    m_snapshot.reset();
    m_current = false;
    emit changed();
}

void LiveFields::stop()
{
    m_job.cancel();
    m_rest.stop();
    m_outgrown = m_outgrown || m_working;
    m_working = false;
}

void LiveFields::clear()
{
    m_filter.reset();
    m_listing = {};
    m_placeOf.clear();
    m_table = {};
    await();
}

void LiveFields::restart()
{
    m_current = false;
    start();
    emit changed();
}

void LiveFields::start()
{
    m_rest.stop();
    m_working = true;
    m_sinceStart.start();
    const auto selection = RecordSelection::of(*m_snapshot, m_filter ? std::optional(m_filter->shown) : std::nullopt);
    m_listed = !std::exchange(m_outgrown, false) && m_listed && !m_listing.fields.empty();
    if (m_listed) {
        tabulate(m_snapshot, selection);
        return;
    }
    m_job.start([this, snapshot = m_snapshot, selection](const JobContext& job) {
        job.post([this, snapshot, selection, listing = listFields(selection, {.stop = job.token()})] {
            m_listed = static_cast<bool>(listing);
            takeListing(listing ? *listing : FieldListing());
            if (m_listing.fields.empty())
                finish({}, listing ? QString() : listing.error().message);
            else
                tabulate(snapshot, selection);
        });
    });
}

/// Fields keep their order while the filter changes and the log grows.
void LiveFields::takeListing(FieldListing listing)
{
    for (const ListedField& field : listing.fields) {
        if (!m_placeOf.contains(field.name))
            m_placeOf.insert(field.name, m_placeOf.size());
    }
    std::ranges::sort(listing.fields, {}, [this](const ListedField& field) { return m_placeOf.value(field.name); });
    m_listing = std::move(listing);
    emit changed();
}

void LiveFields::tabulate(const SnapshotPtr& snapshot, const RecordSelection& selection)
{
    const std::vector<ListedField>& fields = m_listing.fields;
    const ListedField field = m_listing.find(m_field) ? *m_listing.find(m_field) : fields.front();
    const auto isDuration = [](const ListedField& own) { return own.isQuantity && own.role == FieldRole::Duration; };
    const auto duration = std::ranges::find_if(fields, isDuration);
    const QString usual = duration == fields.end() ? QString() : duration->name;
    const QString measured = m_listing.find(m_measured) ? m_measured : field.isQuantity ? field.name : usual;
    m_job.start([this, snapshot, selection, field, measured](const JobContext& job) {
        job.post(
            [this,
             table = tabulateField(selection, field, measured, snapshot->analysis->errors, {.stop = job.token()})] {
                finish(table ? *table : FieldTable(), table ? QString() : table.error().message);
            });
    });
}

void LiveFields::finish(FieldTable table, const QString& problem)
{
    m_table = std::move(table);
    m_problem = problem;
    m_working = false;
    m_current = true;
    m_rest.start(static_cast<int>(m_sinceStart.elapsed()));
    emit changed();
}

} // namespace tracefold

#include "moc_livefields.cpp"
