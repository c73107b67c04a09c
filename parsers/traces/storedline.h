// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/logline.h"

#include <string>

namespace tracefold {

/// A LogLine that owns its text. Assigning to it reuses its memory.
class StoredLine
{
public:
    void assign(const LogLine& line)
    {
        m_line = {.number = line.number, .span = line.span, .level = line.level, .time = line.time};
        m_bytes.assign(line.text).append(line.stream);
        m_textSize = line.text.size();
        m_bodySize = line.body.size();
    }

    /// Valid while this object stays where and as it is.
    [[nodiscard]] LogLine view() const
    {
        LogLine line = m_line;
        line.text = std::string_view(m_bytes).substr(0, m_textSize);
        line.body = line.text.substr(m_textSize - m_bodySize);
        line.stream = stream();
        return line;
    }

    [[nodiscard]] LineRange lines() const { return m_line.lines(); }
    [[nodiscard]] std::string_view stream() const { return std::string_view(m_bytes).substr(m_textSize); }

private:
    LogLine m_line;
    std::string m_bytes;
    std::size_t m_textSize = 0;
    std::size_t m_bodySize = 0;
};

} // namespace tracefold
