// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/style/icons.h"

#include "widgets/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

QString pathOf(const QString& name)
{
    return u":/tracefold/icons/%1.svg"_s.arg(name);
}

QColor colorOf(const QString& name, QIcon::Mode mode)
{
    static const QHash<QString, Tone> tones{{u"error"_s, Tone::Error},
                                            {u"warning"_s, Tone::Warning},
                                            {u"question"_s, Tone::Warning},
                                            {u"success"_s, Tone::Success},
                                            {u"information"_s, Tone::Information}};
    const QPalette palette = QApplication::palette();
    if (mode == QIcon::Disabled)
        return palette.color(QPalette::Disabled, QPalette::WindowText);
    if (mode == QIcon::Selected)
        return palette.color(QPalette::HighlightedText);
    return tones.contains(name) ? toneColor(tones[name], palette) : palette.color(QPalette::WindowText);
}

class ThemedIconEngine : public QIconEngine
{
public:
    explicit ThemedIconEngine(QString name)
        : m_name(std::move(name))
    {
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }
    QString iconName() override { return m_name; }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {{16, 16}, {32, 32}, {128, 128}}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize& size, QIcon::Mode mode, QIcon::State, qreal scale) override
    {
        const QString color = colorOf(m_name, mode).name();
        const int side = qRound(std::min(size.width(), size.height()) * scale);
        const QString key = u"tracefold %1 %2 %3 %4"_s.arg(m_name, color).arg(side).arg(scale);
        QPixmap pixmap;
        QFile file(pathOf(m_name));
        if (side <= 0 || QPixmapCache::find(key, &pixmap) || !file.open(QIODevice::ReadOnly))
            return pixmap;

        pixmap = QPixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        painter.end();
        pixmap.setDevicePixelRatio(scale);
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
};

} // namespace

QIcon themedIcon(const QString& name)
{
    return QFile::exists(pathOf(name)) ? QIcon(new ThemedIconEngine(name)) : QIcon();
}

} // namespace tracefold
