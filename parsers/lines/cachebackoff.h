// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

/// Decides whether a cache is worth a look, which in a big table costs a read from memory. With an id in every line
/// nothing is ever found; then only one line in eight is tried.
class CacheBackoff
{
public:
    [[nodiscard]] bool allowsLook()
    {
        if (m_rest == 0)
            return true;
        --m_rest;
        return false;
    }

    void noteLook(bool found)
    {
        m_found += found ? 1 : 0;
        if (++m_looks < Trial)
            return;
        m_rest = m_found < Trial / 2 ? 7 * Trial : 0;
        m_looks = 0;
        m_found = 0;
    }

private:
    static constexpr int Trial = 4096;

    int m_looks = 0;
    int m_found = 0;
    int m_rest = 0;
};

} // namespace tracefold
