// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/job.h"

#include <QTest>

using namespace tracefold;

class TestJob : public QObject
{
    Q_OBJECT

private slots:
    void dropsTheAnswerOfRestartedWork()
    {
        QList<int> answers;
        Job job(this);
        for (const int answer : {1, 2})
            job.start([&answers, answer](const JobContext& context) {
                context.post([&answers, answer] { answers << answer; });
            });
        QTRY_COMPARE(answers, QList<int>{2});
    }
};

QTEST_GUILESS_MAIN(TestJob)
#include "tst_job.moc"
