// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/logsource.h"
#include "engine/sources/spool/member.h"

#include <vector>

namespace tracefold {

/// The text files of an archive, and what was learned while unpacking them.
struct UnpackedArchive
{
    SourceInfo info;
    std::vector<Member> members;
};

} // namespace tracefold
