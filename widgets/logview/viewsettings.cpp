// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/viewsettings.h"

#include "engine/view/filterjson.h"

#include <QJsonArray>

#include <array>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype MaxHistory = 30;

FormatChoices choicesFromJson(const QJsonObject& stored)
{
    FormatChoices choices;
    if (const QJsonValue compact = stored["compact"_L1]; compact.isBool())
        choices.compact = compact.toBool();
    const QJsonObject columns = stored["columns"_L1].toObject();
    for (auto column = columns.begin(); column != columns.end(); ++column)
        choices.columns.insert(column.key(), column->toBool());
    return choices;
}

QJsonObject choicesToJson(const FormatChoices& choices)
{
    QJsonObject columns;
    for (const auto& [name, shown] : choices.columns.asKeyValueRange())
        columns.insert(name, shown);
    QJsonObject stored{{u"columns"_s, columns}};
    if (choices.compact)
        stored.insert("compact"_L1, *choices.compact);
    return stored;
}

} // namespace

ViewSettings::ViewSettings(const QJsonObject& stored, QObject* parent)
    : QObject(parent)
{
    m_appearance.wrap = stored["wrap"_L1].toBool(m_appearance.wrap);
    m_appearance.zoom = std::clamp(stored["zoom"_L1].toInt(), Appearance::MinZoom, Appearance::MaxZoom);
    m_appearance.readableJson = stored["readable_json"_L1].toBool(m_appearance.readableJson);
    m_appearance.relativeTimes = stored["relative_times"_L1].toBool();
    const QJsonObject formats = stored["formats"_L1].toObject();
    for (auto format = formats.begin(); format != formats.end(); ++format)
        m_appearance.formats.insert(format.key(), choicesFromJson(format->toObject()));
    for (const QJsonValue entry : stored["highlights"_L1].toArray()) {
        const int color = std::clamp(entry["color"_L1].toInt(), 0, Highlight::Colors - 1);
        if (const Query query = queryFromJson(entry.toObject()); !query.text.isEmpty())
            m_appearance.highlights.push_back({query, color});
    }
    for (const QJsonValue entry : stored["history"_L1].toArray()) {
        if (const Query query = queryFromJson(entry.toObject()); !query.text.isEmpty())
            m_history.append(query);
    }
    const QJsonObject sets = stored["filter_sets"_L1].toObject();
    for (auto set = sets.begin(); set != sets.end(); ++set)
        m_filterSets.insert(set.key(), filterFromJson(set->toObject()));
}

QJsonObject ViewSettings::toJson() const
{
    QJsonArray highlights;
    for (const Highlight& highlight : m_appearance.highlights) {
        QJsonObject entry = queryToJson(highlight.query);
        entry.insert("color"_L1, highlight.color);
        highlights.append(entry);
    }
    QJsonArray history;
    for (const Query& query : m_history)
        history.append(queryToJson(query));
    QJsonObject sets;
    for (const auto& [name, filter] : m_filterSets.asKeyValueRange())
        sets.insert(name, filterToJson(filter));
    QJsonObject formats;
    for (const auto& [name, choices] : m_appearance.formats.asKeyValueRange())
        formats.insert(name, choicesToJson(choices));
    return {{u"wrap"_s, m_appearance.wrap},
            {u"zoom"_s, m_appearance.zoom},
            {u"readable_json"_s, m_appearance.readableJson},
            {u"highlights"_s, highlights},
            {u"history"_s, history},
            {u"filter_sets"_s, sets},
            {u"relative_times"_s, m_appearance.relativeTimes},
            {u"formats"_s, formats}};
}

void ViewSettings::linkTo(ViewSettings& shared)
{
    assign(shared);
    connect(&shared, &ViewSettings::changed, this, [this, &shared] { assign(shared); });
    connect(this, &ViewSettings::changed, &shared, [this, &shared] { shared.assign(*this); });
}

void ViewSettings::assign(const ViewSettings& other)
{
    if (m_appearance == other.m_appearance && m_history == other.m_history && m_filterSets == other.m_filterSets)
        return;
    m_appearance = other.m_appearance;
    m_history = other.m_history;
    m_filterSets = other.m_filterSets;
    emit changed();
}

void ViewSettings::setAppearance(Appearance appearance)
{
    if (appearance == m_appearance)
        return;
    m_appearance = std::move(appearance);
    emit changed();
}

void ViewSettings::setZoom(int zoom)
{
    Appearance appearance = m_appearance;
    appearance.zoom = std::clamp(zoom, Appearance::MinZoom, Appearance::MaxZoom);
    setAppearance(appearance);
}

void ViewSettings::setChoices(const QString& format, const FormatChoices& choices)
{
    Appearance appearance = m_appearance;
    if (choices == FormatChoices())
        appearance.formats.remove(format);
    else
        appearance.formats.insert(format, choices);
    setAppearance(appearance);
}

void ViewSettings::toggleHighlight(const Query& query)
{
    std::vector<Highlight>& highlights = m_appearance.highlights;
    if (std::erase_if(highlights, [&query](const Highlight& own) { return own.query == query; }) == 0) {
        std::array<int, Highlight::Colors> uses{};
        for (const Highlight& highlight : highlights)
            ++uses[highlight.color];
        highlights.push_back({query, static_cast<int>(std::ranges::min_element(uses) - uses.begin())});
    }
    emit changed();
}

void ViewSettings::remember(const Query& query)
{
    if (query.text.isEmpty() || m_history.value(0) == query)
        return;
    m_history.removeIf([&query](const Query& old) { return old.text == query.text; });
    m_history.prepend(query);
    m_history.resize(std::min(m_history.size(), MaxHistory));
    emit changed();
}

void ViewSettings::clearHistory()
{
    m_history.clear();
    emit changed();
}

void ViewSettings::saveFilterSet(const QString& name, const Filter& filter)
{
    m_filterSets.insert(name, filter);
    emit changed();
}

void ViewSettings::removeFilterSet(const QString& name)
{
    m_filterSets.remove(name);
    emit changed();
}

} // namespace tracefold

#include "moc_viewsettings.cpp"
