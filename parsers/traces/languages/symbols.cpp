// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/symbols.h"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>

namespace tracefold {
namespace {

// The demangler recurses, and its output can grow much faster than its input.
constexpr std::size_t MaxSymbolBytes = 1024;

} // namespace

std::string demangled(std::string_view symbol)
{
    // Mach-O adds an underscore.
    const std::string mangled(symbol.substr(symbol.starts_with("__Z") ? 1 : 0));
    if (!mangled.starts_with("_Z") || mangled.size() > MaxSymbolBytes)
        return std::string(symbol);
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr),
                                                      std::free);
    return name ? std::string(name.get()) : std::string(symbol);
}

} // namespace tracefold
