// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/fingerprint.h"

#include "core/text.h"
#include "parsers/tokens/tokens.h"
#include "parsers/traces/trace.h"

#include <algorithm>

namespace tracefold {
namespace {

/// Long messages end in figures and advice that vary; their start names the failure.
constexpr std::size_t MaskedBytes = 90;
constexpr std::size_t TellingBytes = 12;

} // namespace

std::string masked(std::string_view message)
{
    std::string result;
    result.reserve(MaskedBytes);
    // Letters that touch a value go with it, since machines are named in every way: gpu07b
    std::size_t wordBegin = 0;
    bool wordVaries = false;
    for (message = trimmed(message); !message.empty() && wordBegin < MaskedBytes;) {
        const bool inWord = result.size() > wordBegin;
        // Half of all tokens are blanks, which need no closer look.
        const std::size_t skipped = message[0] == ' ' ? 1 : inWord ? 0 : absolutePathLength(message);
        const Token token = skipped > 0 ? Token{TokenKind::Sign, message[0] == ' ' ? " " : "/"} : takeToken(message);
        message.remove_prefix(skipped);
        if (token.varies()) {
            // In "rank-1" it is a hyphen, not a sign.
            if (inWord && token.text.starts_with('-'))
                wordBegin = result.append("-").size();
            result.resize(wordBegin);
            result += token.text.ends_with(',') ? "#," : "#";
        } else if (token.text.size() == 1 && token.kind != TokenKind::Word && result.size() < MaskedBytes) {
            result += token.text[0];
        } else if (token.kind != TokenKind::Word) {
            result += token.text.substr(0, MaskedBytes - std::min(result.size(), MaskedBytes));
        } else if (!wordVaries) {
            result += token.text.substr(0, MaskedBytes);
        }
        const bool goesOn = token.kind == TokenKind::Word || (token.varies() && !token.text.ends_with(','));
        wordVaries = goesOn && (wordVaries || token.varies());
        wordBegin = goesOn ? wordBegin : result.size();
    }
    return result;
}

std::string_view shortType(std::string_view type)
{
    return type.substr(type.find_last_of(".:\\") + 1);
}

std::string fingerprintOf(std::string_view type, std::string_view message)
{
    if (isFailedRequest(type)) {
        // A route is no path on a disk: only the ids in it vary.
        std::string route(message);
        std::ranges::replace(route, '/', ' ');
        return std::string(type) + '|' + masked(route);
    }
    return std::string(shortType(type)) + '|' + masked(message);
}

std::string fingerprintOf(const Trace& trace)
{
    std::string fingerprint = fingerprintOf(trace.type, trace.message);
    if (trace.message.size() < TellingBytes || trace.type.starts_with("SIG")) {
        const auto place = std::ranges::find_if(trace.frames, [](const Frame& frame) {
            return frame.role != FrameRole::Reporting && !frame.function.empty();
        });
        if (place != trace.frames.end())
            fingerprint += '|' + masked(place->function);
    }
    return fingerprint;
}

std::string groupKeyOf(const TraceChain& chain)
{
    return fingerprintOf(chain.traces.front()) + '|' + chain.traces.back().type;
}

} // namespace tracefold
