// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/lineformats.h"

namespace tracefold {

class LineFormats
{
};

std::shared_ptr<const LineFormats> loadLineFormats(const UserFolders&, QStringList&)
{
    return std::make_shared<const LineFormats>();
}

} // namespace tracefold
