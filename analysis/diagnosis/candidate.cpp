// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/diagnosis/candidate.h"

#include "analysis/diagnosis/fingerprint.h"
#include "core/text.h"

namespace tracefold {

std::string headlineOf(const std::string& type, const std::string& message)
{
    return type.empty() || message.empty() ? type + message : type + ": " + message;
}

QString Candidate::headline() const
{
    return toQString(chain ? headlineOf(std::string(shortType(type)), message) : message);
}

} // namespace tracefold
