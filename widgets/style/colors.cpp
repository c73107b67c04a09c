// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/style/colors.h"

#include <algorithm>
#include <cmath>

namespace tracefold {
namespace {

constexpr double ReadableContrast = 4.5;

double luminance(const QColor& color)
{
    const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

} // namespace

QColor blended(const QColor& under, const QColor& over, float share)
{
    const auto mix = [share](float a, float b) { return std::clamp(a + (b - a) * share, 0.0F, 1.0F); };
    return QColor::fromRgbF(mix(under.redF(), over.redF()), mix(under.greenF(), over.greenF()),
                            mix(under.blueF(), over.blueF()));
}

double contrast(const QColor& a, const QColor& b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legible(const QColor& color, const QColor& background)
{
    constexpr int Steps = 16;
    const QColor extreme = contrast(Qt::black, background) > contrast(Qt::white, background) ? Qt::black : Qt::white;
    for (int step = 0; step < Steps; ++step) {
        const QColor tried = blended(color, extreme, static_cast<float>(step) / Steps);
        if (contrast(tried, background) >= ReadableContrast)
            return tried;
    }
    return extreme;
}

} // namespace tracefold
