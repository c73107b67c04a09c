// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/runs/runscommands.h"

#include "app/runs/tablereader.h"
#include "app/tabs/goodrunchoice.h"
#include "app/tabs/logtab.h"
#include "app/tabs/logtabs.h"
#include "app/workspace/workspace.h"
#include "core/exportfile.h"
#include "core/job.h"
#include "engine/document/knowledgebase.h"
#include "engine/document/logdocument.h"
#include "engine/export/report/runsreport.h"
#include "engine/runs/readruns.h"
#include "widgets/logview/logpane.h"
#include "widgets/report/exportreport.h"
#include "widgets/runs/runspage.h"

#include <QAction>
#include <QFileDialog>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

QString nameOf(const QStringList& paths)
{
    return QFileInfo(QDir::cleanPath(paths.value(0))).fileName();
}

class RunsCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(RunsCommands)

public:
    explicit RunsCommands(Workspace& workspace);

private:
    void addCommands();
    void lookInto(LogTab* folder);
    void showTabsAsRuns();
    void showAsRuns(const RunsSource& source);
    void read(const FoundRuns& found, const RunsSource& source);
    void close();
    void open(std::size_t run, const RunFiles& good);
    void chooseReport();
    void exportTo(const QString& path);
    [[nodiscard]] static Result<void> exportRuns(const RunsSource& source, KnowledgeBase& knowledge,
                                                 const QString& path, const std::stop_token& stop);
    [[nodiscard]] std::optional<std::size_t> goodRun() const;
    void update();

    Workspace& m_workspace;
    LogTabs& m_tabs;
    RunsPage& m_page;
    TableReader m_reader{m_page, m_workspace.knowledge()};
    Job m_exporting{this};
    Job m_job{this};
};

RunsCommands::RunsCommands(Workspace& workspace)
    : QObject(&workspace)
    , m_workspace(workspace)
    , m_tabs(workspace.tabs())
    , m_page(workspace.runsPage())
{
    addCommands();
    connect(&m_tabs, &LogTabs::pathOpened, this, &RunsCommands::lookInto);
    connect(&m_tabs, &LogTabs::runsRequested, this, &RunsCommands::showAsRuns);
    connect(&m_tabs, &LogTabs::currentUpdated, this, &RunsCommands::update);
    connect(&m_page, &RunsPage::changed, this, &RunsCommands::update);
    connect(&m_page, &RunsPage::runActivated, this, [this](std::size_t run) {
        open(run, {nameOf(m_page.source().baseline), m_page.source().baseline});
    });
    update();
}

void RunsCommands::addCommands()
{
    constexpr int Group = 6;
    m_workspace.addCommand({u"runs.show"_s, Menu::File, Group, tr("Show as a Table of Runs")},
                           [this] { showTabsAsRuns(); });
    QAction* compare = m_workspace.addCommand(
        {u"runs.compare"_s, Menu::Compare, 0, tr("Compare with the Most Similar Good Run"), {}, u"compare"_s, false},
        [this] {
            if (const auto good = goodRun())
                open(m_page.selectedRuns().front(), m_page.table().runs[*good].files);
        });
    QAction* join = m_workspace.addCommand(
        {u"runs.join"_s, Menu::File, Group, tr("Open the Runs as One Job"), {}, {}, false}, [this] {
            m_tabs.openJoined(m_page.source().paths, m_page.source().encoding);
            close();
        });
    QAction* exporting = m_workspace.addCommand(
        {u"runs.export"_s, Menu::File, Group, tr("Export the Table of Runs…"), {}, u"export"_s, false},
        [this] { chooseReport(); });
    QAction* reload = m_workspace.addCommand(
        {u"runs.reload"_s, Menu::File, Group, tr("Reload the Table of Runs"), {}, u"reload"_s, false},
        [this] { showAsRuns(m_page.source()); });
    QAction* closing = m_workspace.addCommand(
        {u"runs.close"_s, Menu::File, Group, tr("Close the Table of Runs"), {}, u"close"_s, false},
        [this] { close(); });
    for (QAction* action : {compare, join})
        m_page.addButton(action, Qt::ToolButtonTextBesideIcon);
    for (QAction* action : {exporting, reload, closing})
        m_page.addButton(action, Qt::ToolButtonIconOnly);
}

/// The tab has begun to read a folder or an archive as one job, and gives way to the table if that is wrong.
void RunsCommands::lookInto(LogTab* folder)
{
    const auto job = std::make_shared<Job>(folder);
    connect(folder, &QObject::destroyed, this, [job] { job->cancel(); });
    job->start([this, folder, paths = folder->paths()](const JobContext& context) {
        context.post([=, this, found = findRuns(paths, RunSplit::Detect, context.token())] {
            if (found.runs.empty() || m_tabs.indexOf(folder) < 0)
                return;
            emit m_tabs.fileOpened(paths.first());
            read(found, {paths, folder->encoding(), folder->goodRun().paths()});
            m_tabs.closeTab(folder);
        });
    });
}

