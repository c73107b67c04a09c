// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class ViewFeature;

/// Copying, wrapping, zoom, folds, highlights and following.
void addTextCommands(ViewFeature& feature);
void addGoCommands(ViewFeature& feature);
/// Finding and filtering, and the Matches page.
void addSearchCommands(ViewFeature& feature);

} // namespace tracefold
