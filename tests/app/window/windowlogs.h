// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>

/// Small logs that the window's tests share.
namespace tracefold::test {

/// Lines that are too unlike each other to fold.
inline std::string chatter(int lines)
{
    std::string text;
    for (int line = 0; line < lines; ++line) {
        text += "loaded";
        for (int rest = line + 1; rest > 0; rest /= 7)
            text += std::string(" ") + std::string(3, static_cast<char>('p' + rest % 7));
        text += '\n';
    }
    return text;
}

/// Its 12 lines end in the cause. The user's frame, orders.py:3, is on the fourth, above three frames of a library.
constexpr const char* Traceback = R"(Traceback (most recent call last):
  File "/workspace/shop/main.py", line 2, in <module>
    run()
  File "/workspace/shop/src/orders.py", line 3, in run
    return parser.parse(text)
  File "/venv/lib/python3.11/site-packages/tally/api.py", line 10, in parse
    return read(text)
  File "/venv/lib/python3.11/site-packages/tally/reader.py", line 20, in read
    return split(text)
  File "/venv/lib/python3.11/site-packages/tally/lexer.py", line 30, in split
    raise ValueError("no total in order")
ValueError: no total in order
)";

} // namespace tracefold::test
