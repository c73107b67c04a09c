// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/digitpatterns.h"

#include "core/pattern.h"

namespace tracefold {

bool tellsDigitsApart(std::string_view source)
{
    // A digit that is neither a count, as in \w{2,8}, nor in a whole range, as in [a-f0-9]; or a back reference.
    // exit code [1-9]
    static const Pattern digit(R"((?:(?<![\\xo])\{\d+,?\d*\}|0-9)(*SKIP)(*FAIL)|\d|\\[gk]|\(\?P=)");
    return digit.matches(source);
}

std::string forZeroedDigits(std::string_view source)
{
    // A negative look-around with all that it holds; or else what only looks like a digit, or a digit.
    static const Pattern part(R"((\(\?<?!((?:\\.|\[(?:\\.|[^]])*+]|\((?2)\)|[^()])*+)\)))"
                              R"(|\\x[[:xdigit:]]{2}|\\.|\{\d+,?\d*\}|0-9|(\d))");
    std::string zeroed;
    for (Match found = part.match(source); found; found = part.match(source)) {
        zeroed += source.substr(0, found.begin());
        if (!found[3].empty())
            zeroed += '0';
        else if (found[1].empty() || !tellsDigitsApart(found[1]))
            zeroed += found[0];
        source = found.rest();
    }
    return zeroed.append(source);
}

} // namespace tracefold
