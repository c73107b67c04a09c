// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/messagebar.h"

#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace tracefold {
namespace {

/// Older messages come back as newer ones are dismissed.
constexpr qsizetype MaxShown = 3;
constexpr qsizetype MaxKept = 100;
constexpr auto InformationTime = 8s;
constexpr int IconSide = 16;
constexpr int Margin = 10;

class MessageRow : public QWidget
{
public:
    explicit MessageRow(Tone tone)
        : m_tone(tone)
    {
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), toneTint(m_tone, palette()));
        painter.fillRect(0, height() - 1, width(), 1, palette().mid());
        const QString icon = m_tone == Tone::Error ? u"error"_s
            : m_tone == Tone::Warning              ? u"warning"_s
                                                   : u"information"_s;
        themedIcon(icon).paint(&painter, Margin, (height() - IconSide) / 2, IconSide, IconSide);
    }

private:
    Tone m_tone;
};

} // namespace

MessageBar::MessageBar(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Messages"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    hide();
}

void MessageBar::add(Tone tone, const QString& text)
{
    if (messages().contains(text))
        return;
    QWidget* row = addRow(tone, text, nullptr);
    if (tone == Tone::Information)
        QTimer::singleShot(InformationTime, row, [this, row] { dismiss(row); });
}

void MessageBar::offer(const QString& text, const QString& button, const std::function<void()>& accept)
{
    remove(text);
    auto* push = new QPushButton(button);
    QWidget* row = addRow(Tone::Information, text, push);
    connect(push, &QPushButton::clicked, row, [this, row, accept] {
        dismiss(row);
        accept();
    });
}

bool MessageBar::remove(const QString& text)
{
    const qsizetype index = messages().indexOf(text);
    if (index >= 0)
        dismiss(m_rows[index]);
    return index >= 0;
}

QWidget* MessageBar::addRow(Tone tone, const QString& text, QWidget* button)
{
    auto* row = new MessageRow(tone);
    row->setAccessibleName(text);

    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    label->setMinimumWidth(1);
    auto* close = new QToolButton;
    close->setIcon(themedIcon(u"close"_s));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Dismiss"));
    close->setToolTip(close->accessibleName());
    connect(close, &QToolButton::clicked, row, [this, row] { dismiss(row); });

    auto* rowLayout = new QHBoxLayout(row);
    rowLayout->setContentsMargins(2 * Margin + IconSide, 3, 4, 4);
    rowLayout->addWidget(label, 1);
    if (button)
        rowLayout->addWidget(button);
    rowLayout->addWidget(close);
    layout()->addWidget(row);
    m_rows.append(row);
    if (m_rows.size() > MaxKept)
        dismiss(m_rows.front());
    showNewest();
    QAccessibleAnnouncementEvent announcement(this, text);
    QAccessible::updateAccessibility(&announcement);
    return row;
}

void MessageBar::clear()
{
    while (!m_rows.isEmpty())
        dismiss(m_rows.front());
}

QStringList MessageBar::messages() const
{
    QStringList texts;
    for (const QWidget* row : m_rows)
        texts.append(row->accessibleName());
    return texts;
}

void MessageBar::dismiss(QWidget* row)
{
    m_rows.removeOne(row);
    row->hide();
    row->deleteLater();
    showNewest();
}

void MessageBar::showNewest()
{
    for (qsizetype i = 0; i < m_rows.size(); ++i)
        m_rows[i]->setVisible(i >= m_rows.size() - MaxShown);
    setVisible(!m_rows.isEmpty());
}

} // namespace tracefold

#include "moc_messagebar.cpp"
