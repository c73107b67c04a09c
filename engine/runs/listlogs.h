// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/sources/unpackedarchive.h"

#include <QStringList>

#include <stop_token>
#include <vector>

namespace tracefold {

/// The logs in a folder or an archive.
struct ListedLogs
{
    /// What their names start from. In an archive, that is the folder that holds them all.
    QString base;
    std::vector<Member> logs;
    /// Why some are missing.
    QStringList unread;
    /// Set for an archive of which all was unpacked that its job would read.
    std::optional<UnpackedArchive> archive;
};

/// Nothing if \a path is neither a folder nor an archive of files. An archive is unpacked, and the paths of its logs
/// lead through it.
[[nodiscard]] std::optional<ListedLogs> listLogs(const QString& path, const std::stop_token& stop);

} // namespace tracefold
