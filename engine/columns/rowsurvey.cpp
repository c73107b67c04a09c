// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/columns/rowsurvey.h"

#include "core/lineblocks.h"
#include "core/lineindex.h"
#include "core/text.h"
#include "engine/columns/linehead.h"
#include "engine/columns/rowrecord.h"
#include "engine/model/snapshot.h"
#include "parsers/lines/ansi.h"
#include "parsers/lines/linedecoder.h"

#include <map>

namespace tracefold {
namespace {

constexpr std::int64_t MaxStretches = 16;
constexpr std::int64_t StretchBytes = 16 << 10;
constexpr std::size_t MaxFields = 200;
/// So many lines show what repeats.
constexpr std::size_t EnoughLines = 20;
constexpr std::size_t MaxCategories = 24;
/// A date with its time and a level take 25 characters, and the time of GitHub Actions takes 29.
constexpr std::size_t CrowdedHead = 28;
constexpr int WidestMessage = 36;
constexpr int WidestValue = 28;

std::vector<std::string> sampleOf(const LineReader& reader)
{
    const std::int64_t size = reader.index()->size().value;
    const std::int64_t stretches = std::min((size + StretchBytes - 1) / StretchBytes, MaxStretches);
    std::vector<std::string> lines;
    for (std::int64_t index = 0; index < stretches; ++index) {
        const std::int64_t from = index == 0 ? 0 : (size - StretchBytes) * index / (stretches - 1);
        std::string bytes(static_cast<std::size_t>(std::min(size, StretchBytes)), '\0');
        bytes.resize(reader.source()->read({from}, bytes));
        const std::size_t end = from + StretchBytes < size ? bytes.rfind('\n') + 1 : bytes.size();
        const std::size_t limit = lines.size() + RowSurvey::MaxLines / static_cast<std::size_t>(stretches);
        for (std::size_t at = from == 0 ? 0 : lineFrom(bytes, 0).end + 1; at < end && lines.size() < limit;) {
            const ByteSpan line = lineFrom(bytes, at);
            if (const std::string_view text = textOfLine(bytes, line); !text.empty())
                lines.emplace_back(text);
            at = line.end + 1;
        }
    }
    return lines;
}

int widthOf(std::string_view text)
{
    return static_cast<int>(toQString(text).size());
}

/// The width that \a percent of \a widths fit in, leaving aside those past \a widest.
int usualWidth(std::vector<int> widths, std::size_t percent, int widest)
{
    std::erase_if(widths, [widest](int width) { return width > widest; });
    std::ranges::sort(widths);
    return widths.empty() ? 0 : widths[widths.size() * percent / 100];
}

class Surveyor
{
public:
    explicit Surveyor(const LineDecoder& decoder)
        : m_decoder(decoder)
    {
    }

    void add(std::string_view raw)
    {
        ++m_lines;
        if (const std::optional<RowRecord> record = rowRecordOf(raw, m_decoder)) {
            addHead(record->prefix, true);
            addRecord(record->parts);
        } else {
            addHead(displayLine(raw).text, false);
        }
    }

    RowSurvey finish()
    {
        m_survey.format = toQString(m_decoder.style().format);
        m_survey.messageWidth = usualWidth(m_messageWidths, 90, WidestMessage);
        for (const Tally& tally : m_fields)
            m_survey.fields.push_back(fieldOf(tally));
        std::ranges::stable_sort(m_survey.fields, {}, [](const RowSurvey::Field& field) {
            const bool isFreeText = field.role == FieldRole::Text && !field.isCategory;
            return std::pair(isFreeText ? FieldRole::Number : field.role, isFreeText);
        });
        for (const auto& [word, count] : m_words) {
            if (m_heads >= EnoughLines && count * 100 >= m_heads * 98)
                m_survey.repeatedWords.insert(word);
        }
        m_survey.isCrowded = m_records * 2 > m_lines || (m_wideHeads >= EnoughLines && m_wideHeads * 2 > m_lines);
        return m_survey;
    }

private:
    struct Tally
    {
        RowSurvey::Field field;
        std::vector<int> widths;
        /// Up to one more than MaxCategories.
        std::set<std::string> values;
    };

