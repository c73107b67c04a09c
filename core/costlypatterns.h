// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <cstdint>
#include <string>

namespace tracefold {

/// Tells which Patterns have given up on a text since it was made, on any thread of the process.
class CostlyPatterns
{
public:
    CostlyPatterns();

    /// Their sources, sorted.
    [[nodiscard]] QStringList sources() const;
    /// A sentence for each of the first few.
    [[nodiscard]] QStringList notices() const;

    /// Called by the pattern that gives up.
    static void record(const std::string& source);

private:
    std::uint64_t m_since;
};

} // namespace tracefold
