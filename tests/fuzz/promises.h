// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

namespace tracefold {
struct IssuePage;
struct Snapshot;
struct TraceChain;
} // namespace tracefold

/// What results promise whatever the input was. Each function ends the program with the promise that is broken.
namespace tracefold::test {

void require(bool kept, const char* promise);
void checkChain(const TraceChain& chain, LineRange log);
void checkPage(const IssuePage& page, LineRange log);
void checkSnapshot(const Snapshot& snapshot);

} // namespace tracefold::test
