// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/issuepage/issuepage.h"

namespace tracefold {

std::optional<IssuePage> readIssuePage(std::string_view)
{
    return std::nullopt;
}

} // namespace tracefold
