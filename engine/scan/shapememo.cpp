// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/shapememo.h"

namespace tracefold {

void ShapeMemo::add(std::uint64_t key, LineTraits traits)
{
    std::uint64_t bits = std::uint64_t{traits.templateHash} << 32 | std::uint64_t{traits.interest.numbers} << 16
        | static_cast<std::uint64_t>(traits.level) << 8;
    int place = 0;
    for (const bool flag :
         {traits.interest.events, traits.interest.warns, traits.interest.traces, traits.bare, traits.labelled})
        bits |= std::uint64_t{flag ? 1U : 0U} << place++;
    ShapeTable::add(key, {bits});
}

} // namespace tracefold
