// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct hs_database;

namespace tracefold {

/// Finds many fixed strings in one pass, at about a gigabyte a second. Any thread may use it.
class LiteralSet
{
public:
    enum class Case { Sensitive, Ignored };
    /// Gets the literal's place in the constructor's list, and the offset just past the hit.
    using HitHandler = std::function<void(std::size_t literal, std::size_t end)>;

    LiteralSet() = default;
    /// Empty literals never hit. Case is ignored for ASCII only.
    LiteralSet(const std::vector<std::string>& literals, Case sensitivity);

    /// Reports every hit. \a text is under 4 GiB, and \a onHit must not start another scan.
    void scan(std::string_view text, const HitHandler& onHit) const;

private:
    std::shared_ptr<hs_database> m_database;
};

} // namespace tracefold
