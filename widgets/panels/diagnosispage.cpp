// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/diagnosispage.h"

#include "core/commandstatus.h"
#include "core/text.h"
#include "engine/model/history.h"
#include "engine/model/joboverview.h"
#include "engine/model/phrases.h"
#include "engine/runs/runstatus.h"
#include "widgets/panels/findingwriter.h"
#include "widgets/panels/knownissuepart.h"
#include "widgets/panels/overviewpart.h"
#include "widgets/panels/sidepanel.h"

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::size_t FewStatements = 2;
constexpr std::size_t FewFindings = 3;
constexpr std::size_t FewReplies = 3;
constexpr std::size_t FewEntries = 10;

class DiagnosisWriter : public PanelWriter
{
    Q_DECLARE_TR_FUNCTIONS(DiagnosisWriter)

public:
    using PanelWriter::PanelWriter;

    void write() const;

private:
    void banner(Tone tone, const QString& icon, const QString& title, const PanelPage::Action& explain) const;
    void reading() const;
    void outcome() const;
    void failure(const Finding& finding) const;
    void where(const FindingWriter& finding) const;
    void otherFailures(const QString& key, std::size_t begin, std::size_t end) const;
    void service() const;
    [[nodiscard]] bool isAllSteady() const;
    [[nodiscard]] QString newErrorsText() const;
    void entries(const QString& key, const std::vector<Finding>& list, bool firstIsOpen) const;
    void survived(bool openAtFirst) const;
    void replies() const;
    [[nodiscard]] bool hasJob() const { return m_analysis.job && !m_analysis.job->statements.empty(); }
    void job() const;
    void passedOver() const;

    const Analysis& m_analysis = *snapshot().analysis;
    const Diagnosis& m_diagnosis = m_analysis.diagnosis;
    const RunStatus m_status
        = panel().isSettled() && lossOf(snapshot().metrics.get()) ? statusOf(snapshot()) : RunStatus();
};

void DiagnosisWriter::write() const
{
    reading();
    const Finding* finding = panel().shownFinding();
    if (m_diagnosis.service && (finding || panel().isSettled())) {
        service();
    } else if (finding) {
        failure(*finding);
    } else if (panel().isSettled()) {
        if (!lacksVerdict(snapshot()))
            outcome();
        if (hasJob() || !m_status.claims().empty()) {
            label(tr("How far it got"));
            job();
        }
        replies();
    } else {
        return;
    }
    if (finding && !m_diagnosis.service)
        survived(false);
    if (snapshot().reader.lineCount() > 0
        && section(u"overview"_s, tr("About this log"), 0, !finding || m_diagnosis.service))
        writeOverview(*this);
    if (!finding && !m_diagnosis.service)
        survived(true);
    passedOver();
    if (m_diagnosis.truncated)
        page().paragraph(PanelPage::Apart).text(tr("There were more errors than are listed here."), Ink::Muted);
}

void DiagnosisWriter::banner(Tone tone, const QString& icon, const QString& title,
                             const PanelPage::Action& explain) const
{
    page().card(tone, tone, PanelPage::Near, [&] {
        page().iconParagraph(icon).text(title, panel().shownFinding() ? Ink::Strong : Ink::Title, tone);
        page().paragraph(PanelPage::Near);
        explain();
    });
}

/// Says so if the page is not about the whole log.
void DiagnosisWriter::reading() const
{
    if (!snapshot().unread().isEmpty()) {
        banner(Tone::Warning, u"warning"_s, unreadTitle(snapshot()), [this] {
            page().text(snapshot().unread());
            const auto& command = snapshot().source.command;
            if (lacksVerdict(snapshot()) && !(command && command->wasCalledOff()))
                page().paragraph(PanelPage::Near).text(tr("The part that was not read may hold a failure."));
        });
    }
    if (panel().isSettled())
        return;
    const auto say = [this](const QString& text) { return [this, text] { page().text(text); }; };
    if (!panel().isWorking()) {
        banner(Tone::Warning, u"warning"_s, tr("Stopped before the end"),
               say(snapshot().provisional
                       ? tr("This is from the end of the log alone. Reload the log to read all of it.")
                       : tr("The rest may hold a failure. Reload the log to read all of it.")));
    } else if (snapshot().provisional) {
        banner(Tone::Information, u"history"_s, tr("From the end of the log; still reading"),
               say(tr("This may change once the rest has been read.")));
    } else if (panel().shownFinding()) {
        page().iconParagraph(u"history"_s).text(tr("Part of the log is still unread, so this may change."), Ink::Muted);
    } else {
        banner(Tone::Muted, u"history"_s, tr("Reading the log…"),
               say(tr("It is too early to say whether anything failed.")));
    }
}

