// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace tracefold {

/// How the lines of a log were broken to fit a window.
class Wrapping
{
public:
    /// Whether a line starts with a prefix or a header, and so continues nothing.
    using StartTest = std::function<bool(std::string_view)>;

    /// Nothing unless the first \a lines of a log, without colours, leave no reasonable doubt.
    [[nodiscard]] static std::optional<Wrapping> detect(std::span<const std::string_view> lines,
                                                        const StartTest& startsRecord);

    /// Whether the next line could be the rest of \a line.
    [[nodiscard]] bool mayContinue(std::string_view line) const;
    /// Whether \a next is the rest of \a joined, whose last piece is \a line.
    [[nodiscard]] bool continues(std::string_view joined, std::string_view line, std::string_view next) const;
    /// Appends the rest of a line.
    void join(std::string& joined, std::string_view next) const;

    friend bool operator==(const Wrapping&, const Wrapping&) = default;

private:
    enum class Style {
        /// As a terminal does.
        AtColumn,
        /// As PowerShell does: after a blank, and inside a word only if it is longer than a line.
        AtWords
    };

    Wrapping(Style style, std::size_t width);

    Style m_style;
    std::size_t m_width;
};

} // namespace tracefold
