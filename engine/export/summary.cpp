// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/summary.h"

#include "core/displaytext.h"
#include "core/sourcemap.h"
#include "core/text.h"
#include "engine/export/recordtext.h"
#include "engine/export/runnercommands.h"
#include "engine/export/runphrases.h"
#include "engine/model/comparison.h"
#include "engine/model/history.h"
#include "engine/model/joboverview.h"
#include "engine/model/phrases.h"
#include "engine/model/snapshot.h"
#include "engine/redaction/logredactor.h"
#include "engine/runs/runstatus.h"
#include "parsers/lines/ansi.h"

#include <QCoreApplication>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype MaxWidth = 400;
constexpr qsizetype MaxDetails = 8;
constexpr std::size_t MaxListed = 8;
/// Rows of the trace on each side of the cause.
constexpr int MaxRowsBefore = 60;
constexpr int MaxRowsAfter = 80;
/// Lines on each side of a cause that has no trace.
constexpr int ContextLines = 5;
/// Of the trace in a JSON record that is the cause.
constexpr std::size_t MaxRecordLines = 40;

/// The parameter of a terminal's "select graphic rendition".
enum class Ink { Plain = 0, Bold = 1, Dim = 2, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

class Summary
{
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    Summary(const Snapshot& snapshot, Colors colors, Redactor* redactor)
        : m_snapshot(snapshot)
        , m_analysis(*snapshot.analysis)
        , m_colors(colors)
        , m_redactor(redactor)
    {
    }

    QString write()
    {
        const Diagnosis& diagnosis = m_analysis.diagnosis;
        if (diagnosis.failures.empty()) {
            const bool doubtful = lacksVerdict(m_snapshot) || diagnosis.service
                || diagnosis.outcome == Outcome::EndsInErrors || !m_status.claims().empty();
            const Ink calm = doubtful ? Ink::Yellow : Ink::Green;
            line(ink(diagnosis.outcome == Outcome::Failed ? Ink::Red : calm, verdictText(m_snapshot, m_status)));
            if (lacksVerdict(m_snapshot))
                item(m_snapshot.unread());
            else if (!diagnosis.evidence.text.isEmpty())
                item(claimText(diagnosis.evidence));
            for (const Claim& claim : m_status.claims())
                item(claimText(claim));
            job();
            comparison();
            survived();
        } else {
            failure(diagnosis.failures.front());
            const auto others = std::span(diagnosis.failures).subspan(1);
            const std::size_t alternatives = diagnosis.service ? 0 : diagnosis.alternatives();
            findings(tr("It could also be"), others.first(alternatives));
            findings(tr("Other failures"), others.subspan(alternatives));
            if (diagnosis.service)
                survived();
        }
        if (!m_snapshot.unread().isEmpty() && !lacksVerdict(m_snapshot)) {
            heading(unreadTitle(m_snapshot));
            item(m_snapshot.unread());
        }
        environment();
        for (const QString& notice : otherNoticesOf(m_snapshot))
            line(ink(Ink::Dim, tr("Note: %1").arg(notice)));
        return m_text;
    }

private:
    [[nodiscard]] QString redacted(const QString& text) const { return m_redactor ? m_redactor->redact(text) : text; }
    [[nodiscard]] QString printable(const QString& text) const { return harmless(redacted(text)); }

    /// Cut to a readable width, with nothing that a terminal would act on.
    [[nodiscard]] static QString harmless(const QString& text)
    {
        QString shown = shortened(text, MaxWidth);
        std::ranges::replace_if(
            shown, [](QChar c) { return c != u'\t' && isUnprintable(c); }, QChar(QChar::ReplacementCharacter));
        return shown;
    }

    [[nodiscard]] QString ink(Ink ink, const QString& text) const { return inkRedacted(ink, redacted(text)); }

    [[nodiscard]] QString inkRedacted(Ink ink, const QString& text) const
    {
        if (m_colors == Colors::Off || ink == Ink::Plain)
            return harmless(text);
        return u"\x1b[%1m"_s.arg(static_cast<int>(ink)) + harmless(text) + u"\x1b[0m"_s;
    }

    void line(const QString& inked) { m_text += withoutRunnerCommands(inked) + u'\n'; }
    void item(const QString& text) { line(u"  "_s + printable(text)); }
    void heading(const QString& text) { line(u'\n' + ink(Ink::Bold, text)); }

