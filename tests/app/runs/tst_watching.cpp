// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/app/window/windowfixture.h"
#include "tests/engine/runs/runlogs.h"

#include <QJsonDocument>
#include <QProcess>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusVirtualObject>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

constexpr int Timeout = 120'000;

/// Stands in for the desktop's notification service.
class Desktop : public QDBusVirtualObject
{
public:
    [[nodiscard]] QString introspect(const QString&) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection&) override
    {
        if (message.member() == "Notify"_L1 && message.signature() == "susssasa{sv}i"_L1) {
            const QString text = message.arguments()[3].toString() + u" | "_s + message.arguments()[4].toString();
            QMetaObject::invokeMethod(this, [this, text] { shown.append(text); });
        }
        return true;
    }

    QStringList shown;
};

} // namespace

/// A log that was last written an hour ago needs no silence to confirm its end.
class TestWatching : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString address = u"unix:path="_s + m_folder.filePath(u"bus"_s);
        m_bus.start(u"dbus-daemon"_s, {u"--session"_s, u"--nofork"_s, u"--print-address"_s, u"--address="_s + address});
        QVERIFY(m_bus.waitForReadyRead(Timeout));
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        QDBusConnection connection = QDBusConnection::connectToBus(address, u"desktop"_s);
        QVERIFY(connection.registerVirtualObject(u"/org/freedesktop/Notifications"_s, &m_desktop));
        QVERIFY(connection.registerService(u"org.freedesktop.Notifications"_s));
    }

    void cleanupTestCase()
    {
        m_bus.terminate();
        m_bus.waitForFinished();
    }

    void marksTheTabAndNotifiesOnlyAnInactiveWindow()
    {
        const WindowFixture app;
        const LogTabs& tabs = app.workspace().tabs();
        writeOldLog(app.path("good.log"), training(8, 1000) + "Training finished\n");
        LogDocument& good = app.openFile(app.path("good.log")).document();
        QCOMPARE(app.window().windowTitle(), u"good.log — Tracefold"_s);
        good.setFollowing(true);
        QTRY_COMPARE_WITH_TIMEOUT(app.window().windowTitle(), u"[Finished] good.log — Tracefold"_s, Timeout);
        QCOMPARE(tabs.tabIcon(0).name(), u"success"_s);
        good.setFollowing(false);
        QTRY_COMPARE_WITH_TIMEOUT(tabs.tabIcon(0).name(), u"log"_s, Timeout);

        writeOldLog(app.path("bad.log"),
                    "password=correct-horse-42\n" + training(8, 50) + "ValueError: <b>correct-horse-42</b> is wrong\n");
        LogDocument& bad = app.openFile(app.path("bad.log")).document();
        app.openFile(app.path("good.log"));
        app.window().hide();
        QTRY_VERIFY(!QApplication::activeWindow());
        bad.setFollowing(true);
        QTRY_COMPARE_WITH_TIMEOUT(m_desktop.shown.size(), 1, Timeout);
        QCOMPARE(m_desktop.shown[0], u"Failed: bad.log | ValueError: &lt;b&gt;&lt;password-1&gt;&lt;/b&gt; is wrong"_s);
        QCOMPARE(app.window().windowTitle(), u"[Failed: bad.log] good.log — Tracefold"_s);
    }

    void waitsForTheFileAndExits_data()
    {
        QTest::addColumn<std::string>("log");
        QTest::addColumn<QString>("event");
        QTest::newRow("failed") << training(8, 50) + OutOfMemory << u"failed"_s;
        QTest::newRow("NaN") << training(8, 1000, [](int step) { return step < 420 ? 1 : qQNaN(); }) << u"nan"_s;
        QTest::newRow("finished") << training(8, 1000) << u"finished"_s;
    }

    void waitsForTheFileAndExits()
    {
        QFETCH(const std::string, log);
        QFETCH(const QString, event);
        const QString path = m_folder.filePath(event + u".log"_s);
        QProcess watch;
        watch.start(QCoreApplication::applicationDirPath() + u"/tracefold"_s, {u"--watch"_s, path, u"--json"_s});
        watch.setReadChannel(QProcess::StandardError);
        QVERIFY(watch.waitForReadyRead(Timeout));
        writeOldLog(path + u".new"_s, log);
        QVERIFY(QFile::rename(path + u".new"_s, path));
        QVERIFY(watch.waitForFinished(Timeout));
        QCOMPARE(QJsonDocument::fromJson(watch.readAllStandardOutput())["watch"_L1]["event"_L1].toString(), event);
        QCOMPARE(watch.exitCode(), event == "finished"_L1 ? 0 : 1);
    }

private:
    QTemporaryDir m_folder;
    QProcess m_bus;
    Desktop m_desktop;
};

QTEST_MAIN(TestWatching)
#include "tst_watching.moc"
