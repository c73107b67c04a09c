// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/markedscrollbar.h"

#include "engine/view/rowmodel.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace tracefold {
namespace {

constexpr int MarkHeight = 3;
constexpr int Inset = 2;
/// With fewer marks, each is worth seeing wherever they lie.
constexpr std::size_t FewMarks = 30;
constexpr std::int64_t SurgeFactor = 3;
constexpr int BackgroundAlpha = 70;

/// How many lines make a band stand out. Where over a quarter of the bands have some, only a surge does.
std::int64_t leastNotable(std::vector<std::int64_t> counts)
{
    const std::size_t bands = counts.size();
    std::erase(counts, 0);
    if (counts.size() <= std::max(FewMarks, bands / 4))
        return 1;
    std::ranges::sort(counts);
    return SurgeFactor * counts[counts.size() / 2];
}

} // namespace

MarkedScrollBar::MarkedScrollBar(const RowModel& model, std::function<std::vector<Layer>()> layers)
    : QScrollBar(Qt::Vertical)
    , m_model(model)
    , m_layers(std::move(layers))
{
}

void MarkedScrollBar::invalidate()
{
    m_groove = {};
    update();
}

void MarkedScrollBar::paintEvent(QPaintEvent* event)
{
    QScrollBar::paintEvent(event);
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect groove = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarGroove, this);
    if (std::exchange(m_groove, groove) != groove)
        placeMarks();
    QPainter painter(this);
    // A rim sets them off from the slider.
    for (const auto& [rect, color] : m_marks) {
        if (color.alpha() != BackgroundAlpha)
            painter.fillRect(rect.adjusted(-1, -1, 1, 1), palette().base());
    }
    for (const auto& [rect, color] : m_marks)
        painter.fillRect(rect, color);
}

void MarkedScrollBar::placeMarks()
{
    m_marks.clear();
    const std::int64_t rows = m_model.rows().rowCount();
    const std::int64_t bands = std::min<std::int64_t>(rows, m_groove.height() / MarkHeight);
    if (bands <= 0)
        return;
    std::vector<LineNumber> starts;
    starts.reserve(bands + 1);
    for (std::int64_t band = 0; band < bands; ++band)
        starts.push_back(m_model.rows().lineAt({band * rows / bands}));
    starts.push_back({std::numeric_limits<std::int64_t>::max()});

    const qreal bandHeight = m_groove.height() / static_cast<qreal>(bands);
    const qreal whole = m_groove.width() - 2 * Inset;
    for (const Layer& layer : m_layers()) {
        const qreal width = layer.side == Layer::Side::Both ? whole : whole / 2;
        const qreal left = m_groove.left() + Inset + (layer.side == Layer::Side::Right ? width : 0);
        std::vector<std::int64_t> counts;
        counts.reserve(bands);
        for (std::int64_t band = 0; band < bands; ++band)
            counts.push_back(m_model.countPassing(layer.lines, {starts[band], starts[band + 1]}));
        const std::int64_t notable = layer.side == Layer::Side::Left ? leastNotable(counts) : 1;
        QColor faint = layer.color;
        faint.setAlpha(BackgroundAlpha);
        for (std::int64_t band = 0; band < bands; ++band) {
            const qreal middle = m_groove.top() + (static_cast<qreal>(band) + 0.5) * bandHeight;
            const QRectF mark(left, middle - MarkHeight / 2.0, width, MarkHeight);
            if (counts[band] >= notable)
                m_marks.emplace_back(mark, layer.color);
            else if (counts[band] > 0)
                m_marks.emplace_back(mark.adjusted(0, 0, -width / 2, 0), faint);
        }
    }
}

} // namespace tracefold
