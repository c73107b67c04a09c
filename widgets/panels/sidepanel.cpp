// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/sidepanel.h"

#include "engine/model/phrases.h"
#include "widgets/panels/diagnosispage.h"
#include "widgets/panels/paneltext.h"
#include "widgets/panels/panelwriter.h"
#include "widgets/style/icons.h"

#include <QAccessible>
#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QScrollBar>
#include <QToolButton>

namespace tracefold {
namespace {

constexpr int LeastWidth = 280;

QWidget* divider()
{
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setAutoFillBackground(true);
    line->setBackgroundRole(QPalette::Mid);
    return line;
}

} // namespace

SidePanel::SidePanel(QWidget* parent)
    : QWidget(parent)
    , m_page(new PanelText)
    , m_buttons(new QHBoxLayout)
{
    setAccessibleName(tr("Side panel"));
    m_page->setAccessibleName(tr("Diagnosis"));
    m_page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(m_page);
    setMinimumWidth(LeastWidth);

    m_buttons->setContentsMargins(6, 4, 6, 4);
    m_buttons->setSpacing(2);
    m_buttons->setAlignment(Qt::AlignLeading);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_page, 1);
    column->addWidget(divider());
    column->addLayout(m_buttons);
}

void SidePanel::setSnapshot(SnapshotPtr snapshot, bool working)
{
    // The ranking may have changed under the failure that the user selected.
    if (m_shownFailure > 0) {
        const auto& failures = snapshot->analysis->diagnosis.failures;
        const auto same
            = std::ranges::find(failures, keyOf(*shownFinding()), [](const Finding& each) { return keyOf(each); });
        m_shownFailure = same == failures.end() ? 0 : static_cast<std::size_t>(same - failures.begin());
    }
    m_snapshot = std::move(snapshot);
    m_working = working;
    rewrite();
    announce();
}

void SidePanel::clear()
{
    m_snapshot = std::make_shared<const Snapshot>();
    m_shownFailure = 0;
    m_open.clear();
    m_page->setPage(PanelPage(*this));
}

void SidePanel::addButton(QAction* action, const QString& text, const QString& icon, bool needsFailure)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(themedIcon(icon));
    button->setToolTip(action->iconText());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(button, &QToolButton::clicked, action, &QAction::trigger);
    m_buttons->addWidget(button);
    if (needsFailure)
        m_failureButtons.insert(action, button);
}

const Finding* SidePanel::shownFinding() const
{
    const auto& failures = m_snapshot->analysis->diagnosis.failures;
    return m_shownFailure < failures.size() ? &failures[m_shownFailure] : nullptr;
}

void SidePanel::showFailure(std::size_t index)
{
    if (index >= m_snapshot->analysis->diagnosis.failures.size())
        return;
    m_shownFailure = index;
    m_page->moveCursor(QTextCursor::Start);
    rewrite();
    m_page->verticalScrollBar()->setValue(0);
    emit lineRequested(shownFinding()->line);
}

void SidePanel::setOpen(const QString& key, bool open)
{
    m_open.insert(key, open);
    rewrite();
}

QString SidePanel::text() const
{
    return m_page->toPlainText();
}

bool SidePanel::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::PaletteChange || type == QEvent::FontChange || type == QEvent::DevicePixelRatioChange)
        rewrite();
    else if (type == QEvent::Resize)
        fitButtons();
    return QWidget::event(event);
}

void SidePanel::rewrite()
{
    m_page->setPage(diagnosisPage(*this));
    for (const auto& [action, button] : m_failureButtons.asKeyValueRange()) {
        action->setData(static_cast<uint>(m_shownFailure));
        button->setVisible(shownFinding() != nullptr);
    }
}

/// In a narrow panel the buttons give up their words, from the first on, rather than cut them.
void SidePanel::fitButtons()
{
    const QList<QToolButton*> buttons = findChildren<QToolButton*>(Qt::FindDirectChildrenOnly);
    const QMargins margins = m_buttons->contentsMargins();
    int spare = width() - margins.left() - margins.right();
    for (QToolButton* button : buttons) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        spare -= button->sizeHint().width() + m_buttons->spacing();
    }
    for (QToolButton* button : buttons) {
        if (spare >= 0)
            break;
        spare += button->sizeHint().width();
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        spare -= button->sizeHint().width();
    }
}

void SidePanel::announce()
{
    if (!isSettled())
        return;
    const Finding* finding = shownFinding();
    const Diagnosis& diagnosis = m_snapshot->analysis->diagnosis;
    const bool chosen = diagnosis.chosenByUser && finding == diagnosis.failures.data();
    const QString verdict = finding ? tr("%1. %2: %3")
                                          .arg(chosen ? tr("Chosen by you") : confidenceText(finding->confidence),
                                               titleOf(*finding), finding->message)
                                    : outcomeText(*m_snapshot);
    if (std::exchange(m_announced, verdict) == verdict)
        return;
    QAccessibleAnnouncementEvent announcement(this, verdict);
    QAccessible::updateAccessibility(&announcement);
}

} // namespace tracefold

#include "moc_sidepanel.cpp"
