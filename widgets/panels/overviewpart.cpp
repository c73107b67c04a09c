// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/overviewpart.h"

#include "core/sourcemap.h"
#include "core/text.h"
#include "engine/model/history.h"
#include "engine/model/ranks.h"
#include "engine/model/timetext.h"
#include "engine/view/overview.h"
#include "parsers/lines/linedecoder.h"
#include "widgets/panels/sidepanel.h"

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

class OverviewWriter : public PanelWriter
{
    Q_DECLARE_TR_FUNCTIONS(OverviewWriter)

public:
    explicit OverviewWriter(const PanelWriter& writer)
        : PanelWriter(writer)
    {
    }

    void write() const;

private:
    [[nodiscard]] static QString linesText(std::int64_t lines)
    {
        return lines == 1 ? tr("1 line") : tr("%L1 lines").arg(lines);
    }
    void kind() const;
    void level(const QString& title, Level level, const LineSet& lines) const;
    void environment() const;
};

void OverviewWriter::write() const
{
    const Analysis& analysis = *snapshot().analysis;
    const Overview overview = overviewOf(snapshot());
    kind();
    if (overview.period) {
        const auto [first, last] = *overview.period;
        page().fact(tr("Time")).text(periodText({.firstTime = first, .lastTime = last}));
        if (last > first)
            page().text(u"  "_s + pauseText(last - first).replace(u' ', QChar::Nbsp), Ink::Muted);
    }
    if (!analysis.streams.isEmpty())
        page().fact(tr("Streams")).text(shortened(describeStreams(analysis.streams), LongText));
    environment();
    if (overview.ending) {
        page().fact(tr("Last line"));
        claim(*overview.ending, ShortText);
    }
    level(tr("Errors"), Level::Error, analysis.errors);
    level(tr("Warnings"), Level::Warning, analysis.warnings);
    for (const Claim& warning : overview.warnings) {
        page().fact({});
        claim(warning, ShortText);
    }
}

void OverviewWriter::kind() const
{
    const Snapshot& log = snapshot();
    QString format = log.decoder ? toQString(log.decoder->style().format) : QString();
    if (const std::optional<IssuePage>& issue = log.analysis->page)
        format = issue->site.empty() ? tr("A saved issue") : tr("A saved %1 issue").arg(toQString(issue->site));
    page().fact(tr("Format")).text(format.isEmpty() ? tr("Plain text") : format);
    page().fact(tr("Length")).text(linesText(log.reader.lineCount()));
    if (log.source.map && log.source.map->files().size() > 1)
        page().separator().text(tr("%L1 files").arg(log.source.map->files().size()));
}

void OverviewWriter::level(const QString& title, Level level, const LineSet& lines) const
{
    page().fact(title);
    if (lines.empty()) {
        page().text(panel().isSettled() && snapshot().unread().isEmpty() ? tr("None") : tr("None in what was read"));
        return;
    }
    shortLink(
        linesText(lines.count()), [panel = &panel(), level] { emit panel->levelFilterRequested(level); },
        tr("Show only these"));
}

void OverviewWriter::environment() const
{
    const Environment& facts = snapshot().analysis->environment;
    for (const EnvironmentFact& fact : facts) {
        if (&fact == &facts.front())
            page().fact(tr("Environment"));
        else
            page().separator();
        lineLink(fact.line, shortened(fact.text(), ShortText));
    }
}

} // namespace

void writeOverview(const PanelWriter& writer)
{
    OverviewWriter(writer).write();
}

} // namespace tracefold
