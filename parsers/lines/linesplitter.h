// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/cleaning.h"
#include "parsers/lines/decodedstart.h"
#include "parsers/lines/formattable.h"
#include "parsers/lines/jsonline.h"
#include "parsers/lines/lineparts.h"
#include "parsers/lines/survey.h"

#include <deque>

namespace tracefold {

/// Splits one whole line into the LogLines that it holds. It keeps nothing from line to line but its memory.
class LineSplitter
{
public:
    /// What the start of the log has shown.
    struct Habits
    {
        ConfirmedFormats confirmed;
        /// The formats to try first.
        std::vector<int> usual;
        bool notebook = false;
        Calendar calendar;
    };

    LineSplitter(std::shared_ptr<const LineFormats> formats, Habits habits);

    [[nodiscard]] Calendar calendar() const { return m_habits.calendar; }
    void setCalendar(Calendar calendar) { m_habits.calendar = calendar; }

    /// Forgets the lines so far, whose views die.
    void clear();
    /// Adds at least one line, and tells \a parts what it meets on the way to the first.
    void split(LineNumber number, int span, std::string_view raw, LineParts* parts = nullptr);
    [[nodiscard]] const std::vector<LogLine>& lines() const { return m_lines; }

    /// As in LineDecoder.
    [[nodiscard]] DecodedStart startOf(std::string_view line) const;
    [[nodiscard]] Level levelOfRequest(int format, std::string_view body) const;
    [[nodiscard]] bool isWhole(std::string_view line, const DecodedStart& start, LineHints hints) const;
    [[nodiscard]] bool isPlain(std::string_view line, const DecodedStart& start) const;

    /// A buffer that lives until clear().
    [[nodiscard]] std::string& buffer();

private:
    static constexpr std::size_t MaxLabels = DecodedStart::MaxLabels;

    /// What the prefixes so far have said. The later pieces of a line inherit it.
    struct Context
    {
        struct Label
        {
            int format;
            std::string_view name;
        };
        std::array<Label, MaxLabels> labels;
        std::size_t labelCount = 0;
        std::optional<std::int64_t> time;
        bool hasGluingPrefix = false;
        bool isPiece = false;
        bool escapesInOctal = false;
        /// How many JSON strings the text lies in.
        int depth = 0;
        /// How many of the line's last bytes no format has looked at, the end counting as one.
        std::size_t unseen = std::string_view::npos;
        bool digitsMatter = false;
        LineParts* parts = nullptr;

        /// Notes how far \a match, which it returns, has looked into \a text, the rest of the line.
        LayoutMatch noting(const LayoutMatch& match, std::string_view text)
        {
            unseen = std::min(unseen, text.size() + 1 - match.seen);
            digitsMatter |= match.digitsMatter;
            return match;
        }
    };

    /// What the headers of a text have said.
    struct Headers
    {
        std::string_view body;
        Level level = Level::None;
        bool quotesValues = false;
        int requestFormat = LayoutMatch::NoFormat;
    };

    void splitText(std::string_view raw, Context context);
    void splitLines(std::string_view text, const Context& context);
    void splitClean(std::string_view text, bool glued, Context& context);
    [[nodiscard]] std::size_t gluedStart(std::string_view text, std::size_t headerSize, bool hasGluingPrefix) const;
    [[nodiscard]] std::size_t gluedStartIn(std::string_view text, std::size_t headerSize, bool hasGluingPrefix) const;
    [[nodiscard]] LayoutMatch matchCertain(std::string_view text, Context& context) const;
    /// Takes the prefixes off \a text, and returns the header that follows them.
    LayoutMatch takePrefixes(std::string_view& text, Context& context) const;
    Headers takeHeaders(std::string_view text, LayoutMatch header, Context& context) const;
    void note(const LayoutMatch& match, std::string_view text, Context& context) const;
    void noteTime(std::int64_t time, std::string_view text, Context& context) const;
    static void noteLabel(int format, std::string_view name, Context& context);
    void addPiece(std::string_view text, const LayoutMatch& header, Context& context);
    LogLine& add(std::string_view text, const Context& context);
    bool addJsonRecord(std::string_view text, Level level, Context context);
    void addEscaped(std::string_view text, std::string_view body, Level level, Context context);
    bool addJsonString(std::string_view text, Context context);
    void addQuotedValues(std::string_view text, Context context);

    std::shared_ptr<const LineFormats> m_formats;
    Habits m_habits;

    LineNumber m_number;
    int m_span = 1;
    std::vector<LogLine> m_lines;
    std::deque<std::string> m_buffers;
    std::size_t m_buffersUsed = 0;
    JsonLine m_json;
};

} // namespace tracefold
