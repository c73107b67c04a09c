// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/shapetable.h"
#include "engine/scan/prefilter.h"

namespace tracefold {

/// What the scan needs to know about every line.
struct LineTraits
{
    /// Half of a TemplateHash.
    std::uint32_t templateHash = 0;
    Prefilter::Interest interest;
    Level level = Level::None;
    /// As in ScannedLine.
    bool bare = false;
    /// It has a prefix that names a stream, or that other writers' lines may be glued to.
    bool labelled = false;
};

/// The traits of the lines that a log has had, by a hash of their shape. However large a log is, most of its lines
/// differ from an earlier one only in digits.
class ShapeMemo : private ShapeTable<1>
{
public:
    using ShapeTable::announce;
    using ShapeTable::makeRoomFor;

    [[nodiscard]] std::optional<LineTraits> find(std::uint64_t key) const
    {
        const std::optional<Value> value = ShapeTable::find(key);
        return value ? std::optional(unpacked(value->front())) : std::nullopt;
    }
    void add(std::uint64_t key, LineTraits traits);

private:
    [[nodiscard]] static LineTraits unpacked(std::uint64_t bits)
    {
        const auto flag = [bits](int place) { return (bits >> place & 1U) != 0; };
        return {.templateHash = static_cast<std::uint32_t>(bits >> 32),
                .interest = {static_cast<std::uint16_t>(bits >> 16), flag(0), flag(1), flag(2)},
                .level = static_cast<Level>(bits >> 8 & 0xff),
                .bare = flag(3),
                .labelled = flag(4)};
    }
};

} // namespace tracefold
