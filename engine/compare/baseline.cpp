// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/baseline.h"

#include "engine/compare/baselineindex.h"
#include "engine/model/metrics.h"

#include <QCoreApplication>

#include <limits>

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Baseline)
};

QString nameOf(const Snapshot& snapshot, const std::optional<ComparedParts>& parts)
{
    if (!parts)
        return snapshot.source.name;
    return parts->good.size() == 1
        ? Text::tr("line %1").arg(oneBased(parts->good.begin))
        : Text::tr("lines %1–%2").arg(oneBased(parts->good.begin)).arg(parts->good.end.value);
}

} // namespace

Baseline::Baseline(SnapshotPtr snapshot, std::optional<ComparedParts> parts, std::unique_ptr<const BaselineIndex> index)
    : m_snapshot(std::move(snapshot))
    , m_parts(parts)
    , m_index(std::move(index))
{
}

Baseline::~Baseline() = default;

Result<std::shared_ptr<const Baseline>> Baseline::of(const SnapshotPtr& good, std::optional<ComparedParts> parts,
                                                     const std::stop_token& stop)
{
    const QString name = nameOf(*good, parts);
    const LineRange lines = parts ? parts->good : good->reader.all();
    auto index = std::make_unique<BaselineIndex>();
    if (good->decoder) {
        LineStart position = startOfLine(good->reader, lines.begin);
        MaskMemo memo;
        const MaskedScan scan{good->reader, *good->decoder, memo, std::bind_front(&BaselineIndex::add, index.get())};
        if (!scan.run(position, startOfLine(good->reader, lines.end).offset, std::numeric_limits<std::int64_t>::max(),
                      stop)) {
            return Error{Text::tr("Cannot compare with %1: it cannot be read past line %2")
                             .arg(name, QString::number(position.line.value))};
        }
    }
    if (stop.stop_requested())
        return Error{Text::tr("The reading of %1 was stopped").arg(name)};
    if (index->entries().empty())
        return Error{Text::tr("Cannot compare with %1: there is no text in it").arg(name)};
    // Its own comparison would keep a further good run in memory.
    auto kept = std::make_shared<Snapshot>(*good);
    kept->comparison = nullptr;
    return std::shared_ptr<const Baseline>(new Baseline(std::move(kept), parts, std::move(index)));
}

std::optional<std::int64_t> Baseline::lastPrinted(std::string_view body, Level level) const
{
    const auto hashes = LineHasher().hashesOf(body, level);
    const auto entry = hashes ? m_index->find(*hashes) : std::nullopt;
    if (!entry || !m_index->coversWording(*entry, *hashes))
        return std::nullopt;
    return lines().end - m_index->entries()[*entry].last;
}

bool Baseline::lacks(std::string_view body, Level level) const
{
    const auto hashes = LineHasher().hashesOf(body, level);
    return hashes && !m_index->find(*hashes);
}

const Metric* Baseline::counterpartOf(const Metric& metric) const
{
    if (m_parts)
        return &metric;
    const Metric* good = m_snapshot->metrics ? m_snapshot->metrics->find(metric.name) : nullptr;
    return good && good->unit == metric.unit ? good : nullptr;
}

QString Baseline::name() const
{
    return nameOf(*m_snapshot, m_parts);
}

} // namespace tracefold
