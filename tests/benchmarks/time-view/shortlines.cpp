// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmarks/time-view/timeview.h"

#include <QTime>

#include <algorithm>
#include <cstdio>
#include <random>
#include <string>

namespace tracefold::test {
namespace {

/// Each takes a second of the log's time, and has a trace and runs of similar lines.
constexpr std::int64_t StanzaLines = 2000;
constexpr std::int64_t RunEvery = 500;
constexpr std::int64_t RunLines = 20;
constexpr unsigned Words = 4096;

// The run went on after it, so the failure at the end is another.
constexpr std::string_view Trace = R"(Traceback (most recent call last):
  File "/home/dev/app/feed.py", line 18, in poll
    read()
  File "/usr/lib/python3.11/socket.py", line 706, in readinto
    recv()
TimeoutError: timed out
)";
constexpr std::string_view Failure = R"(Traceback (most recent call last):
  File "/home/dev/app/train.py", line 41, in main
    fit(model)
ValueError: bad shape
)";

void appendWord(std::string& text, unsigned word)
{
    for (word += 20 * 20 * 20; word > 0; word /= 20)
        text += static_cast<char>('g' + word % 20);
}

void appendRecords(std::string& text, std::int64_t lines, const std::string& time, std::mt19937& random)
{
    for (std::int64_t line = 0; line < lines; ++line) {
        const auto luck = static_cast<unsigned>(random());
        text += time;
        if (line % RunEvery < RunLines) {
            text += " INFO step";
        } else {
            text += luck % 997 == 0 ? " WARN " : luck % 7 == 0 ? " DEBUG " : " INFO ";
            appendWord(text, (luck >> 16) % Words);
        }
        text += ' ' + std::to_string(1000 + luck % 9000) + '\n';
    }
}

} // namespace

int printShortLines(std::int64_t lines)
{
    std::mt19937 random(1);
    std::string text;
    QTime time(0, 0);
    for (std::int64_t left = lines - std::ranges::count(Failure, '\n'); left > 0; left -= StanzaLines) {
        text = left > StanzaLines ? Trace : "";
        time = time.addSecs(1);
        appendRecords(text, std::min(left, StanzaLines) - std::ranges::count(text, '\n'),
                      time.toString(Qt::ISODate).toStdString(), random);
        if (left <= StanzaLines)
            text += Failure;
        if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
            return 2;
    }
    return std::fflush(stdout) == 0 ? 0 : 2;
}

} // namespace tracefold::test
