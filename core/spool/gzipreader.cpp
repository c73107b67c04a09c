// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/spool/gzipreader.h"

#include <array>

namespace tracefold {
namespace {

constexpr int GzipWindowBits = 16 + MAX_WBITS;
constexpr std::size_t InputBytes = std::size_t{64} << 10;

} // namespace

GzipReader::GzipReader(const LogSource& packed)
    : m_packed(packed)
    , m_input(InputBytes, '\0')
{
    m_ended = m_damaged = inflateInit2(&m_stream, GzipWindowBits) != Z_OK;
}

GzipReader::~GzipReader()
{
    inflateEnd(&m_stream);
}

std::size_t GzipReader::read(std::span<char> into)
{
    m_stream.next_out = reinterpret_cast<Bytef*>(into.data());
    m_stream.avail_out = static_cast<uInt>(into.size());
    while (!m_ended && m_stream.avail_out > 0) {
        if (m_stream.avail_in == 0) {
            m_stream.next_in = reinterpret_cast<Bytef*>(m_input.data());
            m_stream.avail_in = static_cast<uInt>(m_packed.read(m_at, m_input));
            m_at = m_at + m_stream.avail_in;
        }
        const int status = inflate(&m_stream, Z_NO_FLUSH);
        if (status == Z_STREAM_END) {
            // Appending to a compressed log adds another gzip stream.
            std::array<char, Magic.size()> next{};
            const std::size_t size = m_packed.read(m_at - m_stream.avail_in, next);
            m_ended = std::string_view(next.data(), size) != Magic || inflateReset(&m_stream) != Z_OK;
        } else if (status != Z_OK) {
            m_ended = m_damaged = true;
        }
    }
    return into.size() - m_stream.avail_out;
}

} // namespace tracefold
