// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/literalset.h"

#include "core/bytevector.h"

#include <algorithm>
#include <utility>

// A shift-or filter. The literals are dealt into eight groups. For each pair of neighbouring bytes, a table says
// which groups it rules out of ending here, one byte later, and so on up to seven. Only where some group is not ruled
// out are its literals compared with the text.

namespace tracefold {
namespace {

constexpr std::size_t Groups = 8;
constexpr std::size_t Window = 8;
constexpr std::size_t Pairs = 4096;
constexpr std::size_t Lists = 4096;
constexpr std::uint32_t NoLiteral = ~std::uint32_t{0};
/// A text is read in parts of this size.
constexpr std::size_t PartBytes = 512;

/// Where a pair's row is in the table.
using Row = std::uint16_t;
using RowVector = Row __attribute__((vector_size(VectorBytes)));
using Halves = std::uint64_t __attribute__((vector_size(VectorBytes)));

/// \a bytes is two bytes as they lie in memory, or a vector of such. Six bits of each tell letters, digits and most
/// punctuation apart, but not case.
template <typename TwoBytes>
TwoBytes rowOf(TwoBytes bytes)
{
    const auto kinds = static_cast<TwoBytes>((bytes & 0x1f1f) | ((bytes >> 1) & 0x2020));
    return static_cast<TwoBytes>(kinds << 10 | (kinds >> 8) << 4);
}

Row rowOf(char first, char second)
{
    return rowOf(static_cast<Row>(static_cast<unsigned char>(first) | static_cast<unsigned char>(second) << 8));
}

/// The rows of the pairs that end in each of a vector's bytes.
struct Rows
{
    std::array<Row, Window> even;
    std::array<Row, Window> odd;

    /// The byte before \a bytes is read too.
    static Rows at(const char* bytes)
    {
        const auto rows = [](const char* from) {
            return std::bit_cast<std::array<Row, Window>>(rowOf(reinterpret_cast<RowVector>(loadVector(from))));
        };
        return {rows(bytes - 1), rows(bytes)};
    }

    /// What Window bytes rule out, from twice \a first on: for themselves, and for as many bytes after them.
    [[nodiscard]] Halves ruledOut(std::size_t first, const unsigned char* table) const
    {
        ByteVector all{};
#pragma GCC unroll 4
        for (std::size_t at = 0; at < Window / 2; ++at)
            all |= loadVector(table + even[first + at] - 2 * at) | loadVector(table + odd[first + at] - 2 * at - 1);
        return reinterpret_cast<Halves>(all);
    }
};

/// A group is only as selective as its shortest literal, so the short ones are kept apart.
std::size_t groupOf(std::string_view literal)
{
    constexpr std::array<std::size_t, Window> OfShort{0, 0, 0, 1, 2, 3, 3, 4};
    constexpr std::size_t FirstOfLong = 5;
    if (literal.size() < Window)
        return OfShort[literal.size()];
    return FirstOfLong + (literal.back() & 0x1f) % (Groups - FirstOfLong);
}

/// The Window bytes before \a end, blind to case and to a little more.
std::uint64_t endingAt(const char* end)
{
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, end - Window, Window);
    return bytes | 0x2020202020202020U;
}

char lowered(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
}

} // namespace

struct LiteralSet::Tables
{
    std::vector<std::string> literals;
    Case sensitivity = Case::Sensitive;
    /// For each group, how many of a literal's last bytes the filter looks at.
    std::array<std::size_t, Groups> windows{};
    /// For each pair, Window bytes with a bit for each group. Zeros lie before and after them, so that reading a
    /// vector from a little earlier shifts them.
    std::vector<unsigned char> ruledOut = std::vector<unsigned char>(Pairs * VectorBytes + Window);
    /// A literal in a list, with its last bytes, which rule most texts out at once.
    struct Link
    {
        std::uint64_t ending = 0;
        std::uint32_t next = NoLiteral;
        std::uint8_t unusedBits = 0;
        std::uint8_t group = 0;
    };
    /// Linked lists of the literals, by listOf().
    std::vector<std::uint32_t> first = std::vector<std::uint32_t>(Lists, NoLiteral);
    std::vector<Link> links;
    /// The groups that cannot end in the first bytes of a text.
    std::uint64_t tooLong = 0;

    [[nodiscard]] std::size_t listOf(std::size_t group, std::uint64_t ending) const
    {
        return (ending >> 8 * (Window - windows[group])) * 0x9e3779b97f4a7c15U >> 40 & (Lists - 1);
    }

