// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/issuepage/htmltree.h"

#include "core/cpubudget.h"

#include <QCoreApplication>

#include <csetjmp>

namespace tracefold {
namespace {

constexpr std::size_t MaxTreeMiB = 256;
constexpr std::chrono::seconds MaxTime{3};
constexpr int AllocationsPerLookAtClock = 256;

struct HtmlTree
{
    Q_DECLARE_TR_FUNCTIONS(HtmlTree)
};

enum Limit { None, Memory, Time };

/// Gumbo allocates for every tag and attribute, which makes its allocator the one place from which it can be stopped.
struct Allowance
{
    std::pmr::memory_resource& memory;
    std::size_t bytesLeft = MaxTreeMiB << 20;
    int allocations = 0;
    CpuBudget time{MaxTime};
    std::jmp_buf wayOut{};
};

/// The jump leaves only Gumbo's frames, which own nothing but this memory.
void* allocate(void* data, std::size_t size)
{
    Allowance& allowance = *static_cast<Allowance*>(data);
    const std::size_t taken = size + alignof(void*);
    if (taken > allowance.bytesLeft)
        std::longjmp(allowance.wayOut, Memory);
    if (++allowance.allocations % AllocationsPerLookAtClock == 0 && allowance.time.spent())
        std::longjmp(allowance.wayOut, Time);
    allowance.bytesLeft -= taken;
    return allowance.memory.allocate(std::max<std::size_t>(size, 1), alignof(void*));
}

} // namespace

Result<const GumboNode*> parseHtml(std::string_view html, std::pmr::monotonic_buffer_resource& memory)
{
    Allowance allowance{memory};
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = [](void*, void*) {};
    options.userdata = &allowance;
    options.max_errors = 0;
    switch (setjmp(allowance.wayOut)) {
    case None:
        return gumbo_parse_with_options(&options, html.data(), html.size())->root;
    case Memory:
        return Error{HtmlTree::tr("The page's elements take more than %1 MiB.").arg(MaxTreeMiB)};
    default:
        return Error{HtmlTree::tr("The page takes more than %1 seconds to read.").arg(MaxTime.count())};
    }
}

} // namespace tracefold
