// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/cleaning.h"
#include "parsers/lines/jsonline.h"
#include "parsers/lines/lineparts.h"
#include "parsers/lines/startcache.h"

#include <deque>

namespace tracefold {

/// Splits one whole line into the LogLines that it holds. No line bears on the result for another.
class LineSplitter
{
public:
    /// What the start of the log has shown.
    struct Habits
    {
        ConfirmedFormats confirmed;
        bool notebook = false;
        Calendar calendar;

        friend bool operator==(const Habits&, const Habits&) = default;
    };

    LineSplitter(std::shared_ptr<const LineFormats> formats, Habits habits);

    [[nodiscard]] const Habits& habits() const { return m_habits; }
    void setCalendar(Calendar calendar) { m_habits.calendar = calendar; }

    /// Forgets the lines so far, whose views die.
    void clear();
    /// Adds at least one line, and tells \a parts what it meets on the way to the first.
    void split(LineNumber number, int span, std::string_view raw, LineParts* parts = nullptr);
    [[nodiscard]] const std::vector<LogLine>& lines() const { return m_lines; }

    /// As in LineDecoder.
    [[nodiscard]] StartCache& starts() { return m_starts; }
    [[nodiscard]] Level levelOf(std::string_view line, const DecodedStart& start) const;
    [[nodiscard]] bool isWhole(std::string_view line, const DecodedStart& start, LineHints hints) const;
    [[nodiscard]] bool isPlain(std::string_view line, const DecodedStart& start) const;

    /// A buffer that lives until clear().
    [[nodiscard]] std::string& buffer();

private:
    static constexpr std::size_t MaxLabels = 4;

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
        bool escapesInOctal = false;
        /// How many JSON strings the text lies in.
        int depth = 0;
        LineParts* parts = nullptr;
    };

    [[nodiscard]] Level levelOfRequest(int format, std::string_view body) const;
    void splitText(std::string_view raw, Context context);
    void splitLines(std::string_view text, const Context& context);
    void splitClean(std::string_view text, bool glued, Context& context);
    [[nodiscard]] std::size_t gluedStart(std::string_view text, std::size_t headerSize, bool hasGluingPrefix) const;
    [[nodiscard]] std::size_t gluedStartIn(std::string_view text, std::size_t headerSize, bool hasGluingPrefix) const;
    /// \a line is what the part's offsets count from.
    void note(const DecodedStart::Part& part, std::string_view line, Context& context) const;
    void noteTime(std::string_view text, Context& context) const;
    static void noteLabel(int format, std::string_view name, Context& context);
    void addPiece(std::string_view piece, const DecodedStart& start, Context context);
    LogLine& add(std::string_view text, const Context& context);
    bool addJsonRecord(std::string_view text, Level level, Context context);
    void addEscaped(std::string_view text, std::string_view body, Level level, Context context);
    bool addJsonString(std::string_view text, Context context);
    void addQuotedValues(std::string_view text, Context context);

    std::shared_ptr<const LineFormats> m_formats;
    Habits m_habits;
    StartCache m_starts;

    LineNumber m_number;
    int m_span = 1;
    std::vector<LogLine> m_lines;
    std::deque<std::string> m_buffers;
    std::size_t m_buffersUsed = 0;
    JsonLine m_json;
};

} // namespace tracefold
