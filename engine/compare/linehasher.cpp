// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/linehasher.h"

#include "core/text.h"

namespace tracefold {
namespace {

/// In the memo, the last bits of the wording's hash give way to where the body begins and to its level.
constexpr std::uint64_t PlaceMask = 0xffff;
constexpr int LevelBits = 3;

KeptDigits digitsOf(std::string_view body, std::uint64_t keptRuns)
{
    KeptDigits digits;
    auto inWording = static_cast<std::uint32_t>(keptRuns);
    auto inShape = static_cast<std::uint32_t>(keptRuns >> MaskedText::MaxRuns);
    for (std::size_t at = 0; inWording != 0; inWording >>= 1U, inShape >>= 1U) {
        while (at < body.size() && !isDigit(body[at]))
            ++at;
        for (; at < body.size() && isDigit(body[at]); ++at) {
            if ((inWording & 1U) != 0)
                digits.add(body[at], (inShape & 1U) != 0);
        }
    }
    return digits;
}

std::optional<LineHashes> completed(LineHashes blind, KeptDigits digits, Level level)
{
    if (blind.shape == 0)
        return std::nullopt;
    const std::uint64_t shape
        = mixed(mixed(blind.shape, digits.inShape), static_cast<std::uint64_t>(std::max(level, Level::Info)));
    return LineHashes{shape, mixed(shape, mixed(blind.wording, digits.inWording))};
}

} // namespace

/// The hashes of the masked text with its digits zeroed; 0 if it says nothing.
LineHashes LineHasher::maskBlindly(std::string_view body)
{
    mask(body, m_masked);
    if (!m_masked.saysSomething)
        return {};
    return {hashOf(withDigitsZeroed(m_masked.shape, m_zeroed)),
            hashOf(withDigitsZeroed(m_masked.wording, m_zeroed)) & ~PlaceMask};
}

std::optional<LineHashes> LineHasher::hashesOf(std::string_view body, Level level)
{
    const LineHashes blind = maskBlindly(body);
    return completed(blind, m_masked.digits, level);
}

std::optional<LineHashes> LineHasher::hashesOf(std::string_view body, Level level, std::size_t bodyBegin,
                                               std::uint64_t key, MaskMemo& memo)
{
    const LineHashes blind = maskBlindly(body);
    if (const std::uint64_t place = bodyBegin << LevelBits | static_cast<unsigned>(level);
        m_masked.keptRuns && place <= PlaceMask)
        memo.add(key, {blind.shape, blind.wording | place, *m_masked.keptRuns});
    return completed(blind, m_masked.digits, level);
}

std::optional<LineHasher::Recalled> LineHasher::recall(std::string_view line, std::uint64_t key, const MaskMemo& memo)
{
    const auto known = memo.find(key);
    if (!known)
        return std::nullopt;
    const auto [shape, wording, keptRuns] = *known;
    const std::string_view body = trimmed(line.substr((wording & PlaceMask) >> LevelBits));
    const auto level = static_cast<Level>(wording % (1U << LevelBits));
    return Recalled{body, completed({shape, wording & ~PlaceMask}, digitsOf(body, keptRuns), level)};
}

} // namespace tracefold
