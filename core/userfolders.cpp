// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/userfolders.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace tracefold {

UserFolders UserFolders::standard()
{
    const auto under = [](QStandardPaths::StandardLocation base) -> QString {
        return QStandardPaths::writableLocation(base) + u"/tracefold"_s;
    };
    return {under(QStandardPaths::GenericConfigLocation), under(QStandardPaths::GenericDataLocation)};
}

} // namespace tracefold
