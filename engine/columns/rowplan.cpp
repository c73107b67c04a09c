// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/columns/rowplan.h"

#include "core/text.h"
#include "engine/columns/linehead.h"
#include "parsers/lines/jsonline.h"

#include <QDateTime>
#include <QTimeZone>

#include <ranges>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// In characters. With a time and a message before them, fields that end later would be off most screens.
constexpr int WidestFields = 84;
constexpr std::size_t MaxUnusualFields = 4;
/// Of what stands before a prefix's time, such as the names of a CI job and its step.
constexpr qsizetype WidestLead = 24;

bool isPunctuation(std::string_view word)
{
    return std::ranges::none_of(word, [](char c) { return isLetter(c) || isDigit(c); });
}

/// Makes one cut of all before \a end, if \a cuts leave too much of that.
void shortenLead(std::vector<RowPlan::Cut>& cuts, std::string_view text, std::size_t end)
{
    std::string kept(text.substr(0, end));
    for (const RowPlan::Cut& cut : cuts | std::views::reverse) {
        if (cut.span.end <= end)
            kept.erase(cut.span.begin, cut.span.end - cut.span.begin);
    }
    const QString lead = toQString(kept).simplified();
    if (lead.size() <= WidestLead)
        return;
    std::erase_if(cuts, [end](const RowPlan::Cut& cut) { return cut.span.end <= end; });
    // Names that begin alike differ at their ends.
    const QString shorter = lead.first(WidestLead / 3) + u'…' + lead.last(WidestLead * 2 / 3 - 1) + u' ';
    cuts.push_back({{0, end}, shorter.toStdString()});
}

} // namespace

RowPlan::RowPlan(RowSurvey survey, FormatChoices choices, bool relativeTimes)
    : m_survey(std::move(survey))
    , m_choices(std::move(choices))
    , m_relativeTimes(relativeTimes)
{
    placeColumns();
}

/// A column starts after those that often share a record with it, so fields of different kinds of record share room.
void RowPlan::placeColumns()
{
    std::vector<const RowSurvey::Field*> fields;
    fields.reserve(m_survey.fields.size());
    for (const RowSurvey::Field& field : m_survey.fields)
        fields.push_back(&field);
    std::ranges::stable_partition(fields, [this](const auto* field) { return choiceOf(field->name) == true; });

    std::vector<std::pair<const RowSurvey::Field*, int>> ends;
    for (const RowSurvey::Field* field : fields) {
        int start = 0;
        for (const auto& [before, end] : ends) {
            if ((before->records & field->records).count() * 5 >= field->records.count())
                start = std::max(start, end + 1);
        }
        const std::string label = labelOf(*field);
        const int end = start + static_cast<int>(label.size()) + 1 + field->width;
        const bool varies = !field->constant || field->role == FieldRole::Outcome;
        const bool fits = end <= WidestFields || field->role == FieldRole::RequestId;
        if (!choiceOf(field->name).value_or(varies && fits && field->role != FieldRole::Detail))
            continue;
        m_columns[field->name] = {ends.size(), label, start};
        ends.emplace_back(field, end);
    }
}

std::optional<bool> RowPlan::choiceOf(const std::string& name) const
{
    const auto choice = m_choices.columns.find(toQString(name));
    return choice == m_choices.columns.end() ? std::nullopt : std::optional(*choice);
}

std::string RowPlan::labelOf(const RowSurvey::Field& field) const
{
    const auto isOtherId = [&field](const RowSurvey::Field& other) {
        return &other != &field && (other.role == FieldRole::RequestId || other.name == "id")
            && (other.records & field.records).any();
    };
    // It comes last, where a long name would leave no room for the id itself.
    if (field.role == FieldRole::RequestId && field.name.size() > 6 && std::ranges::none_of(m_survey.fields, isOtherId))
        return "id";
    const std::string_view last = lastPartOf(field.name);
    const auto endsAlike = [last](const RowSurvey::Field& other) { return lastPartOf(other.name) == last; };
    // "type" and "id" say nothing without what they are of.
    const bool standsAlone = field.role <= FieldRole::Duration || last.size() > 4;
    return standsAlone && std::ranges::count_if(m_survey.fields, endsAlike) == 1 ? std::string(last) : field.name;
}

