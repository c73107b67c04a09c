// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/findingwriter.h"

#include "core/sourcemap.h"
#include "core/text.h"
#include "engine/explain/observations.h"
#include "engine/explain/statement.h"
#include "engine/model/fingerprint.h"
#include "engine/model/history.h"
#include "engine/model/phrases.h"
#include "engine/model/ranks.h"
#include "widgets/panels/knownissuepart.h"
#include "widgets/panels/sidepanel.h"

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// What is shown of each part at first, so that the best known issue is in sight in a window of 1280 × 720.
constexpr qsizetype HeadlineLength = 150;
constexpr qsizetype NameLength = 48;
constexpr qsizetype LongTypeLength = 26;
constexpr qsizetype FewDetails = 3;
constexpr qsizetype FunctionLength = 32;
constexpr qsizetype DetailLength = 100;
constexpr qsizetype MaxDetailLength = 1000;
constexpr std::size_t FewCircumstances = 2;

/// The end of a long name says most.
QString functionOf(const Frame& frame)
{
    const QString name = toQString(withoutParameters(frame.function));
    return name.size() > FunctionLength ? u'…' + name.right(FunctionLength) : name;
}

} // namespace

FindingWriter::FindingWriter(const PanelWriter& writer, const Finding& finding)
    : PanelWriter(writer)
    , m_finding(finding)
    , m_diagnosis(snapshot().analysis->diagnosis)
    , m_key(keyOf(finding))
{
    for (std::size_t rank = 0; rank < m_diagnosis.failures.size(); ++rank) {
        if (&m_diagnosis.failures[rank] == &finding)
            m_rank = rank;
    }
}

Tone FindingWriter::tone() const
{
    if (!m_rank)
        return Tone::Muted;
    return m_rank == 0U && m_finding.confidence == Confidence::Guess && !m_diagnosis.chosenByUser ? Tone::Warning
                                                                                                  : Tone::Error;
}

QString FindingWriter::kind() const
{
    const QString title = titleOf(m_finding);
    const bool isLongName = title == m_finding.type && title.size() > LongTypeLength;
    return shortened(isLongName ? toQString(shortType(title.toStdString())) : title, ShortText);
}

QString FindingWriter::summary() const
{
    return shortened(m_finding.message.isEmpty() ? titleOf(m_finding) : gistOf(m_finding).lead, ShortText);
}

std::vector<Claim> FindingWriter::observations() const
{
    std::vector<Claim> list = m_finding.observations;
    if (const std::optional<Hook> hook = hasPlaces() ? hookOf(m_finding) : std::nullopt)
        std::erase(list, hook->claim);
    return list;
}

void FindingWriter::card() const
{
    page().card(tone(), tone(), PanelPage::Near, [&] {
        page().iconParagraph(tone() == Tone::Warning ? u"question"_s : u"error"_s);
        page().text(kind(), m_finding.message.isEmpty() ? Ink::Title : Ink::Strong, tone());
        page().text(u"   "_s);
        standing();
        links(message());
        const std::size_t others = m_diagnosis.failures.size() - 1 - m_diagnosis.alternatives();
        if (m_rank == 0U && others > 0) {
            page().separator();
            shortLink(others == 1 ? tr("1 more failure") : tr("%1 more failures").arg(others),
                      [panel = &panel(), next = m_diagnosis.alternatives() + 1] { panel->showFailure(next); });
        }
        doubts();
    });
    if (const std::vector<Claim> noticed = observations(); !noticed.empty()) {
        page().iconParagraph(u"information"_s, PanelPage::Near);
        claim(noticed.front(), LongText);
    }
}

void FindingWriter::standing() const
{
    if (m_rank > 0U) {
        page().badge(tr("Failure %1 of %2").arg(m_rank.value_or(0) + 1).arg(m_diagnosis.failures.size()), Tone::Muted);
    } else if (m_diagnosis.chosenByUser) {
        page().badge(tr("Chosen by you"), Tone::Information).text(u"  "_s);
        shortLink(tr("Undo"), [panel = &panel()] { emit panel->causeResetRequested(); });
    } else {
        page().badge(confidenceText(m_finding.confidence),
                     m_finding.confidence == Confidence::High ? Tone::Muted : Tone::Warning);
    }
}

void FindingWriter::doubts() const
{
    if (tone() == Tone::Warning)
        page()
            .paragraph(PanelPage::Near)
            .text(tr("This may not be the cause: check the lines around it."), Ink::Plain, Tone::Warning);
}

void FindingWriter::novelty() const
{
    const Novelty novelty = m_finding.history ? m_finding.history->novelty : Novelty::Steady;
    if (novelty != Novelty::Steady)
        page().text(u"   "_s).badge(noveltyText(novelty),
                                    novelty == Novelty::New && m_rank ? Tone::Error : Tone::Warning);
}

