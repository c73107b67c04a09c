// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"

#include <algorithm>

namespace tracefold {

MemorySource::MemorySource(std::string utf8, SourceInfo info)
    : m_bytes(std::move(utf8))
    , m_info(std::move(info))
{
}

std::size_t MemorySource::read(ByteOffset from, std::span<char> into) const
{
    return m_bytes.copy(into.data(), into.size(), std::min(static_cast<std::size_t>(from.value), m_bytes.size()));
}

ByteOffset MemorySource::size() const
{
    return {static_cast<std::int64_t>(m_bytes.size())};
}

} // namespace tracefold
