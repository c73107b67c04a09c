// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/issues/issuefinder.h"

#include "core/text.h"
#include "core/userfolders.h"
#include "engine/issues/catalogue/builtincatalogue.h"
#include "engine/issues/catalogue/catalogue.h"
#include "engine/issues/issuesettings.h"
#include "engine/issues/library/librarymatches.h"
#include "engine/issues/relatedentries.h"
#include "engine/model/snapshot.h"
#include "parsers/lines/linedecoder.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace tracefold {

class IssueFinder
{
    Q_DECLARE_TR_FUNCTIONS(IssueFinder)

public:
    /// The team's entries and the user's.
    Catalogue own;
    UserFolders folders;
};

namespace {

constexpr std::size_t MaxEntries = 3;
// An entry that scores this far below the best is about a wrapper, or only names the kind of error.
constexpr double MaxGapToBest = 0.1;
constexpr double MinScoreAboveCatalogue = 0.85;
constexpr std::size_t MaxFindings = 10;

/// What a team wrote down about its own systems comes before general advice.
std::vector<KnownIssue> merged(const Catalogue& own, std::vector<KnownIssue> issues,
                               const std::vector<KnownIssue>& builtIn)
{
    for (const KnownIssue& issue : builtIn) {
        const bool replaced = std::ranges::count(own.entries(), issue.id, &CatalogueEntry::id) > 0;
        if (!replaced && issue.score >= builtIn.front().score - MaxGapToBest)
            issues.push_back(issue);
    }
    issues.resize(std::min(issues.size(), MaxEntries));
    return issues;
}

std::vector<KnownIssue> findEntries(const Catalogue& own, const FindingText& text)
{
    return merged(own, own.find(text), BuiltInCatalogue::instance().find(text));
}

template <typename Item>
std::span<Item> firstOf(std::vector<Item>& findings)
{
    return std::span(findings).first(std::min(findings.size(), MaxFindings));
}

/// A saved page seldom holds its own address, so it is known by the number at its title, or else by the title.
void markOpenPage(Finding& finding, const IssuePage& page, const LineReader& reader)
{
    // Crash on start #114
    static const Pattern numbered(R"(#(\d+|I[0-9A-Z]{4,6})(?:\)? ·|\s*$))");
    if (!page.titleLine)
        return;
    QString number;
    reader.forEach({*page.titleLine, *page.titleLine + 2}, [&](const RawLine& line) {
        number = toQString(numbered.match(line.text)[1]);
        return number.isEmpty();
    });
    for (KnownIssue& issue : finding.knownIssues) {
        for (IssueLink& link : issue.links) {
            link.isOpenPage = number.isEmpty() ? !link.title.isEmpty() && link.title == toQString(page.title)
                                               : QUrl(link.address).path().endsWith("/issues/"_L1 + number);
        }
    }
}

} // namespace

std::shared_ptr<const IssueFinder> loadIssueFinder(const UserFolders& folders, QStringList& problems)
{
    auto finder = std::make_shared<IssueFinder>();
    if (const auto team = teamIssuesFolder(folders); !team)
        problems.append(team.error().message);
    else if (!team->isEmpty() && !QFileInfo(*team).isDir())
        problems.append(IssueFinder::tr("Cannot read the team's known issues: there is no folder %1").arg(*team));
    else
        finder->own.addFolder(*team, problems);
    finder->own.addFolder(ownIssuesFolder(folders), problems);
    finder->folders = folders;
    if (const auto library = Library(folders).check(); !library)
        problems.append(library.error().message);
    return finder;
}

std::vector<KnownIssue> findKnownIssues(const IssueFinder& finder, const Finding& finding,
                                        const Environment& environment, const NearbyLines& near)
{
    Library library(finder.folders);
    std::vector<KnownIssue> issues = findInLibrary(library, finding);
    const FindingText text = FindingText::of(finding, environment, near);
    const std::vector<KnownIssue> entries = findEntries(finder.own, text);
    if (issues.empty() && entries.empty())
        return merged(finder.own, {}, findRelatedEntries(text));
    // What the user remembered leads, then the same failure in a tracker, and only then the catalogue's general advice.
    const auto weaker = std::ranges::find_if(issues, [](const KnownIssue& issue) {
        return issue.origin != KnownIssue::Origin::Remembered && issue.score < MinScoreAboveCatalogue;
    });
    issues.insert(weaker, entries.begin(), entries.end());
    return issues;
}

void addKnownIssues(Analysis& analysis, const IssueFinder& finder, const LineReader& reader, const LineDecoder& decoder)
{
    const auto near = [&](const Finding& finding) { return linesNear(finding, analysis, reader, decoder); };
    for (Finding& failure : firstOf(analysis.diagnosis.failures)) {
        failure.knownIssues = findKnownIssues(finder, failure, analysis.environment, near(failure));
        if (analysis.page)
            markOpenPage(failure, *analysis.page, reader);
    }
    std::vector<std::reference_wrapper<Finding>> survived(analysis.diagnosis.survived.begin(),
                                                          analysis.diagnosis.survived.end());
    std::ranges::stable_sort(survived, std::greater{}, [](const Finding& error) { return error.count; });
    for (Finding& error : firstOf(survived)) {
        error.knownIssues = findEntries(finder.own, FindingText::of(error, analysis.environment, near(error)));
        if (analysis.page)
            markOpenPage(error, *analysis.page, reader);
    }
}

} // namespace tracefold
