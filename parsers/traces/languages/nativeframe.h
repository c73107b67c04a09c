// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

namespace tracefold {

struct NativeFrame
{
    Frame frame;
    /// As printed; -1 in a form that has none.
    int number = -1;
};

/// A frame of compiled code as c10, glibc, glog, UCX, V8, LLVM, backward-cpp, the sanitizers, Android or Apple
/// print it. \a text is trimmed.
[[nodiscard]] std::optional<NativeFrame> readNativeFrame(std::string_view text);

} // namespace tracefold
