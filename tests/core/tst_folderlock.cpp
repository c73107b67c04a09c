// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/posix/folderlock.h"

#include <QTemporaryDir>
#include <QTest>

#include <pthread.h>

#include <atomic>
#include <csignal>
#include <thread>

using namespace tracefold;

class TestFolderLock : public QObject
{
    Q_OBJECT

private slots:
    void goesOnWaitingAfterASignal()
    {
        struct sigaction interrupt = {};
        interrupt.sa_handler = [](int) {};
        QCOMPARE(sigaction(SIGUSR1, &interrupt, nullptr), 0);

        const QTemporaryDir folder;
        std::optional<FolderLock> held(folder.path());
        std::atomic<bool> entered = false;
        std::thread other([&] {
            const FolderLock lock(folder.path());
            entered = true;
        });
        for (int round = 0; round < 50 && !entered; ++round) {
            pthread_kill(other.native_handle(), SIGUSR1);
            QTest::qSleep(1);
        }
        const bool enteredWhileHeld = entered;
        held.reset();
        other.join();
        QVERIFY(!enteredWhileHeld);
        QVERIFY(entered);
    }
};

QTEST_GUILESS_MAIN(TestFolderLock)
#include "tst_folderlock.moc"
