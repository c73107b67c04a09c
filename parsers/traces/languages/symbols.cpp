// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/symbols.h"

#include "core/pattern.h"

#include <cxxabi.h>

#include <cstdlib>
#include <map>
#include <memory>

namespace tracefold {
namespace {

// The demangler recurses.
constexpr std::size_t MaxSymbolBytes = 1024;
constexpr double MaxGrowth = 65'536;

// S_, S0_ and T1_ stand for an earlier part of the symbol.
const Pattern Reference(R"([ST][0-9A-Z]{0,2}_)");

/// The most times that the demangled name can repeat one part. Parts that refer to each other multiply.
double growthOf(std::string_view symbol)
{
    std::map<std::string_view, int> uses;
    for (Match found = Reference.match(symbol); found; found = Reference.match(symbol, found.end()))
        ++uses[found[0]];
    double growth = 1;
    for (const auto& [part, count] : uses)
        growth *= count + 1;
    return growth;
}

} // namespace

std::string demangled(std::string_view symbol)
{
    // Mach-O adds an underscore.
    const std::string mangled(symbol.substr(symbol.starts_with("__Z") ? 1 : 0));
    if (!mangled.starts_with("_Z") || mangled.size() > MaxSymbolBytes || growthOf(mangled) > MaxGrowth)
        return std::string(symbol);
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr),
                                                      std::free);
    return name ? std::string(name.get()) : std::string(symbol);
}

} // namespace tracefold
