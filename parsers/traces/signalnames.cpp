// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/signalnames.h"

#include "core/pattern.h"

#include <algorithm>
#include <array>

namespace tracefold {
namespace {

struct Signal
{
    int number;
    std::string_view name;
};

constexpr std::array<Signal, 18> Signals{{
    {1, "SIGHUP"},
    {2, "SIGINT"},
    {3, "SIGQUIT"},
    {4, "SIGILL"},
    {5, "SIGTRAP"},
    {6, "SIGABRT"},
    {7, "SIGBUS"},
    {8, "SIGFPE"},
    {9, "SIGKILL"},
    {10, "SIGUSR1"},
    {11, "SIGSEGV"},
    {12, "SIGUSR2"},
    {13, "SIGPIPE"},
    {14, "SIGALRM"},
    {15, "SIGTERM"},
    {24, "SIGXCPU"},
    {25, "SIGXFSZ"},
    {31, "SIGSYS"},
}};

// *** SIGSEGV (@0x0) received by PID 7
const Pattern Name(R"(\bSIG[A-Z]{3,4}[12]?\b)");
// Segmentation fault (core dumped)
const Pattern Description(R"(((?i:segmentation (?:fault|violation)|\bsegfault))|(Bus [Ee]rror))"
                          R"(|(Illegal [Ii]nstruction)|(Floating[ -]point exception))"
                          R"(|(\bAborted(?: +\(|$)|Abort trap)|(Termination signal))");
constexpr std::array<int, 6> DescribedSignals{11, 7, 4, 8, 6, 15};
// Caught signal 11
const Pattern Number(R"(\b[Ss]ignal:? \(?(\d{1,2})\b)");

} // namespace

std::string_view signalName(int number)
{
    const auto signal = std::ranges::find(Signals, number, &Signal::number);
    return signal == Signals.end() ? std::string_view() : signal->name;
}

std::string_view signalIn(std::string_view text)
{
    for (Match name = Name.match(text); name; name = Name.match(text, name.end())) {
        if (const auto signal = std::ranges::find(Signals, name[0], &Signal::name); signal != Signals.end())
            return signal->name;
    }
    const Match description = Description.match(text);
    for (std::size_t at = 0; at < DescribedSignals.size(); ++at) {
        if (!description[static_cast<int>(at) + 1].empty())
            return signalName(DescribedSignals.at(at));
    }
    return signalName(Number.match(text).number(1));
}

} // namespace tracefold
