// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <QString>

/// The frame rules that the user makes from a menu. After a change, the rules must be loaded again.
namespace tracefold {

struct Frame;
struct UserFolders;

/// Empty if there is no folder for settings.
[[nodiscard]] QString userFrameRulesPath(const UserFolders& folders);

/// What a rule made from the classified \a frame is about, for a menu's text: its package ("torch"), or else its
/// file's folder, its file or its binary. Empty if nothing tells the frame from others.
[[nodiscard]] QString frameRuleSubject(const Frame& frame);

/// "This is my code" and "Fold this package". Each replaces an earlier rule about the same subject.
/// A damaged file is set aside, and one from a newer version is refused.
[[nodiscard]] Result<void> markAsUserCode(const UserFolders& folders, const Frame& frame);
[[nodiscard]] Result<void> markAsLibrary(const UserFolders& folders, const Frame& frame);

[[nodiscard]] bool hasUserFrameRules(const UserFolders& folders);
[[nodiscard]] Result<void> clearUserFrameRules(const UserFolders& folders);

} // namespace tracefold
