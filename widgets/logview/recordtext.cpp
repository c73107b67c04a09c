// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/recordtext.h"

#include "core/text.h"
#include "engine/columns/linehead.h"
#include "engine/columns/rowplan.h"
#include "parsers/lines/linedecoder.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(JsonText)
};

constexpr std::string_view Indent = "    ";
constexpr std::int64_t MaxBytes = 4 * ShownLine::PartBytes;
constexpr std::int64_t LongestCellBytes = 48;
constexpr std::size_t MaxFoundCells = 3;
constexpr int LevelWidth = 5;

class RecordWriter
{
public:
    RecordWriter(const RowRecord& record, const LineDecoder* decoder, const TextOptions& options)
        : m_record(record)
        , m_parts(record.parts)
        , m_decoder(decoder)
        , m_plan(decoder ? options.plan.get() : nullptr)
        , m_search(options.search)
    {
    }

    ShownLine write(bool expanded)
    {
        std::string words = m_parts.message;
        words.append(words.empty() || m_parts.trace.empty() ? "" : "\n").append(m_parts.trace);
        while (!words.empty() && isSpace(words.back()))
            words.pop_back();
        const std::size_t firstEnd = std::min(words.find('\n'), words.size());
        const std::string_view further = std::string_view(words).substr(std::min(firstEnd + 1, words.size()));

        addHead();
        const int messageBegin = m_shown.length() + (m_needsBlank ? 1 : 0);
        if (firstEnd > 0) {
            separate();
            addText(std::string_view(words).substr(0, firstEnd));
        }
        const std::vector<RowPlan::Cell> cells = cellsToShow();
        if (expanded)
            addDetails(further);
        else if (!cells.empty())
            addCells(cells, firstEnd > 0 ? messageBegin + m_plan->survey().messageWidth : 0);
        m_shown.details = detailsOf(further, m_parts.fields.size() - cells.size(), !cells.empty());
        m_shown.expanded = expanded;
        m_shown.rearranged = !m_record.isJson;
        return std::move(m_shown);
    }

private:
    [[nodiscard]] bool isFound(std::string_view text) const { return m_search && !m_search->spans(text).empty(); }

    /// Whether the search matches \a field as JSON or logfmt spell it.
    [[nodiscard]] bool isFound(const JsonField& field) const
    {
        const std::string name(lastPartOf(field.key));
        const auto isFoundWith = [&](const char* separator) {
            return isFound('"' + name + separator + field.value + ',')
                || isFound('"' + name + separator + '"' + field.value + "\",");
        };
        return m_search
            && (isFoundWith("\":") || isFoundWith("\": ") || isFound(field.key + '=' + field.value)
                || isFound(field.key + "=\"" + field.value + '"'));
    }

    void addShortened(std::string_view whole, std::string_view shorter)
    {
        m_shown.appendShortened(whole, isFound(whole) && !isFound(shorter) ? whole : shorter);
    }

    /// Blanks up to \a column, and at least \a least. A copy has one.
    void padTo(int column, int least)
    {
        const auto blanks = static_cast<std::size_t>(std::max(column - m_shown.length(), least));
        m_shown.appendShortened(" ", std::string(blanks, ' '));
    }

    void separate()
    {
        if (std::exchange(m_needsBlank, true))
            m_shown.append(" ");
    }

    void addText(std::string_view text)
    {
        DisplayLine line = displayLine(text);
        m_shown.bytesAfter += cutText(line.text, std::max<std::int64_t>(MaxBytes - m_written, 0));
        m_written += std::ssize(line.text);
        m_shown.append(line, {0, line.text.size()});
    }

    void addHead()
    {
        const bool compact = m_plan && m_plan->isCompact();
        if (compact && !isFound(m_record.prefix))
            m_shown.appendCompact({m_record.prefix, {}}, *m_plan, *m_decoder);
        else
            m_shown.append(m_record.prefix);
        const Timestamp time = compact ? scanAnyTime(m_parts.timeText, m_decoder->calendar()) : Timestamp();
        if (time.size > 0 && headOf(m_record.prefix, *m_decoder).time.size > 0) {
            addShortened(m_parts.timeText + ' ', {});
        } else if (!m_parts.timeText.empty()) {
            separate();
            addShortened(m_parts.timeText, time.size > 0 ? m_plan->shortTime(time) : m_parts.timeText);
        }

        constexpr std::array<std::string_view, 6> Names{"", "DEBUG", "INFO", "WARNING", "ERROR", "FATAL"};
        const std::string_view level = Names[static_cast<std::size_t>(m_parts.level)];
        const bool aligns = m_plan && m_plan->survey().hasLevels && !m_parts.wrapsOutput;
        if (level.empty() && !aligns)
            return;
        separate();
        std::string shorter(aligns && m_parts.level == Level::Warning ? "WARN" : level);
        shorter.resize(aligns ? LevelWidth : shorter.size(), ' ');
        addShortened(level, shorter);
    }