    void ruleOutEverything()
    {
        windows.fill(Window);
        for (const std::string& literal : literals) {
            if (!literal.empty())
                windows[groupOf(literal)] = std::min(windows[groupOf(literal)], literal.size());
        }
        std::array<unsigned char, Window> row{};
        for (std::size_t group = 0; group < Groups; ++group) {
            for (std::size_t ahead = 0; ahead < windows[group]; ++ahead)
                row[ahead] |= static_cast<unsigned char>(1U << group);
        }
        for (std::size_t pair = 0; pair < Pairs; ++pair)
            std::ranges::copy(row, &ruledOut[pair * VectorBytes + Window]);
        tooLong = std::bit_cast<std::uint64_t>(row) >> 8;
    }

    void admit(std::uint32_t id)
    {
        const std::string& literal = literals[id];
        const std::size_t group = groupOf(literal);
        for (std::size_t ahead = 0; ahead < windows[group]; ++ahead) {
            const std::size_t at = literal.size() - 1 - ahead;
            const auto allow = [&](char before) {
                ruledOut[rowOf(before, literal[at]) + Window + ahead] &= static_cast<unsigned char>(~(1U << group));
            };
            if (at > 0)
                allow(literal[at - 1]);
            // Anything may come before the first byte, and these are of every kind.
            for (char before = ' '; at == 0 && before < '`'; ++before)
                allow(before);
        }
        const std::string padded = std::string(Window, ' ') + literal;
        const std::uint64_t ending = endingAt(padded.data() + padded.size());
        links[id] = {ending, std::exchange(first[listOf(group, ending)], id),
                     static_cast<std::uint8_t>(8 * (Window - std::min(Window, literal.size()))),
                     static_cast<std::uint8_t>(group)};
    }

    /// Reports the literals of \a group that \a text ends in. \a end is that end in a padded copy.
    void confirm(std::string_view text, const char* end, std::size_t group, const HitHandler& onHit) const
    {
        const auto same
            = [this](char a, char b) { return a == b || (sensitivity == Case::Ignored && lowered(a) == lowered(b)); };
        const std::uint64_t ending = endingAt(end);
        for (std::uint32_t id = first[listOf(group, ending)]; id != NoLiteral; id = links[id].next) {
            if ((ending ^ links[id].ending) >> links[id].unusedBits != 0 || links[id].group != group)
                continue;
            const std::string& literal = literals[id];
            if (literal.size() <= text.size()
                && std::ranges::equal(text.substr(text.size() - literal.size()), literal, same))
                onHit(id, text.size());
        }
    }
};

LiteralSet::LiteralSet(const std::vector<std::string>& literals, Case sensitivity)
{
    auto tables = std::make_shared<Tables>(Tables{.literals = literals, .sensitivity = sensitivity});
    tables->links.resize(literals.size());
    tables->ruleOutEverything();
    for (std::uint32_t id = 0; id < literals.size(); ++id) {
        if (!literals[id].empty())
            tables->admit(id);
    }
    m_tables = std::move(tables);
}

void LiteralSet::scan(std::string_view text, const HitHandler& onHit) const
{
    if (!m_tables)
        return;
    const unsigned char* const table = m_tables->ruledOut.data() + Window;
    std::uint64_t carried = m_tables->tooLong;
    // A copy has room before and after it, so that no read needs a test.
    std::array<char, Window + PartBytes + VectorBytes> padded;
    char* const part = padded.data() + Window;
    std::memset(padded.data(), 0, Window);
    for (std::size_t begin = 0; begin < text.size(); begin += PartBytes) {
        const std::size_t before = std::min(begin, Window);
        const std::size_t size = std::min(PartBytes, text.size() - begin);
        text.copy(part - before, before + size, begin - before);
        std::memset(part + size, 0, VectorBytes);
        std::array<Rows, PartBytes / VectorBytes> rows;
        for (std::size_t at = 0; at < size; at += VectorBytes)
            rows[at / VectorBytes] = Rows::at(part + at);
        for (std::size_t at = 0; at < size; at += Window) {
            const Halves ruledOut = rows[at / VectorBytes].ruledOut(at % VectorBytes / 2, table);
            for (std::uint64_t left = ~(ruledOut[0] | std::exchange(carried, ruledOut[1])); left != 0;
                 left &= left - 1) {
                const auto bit = static_cast<std::size_t>(std::countr_zero(left));
                if (const std::size_t end = at + bit / Groups + 1; end <= size)
                    m_tables->confirm(text.substr(0, begin + end), part + end, bit % Groups, onHit);
            }
        }
    }
}

} // namespace tracefold
