// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/export/report/report.h"

namespace tracefold {

/// Turns the code and the links in \a card's marked-up spans into spans and blocks of their own. All else in them
/// stays text. It comes after redaction, which needs a secret and its name in one text.
void expandMarkup(Card& card);

} // namespace tracefold
