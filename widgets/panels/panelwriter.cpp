// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/panelwriter.h"

#include "widgets/panels/sidepanel.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::size_t MaxListed = 200;
constexpr std::size_t MaxLineLinks = 3;
constexpr std::size_t FewClaims = 4;

} // namespace

PanelWriter::PanelWriter(SidePanel& panel, PanelPage& page)
    : m_panel(panel)
    , m_page(page)
{
}

const Snapshot& PanelWriter::snapshot() const
{
    return m_panel.snapshot();
}

void PanelWriter::label(const QString& text) const
{
    m_page.paragraph(PanelPage::Apart).text(text, Ink::Label);
}

QString PanelWriter::marker(bool open)
{
    return open ? u"▾\u00a0"_s : u"▸\u00a0"_s;
}

bool PanelWriter::disclosure(const QString& key, const QString& text, bool openAtFirst, Ink ink,
                             std::optional<Tone> tone) const
{
    const bool open = m_panel.isOpen(key, openAtFirst);
    m_page.nameLink(key).link(
        marker(open) + text, [panel = &m_panel, key, open] { panel->setOpen(key, !open); }, ink, {}, tone);
    return open;
}

bool PanelWriter::section(const QString& key, const QString& title, std::size_t count, bool openAtFirst) const
{
    m_page.ruledParagraph();
    const bool open = disclosure(key, title, openAtFirst);
    if (count > 0)
        m_page.text(u"  %L1"_s.arg(count), Ink::Muted);
    return open;
}

void PanelWriter::someOf(const QString& key, std::size_t count, std::size_t few,
                         const std::function<void(std::size_t)>& write) const
{
    // A link to one more takes as much room as that one.
    const bool many = count > few + 1;
    const std::size_t shown = std::min(count, many && !m_panel.isOpen(key) ? few : MaxListed);
    for (std::size_t index = 0; index < shown; ++index)
        write(index);
    if (!many)
        return;
    m_page.paragraph(PanelPage::Near);
    if (shown == MaxListed && count > shown)
        m_page.text(tr("%1 more are not listed.").arg(count - shown) + u' ', Ink::Muted);
    toggleLink(key, tr("Show %1 more").arg(count - few));
}

void PanelWriter::prose(const QString& key, const QString& text, qsizetype few) const
{
    // Run `pip install rich`      or a block between lines of three backticks
    static const QRegularExpression code(uR"((?|```\w*\n([^`]+?)\n?```|`([^`\n]+)`))"_s);
    // A command or a setting, as opposed to a name.
    static const QRegularExpression worthCopying(uR"([\s=])"_s);
    const auto copy = [panel = &m_panel](const QString& command) { emit panel->copyRequested(command); };
    const bool isLong = text.size() > few + few / 4;
    const qsizetype room = isLong && !m_panel.isOpen(key) ? few : MaxText;
    qsizetype done = 0;
    // Code is never cut, since half a command would be copied.
    for (const QRegularExpressionMatch& match : code.globalMatch(text.left(MaxText))) {
        if (match.capturedStart() >= room)
            break;
        m_page.text(text.sliced(done, match.capturedStart() - done));
        if (match.captured(1).contains(worthCopying))
            m_page.code(match.captured(1), copy);
        else
            m_page.code(match.captured(1));
        done = match.capturedEnd();
    }
    m_page.text(shortened(text.sliced(done), std::max<qsizetype>(room - done, 1)));
    if (!isLong)
        return;
    m_page.text(u" "_s);
    toggleLink(key, tr("Show more"));
}

void PanelWriter::toggleLink(const QString& key, const QString& closedText) const
{
    const bool open = m_panel.isOpen(key);
    m_page.nameLink(key);
    shortLink(open ? tr("Show less") : closedText, [panel = &m_panel, key, open] { panel->setOpen(key, !open); });
}

void PanelWriter::shortLink(const QString& text, PanelPage::Action action, const QString& toolTip) const
{
    m_page.link(QString(text).replace(u' ', QChar::Nbsp), std::move(action), Ink::Plain, toolTip);
}

void PanelWriter::lineLink(LineNumber line, const QString& text) const
{
    // A provisional diagnosis may come before the lines have been counted.
    if (line < LineNumber()) {
        m_page.text(text.isEmpty() ? tr("near the end") : text, Ink::Muted);
        return;
    }
    const QString number = QString::number(oneBased(line));
    shortLink(
        text.isEmpty() ? tr("line %1").arg(number) : text,
        [panel = &m_panel, line] { emit panel->lineRequested(line); }, tr("Go to line %1").arg(number));
}

void PanelWriter::claim(const Claim& claim, qsizetype length) const
{
    m_page.text(shortened(claim.text, length));
    for (std::size_t index = 0; index < std::min(claim.lines.size(), MaxLineLinks); ++index) {
        const LineNumber line = claim.lines[index];
        const QString number = QString::number(oneBased(line));
        const QString first = claim.lines.size() == 1 ? tr("line %1") : tr("lines %1");
        m_page.text(index == 0 ? u"  "_s : u", "_s, Ink::Muted);
        lineLink(line, index == 0 ? first.arg(number) : number);
    }
    if (claim.lines.size() > MaxLineLinks)
        m_page.text(u"…"_s, Ink::Muted);
}

void PanelWriter::claims(const QString& key, const QString& title, const std::vector<Claim>& list,
                         bool openAtFirst) const
{
    if (list.empty() || !section(key, title, list.size(), openAtFirst))
        return;
    someOf(key + " all"_L1, list.size(), FewClaims, [&](std::size_t index) {
        m_page.bullet();
        claim(list[index]);
    });
}

QString keyOf(const Finding& finding)
{
    return (finding.fingerprint.isEmpty() ? QString::number(finding.line.value) : finding.fingerprint) + u'\n';
}

} // namespace tracefold
