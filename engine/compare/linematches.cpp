// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/linematches.h"

#include "engine/compare/baselineindex.h"

namespace tracefold {

LineMatches::LineMatches(const BaselineIndex& good)
    : counts(good.entries().size())
    , m_good(&good)
{
}

void LineMatches::add(const MaskedLine& line)
{
    facts.add(line);
    const std::optional<std::size_t> entry = m_good->find(line.hashes);
    if (!entry && !line.overwritten) {
        addNew(line);
        return;
    }
    if (!entry || !m_good->coversWording(*entry, line.hashes))
        resembling.insert(line.number);
    if (line.overwritten)
        return;
    if (const auto goodLine = m_good->printing(*entry, ++counts[*entry]))
        (m_good->entries()[*entry].count == 1 ? sure : likely).push_back({line.number, *goodLine});
}

void LineMatches::addNew(const MaskedLine& line)
{
    const bool isRepeat = m_newWordings.contains(line.hashes.wording);
    (isRepeat ? repeats : fresh).insert(line.number);
    if (!isRepeat && m_newWordings.size() < MaxNewWordings)
        m_newWordings.insert(line.hashes.wording);
}

} // namespace tracefold
