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

/// Gives each label the first of its places that is free.
class LabelPlacer
{
public:
    LabelPlacer(const QRectF& area, const QFontMetrics& metrics)
        : m_area(area)
        , m_metrics(metrics)
    {
    }

    void reserve(const QRectF& box) { m_taken.push_back(box); }
    /// A label keeps clear of \a box if it can.
    void avoid(const QRectF& box) { m_avoided.push_back(box); }

    /// Beside \a point, level with it or up to \a rows lower. It moves a little further off to clear a curve.
    void placeBeside(QPointF point, int rows, const QString& text, const QColor& color)
    {
        const QString shown = m_metrics.elidedText(text, Qt::ElideMiddle, static_cast<int>(m_area.width() / 3));
        const QSizeF size = sizeOf(shown);
        const double top
            = std::max(m_area.top(), std::min(point.y() - size.height() / 2, m_area.bottom() - size.height()));
        std::vector<QRectF> boxes;
        for (int row = 0; row <= rows; ++row) {
            for (const int gap : {Gap, 3 * Gap, 5 * Gap}) {
                for (const double left : {point.x() - gap - size.width(), point.x() + gap})
                    boxes.emplace_back(QPointF(left, top + row * size.height()), size);
            }
        }
        std::erase_if(boxes, [this](const QRectF& box) { return !isFree(box); });
        const auto clear = std::ranges::find_if(boxes, [this](const QRectF& box) { return !covers(box, m_avoided); });
        if (!boxes.empty())
            place({clear == boxes.end() ? boxes.front() : *clear, shown, color});
    }

    void placeIn(const QRectF& column, const QString& text, const QColor& color)
    {
        QRectF box({}, sizeOf(text));
        for (const double y : {column.center().y(), column.bottom() - box.height() / 2}) {
            box.moveCenter({column.center().x(), y});
            if (box.width() < column.width() && isFree(box))
                return place({box, text, color});
        }
    }

    [[nodiscard]] std::vector<PlotPainter::Label> takeLabels() { return std::move(m_labels); }

private:
    [[nodiscard]] QSizeF sizeOf(const QString& text) const
    {
        return m_metrics.size(Qt::TextSingleLine, text) + QSize(Gap, 0);
    }

    [[nodiscard]] static bool covers(const QRectF& box, const std::vector<QRectF>& others)
    {
        return std::ranges::any_of(others, [&box](const QRectF& other) { return other.intersects(box); });
    }

    [[nodiscard]] bool isFree(const QRectF& box) const { return m_area.contains(box) && !covers(box, m_taken); }

    void place(PlotPainter::Label label)
    {
        reserve(label.box);
        m_labels.push_back(std::move(label));
    }

    QRectF m_area;
    QFontMetrics m_metrics;
    std::vector<QRectF> m_taken;
    std::vector<QRectF> m_avoided;
    std::vector<PlotPainter::Label> m_labels;
};

} // namespace

QRectF PlotPainter::columnOf(AxisSpan span, double leastWidth) const
{
    const QRectF all = area.united(strips);
    const double left = std::max(pixelOfPlace(span.from), all.left() - 1 - leastWidth);
    const double right = std::min(pixelOfPlace(span.to), all.right() + 1 + leastWidth);
    const double width = std::max(right - left, leastWidth);
    return {(left + right - width) / 2, all.top(), width, all.height()};
}

QPointF PlotPainter::pointOf(const PlotScene::Flag& flag) const
{
    return {std::round(pixelOfPlace(flag.x)) + 0.5, flag.y ? pixelOfValue(*flag.y) : area.top()};
}

std::vector<PlotPainter::Label> PlotPainter::labelsOf(const PlotScene& scene, const QFontMetrics& metrics) const
{
    LabelPlacer placer(area, metrics);
    std::vector<const PlotScene::Flag*> named;
    for (const PlotScene::Flag& flag : scene.flags) {
        if (!scene.span.contains(flag.x))
            continue;
        placer.reserve({pointOf(flag) - QPointF(RingRadius, RingRadius), QSizeF(2 * RingRadius, 2 * RingRadius)});
        if (!flag.label.isEmpty())
            named.push_back(&flag);
    }
    for (const PlotScene::Curve& curve : scene.curves) {
        const auto pointAt
            = [&](qsizetype at) { return QPointF(pixelOfPlace(curve.x[at]), pixelOfValue(curve.y[at])); };
        for (qsizetype at = 1; at < curve.x.size() && curve.color.alpha() == 255 && !named.empty(); ++at)
            placer.avoid(QRectF(pointAt(at - 1), pointAt(at)).normalized().adjusted(-1, -1, 1, 1));
    }
    // A NaN and the failure that it causes are mostly at one place, so a line's label may move down along it.
    for (const PlotScene::Flag* flag : named)
        placer.placeBeside(pointOf(*flag), flag->y ? 1 : 5, flag->label, flag->color);
    for (const PlotScene::Band& band : scene.bands)
        placer.placeIn(columnOf(band.span, 2) & area, band.label, toneColor(Tone::Warning, palette));
    return placer.takeLabels();
}

void PlotPainter::paintGround(QPainter& painter, const PlotScene& scene) const
{
    paintStrips(painter, scene);
    painter.setClipRect(area.united(strips));
    for (const PlotScene::Band& band : scene.bands) {
        const QRectF column = columnOf(band.span, 2);
        painter.fillRect(column, withAlpha(toneMark(Tone::Warning, palette), 22));
        painter.fillRect(column, QBrush(withAlpha(toneMark(Tone::Warning, palette), 70), Qt::BDiagPattern));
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
            freeFrom = top + metrics.ascent();
        }
        top += height;
    }
}

void PlotPainter::paintNotes(QPainter& painter, const PlotScene& scene) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeading(painter, scene);
    paintFlags(painter, scene);
    for (const Label& label : labelsOf(scene, painter.fontMetrics())) {
        painter.fillRect(label.box, withAlpha(palette.color(QPalette::Base), 235));
        painter.setPen(label.color);
        painter.drawText(label.box, Qt::AlignCenter, label.text);
    }
    painter.setPen(toneColor(Tone::Muted, palette));
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, scene.placeholder);
}

void PlotPainter::paintFlags(QPainter& painter, const PlotScene& scene) const
{
    for (const PlotScene::Flag& flag : scene.flags) {
        if (!scene.span.contains(flag.x))
            continue;
        const double x = pointOf(flag).x();
        const double y = pointOf(flag).y();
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
