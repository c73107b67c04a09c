// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/patterns/wordroles.h"

#include "core/bytes.h"
#include "core/keytable.h"
#include "core/text.h"
#include "parsers/tokens/vocabulary.h"

#include <algorithm>
#include <array>

namespace tracefold {
namespace {

struct Words
{
    WordRole role;
    /// Each is followed by a blank.
    std::string_view list;
};

constexpr std::array Roles{
    Words{WordRole::Failure,
          "fail fails failed failing failure error errors errored exception fatal panic crash crashed killed died "
          "aborted refused reset rejected denied declined forbidden unauthorized timeout timed expired exceeded "
          "exhausted unavailable unreachable unhealthy invalid corrupt corrupted malformed missing broken lost "
          "dropped deadlock overflow cannot unable nan inf 败 错 误 拒 失败 错误 异常 超时 拒绝 "},
    Words{WordRole::State,
          "in out on off up down not no never ok success successful successfully succeeded passed done complete "
          "completed finished start started starting stop stopped stopping restarted restarting open opened opening "
          "close closed closing connected disconnected connecting established accepted allowed granted blocked "
          "enabled disabled added removed created deleted updated saved loaded sent received queued skipped canceled "
          "cancelled paused resumed locked unlocked acquired released ready healthy degraded pending running stuck "
          "idle busy full empty slow high low hit miss found valid unknown null nil undefined warning warn info debug "
          "retrying login logout signup create update insert remove read write load save send receive lookup sync "
          "不 未 无 成功 "},
    Words{WordRole::Owner,
          "user username tenant customer client account member player org organization team project workspace host "
          "hostname node server peer pod container device queue topic channel bucket table index shard key file "
          "named "},
    Words{WordRole::Statement,
          "err reason cause msg message event action op operation method level state status result outcome "},
};

/// The starts of errno names, as Node and Go print them.
constexpr std::array<std::string_view, 16> SystemErrors{"ECONN", "ETIMEDOUT", "ENOENT", "ENOTFOUND", "ENOSPC", "ENOMEM",
                                                        "EADDR", "EAI_",      "EPIPE",  "EACCES",    "EPERM",  "EEXIST",
                                                        "EHOST", "ENET",      "EMFILE", "EINVAL"};

} // namespace

WordRole roleOfWord(std::string_view word)
{
    static const auto roles = [] {
        KeyTable<WordRole> all;
        // Room for 512 words.
        all.startAfresh();
        for (auto [role, list] : Roles) {
            for (; !list.empty(); list.remove_prefix(list.find(' ') + 1))
                all[hashOf(list.substr(0, list.find(' ')))] = role;
        }
        return all;
    }();
    const auto starts = [word](std::string_view name) { return word.starts_with(name); };
    if (word.ends_with("Error") || word.ends_with("Exception")
        || (word.starts_with('E') && std::ranges::any_of(SystemErrors, starts)))
        return WordRole::Failure;
    std::array<char, 16> lower{};
    if (word.size() > lower.size())
        return WordRole::Ordinary;
    std::ranges::transform(word, lower.begin(), [](char c) { return isLetter(c) ? static_cast<char>(c | ' ') : c; });
    return roles.value(hashOf({lower.data(), word.size()}));
}

bool namesCode(std::string_view word)
{
    // http.status_code, but not "returned 37 rows"
    word.remove_prefix(word.find_last_of("._") + 1);
    return word == "HTTP" || word == "responded" || (kindOfWord(word) == WordKind::NamesCode && word != "returned");
}

bool tellsOfFailure(std::string_view text)
{
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = ++end) {
        while (end < text.size() && (isLetter(text[end]) || isDigit(text[end])))
            ++end;
        if (end - begin > 2 && roleOfWord(text.substr(begin, end - begin)) == WordRole::Failure)
            return true;
    }
    return false;
}

} // namespace tracefold
