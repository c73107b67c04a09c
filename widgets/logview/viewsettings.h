// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/columns/formatchoices.h"
#include "engine/view/filter.h"

#include <QJsonObject>
#include <QMap>
#include <QObject>

namespace tracefold {

/// A word or pattern that is coloured wherever it occurs.
struct Highlight
{
    static constexpr int Colors = 6;

    Query query;
    int color = 0;

    friend bool operator==(const Highlight&, const Highlight&) = default;
};

/// What decides how a line is drawn.
struct Appearance
{
    static constexpr int MinZoom = -5;
    static constexpr int MaxZoom = 20;

    bool wrap = false;
    /// Points added to the font's size.
    int zoom = 0;
    bool readableJson = true;
    std::vector<Highlight> highlights;
    /// Times count from the log's first.
    bool relativeTimes = false;
    /// By the name of the format.
    QMap<QString, FormatChoices> formats;

    friend bool operator==(const Appearance&, const Appearance&) = default;
};

/// The reader's choices that all logs share, and their stored form.
class ViewSettings : public QObject
{
    Q_OBJECT

public:
    /// What is missing from \a stored, or makes no sense, takes its default.
    explicit ViewSettings(const QJsonObject& stored = {}, QObject* parent = nullptr);

    [[nodiscard]] QJsonObject toJson() const;
    /// Takes the values of \a shared. From then on, a change to either is made to both.
    void linkTo(ViewSettings& shared);

    [[nodiscard]] const Appearance& appearance() const { return m_appearance; }
    void setAppearance(Appearance appearance);
    void setZoom(int zoom);
    void setChoices(const QString& format, const FormatChoices& choices);
    /// Adds a highlight in the colour that is used least, or removes the one that \a query has.
    void toggleHighlight(const Query& query);

    /// The latest first.
    [[nodiscard]] const QList<Query>& history() const { return m_history; }
    void remember(const Query& query);
    void clearHistory();

    [[nodiscard]] const QMap<QString, Filter>& filterSets() const { return m_filterSets; }
    void saveFilterSet(const QString& name, const Filter& filter);
    void removeFilterSet(const QString& name);

signals:
    void changed();

private:
    void assign(const ViewSettings& other);

    Appearance m_appearance;
    QList<Query> m_history;
    QMap<QString, Filter> m_filterSets;
};

} // namespace tracefold
