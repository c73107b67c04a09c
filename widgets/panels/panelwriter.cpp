// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/panelwriter.h"

#include "widgets/panels/sidepanel.h"

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// Laying out more than this takes long enough to be felt; the log has the rest.
constexpr qsizetype MaxText = 4000;
constexpr qsizetype MaxClaim = 400;
constexpr std::size_t MaxListed = 200;
constexpr std::size_t MaxLineLinks = 3;

} // namespace

PanelWriter::PanelWriter(SidePanel& panel)
    : m_panel(panel)
    , m_page(panel)
{
}

PanelPage& PanelWriter::heading(const QString& text)
{
    return m_page.paragraph(PanelPage::Apart).text(text, Ink::Strong);
}

bool PanelWriter::foldingHeading(const QString& key, const QString& text, bool openAtFirst, PanelPage::Gap gap)
{
    const bool open = m_panel.isToggled(key) != openAtFirst;
    m_page.paragraph(gap).link(
        text + (open ? u"\u00a0▾"_s : u"\u00a0▸"_s), [panel = &m_panel, key] { panel->toggle(key); }, Ink::Strong);
    return open;
}

void PanelWriter::someOf(const QString& key, std::size_t count, std::size_t few,
                         const std::function<void(std::size_t)>& write)
{
    // A link to one more takes as much room as that one.
    const bool many = count > few + 1;
    const std::size_t shown = std::min(count, many && !m_panel.isToggled(key) ? few : MaxListed);
    for (std::size_t index = 0; index < shown; ++index)
        write(index);
    if (!many)
        return;
    m_page.paragraph();
    if (shown == MaxListed && count > shown)
        m_page.text(tr("%1 more are not listed.").arg(count - shown) + u' ', Ink::Muted);
    toggleLink(key, tr("Show %1 more").arg(count - few));
}

void PanelWriter::longText(const QString& key, const QString& text, qsizetype few)
{
    m_page.text(shortened(text, m_panel.isToggled(key) ? MaxText : few));
    if (text.size() <= few)
        return;
    m_page.text(u" "_s);
    toggleLink(key, tr("Show more"));
}

void PanelWriter::toggleLink(const QString& key, const QString& closedText)
{
    QString text = m_panel.isToggled(key) ? tr("Show less") : closedText;
    m_page.link(text.replace(u' ', QChar::Nbsp), [panel = &m_panel, key] { panel->toggle(key); });
}

void PanelWriter::lineLink(LineNumber line, const QString& text)
{
    const QString number = QString::number(oneBased(line));
    m_page.link(
        text.isEmpty() ? tr("line %1").arg(number).replace(u' ', QChar::Nbsp) : text,
        [panel = &m_panel, line] { emit panel->lineRequested(line); }, Ink::Plain, tr("Go to line %1").arg(number));
}

void PanelWriter::claim(const Claim& claim)
{
    m_page.text(shortened(claim.text, MaxClaim));
    for (std::size_t index = 0; index < std::min(claim.lines.size(), MaxLineLinks); ++index) {
        const LineNumber line = claim.lines[index];
        const QString number = QString::number(oneBased(line));
        const QString first = claim.lines.size() == 1 ? tr("line %1") : tr("lines %1");
        m_page.text(index == 0 ? u"  "_s : u", "_s, Ink::Muted);
        lineLink(line, index == 0 ? first.arg(number).replace(u' ', QChar::Nbsp) : number);
    }
    if (claim.lines.size() > MaxLineLinks)
        m_page.text(u"…"_s, Ink::Muted);
}

} // namespace tracefold
