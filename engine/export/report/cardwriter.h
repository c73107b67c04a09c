// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/export/report/report.h"
#include "engine/model/diagnosis.h"

#include <QCoreApplication>

#include <span>

namespace tracefold {

struct SectionLimits
{
    /// The length of a list of claims, findings or replies.
    std::size_t items = 0;
    std::size_t notes = 0;
    std::size_t textBytes = 0;
};

/// Puts together the cards of one section, cutting texts and lists to the limits. The classes that word the sections
/// derive from it.
class CardWriter
{
    Q_DECLARE_TR_FUNCTIONS(CardWriter)

public:
    [[nodiscard]] std::vector<Card> takeCards() { return std::move(m_cards); }

protected:
    using Kind = Block::Kind;
    using Style = Span::Style;

    static constexpr std::size_t MaxLinesCited = 3;
    static constexpr std::size_t MaxLabelBytes = 300;

    /// The diagnosis is what every claim is about, so claims do not cite the line of \a diagnosis.
    CardWriter(const SectionLimits& limits, const Diagnosis& diagnosis);

    [[nodiscard]] const SectionLimits& limits() const { return m_limits; }

    void startCard(Card::Tone tone, NoteColor color = {});
    void start(Kind kind);
    /// Adds to the last block.
    void append(const QString& text, Style style = Style::Plain, std::optional<LineNumber> line = {});
    /// Starts a block with \a text, unless that is blank.
    void add(Kind kind, const QString& text, Style style = Style::Plain);
    void addPlot(std::string svg, const QString& axisStart, const QString& axisEnd);
    /// One of the small facts that follow a title.
    void aside(const QString& text, std::optional<LineNumber> line = {});
    void cite(LineNumber line);
    /// A paragraph with the title of \a link, and where it leads.
    void addLink(const IssueLink& link);
    void claim(Kind kind, const Claim& claim, const QString& label = {});
    void claims(const QString& label, const std::vector<Claim>& list);

    template <typename List, typename Write>
    void each(const List& list, std::size_t limit, const Write& writeOne)
    {
        for (const auto& item : std::span(list).first(std::min(list.size(), limit)))
            writeOne(item);
        if (list.size() > limit)
            addLeftOut(list.size() - limit);
    }

private:
    void addLeftOut(std::size_t count);

    SectionLimits m_limits;
    std::optional<LineNumber> m_cause;
    std::vector<Card> m_cards;
};

} // namespace tracefold
