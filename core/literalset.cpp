// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/literalset.h"

#include <hs/hs.h>

#include <algorithm>
#include <stdexcept>

namespace tracefold {
namespace {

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

} // namespace

LiteralSet::LiteralSet(const std::vector<std::string>& literals, Case sensitivity)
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
    if (ids.empty())
        return;

    const std::vector<unsigned> flags(ids.size(), sensitivity == Case::Ignored ? HS_FLAG_CASELESS : 0);
    hs_database_t* database = nullptr;
    hs_compile_error_t* error = nullptr;
    if (hs_compile_lit_multi(texts.data(), flags.data(), ids.data(), sizes.data(), static_cast<unsigned>(ids.size()),
                             HS_MODE_BLOCK, nullptr, &database, &error)
        != HS_SUCCESS) {
        const std::string reason = error->message;
        hs_free_compile_error(error);
        throw std::runtime_error("Cannot prepare the text scanner: " + reason);
    }
    m_database.reset(database, hs_free_database);
}

void LiteralSet::scan(std::string_view text, const HitHandler& onHit) const
{
    if (!m_database || text.empty())
        return;
    thread_local Scratch scratch;
    hs_scan(m_database.get(), text.data(), static_cast<unsigned>(text.size()), 0, scratch.fitting(m_database),
            forwardHit, const_cast<HitHandler*>(&onHit));
}

} // namespace tracefold
