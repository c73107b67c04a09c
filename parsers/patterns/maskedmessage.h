// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <string_view>

namespace tracefold {

/// The start of a message's first line, with single blanks and with a ValueMark for all that is a value by its form:
/// numbers, ids, times, addresses, hosts, paths, URLs, what follows "key=" and what is in quotes.
///
/// What tells messages apart stays: an exit code or status, the route of a request, and a value that tells of a
/// failure. A line of an access log becomes "GET /api/cart 500". It takes one pass and allocates nothing.
class MaskedMessage
{
public:
    explicit MaskedMessage(std::string_view message);

    [[nodiscard]] std::string_view text() const { return {m_bytes.data(), m_size}; }

private:
    void takeNext();
    void takeName(std::string_view name);
    void takeNumber();
    void takeNameWithDigits(std::string_view name);
    [[nodiscard]] bool takeQuoted();
    void takeKeyedValue(std::string_view key);
    [[nodiscard]] bool takeAccess(std::string_view request, std::string_view after);
    void takeRequest();
    void appendRoute(std::string_view target);
    void takeSign();

    /// Each consumes \a length bytes of the message.
    void keep(std::size_t length);
    void mask(std::size_t length);
    void append(std::string_view text);

    std::array<char, 1024> m_bytes;
    std::size_t m_size = 0;
    // These are used only during construction.
    std::string_view m_line;
    std::string_view m_rest;
    /// The word before, unless a value has followed it.
    std::string_view m_lastWord;
    /// Where a quotation that is read as text ends.
    const char* m_closingQuote = nullptr;
};

} // namespace tracefold
