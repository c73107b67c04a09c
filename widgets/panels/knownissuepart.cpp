// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/knownissuepart.h"

#include "engine/model/phrases.h"
#include "engine/model/weblink.h"
#include "widgets/panels/sidepanel.h"

#include <QDesktopServices>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype TitleLength = 160;
constexpr std::size_t FewSteps = 3;

class KnownIssuesWriter : public PanelWriter
{
    Q_DECLARE_TR_FUNCTIONS(KnownIssuesWriter)

public:
    KnownIssuesWriter(const PanelWriter& writer, const Finding& finding)
        : PanelWriter(writer)
        , m_key(keyOf(finding))
    {
    }

    void issue(const KnownIssue& issue, bool openAtFirst) const;
    [[nodiscard]] QString dateOf(const KnownIssue& issue) const
    {
        return panel().locale().toString(issue.date, tr("d MMMM yyyy"));
    }

private:
    void origin(const KnownIssue& issue) const;
    void body(const KnownIssue& issue, const QString& key) const;
    void source(const IssueLink& link) const;

    QString m_key;
};

void KnownIssuesWriter::issue(const KnownIssue& issue, bool openAtFirst) const
{
    const QString key = m_key + issue.id + issue.title;
    page().paragraph(PanelPage::Near);
    const bool open = disclosure(key, shortened(issue.title, TitleLength).remove(u'`'), openAtFirst);
    origin(issue);
    if (open)
        body(issue, key);
}

void KnownIssuesWriter::origin(const KnownIssue& issue) const
{
    const bool remembered = issue.origin == KnownIssue::Origin::Remembered;
    page().paragraph();
    if (!issue.advice.isEmpty()) {
        if (remembered)
            page().badge(tr("Your resolution"), Tone::Information);
        else if (issue.confirmedFix)
            page().badge(tr("Confirmed fix"), Tone::Success);
        else
            page().badge(tr("Things to try"), Tone::Muted);
        page().text(u"  "_s);
    }
    QStringList facts{issue.whyMatched,
                      remembered                                        ? tr("remembered on %1").arg(dateOf(issue))
                          : issue.origin == KnownIssue::Origin::Tracker ? tr("from your library")
                                                                        : tr("from the catalogue"),
                      issue.state};
    facts.removeAll(QString());
    page().text(shortened(facts.join(u"  ·  "), LongText), Ink::Muted);
}

void KnownIssuesWriter::body(const KnownIssue& issue, const QString& key) const
{
    if (!issue.cause.isEmpty()) {
        page().paragraph(PanelPage::Near);
        prose(key + " cause"_L1, issue.cause, LongText);
    }
    someOf(key + " advice"_L1, static_cast<std::size_t>(issue.advice.size()), FewSteps, [&](std::size_t index) {
        page().bullet();
        prose(key + QString::number(index), issue.advice[static_cast<qsizetype>(index)], LongText);
    });
    if (!issue.versions.isEmpty())
        page().paragraph(PanelPage::Near).text(shortened(issue.versions, 2 * LongText), Ink::Muted);
    someOf(key + " links"_L1, issue.links.size(), FewSteps, [&](std::size_t index) {
        page().paragraph(index == 0 ? PanelPage::Near : PanelPage::Tight);
        source(issue.links[index]);
    });
}

void KnownIssuesWriter::source(const IssueLink& link) const
{
    if (!isWebLink(link.address)) {
        page().text(shortened(link.address, LongText), Ink::Muted);
        return;
    }
    const QUrl url(link.address, QUrl::StrictMode);
    const QString title = shortened(link.title.isEmpty() ? pageTitleFrom(url) : link.title, TitleLength);
    page().link(
        captionOf({.title = title, .isOpenPage = link.isOpenPage}) + u"\u00a0↗"_s,
        [url] { QDesktopServices::openUrl(url); }, Ink::Plain, url.toDisplayString());
    // The host is never cut, so that the reader sees where the link leads.
    page().text(u' ' + url.host(QUrl::EncodeUnicode), Ink::Muted);
}

} // namespace

void writeKnownIssues(const PanelWriter& writer, const Finding& finding, bool open)
{
    const std::vector<KnownIssue>& list = finding.knownIssues;
    if (list.empty())
        return;
    // A remembered failure has a card of its own, so the best of the others is the one to show.
    const auto other = std::ranges::find_if(
        list, [](const KnownIssue& issue) { return issue.origin != KnownIssue::Origin::Remembered; });
    const KnownIssue& best = other == list.end() ? list.front() : *other;
    const KnownIssuesWriter issues(writer, finding);
    issues.issue(best, open && other != list.end());
    if (list.size() == 1)
        return;
    const QString key = keyOf(finding) + "issues"_L1;
    for (const KnownIssue& issue : list) {
        if (&issue != &best && writer.panel().isOpen(key))
            issues.issue(issue, false);
    }
    writer.page().paragraph(PanelPage::Near);
    writer.toggleLink(key, KnownIssuesWriter::tr("More known issues (%1)").arg(list.size() - 1));
}

void writeRemembered(const PanelWriter& writer, const Finding& finding)
{
    const auto met = std::ranges::find(finding.knownIssues, KnownIssue::Origin::Remembered, &KnownIssue::origin);
    if (met == finding.knownIssues.end())
        return;
    writer.page().card(Tone::Information, {}, PanelPage::Near, [&] {
        const QString date = KnownIssuesWriter(writer, finding).dateOf(*met);
        writer.page().paragraph().text(KnownIssuesWriter::tr("You met this on %1:").arg(date) + u' ', Ink::Strong);
        writer.prose(keyOf(finding) + "memory"_L1,
                     met->advice.value(0).isEmpty() ? met->title : met->advice.join(u'\n'), PanelWriter::ShortText);
    });
}

} // namespace tracefold
