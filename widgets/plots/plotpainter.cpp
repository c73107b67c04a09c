// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/plots/plotpainter.h"

#include "widgets/style/theme.h"

#include <QPainter>

#include <cmath>

namespace tracefold {
namespace {

constexpr int Gap = 6;
constexpr int KeyWidth = 14;
constexpr int MaxKeyLabelWidth = 160;
constexpr double RingRadius = 4.5;
constexpr double PointerSize = 4.5;

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& color, const QPalette& palette)
{
    painter.fillRect(box, withAlpha(palette.color(QPalette::Base), 215));
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter, text);
}

QSizeF labelSize(const QPainter& painter, const QString& text)
{
    return painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(Gap, 0);
}

} // namespace

QRectF PlotPainter::columnOf(AxisSpan span, double leastWidth) const
{
    const QRectF all = area.united(strips);
    const double left = std::max(pixelOfPlace(span.from), all.left() - 1 - leastWidth);
    const double right = std::min(pixelOfPlace(span.to), all.right() + 1 + leastWidth);
    const double width = std::max(right - left, leastWidth);
    return {(left + right - width) / 2, all.top(), width, all.height()};
}

void PlotPainter::paintGround(QPainter& painter, const PlotScene& scene) const
{
    paintStrips(painter, scene);
    painter.setClipRect(area.united(strips));
    for (const PlotScene::Band& band : scene.bands) {
        const QRectF column = columnOf(band.span, 2);
        painter.fillRect(column, withAlpha(toneMark(Tone::Warning, palette), 22));
        painter.fillRect(column, QBrush(withAlpha(toneMark(Tone::Warning, palette), 70), Qt::BDiagPattern));
        QRectF box({}, labelSize(painter, band.label));
        box.moveCenter({column.center().x(), QRectF(area).center().y()});
        if (box.width() < column.width())
            paintLabel(painter, box, band.label, toneColor(Tone::Warning, palette), palette);
    }
}

void PlotPainter::paintStrips(QPainter& painter, const PlotScene& scene) const
{
    const QFontMetrics metrics = painter.fontMetrics();
    const double height = static_cast<double>(strips.height()) / static_cast<double>(scene.strips.size());
    double top = strips.top();
    double freeFrom = 0;
    for (const PlotScene::Strip& strip : scene.strips) {
        const QRectF row(strips.left(), std::round(top) + 1, strips.width(),
                         std::round(top + height) - std::round(top) - 1);
        painter.fillRect(row, withAlpha(palette.color(QPalette::Text), 10));
        for (const auto& [span, color] : strip.cells) {
            const QRectF column = columnOf(span, 2);
            painter.fillRect(QRectF(column.left(), row.top(), column.width(), row.height()) & row, color);
        }
        // Lanes that are thinner than text are named now and then.
        if (top >= freeFrom) {
            const QRectF box(0, row.center().y() - metrics.height(), strips.left() - Gap, 2 * metrics.height());
            painter.setPen(toneColor(Tone::Muted, palette));
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter,
                             metrics.elidedText(strip.label, Qt::ElideMiddle, strips.left() - Gap));
            freeFrom = top + metrics.ascent() - 2;
        }
        top += height;
    }
}

void PlotPainter::paintNotes(QPainter& painter, const PlotScene& scene) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeading(painter, scene);
    paintFlags(painter, scene);
    painter.setPen(toneColor(Tone::Muted, palette));
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, scene.placeholder);
}

