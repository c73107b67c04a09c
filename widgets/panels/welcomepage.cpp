// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/welcomepage.h"

#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int PageWidth = 720;
constexpr qsizetype MaxRecent = 5;

class DropZone : public QWidget
{
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().mid(), 1.5, Qt::DashLine));
        painter.setBrush(palette().alternateBase());
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
    }
};

/// A flat button with a name, and a quieter line under it.
class EntryButton : public QAbstractButton
{
public:
    EntryButton(const QString& name, const QString& detail)
    {
        setAccessibleName(name);
        setAccessibleDescription(detail);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override { return {200, 2 * fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (underMouse() || hasFocus()) {
            painter.setPen(hasFocus() ? QPen(palette().highlight(), 1) : QPen(Qt::NoPen));
            painter.setBrush(toneTint(Tone::Information, palette()));
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        themedIcon(u"log"_s).paint(&painter, 8, (height() - 20) / 2, 20, 20);
        const QRect text = rect().adjusted(38, 6, -8, -6);
        const auto draw = [&](const QString& line, QPalette::ColorRole role, Qt::Alignment alignment) {
            painter.setPen(palette().color(role));
            painter.drawText(text, static_cast<int>(alignment) | Qt::TextSingleLine,
                             fontMetrics().elidedText(line, Qt::ElideMiddle, text.width()));
        };
        draw(accessibleName(), QPalette::Link, Qt::AlignTop);
        draw(accessibleDescription(), QPalette::PlaceholderText, Qt::AlignBottom);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }
};

QLabel* heading(const QString& text, qreal scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QWidget* column(const QString& title)
{
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setAlignment(Qt::AlignTop);
    QLabel* label = heading(title, 1);
    label->setContentsMargins(10, 0, 0, 6);
    layout->addWidget(label);
    return column;
}

QWidget* dropZone(QBoxLayout* buttons)
{
    auto* logo = new QLabel;
    logo->setPixmap(themedIcon(u"tracefold"_s).pixmap(64));
    QLabel* promise
        = plainLabel(WelcomePage::tr("See what broke, where in your code, and whether someone has met it before."));
    promise->setForegroundRole(QPalette::PlaceholderText);
    promise->setWordWrap(true);

    auto* zone = new DropZone;
    auto* layout = new QVBoxLayout(zone);
    layout->setContentsMargins(24, 28, 24, 30);
    for (QLabel* label : {logo, heading(WelcomePage::tr("Drop a log here"), 1.6), promise}) {
        label->setAlignment(Qt::AlignHCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(12);
    buttons->setAlignment(Qt::AlignHCenter);
    layout->addLayout(buttons);
    return zone;
}

QWidget* defaultOffer(WelcomePage& page)
{
    QLabel* question = plainLabel(WelcomePage::tr("Should a double-click on a log open Tracefold?"));
    question->setWordWrap(true);
    auto* accept = new QPushButton(WelcomePage::tr("Make It the Default"));
    auto* decline = new QPushButton(WelcomePage::tr("No, Thanks"));
    for (QPushButton* button : {accept, decline})
        button->setAccessibleDescription(question->text());
    QObject::connect(accept, &QPushButton::clicked, &page, &WelcomePage::defaultAccepted);
    QObject::connect(decline, &QPushButton::clicked, &page, &WelcomePage::defaultDeclined);

    auto* offer = new QWidget;
    auto* layout = new QHBoxLayout(offer);
    layout->setContentsMargins(10, 16, 0, 0);
    layout->addWidget(question, 1);
    layout->addWidget(accept);
    layout->addWidget(decline);
    offer->hide();
    return offer;
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent)
    : QWidget(parent)
    , m_buttons(new QHBoxLayout)
    , m_recent(column(tr("Recent")))
    , m_samples(column(tr("Samples")))
    , m_offer(defaultOffer(*this))
{
    setAccessibleName(tr("Welcome"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    columns->addWidget(m_recent, 1);
    columns->addWidget(m_samples, 1);

    auto* page = new QWidget;
    page->setMaximumWidth(PageWidth);
    auto* layout = new QVBoxLayout(page);
    layout->addStretch(2);
    layout->addWidget(dropZone(m_buttons));
    layout->addSpacing(20);
    layout->addLayout(columns);
    layout->addWidget(m_offer);
    layout->addStretch(3);
    (new QHBoxLayout(this))->addWidget(page);
}

void WelcomePage::setOpenActions(const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        button->setMinimumSize(button->sizeHint() + QSize(20, 6));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        m_buttons->addWidget(button);
        if (!focusProxy())
            setFocusProxy(button);
    }
}

void WelcomePage::setSamples(const QList<QAction*>& samples)
{
    for (QAction* sample : samples) {
        auto* button = new EntryButton(sample->text(), sample->toolTip());
        connect(button, &QAbstractButton::clicked, sample, &QAction::trigger);
        m_samples->layout()->addWidget(button);
    }
}

void WelcomePage::setRecentFiles(const QStringList& paths)
{
    qDeleteAll(m_recent->findChildren<QAbstractButton*>());
    for (const QString& path : paths.mid(0, MaxRecent)) {
        const QFileInfo file(path);
        auto* button = new EntryButton(file.fileName(), shortPath(file.path()));
        // Queued, because opening a file changes this list.
        connect(
            button, &QAbstractButton::clicked, this, [this, path] { emit fileChosen(path); }, Qt::QueuedConnection);
        m_recent->layout()->addWidget(button);
    }
    m_recent->setVisible(!paths.isEmpty());
}

void WelcomePage::setDefaultOffered(bool offered)
{
    m_offer->setVisible(offered);
}

} // namespace tracefold

#include "moc_welcomepage.cpp"
