// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/fieldkey.h"

#include "core/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tracefold {
namespace {

using Part = FieldKey::Part;

Part partNamed(std::string_view name)
{
    constexpr auto Parts = std::to_array<std::pair<std::string_view, Part>>({{"level", Part::Level},
                                                                             {"time", Part::Time},
                                                                             {"stream", Part::Stream},
                                                                             {"message", Part::Message},
                                                                             {"msg", Part::Message},
                                                                             {"pattern", Part::Pattern}});
    for (const auto& [own, part] : Parts) {
        if (own == name)
            return part;
    }
    return Part::Field;
}

std::optional<Field> unlessEmpty(std::string_view name, std::string_view value)
{
    return value.empty() ? std::nullopt : std::optional(Field{name, value});
}

} // namespace

FieldKey::FieldKey(std::string_view name)
    : m_part(partNamed(name))
    , m_name(name.substr(name.starts_with('.') ? 1 : 0))
{
}

std::string FieldKey::nameOfField(std::string_view field)
{
    return std::string(partNamed(field) != Part::Field || field.starts_with('.') ? "." : "").append(field);
}

std::optional<Field> FieldKey::valueIn(const Record& record) const
{
    switch (m_part) {
    case Part::Field:
        return record.fields.find(m_name);
    case Part::Level:
        return unlessEmpty(m_name, levelName(record.level));
    case Part::Stream:
        // Docker's JSON has a field of that name.
        return record.stream.empty() ? record.fields.find(m_name) : Field{m_name, record.stream};
    case Part::Message:
    case Part::Pattern:
        return unlessEmpty(m_name, std::string_view(record.message).substr(0, record.message.find('\n')));
    case Part::Time:
        break;
    }
    return std::nullopt;
}

std::string_view levelName(Level level)
{
    constexpr std::array<std::string_view, 6> Names{"", "debug", "info", "warning", "error", "error"};
    return Names[static_cast<std::size_t>(level)];
}

std::optional<double> durationOf(std::string_view text)
{
    using Unit = std::pair<std::string_view, double>;
    constexpr auto Units = std::to_array<Unit>({{"ns", 1e-6},
                                                {"us", 1e-3},
                                                {"µs", 1e-3},
                                                {"μs", 1e-3},
                                                {"ms", 1},
                                                {"s", 1e3},
                                                {"min", 6e4},
                                                {"m", 6e4},
                                                {"h", 3.6e6}});
    if (!text.ends_with('s') && !text.ends_with('m') && !text.ends_with('h') && !text.ends_with("min"))
        return std::nullopt;
    double total = 0;
    while (!text.empty()) {
        double number = 0;
        const auto read = std::from_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
        if (!isDigit(text.front()) || read.ec != std::errc())
            return std::nullopt;
        text = trimmed(text.substr(static_cast<std::size_t>(read.ptr - text.data())));
        const auto unit = std::ranges::find_if(Units, [text](const Unit& own) { return text.starts_with(own.first); });
        if (unit == Units.end())
            return std::nullopt;
        total += number * unit->second;
        text.remove_prefix(unit->first.size());
    }
    // To whole nanoseconds, so that 1.1s equals 1100ms.
    total = std::round(total * 1e6) / 1e6;
    return std::isfinite(total) ? std::optional(total) : std::nullopt;
}

std::optional<double> quantityOf(const Field& field)
{
    const std::optional<double> number = field.number();
    return number ? number : durationOf(field.value);
}

} // namespace tracefold