void DiagnosisWriter::outcome() const
{
    const bool diverged = m_status.state == RunState::Diverged;
    const bool failed = m_diagnosis.outcome == Outcome::Failed;
    const auto [tone, icon] = failed ? std::pair(Tone::Error, u"error"_s)
        : diverged || m_diagnosis.service || m_diagnosis.outcome == Outcome::EndsInErrors
        ? std::pair(Tone::Warning, u"warning"_s)
        : m_diagnosis.outcome == Outcome::Succeeded ? std::pair(Tone::Success, u"success"_s)
                                                    : std::pair(Tone::Information, u"information"_s);
    banner(tone, icon, verdictText(snapshot(), m_status), [&] {
        const auto& source = snapshot().reader.source();
        if (m_diagnosis.service && m_diagnosis.outcome == Outcome::NoFailureFound)
            page().text(isAllSteady() ? tr("Nothing is new: no error has set in or become much more frequent.")
                                      : tr("What is new is too rare or too brief to be an incident."));
        else if (source && source->pending())
            page().text(tr("That is so far: the log is still being written."));
        else if (snapshot().reader.lineCount() == 0 && !failed)
            page().text(tr("The log is empty."));
        else if (!m_diagnosis.evidence.text.isEmpty())
            claim(m_diagnosis.evidence);
        else
            page().text(failed || m_diagnosis.service ? tr("No line says why.")
                                                      : tr("Nothing in the log shows a failure."));
    });
}

void DiagnosisWriter::failure(const Finding& finding) const
{
    const FindingWriter writer(*this, finding);
    const bool isDiagnosis = panel().shownFailure() == 0;
    if (!isDiagnosis)
        page().paragraph().link(tr("← Back to the diagnosis"), [panel = &panel()] { panel->showFailure(0); });
    writeRemembered(*this, finding);
    writer.card();
    const std::size_t alternatives = isDiagnosis ? m_diagnosis.alternatives() : 0;
    if (alternatives > 0) {
        label(tr("It could also be"));
        otherFailures(u"alternatives"_s, 0, alternatives);
    }
    where(writer);

    if (panel().isSettled() || !finding.knownIssues.empty())
        label(tr("What to do"));
    if (panel().isSettled() && finding.knownIssues.empty())
        page()
            .paragraph(PanelPage::Near)
            .text(tr("No known issue matches. Use the buttons below to search the web, and to remember the fix for "
                     "next time."),
                  Ink::Muted);
    writeKnownIssues(*this, finding, true);
    replies();

    const std::size_t others = m_diagnosis.failures.size() - 1;
    if (others > alternatives && section(u"failures"_s, tr("Other failures"), others - alternatives, true))
        otherFailures(u"all failures"_s, alternatives, others);
    writer.evidence();
}

void DiagnosisWriter::where(const FindingWriter& finding) const
{
    const Claim& step = m_diagnosis.failedStep;
    if (!finding.hasPlaces() && step.text.isEmpty() && !hasJob() && m_status.claims().empty())
        return;
    label(tr("Where"));
    finding.places();
    if (!step.text.isEmpty()) {
        page().paragraph(PanelPage::Near).text(tr("Failed step") + u"  "_s, Ink::Strong);
        claim(step, ShortText);
    }
    job();
}

/// Those from place \a begin up to place \a end among the failures that are not the one shown.
void DiagnosisWriter::otherFailures(const QString& key, std::size_t begin, std::size_t end) const
{
    someOf(key, end - begin, FewFindings, [&](std::size_t offset) {
        const std::size_t index = begin + offset;
        FindingWriter(*this, m_diagnosis.failures[index < panel().shownFailure() ? index : index + 1]).row();
    });
}

void DiagnosisWriter::service() const
{
    const std::vector<Finding>& steady = m_diagnosis.survived;
    if (!m_diagnosis.failures.empty()) {
        page().iconParagraph(u"error"_s, PanelPage::Near).text(newErrorsText(), Ink::Title, Tone::Error);
        entries(u"new"_s, m_diagnosis.failures, true);
    } else if (!lacksVerdict(snapshot())) {
        outcome();
    }
    if (steady.empty())
        return;
    label(survivedTitle(m_diagnosis));
    entries(u"steady"_s, steady, false);
}

