// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/logsource.h"

#include <string>

namespace tracefold {

/// A log held in memory: pasted text, or a converted page.
class MemorySource : public LogSource
{
public:
    explicit MemorySource(std::string utf8, SourceInfo info = {});

    [[nodiscard]] std::size_t read(ByteOffset from, std::span<char> into) const override;
    [[nodiscard]] ByteOffset size() const override;
    [[nodiscard]] SourceInfo info() const override { return m_info; }

private:
    std::string m_bytes;
    SourceInfo m_info;
};

} // namespace tracefold
