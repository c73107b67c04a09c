// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/timestamp.h"

#include "core/text.h"
#include "parsers/lines/timezone.h"
#include "parsers/logline.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <tuple>

namespace tracefold {
namespace {

constexpr int MillisecondsPerMinute = 60'000;
constexpr int NoYear = -1;

// The starts of month names, as journalctl prints them in English, French, German, Spanish, Portuguese, Italian,
// Dutch and Russian.
constexpr std::array<std::array<std::string_view, 5>, 12> MonthNames{{
    {"jan", "ene", "gen", "янв"},
    {"feb", "fév", "fev", "фев"},
    {"mar", "mär", "mrt", "мар"},
    {"apr", "avr", "abr", "апр"},
    {"may", "mai", "mag", "mei", "мая"},
    {"jun", "juin", "giu", "июн"},
    {"jul", "juil", "lug", "июл"},
    {"aug", "aoû", "ago", "авг"},
    {"sep", "set", "сен"},
    {"oct", "okt", "out", "ott", "окт"},
    {"nov", "ноя"},
    {"dec", "déc", "dez", "dic", "дек"},
}};
constexpr std::array<std::string_view, 7> Weekdays{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
constexpr std::size_t MaxMonthBytes = 9;

/// From 1 to 12, or 0.
int monthNamed(std::string_view name)
{
    const char initial = isLetter(name.front()) ? static_cast<char>(name.front() | ' ') : name.front();
    for (std::size_t language = 0; language < MonthNames.front().size(); ++language) {
        for (std::size_t month = 0; month < MonthNames.size(); ++month) {
            const std::string_view start = MonthNames[month][language];
            if (start.starts_with(initial) && name.substr(1).starts_with(start.substr(1)))
                return static_cast<int>(month) + 1;
        }
    }
    return 0;
}

std::size_t digitsOf(WatchedText text)
{
    return text.runOf([](char c) { return isDigit(c); });
}

bool startsFraction(char c)
{
    return c == '.' || c == ',' || c == ':';
}

/// 500 for "5" and for "500123".
int thousandthsOf(std::string_view digits)
{
    int value = 0;
    int worth = 100;
    for (std::size_t at = 0; worth > 0 && at < digits.size() && isDigit(digits[at]); ++at, worth /= 10)
        value += (digits[at] - '0') * worth;
    return value;
}

class TimestampScanner
{
public:
    explicit TimestampScanner(WatchedText text, Calendar calendar = {})
        : m_text(text)
        , m_calendar(calendar)
    {
    }

    Timestamp scan()
    {
        if (!(usualDateAndClock() || anyDateAndClock()) || isDigit(peek()))
            return {};
        m_month = m_monthName.empty() ? m_month : monthNamed(m_monthName);
        if (!m_monthName.empty() && m_month == 0)
            return {};
        const bool isPossible = m_month >= 1 && m_month <= 12 && m_day >= 1 && m_day <= 31 && m_hour <= 24
            && m_minute <= 59 && m_second <= 60;
        endClock();
        const TimeZone zone = scanTimeZone(m_text.from(m_at));
        m_at += zone.size;
        // Wed Oct 11 14:32:52 2000
        if (m_yearMayFollow && peek() == ' ' && digitsAt(1) == 4 && peek(5) != ':') {
            ++m_at;
            m_year = take(4);
        }
        if (!isPossible)
            return {.size = m_at, .isPossible = false};

        using namespace std::chrono;
        const int unnamedYear = m_calendar.leapYear && m_hasDate ? 1972 : 1970;
        const sys_days date = year(m_year == NoYear ? unnamedYear : m_year) / m_month / m_day;
        const int offset = zone.minutes * MillisecondsPerMinute;
        return {.size = m_at,
                .milliseconds = duration_cast<milliseconds>(date.time_since_epoch()).count() + m_milliseconds - offset,
                .zone = offset,
                .hasZone = zone.size > 0,
                .order = m_order,
                .isLeapDayWithoutYear = m_year == NoYear && m_month == 2 && m_day == 29};
    }

private:
    [[nodiscard]] char peek(std::size_t ahead = 0) const { return m_text[m_at + ahead]; }

    [[nodiscard]] std::size_t digitsAt(std::size_t ahead = 0) const { return digitsOf(m_text.from(m_at + ahead)); }

    int take(std::size_t digits)
    {
        int value = 0;
        for (; digits > 0; --digits)
            value = value * 10 + (m_text[m_at++] - '0');
        return value;
    }

    /// One or two digits.
    bool small(int& value)
    {
        if (!isDigit(peek()))
            return false;
        value = take(isDigit(peek(1)) ? 2 : 1);
        return true;
    }

    bool skip(char c)
    {
        const bool found = peek() == c;
        m_at += found ? 1 : 0;
        return found;
    }

    bool skip(std::string_view word)
    {
        const bool found = m_text.from(m_at).startsWith(word);
        m_at += found ? word.size() : 0;
        return found;
    }

    /// Most logs' spelling, in a fifth of the time that the steps below take.
    bool usualDateAndClock()
    {
        constexpr std::string_view Usual = "0000-00-00 00:00:00";
        if (!isDigit(peek()) || peek(4) != '-' || m_text.endsBy(Usual.size() - 1))
            return false;
        const std::string_view text = m_text.first(Usual.size());
        bool fits = text[7] == '-' && (text[10] == ' ' || text[10] == 'T') && text[13] == ':' && text[16] == ':';
        const auto twoDigits = [&](std::size_t at) {
            fits = fits && isDigit(text[at]) && isDigit(text[at + 1]);
            return (text[at] - '0') * 10 + text[at + 1] - '0';
        };
        const std::tuple parts{
            twoDigits(0) * 100 + twoDigits(2), twoDigits(5), twoDigits(8), twoDigits(11), twoDigits(14), twoDigits(17)};
        if (!fits)
            return false;
        std::tie(m_year, m_month, m_day, m_hour, m_minute, m_second) = parts;
        m_at = Usual.size();
        return true;
    }

    bool anyDateAndClock()
    {
        const bool clockOnly = peek(2) == ':' || peek(1) == ':';
        m_hasDate = !clockOnly;
        return (clockOnly || (isDigit(peek()) ? numericDate() : namedDate())) && small(m_hour) && skip(':')
            && isDigit(peek(1)) && small(m_minute) && skip(':') && isDigit(peek(1)) && small(m_second);
    }

    bool beforeClock()
    {
        skip(',');
        return skip(' ') || skip('\t') || skip('T') || skip('-') || skip('_') || skip(':');
    }

    bool numericDate()
    {
        const std::size_t digits = digitsAt();
        const char mark = peek(digits);
        if (digits <= 2)
            return shortDate(mark);
        if (digits == 4 && (mark == '-' || mark == '/' || mark == '.')) { // 2024-05-01
            m_year = take(4);
            return skip(mark) && small(m_month) && skip(mark) && small(m_day) && beforeClock();
        }
        if (digits == 8) // 20240501
            m_year = take(4);
        else if (digits != 4) // 0501
            return false;
        return small(m_month) && small(m_day) && beforeClock();
    }

    bool shortDate(char mark)
    {
        small(m_month);
        if (skip("月")) // 2月 05
            return dayAfterMonth();
        if ((mark != '-' && mark != '/' && mark != '.' && mark != ' ') || !skip(mark))
            return false;
        if (isLetter(peek())) { // 10/Oct/2000
            m_day = m_month;
            return peek(3) == mark && monthName(3) && skip(mark) && fullYear() && beforeClock();
        }
        if (mark == ' ' || !small(m_day))
            return false;
        if (!skip(mark)) // 05-01
            return skip(' ');
        const bool hasFullYear = fullYear();
        if (!hasFullYear && !small(m_year))
            return false;
        settleOrder(mark, hasFullYear);
        return beforeClock();
    }

    /// Of 05/01/2024, 01.05.2024 or 24/05/01, whose numbers have been read as month, day and year.
    void settleOrder(char mark, bool hasFullYear)
    {
        using enum DateOrder;
        const int first = m_month;
        const int second = m_day;
        const int third = m_year;
        const auto tryOrder = [&](DateOrder order) {
            m_order = order;
            m_year = (order == YearFirst ? first : third) + (hasFullYear ? 0 : 2000);
            m_month = order == MonthFirst ? first : second;
            m_day = order == MonthFirst ? second : order == DayFirst ? first : third;
            return order != Unknown && !(order == YearFirst && hasFullYear) && !(order == MonthFirst && mark == '.')
                && m_month >= 1 && m_month <= 12 && m_day >= 1 && m_day <= 31;
        };
        const bool usuallyDayFirst = mark == '.' || (mark == '-' && hasFullYear);
        const bool found = tryOrder(m_calendar.order) || (usuallyDayFirst && tryOrder(DayFirst)) || tryOrder(MonthFirst)
            || tryOrder(YearFirst) || tryOrder(DayFirst);
        m_month = found ? m_month : 0;
        m_order = mark == '.' && hasFullYear ? Unknown : m_order;
    }

    bool fullYear()
    {
        if (digitsAt() != 4)
            return false;
        m_year = take(4);
        return true;
    }

    bool monthName(std::size_t size)
    {
        m_monthName = m_text.from(m_at).first(size);
        m_at += size;
        return size >= 3;
    }

    // Wed Oct 11, Jan 06, 2022, févr. 05
    bool namedDate()
    {
        if (peek(3) == ' ' && std::ranges::find(Weekdays, m_text.first(3)) != Weekdays.end()) {
            m_at = 4;
            m_yearMayFollow = true;
        }
        if (isDigit(peek()))
            return numericDate();
        std::size_t size = 0;
        while (size <= MaxMonthBytes && peek(size) != ' ')
            ++size;
        const bool dayFollows = isDigit(peek(size + 1)) || (peek(size + 1) == ' ' && isDigit(peek(size + 2)));
        return size <= MaxMonthBytes && dayFollows && monthName(size) && dayAfterMonth();
    }

    bool dayAfterMonth()
    {
        if (!(skip("  ") || skip(' ')) || !small(m_day) || !beforeClock())
            return false;
        return !fullYear() || beforeClock();
    }

    void endClock()
    {
        fraction();
        if (peek() == ' ' && peek(2) == 'M' && (peek(1) == 'A' || peek(1) == 'P') && !isLetter(peek(3))) {
            m_hour = m_hour % 12 + (peek(1) == 'P' ? 12 : 0);
            m_at += 3;
        }
        m_milliseconds += (m_hour * 60 + m_minute) * MillisecondsPerMinute + m_second * 1000;
    }

    void fraction()
    {
        const std::size_t digits = digitsAt(1);
        if (digits == 0 || !startsFraction(peek()) || (peek() == ':' && digits != 3))
            return;
        m_milliseconds = thousandthsOf(m_text.from(m_at + 1).first(digits));
        m_at += digits + 1;
        // MindSpore groups its microseconds: 45.626.777
        if (peek() == '.' && digitsAt(1) == 3)
            m_at += 4;
    }

    WatchedText m_text;
    Calendar m_calendar;
    std::size_t m_at = 0;
    /// Looked up last, since most words that start a line are followed by no time.
    std::string_view m_monthName;
    int m_year = NoYear;
    int m_month = 1;
    int m_day = 1;
    int m_hour = 0;
    int m_minute = 0;
    int m_second = 0;
    int m_milliseconds = 0;
    DateOrder m_order = DateOrder::Unknown;
    bool m_hasDate = true;
    bool m_yearMayFollow = false;
};

} // namespace

// Without the attribute GCC calls each small step, which takes twice as long.
[[gnu::flatten]] Timestamp scanTimestamp(std::string_view text, Calendar calendar)
{
    TextWatch watch(text);
    const Timestamp time = TimestampScanner(WatchedText(watch), calendar).scan();
    return time.isPossible ? time : Timestamp();
}

[[gnu::flatten]] Timestamp scanWatchedTimestamp(WatchedText text)
{
    return TimestampScanner(text).scan();
}

Timestamp scanEpoch(std::string_view text)
{
    TextWatch watch(text);
    return scanWatchedEpoch(WatchedText(watch));
}

Timestamp scanAnyTime(std::string_view text, Calendar calendar)
{
    const Timestamp counted = scanEpoch(text);
    return counted.size > 0 ? counted : scanTimestamp(text, calendar);
}

Timestamp scanWatchedEpoch(WatchedText text)
{
    constexpr std::size_t SecondDigits = 10;
    constexpr int MillisecondDigits = 13;
    std::size_t size = digitsOf(text);
    if (size < SecondDigits || size > 19 || (size - SecondDigits) % 3 != 0)
        return {};
    if (text[size] == '.')
        size += 1 + digitsOf(text.from(size + 1));
    Timestamp time{.size = size, .hasZone = true};
    for (std::size_t at = 0, places = 0; places < MillisecondDigits; ++at) {
        if (at < size && text[at] == '.')
            continue;
        time.milliseconds = time.milliseconds * 10 + (at < size ? text[at] - '0' : 0);
        ++places;
    }
    return time;
}

std::size_t findSeconds(std::string_view text)
{
    for (std::size_t at = text.find(':', 1); at != std::string_view::npos && at + 5 < text.size();
         at = text.find(':', at + 1)) {
        if (text[at + 3] == ':' && isDigit(text[at - 1]) && isDigit(text[at + 1]) && isDigit(text[at + 2])
            && isDigit(text[at + 4]) && isDigit(text[at + 5]))
            return at + 4;
    }
    return std::string_view::npos;
}

int scanSeconds(std::string_view text)
{
    const bool hasFraction = text.size() > 2 && startsFraction(text[2]);
    return (text[0] - '0') * 10'000 + (text[1] - '0') * 1000 + (hasFraction ? thousandthsOf(text.substr(3)) : 0);
}

std::pair<std::size_t, Timestamp> locateTimestamp(std::string_view text, std::size_t seconds, std::int64_t time,
                                                  Calendar calendar)
{
    constexpr std::size_t DateBytes = 32;
    for (std::size_t begin = seconds - std::min(seconds, DateBytes); begin < std::min(seconds, text.size()); ++begin) {
        const Timestamp stamp
            = begin > 0 && isDigit(text[begin - 1]) ? Timestamp() : scanTimestamp(text.substr(begin), calendar);
        if (begin + stamp.size >= seconds + 2 && stamp.milliseconds == time)
            return {begin, stamp};
    }
    return {};
}

int precisionOf(std::int64_t time)
{
    // A date without a year is 1970's or 1972's.
    return time >= (365 + 365 + 366) * Day ? 2 : time >= Day ? 1 : 0;
}

std::int64_t completed(std::int64_t time, std::int64_t before)
{
    using namespace std::chrono;
    const int precision = precisionOf(time);
    if (precision == 0) {
        // Lines are seldom hours out of order, but a program may well be silent for most of a day.
        const std::int64_t earliest = before - Day / 4;
        return earliest + ((time - earliest) % Day + Day) % Day;
    }
    if (precision == 2 || precisionOf(before) < 2)
        return time;
    const year_month_day date{sys_days(days(time / Day))};
    const year lastYear = year_month_day(sys_days(days(before / Day - 182))).year();
    const auto in = [&](year candidate) {
        return sys_days(candidate / date.month() / date.day()).time_since_epoch().count() * Day + time % Day;
    };
    return in(lastYear) >= before - 182 * Day ? in(lastYear) : in(lastYear + years(1));
}

} // namespace tracefold