bool DiagnosisWriter::isAllSteady() const
{
    return std::ranges::all_of(m_diagnosis.survived, [](const Finding& each) {
        return !each.history || each.history->novelty == Novelty::Steady;
    });
}

QString DiagnosisWriter::newErrorsText() const
{
    const auto count = [this](Novelty novelty) {
        return std::ranges::count_if(m_diagnosis.failures, [novelty](const Finding& each) {
            return each.history && each.history->novelty == novelty;
        });
    };
    QStringList parts;
    if (const auto fresh = count(Novelty::New); fresh > 0)
        parts += fresh == 1 ? tr("1 new error") : tr("%1 new errors").arg(fresh);
    if (const auto surging = count(Novelty::Surging); surging > 0)
        parts += surging == 1 ? tr("1 surging error") : tr("%1 surging errors").arg(surging);
    return parts.isEmpty() ? outcomeText(snapshot()) : parts.join(u", ");
}

void DiagnosisWriter::entries(const QString& key, const std::vector<Finding>& list, bool firstIsOpen) const
{
    std::vector<std::reference_wrapper<const Finding>> order(list.begin(), list.end());
    if (m_diagnosis.service && &list == &m_diagnosis.survived)
        std::ranges::stable_sort(order, std::greater(), &Finding::count);
    someOf(key, order.size(), FewEntries,
           [&](std::size_t index) { FindingWriter(*this, order[index]).entry(firstIsOpen && index == 0); });
}

void DiagnosisWriter::survived(bool openAtFirst) const
{
    const std::vector<Finding>& list = m_diagnosis.survived;
    const bool wentOn = m_diagnosis.outcome != Outcome::EndsInErrors && !lacksVerdict(snapshot());
    if (!list.empty()
        && section(u"survived"_s, wentOn ? survivedTitle(m_diagnosis) : tr("Errors"), list.size(), openAtFirst))
        entries(u"all survived"_s, list, false);
}

/// What became of the ranks, and how far training got.
void DiagnosisWriter::job() const
{
    const Finding* shown = panel().shownFinding();
    someOf(u"job"_s, hasJob() ? m_analysis.job->statements.size() : 0, FewStatements, [&](std::size_t index) {
        const JobStatement& statement = m_analysis.job->statements[index];
        page().paragraph(PanelPage::Near);
        claim(statement.claim);
        // The card above has just said it.
        const bool known = shown && statement.error.contains(shown->message.left(ShortText));
        if (!statement.error.isEmpty() && !known)
            page().text(u"  "_s + shortened(statement.error, ShortText), Ink::Muted);
    });
    for (const Claim& progress : m_status.claims()) {
        page().paragraph(PanelPage::Near);
        claim(progress);
    }
}

void DiagnosisWriter::passedOver() const
{
    const QStringList& names = snapshot().source.passedOver;
    const auto count = static_cast<std::size_t>(names.size());
    if (count == 0 || !section(u"passed over"_s, tr("Files passed over"), count, false))
        return;
    page().paragraph().text(tr("These do not look like logs, or only repeat others."), Ink::Muted);
    someOf(u"all passed over"_s, count, FewEntries, [&](std::size_t index) {
        page().bullet().text(shortened(names[static_cast<qsizetype>(index)], ShortText));
    });
}

void DiagnosisWriter::replies() const
{
    if (!m_analysis.page)
        return;
    const std::vector<IssueReply>& list = m_analysis.page->replies;
    if (list.empty() || !section(u"replies"_s, tr("From the replies"), list.size(), true))
        return;
    const auto write = [&](std::size_t index) {
        const IssueReply& reply = list[index];
        page()
            .paragraph(PanelPage::Near)
            .text(replyKindText(reply.kind), Ink::Strong,
                  reply.kind == IssueReply::Kind::StillFails ? Tone::Warning : Tone::Muted);
        if (!reply.author.empty())
            page().separator().text(shortened(toQString(reply.author), ShortText), Ink::Muted);
        page().separator();
        lineLink(reply.line);
        page().paragraph();
        prose(u"reply %1"_s.arg(index), toQString(reply.text), LongText);
    };
    // The last word is always shown, as it may undo all before it.
    someOf(u"all replies"_s, list.size() - 1, FewReplies - 1, write);
    write(list.size() - 1);
}

} // namespace

PanelPage diagnosisPage(SidePanel& panel)
{
    PanelPage page(panel);
    DiagnosisWriter(panel, page).write();
    return page;
}

} // namespace tracefold
