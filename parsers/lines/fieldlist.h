// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

/// A named value of a line. Its views die when its list changes.
struct Field
{
    enum class Kind : std::uint8_t {
        Text,
        /// The value is spelled as JSON spells a number.
        Number,
        /// The value is JSON: true, false, null, an array, or an object that is empty or lies too deep.
        Json,
    };

    /// Nested keys are joined with dots: "req.method".
    std::string_view name;
    /// Without quotes and escapes.
    std::string_view value;
    Kind kind = Kind::Text;

    /// Also of a text that spells one, such as "200" in JSON.
    [[nodiscard]] std::optional<double> number() const;
};

/// The fields of one line. It owns their bytes, and allocates nothing once it has held a line as long.
class FieldList
{
public:
    using Names = std::vector<std::string>;

    /// From here on it adds only the fields that have one of \a names, which outlive that. Null stands for all.
    void keepOnly(const Names* names) { m_kept = names; }
    [[nodiscard]] bool keeps(std::string_view path, std::string_view name) const;

    void clear();
    /// The field's name is \a path, which is empty or ends in a dot, and then \a name.
    void add(std::string_view path, std::string_view name, std::string_view value, Field::Kind kind);
    /// For a value from plain text, which is a number if it looks like one.
    void add(std::string_view name, std::string_view value);
    /// Drops all but the first \a size fields.
    void truncate(std::size_t size);

    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    /// Of all names and values.
    [[nodiscard]] std::size_t bytes() const { return m_bytes.size(); }
    [[nodiscard]] bool empty() const { return m_entries.empty(); }
    [[nodiscard]] Field operator[](std::size_t index) const
    {
        const Entry& entry = m_entries[index];
        const char* name = m_bytes.data() + entry.begin;
        return {{name, entry.nameSize}, {name + entry.nameSize, entry.valueSize}, entry.kind};
    }
    /// The last field of that name, so that a program's own wins over its transport's. Linear in the number of fields.
    [[nodiscard]] std::optional<Field> find(std::string_view name) const;

private:
    struct Entry
    {
        std::size_t begin = 0;
        std::size_t nameSize = 0;
        std::size_t valueSize = 0;
        Field::Kind kind = Field::Kind::Text;
    };

    std::string m_bytes;
    std::vector<Entry> m_entries;
    const Names* m_kept = nullptr;
};

} // namespace tracefold
