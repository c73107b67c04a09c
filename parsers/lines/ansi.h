// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

struct AnsiColor
{
    enum class Kind : std::uint8_t { Default, Palette, Rgb };
    Kind kind = Kind::Default;
    /// 0 to 255, or 0xRRGGBB.
    std::uint32_t value = 0;

    friend bool operator==(AnsiColor, AnsiColor) = default;
};

/// A styled stretch of a DisplayLine's text, in bytes.
struct AnsiSpan
{
    std::size_t begin = 0;
    std::size_t end = 0;
    AnsiColor foreground;
    AnsiColor background;
    bool bold = false;
    bool italic = false;
    bool underline = false;
};

/// A line as a terminal would leave it: no escapes, and the last state of a progress bar.
struct DisplayLine
{
    std::string text;
    std::vector<AnsiSpan> spans;
};

/// "[0m", by which a line is known to have colours even if their escape bytes were lost.
[[nodiscard]] bool startsWithReset(std::string_view text);

[[nodiscard]] DisplayLine displayLine(std::string_view raw);

/// \a raw without its escape sequences and byte-order mark; every \r segment stays. Returns a view of \a raw if it has
/// no escapes, and otherwise of \a buffer.
[[nodiscard]] std::string_view withoutAnsi(std::string_view raw, std::string& buffer);

} // namespace tracefold
