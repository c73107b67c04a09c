// SPDX-License-Identifier: GPL-3.0-or-later
// What libFuzzer calls. Usage: fuzzer --target=NAME [libFuzzer's arguments]
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

namespace {

const tracefold::test::FuzzTarget* chosenTarget = nullptr;

/// A few whole lines of \a text, from a random place.
std::string_view someLines(std::string_view text, std::minstd_rand& random)
{
    const std::size_t begin = text.rfind('\n', random() % (text.size() + 1)) + 1;
    std::size_t end = begin;
    for (auto lines = 1 + random() % 3 * (random() % 4); lines > 0 && end < text.size(); --lines)
        end = std::min(text.find('\n', end), text.size() - 1) + 1;
    return text.substr(begin, end - begin);
}

std::size_t replaceLines(std::string_view text, std::string_view lines, std::string_view with, std::span<char> out)
{
    std::string changed(text);
    changed.replace(static_cast<std::size_t>(lines.data() - text.data()), lines.size(), with);
    return changed.copy(out.data(), out.size());
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv)
{
    for (const auto& target : tracefold::test::fuzzTargets()) {
        if (*argc > 1 && (*argv)[1] == "--target=" + std::string(target.name))
            chosenTarget = &target;
    }
    if (!chosenTarget) {
        std::fputs("fuzzer: the first argument must be --target= and a name from tests/fuzz/targets.cpp\n", stderr);
        std::exit(2);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    chosenTarget->run({data, size});
    return 0;
}

/// Parsers change state by lines, so half of the changes drop, repeat or move whole lines.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    std::minstd_rand random(seed);
    const std::string_view text(data, size);
    const std::string_view lines = someLines(text, random);
    switch (random() % 6) {
    case 0:
        return replaceLines(text, lines, {}, {data, maxSize});
    case 1:
        return replaceLines(text, lines.substr(0, 0), lines, {data, maxSize});
    case 2:
        return replaceLines(text, lines.substr(0, 0), someLines(text, random), {data, maxSize});
    default:
        return LLVMFuzzerMutate(data, size, maxSize);
    }
}

/// Puts lines of one log into another, as when two programs write to one file.
extern "C" std::size_t LLVMFuzzerCustomCrossOver(const char* first, std::size_t firstSize, const char* second,
                                                 std::size_t secondSize, char* out, std::size_t maxSize, unsigned seed)
{
    std::minstd_rand random(seed);
    const std::string_view text(first, firstSize);
    const std::string_view place = someLines(text, random).substr(0, 0);
    return replaceLines(text, place, someLines({second, secondSize}, random), {out, maxSize});
}