    void addTime(std::int64_t time, bool isOwn)
    {
        // A time that lacks the date of the first is on another clock.
        if (!m_survey.firstTime)
            m_survey.firstTime = time;
        else if (precisionOf(time) == precisionOf(*m_survey.firstTime))
            m_survey.duration = std::max(m_survey.duration, time - *m_survey.firstTime);
        m_survey.hasMilliseconds = m_survey.hasMilliseconds || (isOwn && time % 1000 != 0);
    }

    void addHead(std::string_view text, bool isOfRecord)
    {
        const LineHead head = headOf(text, m_decoder);
        if (head.size == 0)
            return;
        ++m_heads;
        m_wideHeads += head.size >= CrowdedHead ? 1 : 0;
        if (head.time.size > 0)
            addTime(head.time.milliseconds, isOfRecord || head.timeSpan.begin >= head.prefixSize);
        std::set<std::string_view> words;
        for (const ByteSpan word : head.words)
            words.insert(trimmed(text.substr(word.begin, word.end - word.begin)));
        for (const std::string_view word : words)
            ++m_words[std::string(word)];
    }

    void addRecord(const JsonLine& record)
    {
        if (record.time)
            addTime(*record.time, true);
        m_survey.hasLevels = m_survey.hasLevels || record.level != Level::None;
        if (!record.message.empty() && !record.wrapsOutput)
            m_messageWidths.push_back(widthOf(record.message));
        for (const auto& [name, value] : record.fields) {
            if (!m_indexOf.contains(name) && m_fields.size() < MaxFields) {
                m_indexOf[name] = m_fields.size();
                m_fields.push_back({{.name = name, .role = FieldRole::Detail}});
            }
            if (const auto index = m_indexOf.find(name); index != m_indexOf.end())
                addValue(m_fields[index->second], value, record.wrapsOutput);
        }
        ++m_records;
    }

    void addValue(Tally& tally, const std::string& value, bool isOfTransport) const
    {
        tally.field.records.set(m_records);
        tally.widths.push_back(widthOf(value));
        const bool isNew = tally.values.size() <= MaxCategories && tally.values.insert(value).second;
        if (isNew && !isOfTransport && !value.empty() && value != "null" && value != "-")
            tally.field.role = std::min(tally.field.role, roleOf(tally.field.name, value));
    }

    [[nodiscard]] RowSurvey::Field fieldOf(const Tally& tally) const
    {
        RowSurvey::Field field = tally.field;
        const std::size_t count = field.records.count();
        field.width = usualWidth(tally.widths, 98, WidestValue);
        field.isCategory = tally.values.size() <= MaxCategories && tally.values.size() * 2 <= count;
        if (tally.values.size() == 1 && (count >= EnoughLines || (count > 1 && count == m_records)))
            field.constant = *tally.values.begin();
        return field;
    }

    const LineDecoder& m_decoder;
    RowSurvey m_survey;
    std::size_t m_lines = 0;
    std::size_t m_records = 0;
    std::size_t m_heads = 0;
    std::size_t m_wideHeads = 0;
    std::vector<Tally> m_fields;
    std::map<std::string, std::size_t> m_indexOf;
    std::map<std::string, std::size_t> m_words;
    std::vector<int> m_messageWidths;
};

} // namespace

RowSurvey surveyRows(const Snapshot& snapshot)
{
    if (!snapshot.decoder || !snapshot.reader.index())
        return {};
    Surveyor surveyor(*snapshot.decoder);
    for (const std::string& line : sampleOf(snapshot.reader))
        surveyor.add(line);
    return surveyor.finish();
}

} // namespace tracefold