    static QString claimText(const Claim& claim)
    {
        if (claim.lines.empty())
            return claim.text;
        return tr("%1 (line %2)").arg(claim.text, QString::number(oneBased(claim.lines.front())));
    }

    [[nodiscard]] QString whereAndHowOften(const Finding& finding) const
    {
        QStringList parts{tr("line %1").arg(oneBased(finding.line))};
        if (const SourcePlace place = placeOf(m_snapshot.source, finding.line))
            parts.append(place.file->name + u':' + QString::number(oneBased(place.line)));
        if (finding.count > 1)
            parts.append(u'×' + QString::number(finding.count));
        if (finding.history && m_analysis.diagnosis.service)
            parts << noveltyText(finding.history->novelty) << periodText(*finding.history);
        parts.removeAll(QString());
        return parts.join(u" · "_s);
    }

    void claims(const QString& title, const std::vector<Claim>& list)
    {
        if (!list.empty())
            heading(title);
        for (const Claim& claim : list)
            item(u"• "_s + claimText(claim));
    }

    void failure(const Finding& finding)
    {
        const QString basis
            = m_snapshot.analysis->diagnosis.chosenByUser ? tr("Chosen by you") : confidenceText(finding.confidence);
        line(ink(Ink::Red, titleOf(finding)) + u"  "_s + ink(Ink::Dim, whereAndHowOften(finding) + u" · "_s + basis));
        if (!finding.message.isEmpty())
            line(printable(finding.message));
        for (const QString& detail : finding.details.mid(0, MaxDetails))
            item(detail);
        if (finding.userFrame) {
            line(u'\n' + ink(Ink::Bold, tr("Your code")) + u"  "_s + ink(Ink::Cyan, placeOf(*finding.userFrame)));
            if (!finding.userFrame->code.empty())
                item(toQString(finding.userFrame->code));
        }
        if (const QString exit = failedExitText(m_snapshot); !exit.isEmpty())
            line(u'\n' + printable(exit));
        if (const Claim& step = m_analysis.diagnosis.failedStep; !step.text.isEmpty())
            line(u'\n' + ink(Ink::Bold, tr("Failed step")) + u"  "_s + printable(claimText(step)));
        job();
        claims(tr("How far it got"), m_status.claims());
        claims(tr("What changed"), circumstancesOf(finding));
        claims(tr("Noticed"), finding.observations);
        comparison();
        claims(tr("What came of it"), finding.effects);
        claims(tr("Why this line"), finding.reasons);
        knownIssues(finding.knownIssues);
        replies();
        excerpt(finding);
    }

    void job()
    {
        if (!m_analysis.job || m_analysis.job->statements.empty())
            return;
        heading(tr("The job"));
        for (const JobStatement& statement : m_analysis.job->statements) {
            item(u"• "_s + claimText(statement.claim));
            if (!statement.error.isEmpty())
                item(u"  "_s + statement.error);
        }
    }

    void comparison()
    {
        if (!m_snapshot.comparison)
            return;
        const Comparison& comparison = *m_snapshot.comparison;
        heading(tr("Compared with a good run"));
        item(newLinesText(comparison));
        if (const auto& divergence = comparison.divergence)
            item(u"• "_s + tr("The runs part at line %1: %2").arg(oneBased(divergence->line)).arg(divergence->text));
        listed(comparison.differences, [this](const Difference& each) {
            const auto shown = [&](const QString& value) {
                return m_redactor ? m_redactor->redactSetting(each.name, value) : value;
            };
            const QString text = tr("%1 is %2, and was %3").arg(each.name, shown(each.value), shown(each.goodValue));
            return u"• "_s + claimText({text, {each.line}});
        });
        listed(comparison.missing,
               [](const MissingStretch& each) { return u"• "_s + tr("Only in the good run: %1").arg(each.text); });
    }

    template <typename Items, typename Word>
    void listed(const Items& items, const Word& textOf)
    {
        for (const auto& each : std::span(items).first(std::min(items.size(), MaxListed)))
            item(textOf(each));
        if (items.size() > MaxListed)
            item(tr("and %1 more").arg(items.size() - MaxListed));
    }

