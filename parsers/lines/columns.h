// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

/// The columns that a line at the start of a log has named, as W3C's "#Fields:" and Zeek's "#fields" do.
struct NamedColumns
{
    std::vector<std::string> names;
    /// The one that holds an HTTP status, if any.
    std::size_t status = std::string_view::npos;

    /// Calls \a visit with the index and the text of each cell, while it returns true. Tabs part the cells of a row
    /// that has any, and blanks those of another.
    template <typename Visit>
    static void forEachCell(std::string_view row, const Visit& visit)
    {
        const char separator = row.find('\t') == std::string_view::npos ? ' ' : '\t';
        for (std::size_t index = 0, end = 0; end != std::string_view::npos; ++index, row.remove_prefix(end + 1)) {
            const std::size_t quoted = separator == ' ' && row.starts_with('"') ? row.find('"', 1) : 0;
            end = row.find(separator, quoted);
            if (!visit(index, row.substr(0, end)))
                return;
        }
    }

    friend bool operator==(const NamedColumns&, const NamedColumns&) = default;
};

} // namespace tracefold
