// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/query/querycommands.h"

#include "app/workspace/saving.h"
#include "app/workspace/workspace.h"
#include "engine/document/knowledgebase.h"
#include "engine/document/logdocument.h"
#include "engine/export/saverecords.h"
#include "engine/redaction/redactor.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/querybox.h"
#include "widgets/logview/topbar.h"

#include <QFileDialog>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(QueryCommands)
};

/// A log that is being written is never read to its end for long.
constexpr double NearlyAll = 0.99;

enum class Secrets { Hidden, Kept };

/// In the order of RecordFormat.
constexpr std::array Suffixes{"log"_L1, "jsonl"_L1, "csv"_L1};

/// The name's suffix wins over the kind of file that was \a chosen.
RecordFormat formatOf(const QString& path, qsizetype chosen)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv"_L1)
        return RecordFormat::Csv;
    if (suffix == "jsonl"_L1 || suffix == "ndjson"_L1 || suffix == "json"_L1)
        return RecordFormat::JsonLines;
    return static_cast<RecordFormat>(chosen);
}

/// It filters afresh, since the view may show only a part of the result so far.
FileSaver saverOf(const LogPane& pane, RecordFormat format, Secrets secrets, const UserFolders& folders)
{
    return [snapshot = pane.document().snapshot(), filter = pane.filter().filter(), format, secrets,
            folders](const QString& path, const std::stop_token& stop) -> Result<void> {
        const Result<RedactionRules> rules
            = secrets == Secrets::Hidden ? loadRedactionRules(folders) : RedactionRules();
        if (!rules)
            return rules.error();
        if (!snapshot->complete && snapshot->progress < NearlyAll)
            return Error{Text::tr("The log is still being read. Save it when that is done.")};
        const FilteredLines lines = FilterScanner().apply(filter, snapshot, {.stop = stop});
        return saveRecords(*snapshot, lines.shown, format, secrets == Secrets::Hidden ? &*rules : nullptr, path, stop);
    };
}

void askToSave(Workspace& workspace, Secrets secrets)
{
    const LogPane* pane = workspace.currentPane();
    const QStringList kinds{Text::tr("Text (*.log *.txt)"), Text::tr("JSON lines (*.jsonl)"),
                            Text::tr("CSV table (*.csv)")};
    const QString title = secrets == Secrets::Hidden ? Text::tr("Save Records, with Secrets Hidden")
                                                     : Text::tr("Save Records, with Any Secrets");
    const QString path = pathBeside(pane->document().snapshot()->source, u"filtered"_s, Suffixes[0]);
    QFileDialog* chooser = askWhereToSave(workspace, title, path, kinds);
    const auto kindOf = [kinds](const QString& kind) { return std::max<qsizetype>(kinds.indexOf(kind), 0); };
    QObject::connect(chooser, &QFileDialog::filterSelected, chooser,
                     [chooser, kindOf](const QString& kind) { chooser->setDefaultSuffix(Suffixes[kindOf(kind)]); });
    QObject::connect(
        chooser, &QFileDialog::fileSelected, pane, [&workspace, pane, chooser, kindOf, secrets](const QString& chosen) {
            const RecordFormat format = formatOf(chosen, kindOf(chooser->selectedNameFilter()));
            saveInBackground(workspace, saverOf(*pane, format, secrets, workspace.knowledge()->folders()), chosen);
        });
}

} // namespace

void addQueryCommands(Workspace& workspace)
{
    QAction* query = workspace.addCommand(
        {u"filter.query"_s, Menu::Search, 10, Text::tr("Filter by &Query…"), {Qt::ALT | Qt::Key_Q}},
        [&workspace] { workspace.currentPane()->topBar().queryBox().begin(); });
    QAction* save = workspace.addCommand({u"file.saveRecords"_s, Menu::File, 25, Text::tr("Save Filtered Records…")},
                                         [&workspace] { askToSave(workspace, Secrets::Hidden); });
    workspace.addCommand({u"file.saveRecordsInFull"_s, Menu::File, 25, Text::tr("Save Filtered Records in Full…")},
                         [&workspace] { askToSave(workspace, Secrets::Kept); });
    QObject::connect(&workspace, &Workspace::paneOpened, query, [query, save](LogPane* pane) {
        QObject::connect(&pane->topBar(), &TopBar::filterMenuOpening, query, [query, save](QMenu* menu) {
            menu->addActions({query, save});
        });
    });
}

} // namespace tracefold
