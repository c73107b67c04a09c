// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/variantset.h"

namespace tracefold {

VariantSet::VariantSet(qsizetype limit)
    : m_limit(limit)
{
}

bool VariantSet::add(LineHashes hashes)
{
    if (full() || covers(hashes))
        return false;
    ++m_perShape[hashes.shape];
    m_wordings.insert(hashes.wording);
    return true;
}

bool VariantSet::covers(LineHashes hashes) const
{
    return m_wordings.contains(hashes.wording) || coversAll(hashes.shape);
}

} // namespace tracefold
