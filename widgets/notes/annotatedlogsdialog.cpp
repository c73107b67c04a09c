// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/notes/annotatedlogsdialog.h"

#include "widgets/style/plaintext.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace tracefold {

AnnotatedLogsDialog::AnnotatedLogsDialog(UserFolders folders, QWidget* parent)
    : QDialog(parent)
    , m_folders(std::move(folders))
    , m_list(new QTreeWidget(this))
    , m_status(plainLabel({}, this))
{
    setWindowTitle(tr("Logs with Notes"));
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Log"), tr("Notes"), tr("Changed"), tr("Where")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_status->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Close, this);
    QPushButton* forget = buttons->addButton(tr("&Delete Notes…"), QDialogButtonBox::DestructiveRole);
    const auto enableButtons = [this, forget, open = buttons->button(QDialogButtonBox::Open)] {
        open->setEnabled(m_list->currentItem() != nullptr);
        forget->setEnabled(open->isEnabled());
    };
    enableButtons();
    connect(m_list, &QTreeWidget::currentItemChanged, buttons, enableButtons);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &AnnotatedLogsDialog::openCurrent);
    connect(buttons, &QDialogButtonBox::accepted, this, &AnnotatedLogsDialog::openCurrent);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(forget, &QPushButton::clicked, this, &AnnotatedLogsDialog::forgetCurrent);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    resize(760, 380);
    load();
}

void AnnotatedLogsDialog::load()
{
    m_job.start([this, folders = m_folders](const JobContext& job) {
        QStringList problems;
        const std::vector<AnnotatedLog> logs = annotatedLogs(folders, problems);
        job.post([this, logs, problems] {
            showLogs(logs);
            if (!problems.isEmpty())
                m_status->setText(problems.first());
        });
    });
}

void AnnotatedLogsDialog::showLogs(std::vector<AnnotatedLog> logs)
{
    m_list->clear();
    m_logs = std::move(logs);
    for (const AnnotatedLog& log : m_logs) {
        m_list->addTopLevelItem(new QTreeWidgetItem({log.name, QString::number(log.notes),
                                                     locale().toString(log.changed, QLocale::ShortFormat),
                                                     log.keptCopy ? tr("Kept with its notes") : shortPath(log.path)}));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_status->setText(m_logs.empty()
                          ? tr("No log has notes yet.")
                          : tr("A log that has moved gets its notes back when you open it in its new place."));
}

void AnnotatedLogsDialog::openCurrent()
{
    emit openRequested(m_logs.at(m_list->currentIndex().row()).path);
    accept();
}

void AnnotatedLogsDialog::forgetCurrent()
{
    const AnnotatedLog log = m_logs.at(m_list->currentIndex().row());
    const QString question = log.keptCopy ? tr("Delete the notes on %1, and its text? This cannot be undone.")
                                          : tr("Delete the notes on %1? The log stays. This cannot be undone.");
    QMessageBox box(QMessageBox::Question, windowTitle(), {}, QMessageBox::Yes | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setText(question.arg(log.name));
    box.setDefaultButton(QMessageBox::Cancel);
    if (box.exec() != QMessageBox::Yes)
        return;
    if (const auto forgotten = forget(log))
        load();
    else
        m_status->setText(forgotten.error().message);
}

} // namespace tracefold

#include "moc_annotatedlogsdialog.cpp"
