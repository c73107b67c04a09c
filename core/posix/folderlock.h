// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace tracefold {

/// Lets one thread or process at a time change the files of a folder. It waits for the lock, and the system lets go of
/// it when a process is killed. A missing folder, or a network file system without locks, is simply not locked.
/// QLockFile does not serve: it needs a file, which a full disk refuses and a killed process leaves behind.
class FolderLock
{
public:
    explicit FolderLock(const QString& folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    int m_descriptor;
};

} // namespace tracefold
