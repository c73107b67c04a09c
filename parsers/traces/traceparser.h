// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

#include <memory>
#include <span>

namespace tracefold {

enum class Verdict {
    /// The line is not part of the trace, but the trace may go on after it. The assembler bounds such a gap.
    NotMine,
    More,
    /// As More, for a line of a message, which a trace in another language that follows it may have as its own too.
    Shared,
    /// The line was the trace's last.
    Done,
    /// The trace had ended; the line is offered to the others.
    EndedBefore,
};

/// Reads one report in one language from the lines of one stream. It knows nothing of colours, prefixes or ranks.
class TraceParser
{
public:
    virtual ~TraceParser() = default;

    [[nodiscard]] virtual Verdict feed(const LogLine& line) = 0;
    /// What has been read, even if it was cut short; nothing if it turned out to be no trace. Called once.
    [[nodiscard]] virtual std::vector<TraceChain> finish() = 0;
    /// A copy is finished to show a trace that is still being written.
    [[nodiscard]] virtual std::unique_ptr<TraceParser> clone() const = 0;
};

/// Gives a parser its clone().
template <typename Parser>
class CopyableParser : public TraceParser
{
public:
    [[nodiscard]] std::unique_ptr<TraceParser> clone() const override
    {
        return std::make_unique<Parser>(static_cast<const Parser&>(*this));
    }

private:
    CopyableParser() = default;
    friend Parser;
};

/// One family of trace formats, as the registry lists it.
struct TraceLanguage
{
    /// Every line that can start a parser has one of these in its body, letter for letter. Each costs scanning time,
    /// and so does each ordinary line that has it: keep them few, long and rare.
    std::vector<std::string> triggers;
    /// A parser that has taken \a line, or null if no trace starts here. \a before holds the stream's latest lines
    /// that no other trace took, oldest first, for formats whose message comes before the first recognisable line.
    std::unique_ptr<TraceParser> (*start)(const LogLine& line, std::span<const LogLine> before) = nullptr;
};

/// Every language, in the order in which they are offered a line.
[[nodiscard]] const std::vector<TraceLanguage>& traceLanguages();

} // namespace tracefold
