// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

/// If the program runs from the relocatable bundle, points the bundled libraries at their own modules and data.
/// Once the application exists, the environment is again as the user gave it, so other programs inherit nothing.
/// To be called first in main().
void enterBundle();

} // namespace tracefold
