// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/literalset.h"

#include <hs/hs.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <stdexcept>
#include <utility>

namespace tracefold {
namespace {

// The table scans this much in about the time that compiling takes.
constexpr std::size_t BytesBeforeCompiling = std::size_t{16} << 20;
constexpr std::size_t KeyBytes = 3;
constexpr int BucketBits = 13;

/// One per thread; it grows to fit the largest set that the thread has scanned with.
class Scratch
{
public:
    Scratch() = default;
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { hs_free_scratch(m_scratch); }

    hs_scratch_t* fitting(const std::shared_ptr<hs_database>& database)
    {
        // Fitting checksums the whole database, which takes far longer than scanning a line.
        const auto isThis = [&database](const auto& fitted) {
            return !fitted.owner_before(database) && !database.owner_before(fitted);
        };
        if (std::ranges::none_of(m_fitted, isThis)) {
            if (hs_alloc_scratch(database.get(), &m_scratch) != HS_SUCCESS)
                throw std::bad_alloc();
            std::erase_if(m_fitted, [](const auto& fitted) { return fitted.expired(); });
            m_fitted.push_back(database);
        }
        return m_scratch;
    }

private:
    hs_scratch_t* m_scratch = nullptr;
    std::vector<std::weak_ptr<hs_database>> m_fitted;
};

int forwardHit(unsigned id, unsigned long long /*from*/, unsigned long long end, unsigned /*flags*/, void* handler)
{
    (*static_cast<const LiteralSet::HitHandler*>(handler))(id, end);
    return 0;
}

std::shared_ptr<hs_database> compile(const std::vector<std::string>& literals, LiteralSet::Case sensitivity)
{
    std::vector<const char*> texts;
    std::vector<std::size_t> sizes;
    std::vector<unsigned> ids;
    for (std::size_t id = 0; id < literals.size(); ++id) {
        if (literals[id].empty())
            continue;
        texts.push_back(literals[id].data());
        sizes.push_back(literals[id].size());
        ids.push_back(static_cast<unsigned>(id));
    }
    const std::vector<unsigned> flags(ids.size(), sensitivity == LiteralSet::Case::Ignored ? HS_FLAG_CASELESS : 0);
    hs_database_t* database = nullptr;
    hs_compile_error_t* error = nullptr;
    if (hs_compile_lit_multi(texts.data(), flags.data(), ids.data(), sizes.data(), static_cast<unsigned>(ids.size()),
                             HS_MODE_BLOCK, nullptr, &database, &error)
        != HS_SUCCESS) {
        const std::string reason = error->message;
        hs_free_compile_error(error);
        throw std::runtime_error("Cannot prepare the text scanner: " + reason);
    }
    return {database, hs_free_database};
}

char lowered(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
}

/// The same for texts whose first KeyBytes differ only in case.
std::size_t bucketOf(const char* text)
{
    const auto byte = [text](int at) { return static_cast<std::uint32_t>(static_cast<unsigned char>(text[at])); };
    return ((byte(0) | byte(1) << 8 | byte(2) << 16 | 0x202020U) * 0x9e3779b1U) >> (32 - BucketBits);
}

} // namespace

struct LiteralSet::Tables
{
    static constexpr std::uint32_t None = ~std::uint32_t{0};

    std::vector<std::string> literals;
    Case sensitivity = Case::Sensitive;
    /// Linked lists of the literals: by their first bytes, or by the first alone if they are shorter than a key.
    std::vector<std::uint32_t> first = std::vector<std::uint32_t>(std::size_t{1} << BucketBits, None);
    std::vector<std::uint32_t> firstShort = std::vector<std::uint32_t>(256, None);
    std::vector<std::uint32_t> next;

    std::atomic<std::size_t> scannedBytes = 0;
    std::once_flag compiled;
    std::shared_ptr<hs_database> database;

    void scanByTable(std::string_view text, const HitHandler& onHit) const
    {
        const auto same
            = [this](char a, char b) { return a == b || (sensitivity == Case::Ignored && lowered(a) == lowered(b)); };
        const auto tryList = [&](std::uint32_t id, std::size_t at) {
            for (; id != None; id = next[id]) {
                if (std::ranges::equal(text.substr(at, literals[id].size()), literals[id], same))
                    onHit(id, at + literals[id].size());
            }
        };
        for (std::size_t at = 0; at < text.size(); ++at) {
            tryList(firstShort[static_cast<unsigned char>(text[at] | 0x20)], at);
            if (at + KeyBytes <= text.size())
                tryList(first[bucketOf(&text[at])], at);
        }
    }
};

LiteralSet::LiteralSet(const std::vector<std::string>& literals, Case sensitivity)
{
    if (std::ranges::all_of(literals, &std::string::empty))
        return;
    m_tables = std::make_shared<Tables>();
    m_tables->literals = literals;
    m_tables->sensitivity = sensitivity;
    m_tables->next.resize(literals.size());
    for (std::uint32_t id = 0; id < literals.size(); ++id) {
        const std::string& literal = literals[id];
        if (literal.empty())
            continue;
        std::uint32_t& list = literal.size() < KeyBytes
            ? m_tables->firstShort[static_cast<unsigned char>(literal[0] | 0x20)]
            : m_tables->first[bucketOf(literal.data())];
        m_tables->next[id] = std::exchange(list, id);
    }
}

void LiteralSet::scan(std::string_view text, const HitHandler& onHit) const
{
    if (!m_tables || text.empty())
        return;
    Tables& tables = *m_tables;
    if (tables.scannedBytes < BytesBeforeCompiling)
        tables.scannedBytes += text.size();
    if (tables.scannedBytes < BytesBeforeCompiling) {
        tables.scanByTable(text, onHit);
        return;
    }
    std::call_once(tables.compiled, [&tables] { tables.database = compile(tables.literals, tables.sensitivity); });
    thread_local Scratch scratch;
    hs_scan(tables.database.get(), text.data(), static_cast<unsigned>(text.size()), 0, scratch.fitting(tables.database),
            forwardHit, const_cast<HitHandler*>(&onHit));
}

} // namespace tracefold
