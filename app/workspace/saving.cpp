// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/workspace/saving.h"

#include "app/workspace/workspace.h"
#include "core/job.h"
#include "core/logsource.h"
#include "widgets/logview/logpane.h"

#include <QDir>
#include <QFileDialog>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// Writes one file off the GUI thread, says how that went, and deletes itself.
class Saving : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Saving)

public:
    Saving(const FileSaver& saver, const QString& path, Workspace& workspace)
        : QObject(&workspace)
    {
        m_job.start([this, saver, path, &workspace](const JobContext& job) {
            job.post([this, path, &workspace, saved = saver(path, job.token())] {
                if (!saved)
                    workspace.showMessage(Tone::Error, saved.error().message);
                else if (LogPane* pane = workspace.currentPane())
                    pane->notify(tr("Saved %1").arg(QFileInfo(path).fileName()));
                deleteLater();
            });
        });
    }

private:
    Job m_job{this};
};

} // namespace

QString pathBeside(const SourceInfo& log, const QString& subject, const QString& suffix)
{
    static const QRegularExpression Unsafe(uR"([^\w.@-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QString name = (QFileInfo(log.name).completeBaseName() + u'-' + subject).replace(Unsafe, u"_"_s);
    return (log.path.isEmpty() ? QDir::home() : QFileInfo(log.path).dir()).filePath(name.left(100) + u'.' + suffix);
}

QFileDialog* askWhereToSave(Workspace& workspace, const QString& title, const QString& path,
                            const QStringList& nameFilters)
{
    auto* chooser = new QFileDialog(workspace.window(), title, path, nameFilters.join(u";;"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QFileInfo(path).suffix());
    chooser->open();
    return chooser;
}

void saveInBackground(Workspace& workspace, const FileSaver& saver, const QString& path)
{
    new Saving(saver, path, workspace);
}

} // namespace tracefold
