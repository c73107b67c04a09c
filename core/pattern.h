// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace tracefold {

class Pattern;

/// What a Pattern found. Its views point into the text that was matched.
class Match
{
public:
    static constexpr int MaxGroups = 24;

    /// No match.
    Match() noexcept;

    explicit operator bool() const { return m_groups > 0; }
    /// Group 0 is the whole match. A group that took no part, or does not exist, is empty.
    [[nodiscard]] std::string_view operator[](int group) const;
    [[nodiscard]] std::string_view named(const char* name) const;
    /// A group as a decimal number, or 0.
    [[nodiscard]] int number(int group) const;
    [[nodiscard]] std::size_t begin() const { return m_offsets[0]; }
    [[nodiscard]] std::size_t end() const { return m_offsets[1]; }
    /// The text after the match.
    [[nodiscard]] std::string_view rest() const { return m_text.substr(end()); }

private:
    friend class Pattern;
    const Pattern* m_pattern = nullptr;
    std::string_view m_text;
    int m_groups = 0;
    /// Unset past m_groups: clearing them all costs more than a short match.
    std::array<std::size_t, std::size_t{2} * MaxGroups> m_offsets;
};

/// A Perl-style regular expression over bytes, so invalid UTF-8 is ordinary input. A non-ASCII character works as a
/// literal or in a group, but not inside [] or under a bare quantifier.
/// It compiles on first use, so a table of patterns costs nothing at start-up. Any thread may use it.
/// A match that backtracks too long counts as no match, and is told to CostlyPatterns.
class Pattern
{
public:
    explicit Pattern(std::string source);

    [[nodiscard]] const std::string& source() const;
    /// Why the source does not compile, with the place; empty if it does. A broken pattern matches nothing.
    [[nodiscard]] std::string error() const;
    /// The first match at or after \a from.
    [[nodiscard]] Match match(std::string_view text, std::size_t from = 0) const;
    [[nodiscard]] bool matches(std::string_view text) const { return static_cast<bool>(match(text)); }
    /// \a text with every match replaced by the literal \a replacement.
    [[nodiscard]] std::string replaced(std::string_view text, std::string_view replacement) const;

private:
    friend class Match;
    struct Code;
    [[nodiscard]] const Code& compiled() const;
    std::shared_ptr<Code> m_code;
};

} // namespace tracefold
