// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

/// What must hold in a window whatever has been done to it. Each gives the first fault that it finds, or nothing.
namespace tracefold {

class LogPane;
class MainWindow;

namespace test {

/// At any moment between events.
[[nodiscard]] QString faultOf(MainWindow& window);
/// Once the work is done, and unless the file was cut behind the pane's back: its filter and search give what they
/// would if they began afresh.
[[nodiscard]] QString unfinishedWorkOf(const LogPane& pane);

} // namespace test
} // namespace tracefold
