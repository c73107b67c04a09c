// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/records/recordreader.h"

#include <QString>

namespace tracefold {

/// What a name in a query stands for: one of the parts that every record has, or a field. A name that starts with a dot
/// is always a field's.
class FieldKey
{
public:
    enum class Part { Field, Level, Time, Stream, Message, Pattern };

    FieldKey() = default;
    explicit FieldKey(std::string_view name);
    /// The name that stands for the field called \a field.
    [[nodiscard]] static std::string nameOfField(std::string_view field);

    [[nodiscard]] Part part() const { return m_part; }
    /// Without a leading dot.
    [[nodiscard]] const std::string& name() const { return m_name; }
    /// Nothing if the record has none, and for its time. A message is its first line. The views die with \a record.
    [[nodiscard]] std::optional<Field> valueIn(const Record& record) const;

private:
    Part m_part = Part::Field;
    std::string m_name;
};

/// "error" for a fatal one too, and empty for none.
[[nodiscard]] std::string_view levelName(Level level);

/// The milliseconds in a duration such as "250ms" or "1m30.5s".
[[nodiscard]] std::optional<double> durationOf(std::string_view text);
/// The number that \a field spells, or its duration.
[[nodiscard]] std::optional<double> quantityOf(const Field& field);

} // namespace tracefold
