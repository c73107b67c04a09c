// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/calendar.h"
#include "parsers/lines/cleaning.h"
#include "parsers/lines/logstyle.h"
#include "parsers/logline.h"

#include <memory>
#include <span>

namespace tracefold {

class LineFormats;
class StartCache;
class Unwrapper;
struct DecodedStart;
struct LineParts;

/// Turns the lines of a file into LogLines: strips colours, splits prefixes, unpacks JSON and reads the header.
/// One thread uses one decoder. Unless joinsLines(), a line's result depends on that line alone, so any part of a file
/// can be decoded on its own.
class LineDecoder
{
public:
    /// How much of the start of a log decides what cannot be told from one line, such as the width of hard wrapping.
    static constexpr std::size_t HeadBytes = std::size_t{1} << 20;

    explicit LineDecoder(std::shared_ptr<const LineFormats> formats, std::string_view head = {});
    /// A copy goes on from the same state, without looking at the head again.
    LineDecoder(const LineDecoder& other);
    LineDecoder& operator=(const LineDecoder& other);
    ~LineDecoder();

    [[nodiscard]] const LogStyle& style() const;
    /// Whether the two have drawn the same conclusions from their heads.
    [[nodiscard]] bool readsLike(const LineDecoder& other) const;
    /// How dates are read. The head is too little to tell, so it is set from a CalendarSurvey.
    [[nodiscard]] Calendar calendar() const;
    void setCalendar(Calendar calendar);

    /// \a raw has no line end. The result is valid until the next call, while \a raw lives.
    /// It is empty only while a wrapped line waits for its rest.
    [[nodiscard]] std::span<const LogLine> decode(LineNumber number, std::string_view raw);
    /// The same for a line that needs no joining, so the result is never empty. It was made from \a span lines.
    [[nodiscard]] std::span<const LogLine> decodeWhole(LineNumber number, std::string_view raw, int span = 1);
    /// The same without a number. Any \a parts are replaced.
    [[nodiscard]] std::span<const LogLine> decodeAlone(std::string_view raw, LineParts* parts = nullptr);
    /// The time of \a raw as it is written; empty if it has none.
    [[nodiscard]] std::string timeTextOf(std::string_view raw);
    /// What is still waiting at the end.
    [[nodiscard]] std::span<const LogLine> flush();
    /// Whether the log is hard-wrapped, and must be decoded in order with no line left out.
    [[nodiscard]] bool joinsLines() const;
    /// What joins them, in its present state.
    [[nodiscard]] std::optional<Unwrapper> unwrapper() const;

    /// Reads only the prefixes and headers of \a line, as it stands.
    [[nodiscard]] DecodedStart startOf(std::string_view line) const;
    /// The same for many lines. Decoding uses it too.
    [[nodiscard]] StartCache& starts();
    /// The level of \a line, which its \a start has unless it is a request's.
    [[nodiscard]] Level levelOf(std::string_view line, const DecodedStart& start) const;
    /// Whether \a line needs no cleaning, and has no other writer's output glued to it.
    [[nodiscard]] bool isWhole(std::string_view line, const DecodedStart& start, LineHints hints) const;
    /// Whether decode() would make one LogLine of a whole \a line, just as its \a start says, unless joinsLines().
    [[nodiscard]] bool isPlain(std::string_view line, const DecodedStart& start) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tracefold