bool RowPlan::isUnusual(const std::string& name, const std::string& value) const
{
    const auto known = std::ranges::find(m_survey.fields, name, &RowSurvey::Field::name);
    return (known == m_survey.fields.end() || (known->constant && *known->constant != value))
        && roleOf(name, value) != FieldRole::Detail;
}

std::vector<RowPlan::Cell> RowPlan::cellsOf(const JsonLine& record) const
{
    std::map<std::size_t, Cell> columns;
    std::vector<Cell> others;
    for (std::size_t index = 0; index < record.fields.size(); ++index) {
        const auto& [name, value] = record.fields[index];
        if (const auto column = m_columns.find(name); column != m_columns.end())
            columns[column->second.order] = {index, column->second.label, column->second.start};
        else if (others.size() < MaxUnusualFields
                 && choiceOf(name).value_or(!record.wrapsOutput && isUnusual(name, value)))
            others.push_back({index, name});
    }
    std::vector<Cell> cells;
    cells.reserve(columns.size() + others.size());
    for (const auto& column : columns)
        cells.push_back(column.second);
    cells.insert(cells.end(), others.begin(), others.end());
    return cells;
}

std::string RowPlan::shortTime(const Timestamp& time) const
{
    const QString seconds = m_survey.hasMilliseconds ? u"mm:ss.zzz"_s : u"mm:ss"_s;
    const auto spelled = [](std::int64_t milliseconds, const QString& format) {
        return QDateTime::fromMSecsSinceEpoch(milliseconds, QTimeZone::UTC).toString(format);
    };
    if (m_relativeTimes && m_survey.firstTime && precisionOf(time.milliseconds) == precisionOf(*m_survey.firstTime)) {
        const std::int64_t since = time.milliseconds - *m_survey.firstTime;
        const QString hours = QString::number(std::abs(since) / 3'600'000);
        return QString((since < 0 ? u'-' : u'+') + hours + u':' + spelled(std::abs(since), seconds)).toStdString();
    }
    const bool needsDay = precisionOf(time.milliseconds) > 0
        && (m_survey.duration >= Day || std::abs(time.milliseconds - m_survey.firstTime.value_or(0)) >= Day);
    return spelled(time.milliseconds + time.zone, (needsDay ? u"MM-dd HH:"_s : u"HH:"_s) + seconds).toStdString();
}

std::vector<RowPlan::Cut> RowPlan::cutsIn(std::string_view text, const LineDecoder& decoder) const
{
    std::vector<Cut> cuts;
    const LineHead head = isCompact() ? headOf(text, decoder) : LineHead();
    for (const ByteSpan span : head.words) {
        const std::string_view word = trimmed(text.substr(span.begin, span.end - span.begin));
        // A separator goes only with the word before it.
        const bool followsCut = span.begin == (cuts.empty() ? 0 : cuts.back().span.end);
        if (m_survey.repeatedWords.contains(word) && (followsCut || !isPunctuation(word)))
            cuts.push_back({span, {}});
    }
    if (head.time.size > 0) {
        const std::size_t begin = head.timeSpan.begin;
        if (begin < head.prefixSize)
            shortenLead(cuts, text, begin);
        // glog's level stands right before its date.
        const std::string shorter = (begin > 0 && isLetter(text[begin - 1]) ? " " : "") + shortTime(head.time);
        if (m_relativeTimes || shorter.size() < head.time.size)
            cuts.push_back({head.timeSpan, shorter});
    }
    std::ranges::sort(cuts, {}, [](const Cut& cut) { return cut.span.begin; });
    return cuts;
}

} // namespace tracefold
