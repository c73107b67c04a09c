// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/formattable.h"

#include "core/digitpatterns.h"
#include "core/text.h"
#include "parsers/lines/levelnames.h"

namespace tracefold {

Level LineFormat::levelOfRequest(std::string_view body) const
{
    for (const std::string& mark : statusAfter) {
        for (std::size_t at = body.find(mark); at != std::string_view::npos; at = body.find(mark, at + 1)) {
            const std::string_view rest = body.substr(at + mark.size());
            // Apache escapes the quotes inside a request.
            if (digitsAt(rest, 0) == 3 && (rest.size() == 3 || rest[3] == ' ' || rest[3] == ')')
                && (at == 0 || body[at - 1] != '\\'))
                return levelOfStatus(rest.substr(0, 3));
        }
    }
    return Level::None;
}

LineFormats::LineFormats(std::vector<LineFormat> formats)
    : m_formats(std::move(formats))
    , m_trees(m_formats.size())
{
    for (int format = 0; format < std::ssize(m_formats); ++format) {
        const std::optional<Pattern>& unless = m_formats[format].unless;
        m_unlessTellsDigits.push_back(unless && tellsDigitsApart(unless->source()));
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
    LayoutMatch match = tree.match(text, 0);
    while (match && m_formats[match.format].unless) {
        const bool digitsMatter = match.digitsMatter || m_unlessTellsDigits[match.format];
        const bool excluded = m_formats[match.format].unless->matches(text);
        if (excluded)
            match = tree.match(text, match.format + 1);
        // A pattern does not tell what it has looked at.
        match.seen = text.size() + 1;
        match.digitsMatter |= digitsMatter;
        if (!excluded)
            break;
    }
    if (match && match.fields.level == Level::None)
        match.fields.level = m_formats[match.format].level;
    return match;
}

} // namespace tracefold
