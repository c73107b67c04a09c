// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDir>
#include <QFileInfo>

namespace tracefold {

/// The file that \a path leads through as if it were a folder: /data/sweep.zip for /data/sweep.zip/run3.log. Or empty.
[[nodiscard]] inline QString fileAbove(const QString& path)
{
    if (path.isEmpty())
        return {};
    QFileInfo above(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    do
        above = QFileInfo(above.path());
    while (!above.exists() && !above.isRoot());
    return above.isFile() ? above.filePath() : QString();
}

} // namespace tracefold
