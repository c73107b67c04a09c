// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/logpane.h"

#include "core/commandstatus.h"
#include "core/userfolders.h"
#include "engine/document/logdocument.h"
#include "engine/view/livefilter.h"
#include "engine/view/rowmodel.h"
#include "widgets/logview/filterbar.h"
#include "widgets/logview/findbox.h"
#include "widgets/logview/finder.h"
#include "widgets/logview/logview.h"
#include "widgets/logview/navigator.h"
#include "widgets/logview/toast.h"
#include "widgets/logview/topbar.h"
#include "widgets/logview/viewpilot.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace tracefold {
namespace {

QWidget* hairline()
{
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

} // namespace

/// Each part uses only those above it.
struct LogPane::Parts
{
    Parts(LogPane& pane, std::unique_ptr<LogDocument> log)
        : document(std::move(log))
        , copying(&pane)
    {
    }

    std::unique_ptr<LogDocument> document;
    ViewSettings settings;
    RowModel model;
    LiveFilter filter;
    LogView view{model};
    Toast toast{&view};
    ViewPilot pilot{view, *document};
    Navigator navigator{view};
    Finder finder{view, navigator};
    std::unique_ptr<TopBar> topBar;
    std::unique_ptr<FilterBar> filterBar;
    UserFolders folders;
    Job copying;
};

LogPane::LogPane(std::unique_ptr<LogDocument> document, QWidget* parent)
    : QWidget(parent)
    , m_parts(std::make_unique<Parts>(*this, std::move(document)))
{
    connectParts();
    m_parts->topBar = std::make_unique<TopBar>(*this);
    m_parts->filterBar = std::make_unique<FilterBar>(*this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&topBar());
    layout->addWidget(hairline());
    layout->addWidget(m_parts->filterBar.get());
    layout->addWidget(&view(), 1);
    setFocusProxy(&view());

    connect(&topBar().findBox(), &FindBox::finished, this, [this] { setFocus(); });
    connect(&view(), &LogView::cursorMoved, &topBar().findBox(), &FindBox::showStatus);
    takeSnapshot();
}

LogPane::~LogPane()
{
    // Dialogs, and the focus leaving a part, would otherwise reach parts that are gone.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

LogDocument& LogPane::document() const
{
    return *m_parts->document;
}

void LogPane::goToLine(LineNumber line)
{
    if (line != cursorLine())
        navigator().rememberPlace();
    pilot().goToLine(line);
}

LineNumber LogPane::cursorLine() const
{
    return view().cursorLine();
}

LineRange LogPane::selectedLines() const
{
    return view().selection().lines();
}

LineRange LogPane::linesOnScreen() const
{
    return view().linesOnScreen();
}

std::int64_t LogPane::rowCount() const
{
    return m_parts->model.rows().rowCount();
}

void LogPane::setMarks(std::vector<LineMark> marks)
{
    LineSet marked;
    for (const LineMark& mark : marks)
        marked.insert(mark.lines);
    m_parts->model.setPinned(std::move(marked));
    view().setMarks(std::move(marks));
}

LogView& LogPane::view() const
{
    return m_parts->view;
}

TopBar& LogPane::topBar() const
{
    return *m_parts->topBar;
}

ViewSettings& LogPane::settings() const
{
    return m_parts->settings;
}

ViewPilot& LogPane::pilot() const
{
    return m_parts->pilot;
}

Navigator& LogPane::navigator() const
{
    return m_parts->navigator;
}

Finder& LogPane::finder() const
{
    return m_parts->finder;
}

LiveFilter& LogPane::filter() const
{
    return m_parts->filter;
}

void LogPane::setUserFolders(const UserFolders& folders)
{
    m_parts->folders = folders;
}

void LogPane::copy(const LogView& view, CopyStyle style)
{
    CopyRequest request = view.copyRequest();
    if (style != CopyStyle::InFull) {
        const auto rules = loadRedactionRules(m_parts->folders);
        if (!rules) {
            finishCopy(rules.error(), style);
            return;
        }
        request.rules = *rules;
    }
    m_parts->copying.start([this, style, request = std::move(request)](const JobContext& job) {
        job.post([this, style, copied = copiedText(request, style, job.token())] { finishCopy(copied, style); });
    });
}

void LogPane::copy(const QString& text)
{
    m_parts->copying.start([this, text, snapshot = document().snapshot(),
                            rules = loadRedactionRules(m_parts->folders)](const JobContext& job) {
        job.post([this, copied = rules ? copiedText(text, *snapshot, *rules, job.token()) : rules.error()] {
            finishCopy(copied, CopyStyle::AsShown);
        });
    });
}

void LogPane::finishCopy(const Result<CopiedText>& copied, CopyStyle style)
{
    if (!copied) {
        notify(tr("Nothing was copied. %1").arg(copied.error().message));
        return;
    }
    if (copied->lines == 0)
        return;
    QGuiApplication::clipboard()->setText(copied->text);
    const QString lines = copied->lines == 1 ? tr("1 line") : tr("%1 lines").arg(locale().toString(copied->lines));
    if (copied->cut)
        notify(tr("The selection is too large: only its start was copied (%1)").arg(lines));
    else if (copied->redacted > 0)
        notify(tr("Copied %1, redacted. Copy in Full hides nothing.").arg(lines));
    else if (style != CopyStyle::AsShown)
        notify(tr("Copied %1").arg(lines));
}

void LogPane::notify(const QString& message)
{
    m_parts->toast.say(message);
}

void LogPane::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Cancel))
        QWidget::keyPressEvent(event);
    else if (!view().hasFocus())
        setFocus();
    else if (finder().search().running())
        finder().search().cancel();
    else
        topBar().findBox().clear();
}

