// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

/// Finds many fixed strings in one pass, at over a gigabyte a second. Any thread may use it. It is for single lines:
/// Vectorscan takes a tenth of a second to compile a few hundred literals, and longer to start a scan than this to end
/// one.
class LiteralSet
{
public:
    enum class Case { Sensitive, Ignored };
    /// Gets the literal's place in the constructor's list, and the offset just past the hit.
    using HitHandler = std::function<void(std::size_t literal, std::size_t end)>;

    LiteralSet() = default;
    /// Empty literals never hit. Case is ignored for ASCII only.
    LiteralSet(const std::vector<std::string>& literals, Case sensitivity);

    /// Reports every hit, in no particular order.
    void scan(std::string_view text, const HitHandler& onHit) const;

private:
    struct Tables;
    std::shared_ptr<const Tables> m_tables;
};

} // namespace tracefold
