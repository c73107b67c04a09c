// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/livefilter.h"
#include "tests/app/view/viewfixture.h"
#include "widgets/logview/querybox.h"

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

const std::string Log = R"({"level":"info","msg":"served","status":200,"path":"/api/cart"}
{"level":"info","msg":"refused","status":500,"path":"/api/login","password":"hunter2x9"}
{"level":"info","msg":"timed out","status":504,"path":"/api/cart"}
)";

/// The list of completions has the keys while it is open.
QWidget* keyTarget()
{
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::focusWidget();
}

void type(const QString& text)
{
    for (const QChar character : text)
        QTest::keyClicks(keyTarget(), character);
}

void press(Qt::Key key)
{
    QTest::keyClick(keyTarget(), key);
}

} // namespace

class TestQueryBox : public QObject
{
    Q_OBJECT

private slots:
    void showsByItselfForALogWithFields()
    {
        const ViewFixture f;
        f.open(prose(5), "plain.log");
        QVERIFY(!f.shown<QueryBox>());
        f.trigger("filter.query");
        QVERIFY(f.control<QLineEdit>("Query")->hasFocus());
        f.open(Log);
        QTRY_VERIFY(f.shown<QueryBox>());
        QVERIFY(f.control<QLineEdit>("Query")->placeholderText().endsWith(u"status>=500 and path!=/api/cart"));
    }

    void completesFiltersAndFollows()
    {
        const ViewFixture f;
        f.open(Log);
        QTRY_VERIFY(f.shown<QueryBox>());
        f.trigger("filter.query");
        type(u"sta"_s);
        press(Qt::Key_Tab);
        type(u">=500 and path=/api/c"_s);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(f.pane().filter().filter().query(), u"status>=500 and path=/api/cart"_s);
        QTRY_VERIFY(f.says("1 of 3 lines"));
        append(f.path("run.log"), Log);
        QTRY_VERIFY_WITH_TIMEOUT(f.says("2 of 6 lines"), 30'000);

        f.pane().filter().add({RecordTest{u"status=504"_s}, true});
        QCOMPARE(f.control<QLineEdit>("Query")->text(), u"status>=500 and path=/api/cart and not status=504"_s);
        f.trigger("filter.clear");
        QCOMPARE(f.control<QLineEdit>("Query")->text(), QString());
    }

    void saysWhatIsWrong()
    {
        const ViewFixture f;
        f.open(Log);
        f.trigger("filter.query");
        type(u"level=loud"_s);
        press(Qt::Key_Return);
        QVERIFY(f.says("Column 7: “loud” is not a level"));
        QCOMPARE(f.control<QLineEdit>("Query")->selectedText(), u"loud"_s);
        QVERIFY(f.pane().filter().filter().rules.empty());
        type(u"info and stauts=200"_s);
        QVERIFY(!f.says("Column"));
        press(Qt::Key_Return);
        QTRY_VERIFY(f.says("The nearest names: status"));
    }

    void savesWhatTheFilterLeaves()
    {
        const ViewFixture f;
        f.open(Log);
        f.pane().filter().add({RecordTest{u"status=500"_s}});
        f.trigger("file.saveRecords");
        f.chooseFile(f.path("errors.csv"));
        QTRY_VERIFY(QFile::exists(f.path("errors.csv")));
        QCOMPARE(
            readFile(f.path("errors.csv")),
            "line,time,level,stream,message,status,path,password\r\n2,,info,,refused,500,/api/login,<password-1>\r\n");
        f.trigger("file.saveRecordsInFull");
        f.chooseFile(f.path("errors.txt"));
        QTRY_VERIFY(QFile::exists(f.path("errors.txt")));
        QVERIFY(readFile(f.path("errors.txt")).ends_with("\"password\":\"hunter2x9\"}\n"));
    }
};

QTEST_MAIN(TestQueryBox)
#include "tst_querybox.moc"