    /// Those that the search matches come first, unless they have a column.
    [[nodiscard]] std::vector<RowPlan::Cell> cellsToShow() const
    {
        if (!m_plan)
            return {};
        std::vector<RowPlan::Cell> planned = m_plan->cellsOf(m_parts);
        const auto isFoundCell = [this](const RowPlan::Cell& cell) { return isFound(m_parts.fields[cell.index]); };
        if (!m_search || isFound(m_parts.message) || std::ranges::any_of(planned, isFoundCell))
            return planned;
        std::vector<RowPlan::Cell> cells;
        for (std::size_t index = 0; index < m_parts.fields.size() && cells.size() < MaxFoundCells; ++index) {
            if (isFound(m_parts.fields[index]))
                cells.push_back({index, m_parts.fields[index].key});
        }
        cells.insert(cells.end(), planned.begin(), planned.end());
        return cells;
    }

    void addCells(const std::vector<RowPlan::Cell>& cells, int messageEnd)
    {
        if (m_needsBlank)
            padTo(messageEnd + 2, 2);
        // After a long message, gaps would only push the fields further off.
        const int origin = messageEnd > 0 ? messageEnd + 2 : m_shown.length();
        for (const RowPlan::Cell& cell : cells) {
            if (&cell != &cells.front())
                padTo(origin + cell.start, 1);
            else if (origin + cell.start > m_shown.length())
                m_shown.appendShortened(
                    {}, std::string(static_cast<std::size_t>(origin + cell.start - m_shown.length()), ' '));
            addCell(m_parts.fields[cell.index], cell.label);
        }
    }

    void addCell(const JsonField& field, const std::string& label)
    {
        const int labelBegin = m_shown.length();
        addShortened(field.key, label);
        const std::string_view quote = field.value.empty() || contains(field.value, " ") ? "\"" : "";
        m_shown.append("=");
        m_shown.append(quote);
        const int begin = m_shown.length();
        std::string shorter = field.value.substr(0, field.value.find('\n'));
        cutText(shorter, LongestCellBytes);
        shorter += shorter.size() < field.value.size() ? "…" : "";
        m_isAbridged = m_isAbridged || shorter != field.value;
        if (std::ssize(field.value) > ShownLine::PartBytes)
            m_shown.appendShortened(field.value, shorter);
        else
            addShortened(field.value, shorter);
        addValue(field, labelBegin, begin);
        m_shown.append(quote);
        if (isFound(field))
            m_shown.found.push_back({labelBegin, m_shown.length()});
    }

    void addValue(const JsonField& field, int labelBegin, int begin)
    {
        m_shown.values.push_back({labelBegin, {begin, m_shown.length()}, toQString(field.key), toQString(field.value)});
    }

    void beginParagraph()
    {
        m_shown.append(m_shown.text.isEmpty() ? "" : "\n");
        m_shown.append(Indent);
        m_written += std::ssize(Indent) + 1;
    }

    void addDetails(std::string_view further)
    {
        for (std::size_t begin = 0; begin < further.size();) {
            const std::size_t end = std::min(further.find('\n', begin), further.size());
            if (m_written < MaxBytes)
                beginParagraph();
            addText(further.substr(begin, end - begin));
            begin = end + 1;
        }
        for (const JsonField& field : m_parts.fields) {
            if (m_written >= MaxBytes) {
                m_shown.bytesAfter += std::ssize(field.key) + std::ssize(field.value);
                continue;
            }
            beginParagraph();
            const int labelBegin = m_shown.length();
            addText(field.key + " = ");
            const int begin = m_shown.length();
            addText(field.value);
            addValue(field, labelBegin, begin);
        }
    }

    [[nodiscard]] QString detailsOf(std::string_view further, std::size_t fields, bool showsSome) const
    {
        if (further.empty() && showsSome)
            return fields > 0 ? QString(u'+' + QString::number(fields)) : QString(m_isAbridged ? 1 : 0, u'…');
        QStringList parts;
        if (!further.empty()) {
            const auto lines = std::ranges::count(further, '\n') + 1;
            parts += lines == 1 ? Text::tr("1 more line") : Text::tr("%1 more lines").arg(lines);
        }
        if (fields > 0 && !showsSome)
            parts += fields == 1 ? Text::tr("1 field") : Text::tr("%1 fields").arg(fields);
        return parts.join(u", ");
    }

    const RowRecord& m_record;
    const JsonLine& m_parts;
    const LineDecoder* m_decoder;
    const RowPlan* m_plan;
    const std::optional<LineMatcher>& m_search;
    ShownLine m_shown;
    std::int64_t m_written = 0;
    bool m_needsBlank = false;
    bool m_isAbridged = false;
};

} // namespace

ShownLine recordText(const RowRecord& record, const LineDecoder* decoder, const TextOptions& options, bool expanded)
{
    return RecordWriter(record, decoder, options).write(expanded);
}

} // namespace tracefold
