// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/reportdialog.h"

#include "core/text.h"
#include "engine/export/report/buildreport.h"
#include "engine/model/snapshot.h"
#include "widgets/report/exportreport.h"
#include "widgets/report/redactionpage.h"
#include "widgets/report/reportdocument.h"
#include "widgets/style/plaintext.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGroupBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTextBrowser>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace tracefold {
namespace {

/// The preview is laid out on the GUI thread, so it shows only so much of the log.
constexpr std::size_t MaxPreviewLines = 1'000;
constexpr std::size_t MaxPreviewBytes = 200'000;

/// What the dialog needs of a report, which may be hundreds of megabytes.
struct Preview
{
    Report report;
    std::string markdown;
    std::int64_t fileBytes = 0;
    /// The file has lines that the preview shows as closed folds.
    bool hasClosedFolds = false;
};

/// Cuts the log down to what can be laid out at once.
void shorten(Report& report)
{
    std::size_t bytes = 0;
    std::size_t lines = 0;
    const auto overflows = [&](const ReportLine& line) {
        bytes += line.text.size();
        return ++lines > MaxPreviewLines || bytes > MaxPreviewBytes;
    };
    const auto end = std::ranges::find_if(report.rows, [&](const ReportRow& row) {
        return overflows(row.line) || std::ranges::any_of(row.folded, overflows);
    });
    if (end != report.rows.end())
        report.finalGap = ReportDialog::tr("The preview ends here; the report goes on.").toStdString();
    report.rows.erase(end, report.rows.end());
}

Preview previewOf(Report report, const std::stop_token& stop)
{
    const std::string bytes = report.format == ReportFormat::Pdf ? std::string() : render(report, stop);
    std::size_t closedLines = 0;
    if (report.format == ReportFormat::Html) {
        for (ReportRow& row : report.rows)
            closedLines += std::exchange(row.folded, {}).size();
    }
    shorten(report);
    const bool pastable = report.format == ReportFormat::Markdown && std::ssize(bytes) <= MaxMarkdownBytes;
    return {std::move(report), pastable ? bytes : std::string(), std::ssize(bytes), closedLines > 0};
}

QString suggestedPath(const SourceInfo& log, ReportFormat format)
{
    const QFileInfo folder(QFileInfo(log.path).absolutePath());
    const bool besideLog = !log.path.isEmpty() && folder.isWritable();
    return QDir(besideLog ? folder.filePath() : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .filePath(ReportDialog::tr("%1-report.%2").arg(QFileInfo(log.name).completeBaseName(), suffixOf(format)));
}

} // namespace

ReportDialog::ReportDialog(const ReportOptions& options, QWidget* parent)
    : QDialog(parent)
    , m_format(new QComboBox(this))
    , m_wholeLog(new QCheckBox(tr("&Whole log, not excerpts"), this))
    , m_redact(new QCheckBox(tr("&Redact secrets and personal details"), this))
    , m_tabs(new QTabWidget(this))
    , m_preview(new QTextBrowser(this))
    , m_redactions(new RedactionPage(options.rules, this))
    , m_status(plainLabel({}, this))
{
    setWindowTitle(tr("Export Report"));
    m_preview->setObjectName(u"preview"_s);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setOpenLinks(false);
    m_tabs->addTab(m_preview, tr("Preview"));
    m_tabs->addTab(m_redactions, tr("Redacted"));
    m_status->setObjectName(u"status"_s);
    m_status->setWordWrap(true);

    auto* columns = new QHBoxLayout;
    columns->addWidget(makeChoices(options));
    columns->addWidget(m_tabs, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(makeButtons());
    resize(1080, 660);
    m_format->setFocus();

    m_typing.setSingleShot(true);
    m_typing.setInterval(150ms);
    connect(&m_typing, &QTimer::timeout, this, &ReportDialog::rebuild);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ReportDialog::invalidate);
    connect(m_redactions, &RedactionPage::rulesChanged, this, &ReportDialog::invalidate);
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &ReportDialog::invalidate);
}

QWidget* ReportDialog::makeChoices(const ReportOptions& options)
{
    m_format->addItems({tr("HTML page"), tr("Markdown for an issue"), tr("PDF")});
    m_format->setCurrentIndex(static_cast<int>(options.format));
    auto* formatLabel = new QLabel(tr("&Format"), this);
    formatLabel->setBuddy(m_format);
    m_wholeLog->setChecked(options.wholeLog);
    m_redact->setObjectName(u"redact"_s);
    m_redact->setChecked(options.redact);

    auto* sections = new QGroupBox(tr("Sections"), this);
    auto* sectionList = new QVBoxLayout(sections);
    for (const ReportPart part : ReportParts) {
        m_parts[part] = new QCheckBox(titleOf(part), sections);
        m_parts[part]->setChecked(options.includes(part));
        sectionList->addWidget(m_parts[part]);
    }

    auto* choices = new QWidget(this);
    auto* layout = new QVBoxLayout(choices);
    layout->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{formatLabel, m_format, sections, m_wholeLog, m_redact})
        layout->addWidget(widget);
    layout->addStretch();
    return choices;
}

QLayout* ReportDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    m_copy->setObjectName(u"copy"_s);
    m_save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName(u"save"_s);
    m_save->setDefault(true);
    connect(m_copy, &QPushButton::clicked, this, &ReportDialog::copy);
    connect(buttons, &QDialogButtonBox::accepted, this, &ReportDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 1);
    row->addWidget(buttons);
    return row;
}