bool FindingWriter::message() const
{
    const bool all = panel().isOpen(m_key + "message"_L1);
    const Gist gist = gistOf(m_finding);
    const QStringList& details = gist.details;
    const qsizetype restRoom = std::max<qsizetype>(LongText - gist.lead.size(), 0);
    const bool cut = gist.lead.size() > HeadlineLength || gist.rest.size() > restRoom;
    // A long message leaves no room for details.
    const qsizetype few = cut || !gist.rest.isEmpty() ? 0 : details.size() > FewDetails ? FewDetails - 1 : FewDetails;
    if (!gist.lead.isEmpty()) {
        const bool whole = all && gist.lead.size() > HeadlineLength;
        page()
            .paragraph(PanelPage::Near)
            .text(whole ? gist.lead : shortened(gist.lead, HeadlineLength), whole ? Ink::Strong : Ink::Title);
    }
    if (!gist.rest.isEmpty() && (all || gist.lead.size() <= HeadlineLength))
        page().paragraph().text(all ? gist.rest : shortened(gist.rest, restRoom));
    PanelPage::Gap gap = PanelPage::Near;
    for (const QString& line : all ? details : details.mid(0, few))
        page()
            .paragraph(std::exchange(gap, PanelPage::Tight))
            .text(shortened(line, all ? MaxDetailLength : DetailLength), Ink::Code, Tone::Muted);
    const auto isLong = [](const QString& line) { return line.size() > DetailLength; };
    return cut || details.size() > few || std::ranges::any_of(details, isLong);
}

void FindingWriter::links(bool hasMoreMessage) const
{
    page().paragraph(PanelPage::Near);
    lineLink(m_finding.line);
    if (const SourcePlace place = placeOf(snapshot().source, m_finding.line)) {
        page().separator();
        lineLink(m_finding.line,
                 u"%1:%2"_s.arg(place.file->name.right(NameLength), QString::number(oneBased(place.line))));
    }
    if (const qsizetype streams = m_finding.streams.size(); streams > (snapshot().source.map ? 1 : 0)) {
        const QString first = shortened(m_finding.streams.front(), NameLength);
        page().separator();
        if (rankOf(first.toStdString()))
            lineLink(m_finding.firstLine, shortened(describeStreams(m_finding.streams), NameLength));
        else
            lineLink(m_finding.firstLine,
                     streams == 1 ? first : tr("%1 first of %2").arg(first, QString::number(streams)));
    }
    if (m_finding.count > 1) {
        page().separator();
        lineLink(m_finding.lastLine, tr("last of %L1").arg(m_finding.count));
    }
    if (m_finding.history && (m_finding.count > 1 || m_diagnosis.service)) {
        page().separator();
        shortLink(tr("Show only these"), [panel = &panel(), fingerprint = m_finding.fingerprint, text = summary()] {
            emit panel->errorFilterRequested(fingerprint, text);
        });
    }
    if (hasMoreMessage) {
        page().separator();
        toggleLink(m_key + "message"_L1, tr("Whole message"));
    }
}

void FindingWriter::times() const
{
    page()
        .paragraph(PanelPage::Tight)
        .text(m_finding.count == 1 ? tr("Once") : tr("%L1 times").arg(m_finding.count), Ink::Strong, Tone::Muted);
    if (const QString period = m_finding.history ? periodText(*m_finding.history) : QString(); !period.isEmpty())
        page().separator().text(period, Ink::Muted);
}

void FindingWriter::places() const
{
    if (!m_finding.userFrame)
        return;
    frame(tr("Your code"), *m_finding.userFrame);
    if (const std::optional<Hook> hook = hookOf(m_finding))
        frame(tr("Also look at"), hook->frame, hook->claim.text);
}

void FindingWriter::frame(const QString& label, const Frame& frame, const QString& remark) const
{
    // "<stdin>" and "<string>" are not files.
    const bool isFile = !frame.file.empty() && !frame.file.starts_with('<');
    const bool typed = frame.file.starts_with('<') && !frame.code.empty();
    page().paragraph(PanelPage::Near).text(label + u"  "_s, Ink::Strong);
    lineLink(frame.lines.empty() ? m_finding.line : frame.lines.begin,
             typed ? QString() : shortened(placeOf(frame), ShortText));
    if (isFile) {
        const QString file = toQString(frame.file);
        if (!frame.function.empty())
            page().text(u' ' + tr("in %1").arg(functionOf(frame)), Ink::Muted);
        page().separator();
        shortLink(
            tr("Open"), [panel = &panel(), file, line = frame.line] { emit panel->sourceRequested(file, line); },
            shortened(file, 2 * LongText));
    }
    if (!frame.code.empty()) {
        page().card(Tone::Muted, {}, PanelPage::Near,
                    [&] { page().paragraph().text(shortened(toQString(frame.code), ShortText), Ink::Code); });
    }
    if (!remark.isEmpty())
        page().paragraph(PanelPage::Near).text(shortened(remark, LongText), Ink::Muted);
}