void PlotPainter::paintFlags(QPainter& painter, const PlotScene& scene) const
{
    std::vector<QRectF> taken;
    for (const PlotScene::Flag& flag : scene.flags) {
        if (!scene.span.contains(flag.x))
            continue;
        const double x = std::round(pixelOfPlace(flag.x)) + 0.5;
        const double y = flag.y ? pixelOfValue(*flag.y) : area.top();
        if (flag.y) {
            painter.setPen(QPen(flag.color, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse({x, y}, RingRadius, RingRadius);
        } else {
            painter.setPen(QPen(flag.color, 1, Qt::DashLine));
            painter.drawLine(QLineF(x, y, x, area.united(strips).bottom()));
            painter.setPen(Qt::NoPen);
            painter.setBrush(flag.color);
            painter.drawPolygon(QPolygonF{{x - PointerSize, y}, {x + PointerSize, y}, {x, y + 1.5 * PointerSize}});
        }
        QRectF box({}, labelSize(painter, flag.label));
        box.moveTopRight({x - Gap, std::max<double>(area.top(), y - box.height() / 2)});
        if (box.left() < area.left())
            box.moveLeft(x + Gap);
        const auto covers
            = [&] { return std::ranges::any_of(taken, [&box](QRectF other) { return other.intersects(box); }); };
        // A NaN and the failure that it causes are mostly at one place.
        if (covers() && !flag.y && taken.size() < 3)
            box.moveTop(taken.back().bottom());
        if (flag.label.isEmpty() || covers())
            continue;
        paintLabel(painter, box, flag.label, flag.color, palette);
        taken.push_back(box);
    }
}

void PlotPainter::paintHeading(QPainter& painter, const PlotScene& scene) const
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect heading(area.left(), 0, area.width(), area.top());
    const QString title = metrics.elidedText(scene.title, Qt::ElideMiddle, heading.width() / 2);
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(heading, Qt::AlignVCenter, title);

    const int room = heading.width() - metrics.horizontalAdvance(title) - 2 * Gap;
    std::vector<std::pair<const PlotScene::Key*, QString>> keys;
    int width = 0;
    for (const PlotScene::Key& key : scene.legend) {
        const QString label = metrics.elidedText(key.label, Qt::ElideMiddle, MaxKeyLabelWidth);
        const int own = Gap + KeyWidth + Gap / 2 + metrics.horizontalAdvance(label);
        if (width + own > room)
            break;
        width += own;
        keys.emplace_back(&key, label);
    }
    int x = heading.right() - width;
    const double y = heading.center().y() + 1;
    for (const auto& [key, label] : keys) {
        x += Gap;
        if (key->style == Qt::NoPen) {
            painter.fillRect(QRectF(x + Gap, y - 4, 8, 8), key->color);
        } else {
            painter.setPen(QPen(key->color, 2, key->style, Qt::FlatCap));
            painter.drawLine(QLineF(x + 2, y, x + KeyWidth, y));
        }
        x += KeyWidth + Gap / 2;
        painter.setPen(toneColor(Tone::Muted, palette));
        painter.drawText(QRect(x, 0, heading.width(), heading.height()), Qt::AlignVCenter, label);
        x += metrics.horizontalAdvance(label);
    }
}

void PlotPainter::paintOverlay(QPainter& painter, const PlotOverlay& overlay, bool focused) const
{
    const QRect all = area.united(strips);
    const QColor accent = palette.color(QPalette::Link);
    if (focused) {
        painter.setPen(accent);
        painter.drawRect(all.adjusted(0, 0, -1, -1));
    }
    painter.setClipRect(all);
    if (overlay.selection) {
        const QRectF kept = columnOf(*overlay.selection, 1);
        const QColor veil = withAlpha(palette.color(QPalette::Window), 175);
        painter.fillRect(QRectF(all.topLeft(), kept.bottomLeft()).normalized() & all, veil);
        painter.fillRect(QRectF(kept.topRight(), QRectF(all).bottomRight()).normalized() & all, veil);
        painter.setPen(toneColor(Tone::Muted, palette));
        painter.drawRect(kept.adjusted(0, -2, 0, 2));
    }
    if (overlay.view) {
        painter.setPen(withAlpha(accent, 90));
        painter.setBrush(withAlpha(accent, 24));
        painter.drawRect(columnOf(*overlay.view, 4).adjusted(0, -2, 0, 2));
    }
    if (!overlay.cursor)
        return;
    const double x = pixelOfPlace(*overlay.cursor);
    painter.setPen(withAlpha(palette.color(QPalette::Text), 110));
    painter.drawLine(QLineF(x, all.top(), x, all.bottom()));
    if (overlay.cursorValue) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette.color(QPalette::Base));
        painter.setBrush(palette.text());
        painter.drawEllipse({x, pixelOfValue(*overlay.cursorValue)}, 3.5, 3.5);
    }
}

} // namespace tracefold
