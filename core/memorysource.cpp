// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"

namespace tracefold {

MemorySource::MemorySource(std::string utf8, SourceInfo info)
    : m_bytes(std::move(utf8))
    , m_info(std::move(info))
{
}

std::size_t MemorySource::read(ByteOffset from, std::span<char> into) const
{
    return from < size() ? m_bytes.copy(into.data(), into.size(), static_cast<std::size_t>(from.value)) : 0;
}

ByteOffset MemorySource::size() const
{
    return {static_cast<std::int64_t>(m_bytes.size())};
}

} // namespace tracefold
