// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/viewsettings.h"
#include "widgets/logview/viewstyle.h"
#include "widgets/style/colors.h"
#include "widgets/style/theme.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;

namespace {

/// WCAG 2's least ratios at level AA.
constexpr double ForText = 4.5;
constexpr double ForMarks = 3;

constexpr std::array Tones{Tone::Error, Tone::Warning, Tone::Success, Tone::Information, Tone::Muted};

/// Each pair that falls short of \a least, a line for each.
QString tooFaint(const QList<QColor>& inks, const QList<QColor>& grounds, double least)
{
    QString faults;
    for (const QColor& ink : inks) {
        for (const QColor& ground : grounds) {
            if (const double ratio = contrast(ink, ground); ratio < least)
                faults += u"%1 on %2 is %3\n"_s.arg(ink.name(), ground.name()).arg(ratio, 0, 'f', 2);
        }
    }
    return faults;
}

QList<QColor> surfaces(const QPalette& palette)
{
    return {palette.base().color(), palette.alternateBase().color(), palette.window().color()};
}

} // namespace

class TestContrast : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QPalette>("palette");
        QTest::newRow("light") << lightPalette();
        QTest::newRow("dark") << darkPalette();
    }

    void measuresAsWcagDoes()
    {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        QCOMPARE(tooFaint({QColor(0x767676), QColor(0x777777)}, {Qt::white}, ForText),
                 u"#777777 on #ffffff is 4.48\n"_s);
    }

    void textIsReadableOnEverySurface()
    {
        QFETCH_GLOBAL(const QPalette, palette);
        QList<QColor> grounds = surfaces(palette) << palette.button().color() << palette.toolTipBase().color();
        for (const Tone tone : Tones)
            grounds << toneTint(tone, palette);
        QList<QColor> inks;
        for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                                QPalette::PlaceholderText, QPalette::Link, QPalette::LinkVisited})
            inks << palette.color(role);
        for (const Tone tone : Tones)
            inks << toneColor(tone, palette);
        QCOMPARE(tooFaint(inks, grounds, ForText), QString());
        QCOMPARE(tooFaint({palette.highlightedText().color()}, {palette.highlight().color()}, ForText), QString());
    }

    void curvesAndTheirNamesStandOut()
    {
        QFETCH_GLOBAL(const QPalette, palette);
        QList<QColor> inks;
        for (std::size_t index = 0; index < SeriesColors; ++index) {
            QVERIFY(!inks.contains(seriesColor(index, palette)));
            inks << seriesColor(index, palette);
        }
        QCOMPARE(tooFaint(inks, surfaces(palette), ForText), QString());
    }

    void marksAndTheFocusStandOut()
    {
        QFETCH_GLOBAL(const QPalette, palette);
        QList<QColor> inks{palette.highlight().color()};
        for (const Tone tone : Tones)
            inks << toneMark(tone, palette);
        QCOMPARE(tooFaint(inks, surfaces(palette), ForMarks), QString());
    }

    void theLogIsReadableUnderEveryOverlay()
    {
        QFETCH_GLOBAL(const QPalette, palette);
        const ViewStyle style(palette, 0);
        QList<QColor> overlays{style.selection, style.match};
        for (int color = 0; color < Highlight::Colors; ++color)
            overlays << style.highlight(color);
        QCOMPARE(tooFaint({style.text}, overlays, ForText), QString());
        QCOMPARE(tooFaint({style.text, style.muted, style.error, toneColor(Tone::Warning, palette), style.accent},
                          {style.background, style.gutter}, ForText),
                 QString());
    }

    void emptyFieldsAndBoxesHaveAnOutline()
    {
        QFETCH_GLOBAL(const QPalette, palette);
        const ThemeSwitcher style;
        QLineEdit field;
        QListWidget list;
        QCheckBox box;
        for (QWidget* control : std::initializer_list<QWidget*>{&field, &list, &box}) {
            control->setPalette(palette);
            control->resize(100, 24);
            const QImage image = control->grab().toImage();
            double best = 1;
            for (int x = 0; x < image.width(); ++x)
                best = std::max(best, contrast(image.pixelColor(x, image.height() / 2), palette.window().color()));
            QVERIFY2(best >= ForMarks, control->metaObject()->className());
        }
    }

    void theScrollBarsSliderStandsOut()
    {
        QFETCH_GLOBAL(const QPalette, palette);
        const ThemeSwitcher style;
        QScrollBar bar(Qt::Vertical);
        bar.setPalette(palette);
        bar.resize(14, 400);
        const QImage image = bar.grab().toImage();
        QCOMPARE(tooFaint({image.pixelColor(7, 16)}, {image.pixelColor(7, 300)}, ForMarks), QString());
    }
};

QTEST_MAIN(TestContrast)
#include "tst_contrast.moc"
