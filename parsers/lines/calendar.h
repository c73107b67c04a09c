// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>

namespace tracefold {

/// Of the numbers in a date such as 01/05/24. Unknown reads each date on its own.
enum class DateOrder : std::uint8_t { Unknown, MonthFirst, DayFirst, YearFirst };

/// What a date's own text leaves open, as the whole log settles it.
struct Calendar
{
    DateOrder order = DateOrder::Unknown;
    /// The dates that name no year include 29 February. They are then 1972's, and otherwise 1970's.
    bool leapYear = false;
    /// Another order fits the log as well.
    bool inDoubt = false;

    friend bool operator==(const Calendar&, const Calendar&) = default;
};

} // namespace tracefold
