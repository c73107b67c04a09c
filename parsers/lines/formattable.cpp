// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/formattable.h"

namespace tracefold {

LineFormats::LineFormats(std::vector<LineFormat> formats)
    : m_formats(std::move(formats))
    , m_trees(m_formats.size())
{
    for (int format = 0; format < std::ssize(m_formats); ++format) {
        const bool doubtful = m_formats[format].evidence != LineFormat::Evidence::None;
        if (doubtful)
            m_doubtful.push_back(format);
        for (const LayoutPath& path : m_formats[format].paths) {
            m_trees[format].add(path, format);
            if (!doubtful)
                m_certain.add(path, format);
        }
    }
}

LayoutMatch LineFormats::match(std::string_view text) const
{
    return matchIn(m_certain, text);
}

LayoutMatch LineFormats::matchOnly(int format, std::string_view text) const
{
    return matchIn(m_trees[format], text);
}

LayoutMatch LineFormats::matchIn(const LayoutTree& tree, std::string_view text) const
{
    LayoutMatch match = tree.match(text);
    while (match && m_formats[match.format].unless) {
        const bool excluded = m_formats[match.format].unless->matches(text);
        if (excluded)
            match = tree.match(text, match.format + 1);
        // A pattern does not tell how far it has looked.
        match.seen = text.size() + 1;
        if (!excluded)
            break;
    }
    if (match && match.fields.level == Level::None)
        match.fields.level = m_formats[match.format].level;
    return match;
}

} // namespace tracefold