/// The current tab's files if it has several, and otherwise those of all tabs.
void RunsCommands::showTabsAsRuns()
{
    LogTab* current = m_tabs.current();
    const bool isJob = current->paths().size() > 1 || QFileInfo(current->path()).isDir()
        || current->document().snapshot()->source.map;
    QStringList paths;
    for (const LogTab* tab : isJob ? QList{current} : m_tabs.all())
        paths += tab->paths();
    showAsRuns({paths, current->encoding()});
    if (isJob)
        m_tabs.closeTab(current);
}

void RunsCommands::showAsRuns(const RunsSource& source)
{
    m_job.start([=, this](const JobContext& context) {
        context.post([=, this, found = findRuns(source.paths, RunSplit::Force, context.token())] {
            if (found.runs.empty())
                m_workspace.showMessage(Tone::Error, tr("There are no logs in %1.").arg(source.paths.value(0)));
            else
                read(found, source);
        });
    });
}

void RunsCommands::read(const FoundRuns& found, const RunsSource& source)
{
    m_reader.show(found, source);
    m_page.setFocus();
    if (!source.baseline.isEmpty())
        m_workspace.showMessage(Tone::Information,
                                tr("Each run that you open is compared with %1.").arg(nameOf(source.baseline)));
}

void RunsCommands::close()
{
    m_job.cancel();
    m_reader.show({}, {});
}

void RunsCommands::open(std::size_t run, const RunFiles& good)
{
    const RunRow& row = m_page.table().runs[run];
    const std::optional<LineNumber> line = row.hasError() ? std::nullopt : row.line;
    LogTab* tab = m_tabs.openJoined(row.files.paths, m_page.source().encoding);
    if (line)
        tab->pane().goToLine(*line);
    if (!good.paths.isEmpty())
        tab->goodRun().chooseRun(good.name, good.paths);
}

void RunsCommands::chooseReport()
{
    auto* dialog
        = new QFileDialog(m_workspace.window(), tr("Export the Table of Runs"),
                          QFileInfo(m_page.source().paths.first()).dir().filePath(m_page.table().name + u".html"_s),
                          tr("Reports (*.html *.md *.pdf)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffixOf(ReportFormat::Html));
    connect(dialog, &QFileDialog::fileSelected, this, &RunsCommands::exportTo);
    dialog->open();
}

void RunsCommands::exportTo(const QString& path)
{
    m_exporting.start(
        [this, path, source = m_page.source(), knowledge = m_workspace.knowledge()](const JobContext& context) {
            context.post([this, path, saved = exportRuns(source, *knowledge, path, context.token())] {
                if (saved)
                    m_workspace.showMessage(Tone::Information, tr("Saved the report as %1").arg(path));
                else
                    m_workspace.showMessage(Tone::Error, saved.error().message);
            });
        });
}

/// The rows on the page are not redacted, so the runs are read again.
Result<void> RunsCommands::exportRuns(const RunsSource& source, KnowledgeBase& knowledge, const QString& path,
                                      const std::stop_token& stop)
{
    const auto format = reportFormatNamed(QFileInfo(path).suffix());
    if (!format)
        return Error{tr("Cannot export to %1: end the name in .html, .md or .pdf").arg(path)};
    const auto rules = loadRedactionRules(knowledge.folders());
    if (!rules)
        return rules.error();
    const FoundRuns found = findRuns(source.paths, RunSplit::Force, stop);
    if (found.runs.empty())
        return Error{tr("There are no logs in %1.").arg(source.paths.value(0))};
    const auto table = readTable(
        found, knowledge, {.encoding = source.encoding, .rules = *rules, .scope = RedactionScope::Everything}, stop);
    if (!table)
        return table.error();
    const std::string bytes = render(buildRunsReport(*table, {.format = *format}), stop);
    return stop.stop_requested() ? Result<void>() : saveExport(bytes, path, logsOf(found));
}

std::optional<std::size_t> RunsCommands::goodRun() const
{
    const std::vector<std::size_t> selected = m_page.selectedRuns();
    return selected.empty() ? std::nullopt : m_page.table().mostSimilarGoodRun(selected.front());
}

void RunsCommands::update()
{
    const LogTab* tab = m_tabs.current();
    m_workspace.command(u"runs.show"_s)->setEnabled(tab && !tab->paths().isEmpty());
    m_workspace.command(u"runs.compare"_s)->setEnabled(goodRun().has_value());
    for (const QString& id : {u"runs.join"_s, u"runs.export"_s, u"runs.reload"_s, u"runs.close"_s})
        m_workspace.command(id)->setEnabled(!m_page.table().runs.empty());
}

} // namespace

void addRunsCommands(Workspace& workspace)
{
    new RunsCommands(workspace);
}

} // namespace tracefold