void ReportDialog::setContent(SnapshotPtr snapshot, std::vector<Note> notes)
{
    m_snapshot = std::move(snapshot);
    m_notes = std::move(notes);
    const Analysis& analysis = *m_snapshot->analysis;
    m_parts[ReportPart::Job]->setVisible(analysis.job && !analysis.diagnosis.service);
    m_parts[ReportPart::Comparison]->setVisible(m_snapshot->comparison != nullptr);
    m_parts[ReportPart::Replies]->setVisible(analysis.page.has_value());
    // A report that is being saved stays as the preview showed it.
    if (m_tabs->isEnabled())
        invalidate();
}

Result<ReportOptions> ReportDialog::options() const
{
    const auto rules = m_redactions->rules();
    if (!rules)
        return rules.error();
    ReportOptions options{.format = static_cast<ReportFormat>(m_format->currentIndex()),
                          .wholeLog = m_wholeLog->isChecked(),
                          .redact = m_redact->isChecked(),
                          .rules = *rules};
    for (const auto& [part, box] : m_parts) {
        if (!box->isChecked())
            options.omitted.insert(part);
    }
    return options;
}

void ReportDialog::invalidate()
{
    const bool markdown = static_cast<ReportFormat>(m_format->currentIndex()) == ReportFormat::Markdown;
    m_job.cancel();
    m_copy->setVisible(markdown);
    m_parts[ReportPart::Plot]->setEnabled(!markdown);
    m_wholeLog->setEnabled(m_parts[ReportPart::Log]->isChecked());
    m_redactions->setEnabled(m_redact->isChecked());
    showStatus(tr("Preparing the report…"), false);
    m_typing.start();
}

void ReportDialog::rebuild()
{
    const auto chosen = options();
    if (!chosen) {
        showStatus(chosen.error().message, false);
        return;
    }
    m_job.start([this, snapshot = m_snapshot, notes = m_notes, options = *chosen](const JobContext& job) {
        auto report = buildReport(*snapshot, notes, options, job.token());
        if (!report) {
            job.post([this, error = report.error()] { showStatus(error.message, false); });
            return;
        }
        job.post([this, preview = previewOf(std::move(*report), job.token())] {
            showPreview(preview.report, preview.markdown);
            QStringList facts;
            if (preview.fileBytes > 0)
                facts.append(locale().formattedDataSize(preview.fileBytes, 1, QLocale::DataSizeSIFormat));
            if (preview.hasClosedFolds)
                facts.append(tr("The folded lines are in the file too"));
            if (preview.report.format == ReportFormat::Markdown && preview.markdown.empty())
                facts.append(tr("Too long to paste into an issue"));
            facts.append(m_redact->isChecked() ? tr("Redaction can miss a secret: read before you share")
                                               : tr("Not redacted: it may hold secrets"));
            showStatus(facts.join(u" · "_s), true);
        });
    });
}

void ReportDialog::showPreview(const Report& report, const std::string& markdown)
{
    m_markdown = toQString(markdown);
    DocumentStyle style{.font = font(),
                        .fixedFont = QFontDatabase::systemFont(QFontDatabase::FixedFont),
                        .palette = palette(),
                        .plotWidth = m_tabs->width() - 70.0};
    style.fixedFont.setPointSizeF(font().pointSizeF() * 0.9);
    const int scrolled = m_preview->verticalScrollBar()->value();
    m_preview->clear();
    m_preview->document()->setDocumentMargin(14);
    fillDocument(*m_preview->document(), report, style);
    m_preview->moveCursor(QTextCursor::Start);
    m_preview->verticalScrollBar()->setValue(scrolled);

    m_redactions->setRedactions(report.redactions);
    m_tabs->setTabText(m_tabs->indexOf(m_redactions),
                       tr("Redacted (%L1)").arg(std::ranges::count(report.redactions, false, &Redaction::kept)));
}

void ReportDialog::showStatus(const QString& text, bool ready)
{
    m_status->setText(text);
    m_save->setEnabled(ready);
    m_copy->setEnabled(ready && !m_markdown.isEmpty());
}

void ReportDialog::chooseFile()
{
    const auto format = static_cast<ReportFormat>(m_format->currentIndex());
    auto* chooser = new QFileDialog(this, tr("Save Report"), suggestedPath(m_snapshot->source, format),
                                    u"%1 (*.%2)"_s.arg(m_format->currentText(), suffixOf(format)));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffixOf(format));
    connect(chooser, &QFileDialog::fileSelected, this, &ReportDialog::saveTo);
    chooser->open();
}

void ReportDialog::saveTo(const QString& path)
{
    const auto chosen = options();
    if (!chosen)
        return;
    const auto allowChanges = [this](bool allowed) {
        m_tabs->setEnabled(allowed);
        m_format->parentWidget()->setEnabled(allowed);
    };
    allowChanges(false);
    m_typing.stop();
    showStatus(tr("Saving %1…").arg(path), false);
    m_job.start([=, this, snapshot = m_snapshot, notes = m_notes, options = *chosen](const JobContext& job) {
        job.post([=, this, result = exportReport(*snapshot, notes, options, path, job.token())] {
            allowChanges(true);
            if (!result) {
                showStatus(result.error().message, true);
                return;
            }
            emit saved(path);
            accept();
        });
    });
}

void ReportDialog::copy()
{
    QGuiApplication::clipboard()->setText(m_markdown);
    emit copied();
    accept();
}

} // namespace tracefold

#include "moc_reportdialog.cpp"
