// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/columns/linehead.h"

#include "core/text.h"
#include "parsers/lines/decodedstart.h"
#include "parsers/lines/levelnames.h"
#include "parsers/lines/linedecoder.h"

#include <algorithm>

namespace tracefold {
namespace {

/// "[INFO]", "production.ERROR:", or a letter alone.
bool namesLevel(std::string_view word)
{
    for (std::size_t begin = 0; begin < word.size();) {
        std::size_t end = begin;
        while (end < word.size() && isLetter(word[end]))
            ++end;
        if (end > begin && levelNamed(word.substr(begin, end - begin)) != Level::None)
            return true;
        begin = end + 1;
    }
    return std::ranges::count_if(word, isLetter) == 1;
}

} // namespace

LineHead headOf(std::string_view text, const LineDecoder& decoder)
{
    const DecodedStart start = decoder.startOf(text);
    LineHead head{.size = start.bodyBegin, .prefixSize = start.textBegin};
    if (head.size == 0)
        return head;
    const std::string written = LineDecoder(decoder).timeTextOf(text);
    if (const std::size_t at = text.find(written); !written.empty() && at < head.size) {
        head.time = scanAnyTime(written, decoder.calendar());
        head.timeSpan = {at, at + head.time.size};
    }
    for (std::size_t begin = indentOf(text); begin < head.size;) {
        const std::size_t limit = begin < head.prefixSize ? head.prefixSize : head.size;
        const std::size_t end = std::min(text.find_first_of(" \t", begin), limit);
        const std::size_t next = std::min(end + indentOf(text.substr(end)), limit);
        const bool isTime = begin < head.timeSpan.end && head.timeSpan.begin < end;
        if (end > begin && !isTime && (begin < head.prefixSize || !namesLevel(text.substr(begin, end - begin))))
            head.words.push_back({begin, next});
        begin = next;
    }
    return head;
}

} // namespace tracefold