void FindingWriter::evidence() const
{
    if (const std::vector<Claim> noticed = observations(); !noticed.empty())
        claims(m_key + "noticed"_L1, tr("Also noticed"), {noticed.begin() + 1, noticed.end()}, true);
    claims(m_key + "effects"_L1, tr("What came of it"), m_finding.effects, false);
    claims(m_key + "reasons"_L1, tr("Why this line"), m_finding.reasons, false);
}

void FindingWriter::row() const
{
    const auto show = [panel = &panel(), rank = m_rank.value_or(0)] { panel->showFailure(rank); };
    page().paragraph(PanelPage::Near);
    if (!m_finding.type.isEmpty() && !m_finding.message.isEmpty())
        page().link(kind() + u"  "_s + summary(), show);
    else
        page().link(summary(), show);
    page().text(u"  "_s + tr("line %1").arg(oneBased(m_finding.line)).replace(u' ', QChar::Nbsp), Ink::Muted);
    if (m_finding.count > 1)
        page().text(u"\u00a0×%L1"_s.arg(m_finding.count), Ink::Muted);
    if (!m_finding.observations.empty())
        page().paragraph().text(shortened(m_finding.observations.front().text, ShortText), Ink::Muted);
}

void FindingWriter::entry(bool openAtFirst) const
{
    const bool open = panel().isOpen(m_key, openAtFirst);
    const auto toggle = [panel = &panel(), key = m_key, open, rank = m_rank, line = m_finding.line] {
        if (rank)
            panel->selectFailure(open ? 0 : *rank);
        panel->setOpen(key, !open);
        if (!open)
            emit panel->lineRequested(line);
    };
    page().card({}, m_rank ? std::optional(tone()) : std::nullopt, PanelPage::Near, [&] {
        page().trendParagraph(m_finding.history ? m_finding.history->trend : std::vector<std::int64_t>(), tone());
        page().nameLink(m_key).link(marker(open) + kind(), toggle, Ink::Strong, {}, tone());
        novelty();
        if (m_rank == 0U) {
            page().text(u"   "_s);
            standing();
        }
        if (open) {
            openEntry();
            return;
        }
        if (!m_finding.message.isEmpty())
            page().paragraph().link(summary(), toggle, Ink::Strong);
        times();
        if (!m_finding.knownIssues.empty())
            page().separator().text(tr("Known issue").replace(u' ', QChar::Nbsp), Ink::Muted);
    });
}

void FindingWriter::openEntry() const
{
    const bool hasMoreMessage = message();
    times();
    links(hasMoreMessage);
    doubts();
    writeRemembered(*this, m_finding);
    circumstances();
    places();
    if (!m_finding.knownIssues.empty())
        label(tr("What to do"));
    writeKnownIssues(*this, m_finding, !m_diagnosis.service || m_rank != 0U);

    std::vector<Claim> more = observations();
    for (const std::vector<Claim>* list : {&m_finding.effects, &m_finding.reasons})
        more.insert(more.end(), list->begin(), list->end());
    if (more.empty())
        return;
    page().paragraph(PanelPage::Near);
    if (!disclosure(m_key + "evidence"_L1, tr("What the log shows"), false))
        return;
    for (const Claim& each : more) {
        page().bullet();
        claim(each);
    }
}

void FindingWriter::circumstances() const
{
    if (!m_finding.history)
        return;
    const History& history = *m_finding.history;
    someOf(m_key + "before"_L1, history.before.size(), FewCircumstances, [&](std::size_t index) {
        page().fact(index == 0 ? tr("Change") : QString());
        claim(history.before[index], LongText);
    });
    someOf(m_key + "common"_L1, history.inCommon.size(), FewCircumstances, [&](std::size_t index) {
        page().fact(index == 0 ? tr("In common") : QString());
        sharedValue(history.inCommon[index]);
    });
}

void FindingWriter::sharedValue(const SharedValue& shared) const
{
    page().link(
        shortened(shared.field, NameLength) + u'=' + shortened(shared.value, NameLength),
        [panel = &panel(), shared] { emit panel->valueFilterRequested(shared.field, shared.value); }, Ink::Code,
        tr("Show only the records with this value"));
    page().text(u"  "_s
                    + tr("%1% of these, %2% of others")
                          .arg(qRound(100 * shared.share))
                          .arg(qRound(100 * shared.shareOfOthers))
                          .replace(u' ', QChar::Nbsp),
                Ink::Muted);
}

} // namespace tracefold
