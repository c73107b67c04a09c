// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/exec/commandbar.h"

#include "app/tabs/logtab.h"
#include "core/commandstatus.h"
#include "core/displaytext.h"
#include "engine/exec/commandtext.h"
#include "engine/exec/logrequest.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

using Verdict = CommandStatus::Verdict;

constexpr int IconSide = 16;
constexpr int Margin = 10;
constexpr qsizetype MaxTextLength = 700;

Tone toneOf(Verdict verdict, bool running)
{
    if (verdict == Verdict::Failed || verdict == Verdict::Refused)
        return Tone::Error;
    if (verdict == Verdict::BrokeOff)
        return Tone::Warning;
    if (running)
        return Tone::Information;
    return verdict == Verdict::Succeeded ? Tone::Success : Tone::Muted;
}

QString iconOf(Tone tone)
{
    switch (tone) {
    case Tone::Error:
        return u"error"_s;
    case Tone::Warning:
        return u"warning"_s;
    case Tone::Success:
        return u"success"_s;
    case Tone::Information:
        return u"live"_s;
    case Tone::Muted:
        break;
    }
    return u"terminal"_s;
}

} // namespace

CommandBar::CommandBar(LogTab& tab)
    : m_tab(tab)
    , m_label(plainLabel())
    , m_button(new QPushButton)
{
    setAccessibleName(tr("Command"));
    setToolTip(plainToolTip(storedTextOf(tab.request()->commands)));
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(1);
    // A click leaves the keys with the log.
    m_button->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * Margin + IconSide, 3, 4, 4);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_button);

    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_tab.runsCommand())
            m_tab.stop();
        else
            runAgain(m_tab);
    });
    connect(&tab, &LogTab::changed, this, &CommandBar::showStatus);
    showStatus();
}

QString CommandBar::text() const
{
    return m_label->text();
}

void CommandBar::showStatus()
{
    const bool running = m_tab.runsCommand();
    const CommandStatus status = m_tab.command() ? *m_tab.command() : CommandStatus();
    const QString live = running ? tr("Live: %1").arg(m_tab.name()) : QString();
    const QString ending = status.verdict == Verdict::Stopped ? tr("Stopped: %1").arg(m_tab.name())
                                                              : shortened(status.text, MaxTextLength);
    const QString shown = (live + u'\n' + ending).trimmed();
    m_button->setText(running ? tr("Stop") : tr("Run Again"));
    m_button->setEnabled(running || canRunAgain(m_tab));
    if (shown == text())
        return;
    m_tone = toneOf(status.verdict, running);
    m_label->setText(shown);
    update();
    QAccessibleAnnouncementEvent announcement(this, shown);
    QAccessible::updateAccessibility(&announcement);
}

void CommandBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), toneTint(m_tone, palette()));
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    themedIcon(iconOf(m_tone)).paint(&painter, Margin, (height() - IconSide) / 2, IconSide, IconSide);
}

bool canRunAgain(const LogTab& tab)
{
    const LogRequest* request = tab.request();
    return request && !tab.runsCommand() && std::ranges::none_of(request->paths, isStream);
}

void runAgain(LogTab& tab)
{
    tab.openStreams(*tab.request(), tab.encoding());
}

} // namespace tracefold

#include "moc_commandbar.cpp"
