// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/cardwriter.h"

#include "engine/export/report/reporttext.h"
#include "engine/model/phrases.h"
#include "engine/model/weblink.h"

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::size_t MaxAddressBytes = 1000;

} // namespace

CardWriter::CardWriter(const SectionLimits& limits, const Diagnosis& diagnosis)
    : m_limits(limits)
{
    if (!diagnosis.failures.empty())
        m_cause = diagnosis.failures.front().line;
}

void CardWriter::startCard(Card::Tone tone, NoteColor color)
{
    m_cards.push_back({tone, color, {}});
}

void CardWriter::start(Kind kind)
{
    if (m_cards.empty())
        startCard(Card::Tone::None);
    m_cards.back().blocks.push_back({kind, {}});
}

void CardWriter::append(const QString& text, Style style, std::optional<LineNumber> line)
{
    Block& block = m_cards.back().blocks.back();
    const bool isProse = style == Style::Plain || style == Style::WithCodeAndLinks;
    const bool hasLines = block.kind == Kind::Code || (block.kind == Kind::Text && isProse)
        || (block.kind != Kind::Title && style == Style::WithCode);
    const std::size_t maxBytes = block.kind == Kind::Title ? MaxLabelBytes : m_limits.textBytes;
    if (!text.isEmpty())
        block.spans.push_back(
            {reportText(text.toStdString(), maxBytes, hasLines ? Newlines::Keep : Newlines::Flatten), style, line});
}

void CardWriter::add(Kind kind, const QString& text, Style style)
{
    if (text.trimmed().isEmpty())
        return;
    start(kind);
    append(text, style);
}

void CardWriter::addPlot(std::string svg, const QString& axisStart, const QString& axisEnd)
{
    add(Kind::Plot, axisStart, Style::Muted);
    append(axisEnd, Style::Muted);
    m_cards.back().blocks.back().svg = std::move(svg);
}

void CardWriter::aside(const QString& text, std::optional<LineNumber> line)
{
    if (text.isEmpty())
        return;
    append(u" · "_s, Style::Muted);
    append(text, Style::Muted, line);
}

void CardWriter::cite(LineNumber line)
{
    aside(tr("line %1").arg(oneBased(line)), line);
}

void CardWriter::addLink(const IssueLink& link)
{
    if (!isWebLink(link.address)) {
        add(Kind::Text, link.address, Style::Muted);
        return;
    }
    const QUrl url(link.address);
    const QString title = link.title.trimmed().isEmpty() ? pageTitleFrom(url) : link.title;
    start(Kind::Text);
    m_cards.back().blocks.back().spans.push_back(
        {.text = reportText(captionOf({.title = title, .isOpenPage = link.isOpenPage}).toStdString(), MaxLabelBytes),
         .style = Style::Link,
         .address = reportText(link.address.toStdString(), MaxAddressBytes)});
    aside(url.host(QUrl::EncodeUnicode));
}

void CardWriter::claim(Kind kind, const Claim& claim, const QString& label)
{
    if (claim.text.isEmpty())
        return;
    start(kind);
    if (!label.isEmpty()) {
        append(label, Style::Strong);
        append(u" "_s);
    }
    append(claim.text);
    for (const LineNumber line : std::span(claim.lines).first(std::min(claim.lines.size(), MaxLinesCited))) {
        if (line != m_cause)
            cite(line);
    }
}

void CardWriter::claims(const QString& label, const std::vector<Claim>& list)
{
    if (!list.empty())
        add(Kind::Label, label);
    each(list, m_limits.items, [this](const Claim& item) { claim(Kind::Item, item); });
}

void CardWriter::addLeftOut(std::size_t count)
{
    startCard(Card::Tone::None);
    add(Kind::Text, tr("And %L1 more, left out for size.").arg(count), Style::Muted);
}

} // namespace tracefold
