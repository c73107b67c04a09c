// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <functional>

class QObject;

/// Trackers' tokens. They are kept in the desktop's keychain and nowhere else. For the main thread.
namespace tracefold {

struct Tracker;

/// Calls \a answer later, while \a context lives, with the environment's token or else the keychain's. It is empty if
/// there is none, or if the keychain is missing or does not answer in time.
void findToken(const Tracker& tracker, QObject* context, std::function<void(const QString&)> answer);

void keepToken(const Tracker& tracker, const QString& token, QObject* context,
               std::function<void(const Result<void>&)> answer);

} // namespace tracefold
