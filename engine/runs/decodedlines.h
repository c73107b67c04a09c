// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"
#include "parsers/lines/linedecoder.h"

#include <algorithm>

namespace tracefold {

/// Calls \a visit with each LogLine of \a lines until it returns false.
template <typename Visit>
void forEachDecoded(const Snapshot& snapshot, LineRange lines, const Visit& visit)
{
    LineDecoder decoder = *snapshot.decoder;
    snapshot.reader.forEach(
        lines, [&](const RawLine& raw) { return std::ranges::all_of(decoder.decode(raw.number, raw.text), visit); });
}

} // namespace tracefold
