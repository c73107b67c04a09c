// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/testdata.h"
#include "tests/widgets/panels/madesnapshots.h"
#include "widgets/panels/bottomdock.h"
#include "widgets/panels/messagebar.h"
#include "widgets/panels/timeline.h"
#include "widgets/style/icons.h"

#include <QDir>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

class TestPanels : public QObject
{
    Q_OBJECT

private slots:
    void timelineLeadsToTheNearestMark()
    {
        QWidget parent;
        Timeline timeline(&parent);
        timeline.setFixedWidth(520);
        parent.show();
        timeline.setSnapshot(snapshotOf({}));
        QVERIFY(!timeline.isVisible());

        Analysis analysis = failing({finding(u"KeyError"_s, 903)});
        analysis.errors.insert(LineRange{{898}, {904}});
        analysis.warnings.insert(LineNumber{205});
        timeline.setSnapshot(snapshotOf(analysis));
        QVERIFY(timeline.isVisible());
        const QSignalSpy lines(&timeline, &Timeline::lineRequested);
        // Two lines to a pixel, after a margin of 10.
        for (const auto& [x, line] : {std::pair{110, 205}, {260, 500}, {460, 903}, {519, 999}}) {
            QTest::mouseClick(&timeline, Qt::LeftButton, {}, {x, 15});
            QCOMPARE(lastLine(lines), line);
        }
    }

    void bottomDockStaysAwayUntilAPageHasSomething()
    {
        QWidget parent;
        BottomDock dock(&parent);
        auto* notes = new QWidget;
        dock.addPage(new QWidget, u"Matches"_s);
        dock.addPage(notes, u"Notes"_s);
        parent.show();
        QVERIFY(!dock.isVisible());
        dock.setPageAvailable(notes, true);
        QVERIFY(notes->isVisible());
        dock.setOpen(false);
        dock.setPageAvailable(notes, true);
        QVERIFY(!dock.isVisible());
        dock.raisePage(notes);
        QVERIFY(dock.isVisible());
        dock.setPageAvailable(notes, false);
        QVERIFY(!dock.isVisible());
    }

    void messageBarSaysEachThingOnce()
    {
        MessageBar bar;
        bar.add(Tone::Error, u"Cannot open"_s);
        bar.add(Tone::Error, u"Cannot open"_s);
        QCOMPARE(bar.messages(), {u"Cannot open"_s});
        QTest::mouseClick(bar.findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(bar.messages().isEmpty() && bar.isHidden());
    }

    void iconsFollowTheTheme()
    {
        ThemeSwitcher themes;
        for (const QFileInfo& file : QDir(test::sourcePath(u"resources/icons"_s)).entryInfoList(QDir::Files)) {
            const QIcon icon = themedIcon(file.baseName());
            themes.setTheme(Theme::Light);
            const QImage light = icon.pixmap(16).toImage();
            themes.setTheme(Theme::Dark);
            QVERIFY2(icon.pixmap(16).toImage() != light || file.baseName() == "tracefold"_L1,
                     qPrintable(file.fileName()));
        }
    }
};

QTEST_MAIN(TestPanels)
#include "tst_panels.moc"
