// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <functional>
#include <string_view>

namespace tracefold {

struct SourceInfo;

/// Says why a report of \a log must not go to \a path: it is the log under any name, or not a plain file.
[[nodiscard]] Result<void> checkExportPath(const QString& path, const SourceInfo& log);

/// Checks \a path and replaces it atomically. If that fails, what was there stays.
[[nodiscard]] Result<void> saveExport(std::string_view bytes, const QString& path, const SourceInfo& log);

/// Takes the next bytes, and returns whether they were written.
using ExportSink = std::function<bool(std::string_view)>;
/// The same for what is too large to hold. Nothing is replaced if \a produce fails.
[[nodiscard]] Result<void> streamExport(const std::function<Result<void>(const ExportSink&)>& produce,
                                        const QString& path, const SourceInfo& log);

} // namespace tracefold