void LogPane::connectParts()
{
    connect(&document(), &LogDocument::snapshotReady, this, &LogPane::takeSnapshot);
    connect(&settings(), &ViewSettings::changed, this, [this] { view().setAppearance(settings().appearance()); });
    connect(&filter(), &LiveFilter::linesChanged, this, [this](bool newFilter) {
        m_parts->model.setFilter(filter().lines(), newFilter);
        if (newFilter)
            view().horizontalScrollBar()->setValue(0);
        finder().updateMatches();
        updatePlaceholder();
    });
    connect(&navigator(), &Navigator::noticed, this, &LogPane::notify);
    connect(&view(), &LogView::cursorMoved, this, &LogPane::cursorMoved);
    connect(&view(), &LogView::viewChanged, this, [this] {
        filter().setFocus(view().scroll().top().line);
        emit viewChanged();
    });
    connect(&view(), &LogView::sourceRequested, this, &LogPane::sourceRequested);
    connect(&view(), &LogView::markActivated, this, &LogPane::markActivated);
    connect(&view(), &LogView::menuRequested, this, &LogPane::openContextMenu);
    connect(&view(), &LogView::zoomRequested, this,
            [this](int steps) { settings().setZoom(settings().appearance().zoom + steps); });
}

void LogPane::takeSnapshot()
{
    const bool wasCompared = m_parts->model.snapshot()->comparison != nullptr;
    pilot().takeSnapshot();
    if (wasCompared && !document().snapshot()->comparison && !document().baseline())
        filter().remove({NewLineTest{}});
    filter().setSnapshot(document().snapshot());
    finder().search().setSnapshot(document().snapshot());
    updatePlaceholder();
}

void LogPane::updatePlaceholder()
{
    const SnapshotPtr snapshot = document().snapshot();
    if (snapshot->reader.lineCount() > 0)
        view().setPlaceholder(filter().running() ? tr("No line has passed the filter so far")
                                                 : tr("No line passes the filter"));
    else if (const auto& command = snapshot->source.command)
        view().setPlaceholder(command->running ? tr("Waiting for output…") : tr("There was no output"));
    else
        view().setPlaceholder(snapshot->complete ? tr("The log is empty") : QString());
}

void LogPane::openContextMenu(const QPoint& globalPosition)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit contextMenuOpening(menu, cursorLine());
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(globalPosition);
}

} // namespace tracefold

#include "moc_logpane.cpp"
