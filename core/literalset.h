// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

/// Finds many fixed strings in one pass, at about a gigabyte a second. Any thread may use it.
/// Making one is cheap: Vectorscan, which takes a tenth of a second to compile a few hundred literals, only takes over
/// once enough text has been scanned to repay that.
class LiteralSet
{
public:
    enum class Case { Sensitive, Ignored };
    /// Gets the literal's place in the constructor's list, and the offset just past the hit.
    using HitHandler = std::function<void(std::size_t literal, std::size_t end)>;

    LiteralSet() = default;
    /// Empty literals never hit. Case is ignored for ASCII only.
    LiteralSet(const std::vector<std::string>& literals, Case sensitivity);

    /// Reports every hit, in no particular order. \a text is under 4 GiB, and \a onHit must not start another scan.
    void scan(std::string_view text, const HitHandler& onHit) const;

private:
    struct Tables;
    std::shared_ptr<Tables> m_tables;
};

} // namespace tracefold
