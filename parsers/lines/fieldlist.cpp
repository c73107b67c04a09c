// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/fieldlist.h"

#include "core/text.h"

#include <algorithm>
#include <charconv>

namespace tracefold {
namespace {

/// Longer runs of digits are ids, and a double would round them.
constexpr std::size_t MaxWholeDigits = 15;

/// "007" and "12e45" are more likely ids, so an exponent needs its sign.
bool looksLikeNumber(std::string_view text)
{
    std::size_t at = text.starts_with('-') ? 1 : 0;
    const std::size_t whole = digitsAt(text, at);
    if (whole == 0 || whole > MaxWholeDigits || (whole > 1 && text[at] == '0'))
        return false;
    at += whole;
    for (const std::string_view mark : {".", "e-", "e+"}) {
        if (at < text.size() && text.substr(at).starts_with(mark) && digitsAt(text, at + mark.size()) > 0) {
            at += mark.size() + digitsAt(text, at + mark.size());
            if (mark != ".")
                break;
        }
    }
    return at == text.size();
}

} // namespace

std::optional<double> Field::number() const
{
    if (kind != Kind::Number && !looksLikeNumber(value))
        return std::nullopt;
    double number = 0;
    const auto read = std::from_chars(value.data(), value.data() + value.size(), number);
    return read.ec == std::errc() ? std::optional(number) : std::nullopt;
}

bool FieldList::keeps(std::string_view path, std::string_view name) const
{
    return !m_kept || std::ranges::any_of(*m_kept, [=](std::string_view kept) {
        return kept.size() == path.size() + name.size() && kept.ends_with(name) && kept.starts_with(path);
    });
}

void FieldList::clear()
{
    m_bytes.clear();
    m_entries.clear();
}

void FieldList::add(std::string_view path, std::string_view name, std::string_view value, Field::Kind kind)
{
    if (!keeps(path, name))
        return;
    m_entries.push_back({m_bytes.size(), path.size() + name.size(), value.size(), kind});
    if (!path.empty())
        m_bytes.append(path);
    m_bytes.append(name).append(value);
}

void FieldList::add(std::string_view name, std::string_view value)
{
    if (keeps({}, name))
        add({}, name, value, looksLikeNumber(value) ? Field::Kind::Number : Field::Kind::Text);
}

void FieldList::truncate(std::size_t size)
{
    if (size >= m_entries.size())
        return;
    m_bytes.resize(m_entries[size].begin);
    m_entries.resize(size);
}

std::optional<Field> FieldList::find(std::string_view name) const
{
    for (std::size_t index = size(); index-- > 0;) {
        if (const Field field = (*this)[index]; field.name == name)
            return field;
    }
    return std::nullopt;
}

} // namespace tracefold