    void knownIssues(const std::vector<KnownIssue>& issues)
    {
        for (const KnownIssue& issue : issues) {
            heading((issue.related ? tr("Related issue: %1") : tr("Known issue: %1")).arg(issue.title));
            if (!issue.cause.isEmpty())
                item(issue.cause);
            for (const QString& advice : issue.advice)
                item((issue.confirmedFix ? tr("Fix: %1") : tr("Try: %1")).arg(advice));
            if (!issue.versions.isEmpty())
                item(issue.versions);
            for (const IssueLink& link : issue.links)
                item((captionOf(link) + u' ' + link.address).trimmed());
        }
    }

    void replies()
    {
        if (!m_analysis.page)
            return;
        std::vector<Claim> list;
        for (const IssueReply& reply : m_analysis.page->replies)
            list.push_back({toQString(reply.text), {reply.line}});
        claims(tr("Replies"), list);
    }

    /// The rows around the cause that the default folds leave.
    void excerpt(const Finding& finding)
    {
        LineRange range{finding.line - ContextLines, finding.line + ContextLines + 1};
        if (finding.chain && finding.chain->extent().contains(finding.line))
            range = finding.chain->extent();
        LineSet rows;
        rows.insert(range);
        rows -= m_analysis.hiddenByDefault;
        const std::int64_t before = rows.countIn({range.begin, finding.line});
        const std::int64_t shown = std::min<std::int64_t>(before, MaxRowsBefore) + MaxRowsAfter;
        range.begin = rows.select(range.begin, std::max<std::int64_t>(0, before - MaxRowsBefore)).value_or(range.begin);
        range.end = rows.select(range.begin, shown).value_or(range.end);

        if (m_redactor)
            learnLines(*m_redactor, m_snapshot.reader, range);
        m_text += u'\n';
        const auto width = static_cast<int>(QString::number(oneBased(range.end)).size());
        m_snapshot.reader.forEach(range, [&](const RawLine& raw) {
            if (rows.contains(raw.number))
                row(raw, width, raw.number == finding.line);
            return true;
        });
    }

    void row(const RawLine& raw, int width, bool isCause)
    {
        const std::string shown = redacted(toQString(displayLine(raw.text).text)).toStdString();
        const RecordText record = recordTextOf(shown, m_snapshot.decoder.get(), isCause ? MaxRecordLines : 0)
                                      .value_or(RecordText{shown, {}});
        QString text = inkRedacted(Ink::Dim, u"%1 "_s.arg(oneBased(raw.number), width)) + (isCause ? u"✖ "_s : u"  "_s)
            + inkRedacted(m_analysis.errors.contains(raw.number) ? Ink::Red : Ink::Plain, toQString(record.head));
        const auto fold = std::ranges::lower_bound(m_analysis.folds, raw.number, {}, &Fold::head);
        if (fold != m_analysis.folds.end() && fold->head == raw.number && fold->closedByDefault)
            text += u"  "_s + ink(Ink::Cyan, u"⟨%1⟩"_s.arg(fold->badge));
        line(text);
        for (const std::string& further : record.further)
            line(QString(width + 5, u' ') + harmless(toQString(further)));
    }

    void findings(const QString& title, std::span<const Finding> found)
    {
        if (!found.empty())
            heading(u"%1 (%2)"_s.arg(title).arg(found.size()));
        listed(found, [this](const Finding& finding) {
            const QString text = u"%1  %2: %3"_s.arg(whereAndHowOften(finding), titleOf(finding), finding.message);
            return finding.knownIssues.empty()
                ? text
                : text + u"  ·  "_s + tr("Known issue: %1").arg(finding.knownIssues.front().title);
        });
    }

    void survived()
    {
        std::vector<Finding> list = m_analysis.diagnosis.survived;
        if (m_analysis.diagnosis.service)
            std::ranges::stable_sort(list, std::greater{}, &Finding::count);
        findings(survivedTitle(m_analysis.diagnosis), list);
    }

    void environment()
    {
        QStringList facts;
        for (const EnvironmentFact& fact : m_analysis.environment)
            facts.append(fact.text());
        if (!facts.isEmpty())
            line(u'\n' + ink(Ink::Dim, facts.join(u" · "_s)));
    }

    const Snapshot& m_snapshot;
    const Analysis& m_analysis;
    const RunStatus m_status = statusOf(m_snapshot);
    Colors m_colors;
    Redactor* m_redactor;
    QString m_text;
};

} // namespace

QString toSummary(const Snapshot& snapshot, Colors colors, Redactor* redactor)
{
    return Summary(snapshot, colors, redactor).write();
}

} // namespace tracefold
