// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <string_view>

namespace tracefold {

/// Notes how far a text has been read. Whatever was concluded from it holds for every text that starts with the same
/// seen() bytes, which is what lets a header be decoded once for millions of lines.
class TextWatch
{
public:
    explicit TextWatch(std::string_view text)
        : m_text(text)
    {
    }

    /// The end counts as one more byte.
    [[nodiscard]] std::size_t seen() const { return std::min(m_seen, m_text.size() + 1); }
    /// Unless they do, the same holds for a text that has other digits.
    [[nodiscard]] bool digitsMatter() const { return m_digitsMatter; }

private:
    friend class WatchedText;
    std::string_view m_text;
    std::size_t m_seen = 0;
    bool m_digitsMatter = false;
};

/// The rest of a watched text. It gives no way to learn of a byte, or of the end, unnoticed.
class WatchedText
{
public:
    explicit WatchedText(TextWatch& watch, std::size_t begin = 0)
        : m_watch(&watch)
        , m_begin(begin)
    {
    }

    [[nodiscard]] WatchedText from(std::size_t index) const { return WatchedText(*m_watch, m_begin + index); }

    /// NUL beyond the end.
    [[nodiscard]] char operator[](std::size_t index) const
    {
        return endsBy(index) ? '\0' : m_watch->m_text[m_begin + index];
    }

    /// Whether there is no byte at \a index.
    [[nodiscard]] bool endsBy(std::size_t index) const
    {
        see(index + 1);
        return m_begin + index >= m_watch->m_text.size();
    }

    /// The text has at least \a size bytes.
    [[nodiscard]] std::string_view first(std::size_t size) const
    {
        see(size);
        return m_watch->m_text.substr(m_begin, size);
    }

    [[nodiscard]] bool startsWith(std::string_view start) const
    {
        return std::ranges::all_of(start, [this, at = std::size_t{0}](char c) mutable { return (*this)[at++] == c; });
    }

    /// How many bytes in a row \a fit, up to \a limit.
    template <typename Predicate>
    [[nodiscard]] std::size_t runOf(Predicate fit, std::size_t limit = std::string_view::npos) const
    {
        const std::string_view all = m_watch->m_text;
        const std::string_view text = all.substr(std::min(m_begin, all.size()), limit);
        std::size_t size = 0;
        while (size < text.size() && fit(text[size]))
            ++size;
        see(size + 1);
        return size;
    }

    /// Whoever lets a match depend on which digits there are must say so.
    void noteThatDigitsMatter() const { m_watch->m_digitsMatter = true; }

private:
    void see(std::size_t size) const { m_watch->m_seen = std::max(m_watch->m_seen, m_begin + size); }

    TextWatch* m_watch;
    std::size_t m_begin;
};

} // namespace tracefold
