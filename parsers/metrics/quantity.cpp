// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/metrics/quantity.h"

#include "core/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <limits>
#include <string>

namespace tracefold {
namespace {

/// All that a double holds exactly.
constexpr std::array PowersOfTen{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
constexpr std::size_t MaxExactDigits = 15;
constexpr std::size_t MaxUnitBytes = 24;

constexpr double Ki = 1024;
constexpr double Mi = 1024 * Ki;
constexpr double Gi = 1024 * Mi;
struct NamedUnit
{
    std::string_view name;
    Unit unit;
};
// Programs that print "GB" for memory nearly always mean GiB.
constexpr auto Units = std::to_array<NamedUnit>({
    {"ns", {Dimension::Time, 1e-9}}, {"us", {Dimension::Time, 1e-6}},   {"µs", {Dimension::Time, 1e-6}},
    {"ms", {Dimension::Time, 1e-3}}, {"s", {Dimension::Time, 1}},       {"sec", {Dimension::Time, 1}},
    {"secs", {Dimension::Time, 1}},  {"seconds", {Dimension::Time, 1}}, {"min", {Dimension::Time, 60}},
    {"B", {Dimension::Bytes, 1}},    {"bytes", {Dimension::Bytes, 1}},  {"K", {Dimension::Bytes, Ki}},
    {"kB", {Dimension::Bytes, Ki}},  {"KB", {Dimension::Bytes, Ki}},    {"KiB", {Dimension::Bytes, Ki}},
    {"M", {Dimension::Bytes, Mi}},   {"MB", {Dimension::Bytes, Mi}},    {"Mi", {Dimension::Bytes, Mi}},
    {"MiB", {Dimension::Bytes, Mi}}, {"G", {Dimension::Bytes, Gi}},     {"GB", {Dimension::Bytes, Gi}},
    {"Gi", {Dimension::Bytes, Gi}},  {"GiB", {Dimension::Bytes, Gi}},
});

std::size_t nonFiniteSize(std::string_view text)
{
    for (const std::string_view word : {"nan", "NaN", "NAN", "Nan", "Infinity", "inf", "Inf", "INF"}) {
        if (!text.starts_with(word))
            continue;
        const char next = text.size() > word.size() ? text[word.size()] : ' ';
        return isLetter(next) || isDigit(next) || next == '_' ? 0 : word.size();
    }
    return 0;
}

/// For what the short way cannot round correctly.
double carefulValue(std::string_view number)
{
    std::string plain;
    if (contains(number, ",")) {
        plain = number;
        std::erase(plain, ',');
        number = plain;
    }
    double value = 0;
    if (std::from_chars(number.data(), number.data() + number.size(), value).ec != std::errc::result_out_of_range)
        return value;
    return contains(number, "-") ? 0 : std::numeric_limits<double>::infinity();
}

double unsignedValue(std::string_view number)
{
    const char* at = number.data();
    const char* const end = at + number.size();
    std::uint64_t digits = 0;
    const auto takeDigits = [&] {
        const char* const first = at;
        for (; at != end && isDigit(*at); ++at)
            digits = digits * 10 + static_cast<std::uint64_t>(*at - '0');
        return static_cast<std::size_t>(at - first);
    };
    const std::size_t whole = takeDigits();
    std::size_t decimals = 0;
    if (at != end && *at == '.') {
        ++at;
        decimals = takeDigits();
    }
    if (whole + decimals > MaxExactDigits)
        return carefulValue(number);
    const auto mantissa = static_cast<double>(static_cast<std::int64_t>(digits));
    if (at == end)
        return mantissa / PowersOfTen[decimals];
    // e-05
    if (end - at == 4 && (*at | 0x20) == 'e' && at[1] == '-') {
        decimals += static_cast<std::size_t>(10 * (at[2] - '0') + at[3] - '0');
        if (decimals < PowersOfTen.size())
            return mantissa / PowersOfTen[decimals];
    }
    return carefulValue(number);
}

} // namespace

std::size_t numberSize(std::string_view text)
{
    const auto is = [text](std::size_t at, char c) { return at < text.size() && text[at] == c; };
    std::size_t at = is(0, '-') || is(0, '+') ? 1 : 0;
    const std::size_t whole = digitsAt(text, at);
    if (whole == 0 && !(is(at, '.') && digitsAt(text, at + 1) > 0)) {
        const std::size_t word = nonFiniteSize(text.substr(at));
        return word > 0 ? at + word : 0;
    }
    at += whole;
    while (whole <= 3 && is(at, ',') && digitsAt(text, at + 1) == 3)
        at += 4;
    // NumPy prints "1.e-05".
    if (const std::size_t decimals = is(at, '.') ? digitsAt(text, at + 1) : 0;
        decimals > 0 || text.substr(at).starts_with(".e-"))
        at += 1 + decimals;
    if (is(at, 'e') || is(at, 'E')) {
        const std::size_t sign = is(at + 1, '-') || is(at + 1, '+') ? 1 : 0;
        if (const std::size_t exponent = digitsAt(text, at + 1 + sign); exponent > 0 && exponent <= 3)
            at += 1 + sign + exponent;
    }
    return at;
}

double numberValue(std::string_view number)
{
    const char sign = number.front();
    if (sign != '-' && sign != '+')
        return unsignedValue(number);
    const double value = unsignedValue(number.substr(1));
    return sign == '-' ? -value : value;
}

std::size_t unitSize(std::string_view text)
{
    if (text.starts_with('%'))
        return 1;
    std::size_t size = text.starts_with("µ") ? 2 : 0;
    while (size < text.size() && size < MaxUnitBytes && (isLetter(text[size]) || text[size] == '/'))
        ++size;
    // In "5 tokens/s=3", the word is the next number's name.
    if (size < text.size() && (isDigit(text[size]) || contains("_=:", text.substr(size, 1))))
        return 0;
    const std::string_view word = text.substr(0, size);
    const std::size_t slash = word.find('/');
    if (slash == std::string_view::npos)
        return unitNamed(word).dimension == Dimension::None ? 0 : size;
    const std::string_view below = word.substr(slash + 1, word.find('/', slash + 1) - slash - 1);
    const bool timed = unitNamed(word.substr(0, slash)).dimension == Dimension::Time
        || unitNamed(below).dimension == Dimension::Time;
    return timed && !below.empty() ? size : 0;
}

Unit unitNamed(std::string_view name)
{
    const auto found = std::ranges::find(Units, name, &NamedUnit::name);
    return found == Units.end() ? Unit() : found->unit;
}

} // namespace tracefold
