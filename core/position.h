// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <compare>
#include <cstdint>

namespace tracefold {

/// A place in one kind of sequence, counted from 0. The tag keeps lines, rows and bytes from being mixed up.
template <typename Tag>
struct Position
{
    std::int64_t value = 0;

    friend constexpr auto operator<=>(Position, Position) = default;
    friend constexpr Position operator+(Position at, std::int64_t steps) { return {at.value + steps}; }
    friend constexpr Position operator-(Position at, std::int64_t steps) { return {at.value - steps}; }
    friend constexpr std::int64_t operator-(Position to, Position from) { return to.value - from.value; }
    constexpr Position& operator++()
    {
        ++value;
        return *this;
    }
    constexpr Position& operator--()
    {
        --value;
        return *this;
    }
};

using LineNumber = Position<struct LineTag>;
using Row = Position<struct RowTag>;
using ByteOffset = Position<struct ByteTag>;

/// The number that people and the JSON see.
[[nodiscard]] constexpr std::int64_t oneBased(LineNumber line)
{
    return line.value + 1;
}

/// The lines from begin up to, but not including, end.
struct LineRange
{
    LineNumber begin;
    LineNumber end;

    [[nodiscard]] static constexpr LineRange of(LineNumber line) { return {line, line + 1}; }
    [[nodiscard]] constexpr bool empty() const { return end <= begin; }
    [[nodiscard]] constexpr std::int64_t size() const { return empty() ? 0 : end - begin; }
    [[nodiscard]] constexpr bool contains(LineNumber line) const { return begin <= line && line < end; }
    friend constexpr bool operator==(LineRange, LineRange) = default;
};

/// A stretch of a line, in bytes.
struct ByteSpan
{
    std::size_t begin = 0;
    std::size_t end = 0;
};

} // namespace tracefold
