// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <chrono>
#include <ctime>

namespace tracefold {

/// Processor time for work in a library that cannot count its own steps. Only the thread that made it spends it, and
/// waiting is free, so a busy machine does not change a result. Each call is a system call.
class CpuBudget
{
public:
    explicit CpuBudget(std::chrono::nanoseconds amount)
        : m_end(used() + amount)
    {
    }

    [[nodiscard]] bool spent() const { return used() > m_end; }

private:
    static std::chrono::nanoseconds used()
    {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    }

    std::chrono::nanoseconds m_end;
};

} // namespace tracefold
