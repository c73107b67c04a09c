// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace tracefold::test {

using LogSink = std::function<void(std::string_view)>;

/// Writes a made-up log of a little over \a bytes, the same for the same arguments. Returns false for an unknown
/// \a kind:
/// - training: 8 ranks report their steps, with a few warnings, and crash and restart about twenty times.
/// - varied: the same, but no two lines have one shape: numbers of any width, words, paths, hexadecimal ids and UUIDs.
/// - service: mostly Java traces, from a few dozen places.
/// - stacks: mostly Java and Python traces, no two with the same frames.
/// - json: a service's records, each with a request's id; some hold a trace.
/// - requests, access: a server's requests, as JSON lines and as an access log.
/// - ci: a coloured build with groups and progress bars, which fails at its end.
/// - errors: nothing but errors, a third of them new.
bool writeWorkload(std::string_view kind, std::int64_t bytes, unsigned seed, const LogSink& sink);

} // namespace tracefold::test
