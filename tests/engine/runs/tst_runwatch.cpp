// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/commandstatus.h"
#include "core/memorysource.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/runs/runwatch.h"
#include "tests/engine/runs/runlogs.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

const std::string Frames
    = "Traceback (most recent call last):\n  File \"/src/train.py\", line 8, in <module>\n    step()\n";
const std::string Caught = "Traceback (most recent call last):\n  File \"/src/train.py\", line 8, in upload\n    "
                           "send()\nOSError: no route\n";

std::string step(int number, const char* loss = "0.7")
{
    return "step " + std::to_string(number) + "/1000 loss=" + loss + '\n';
}

std::string bar(int done, int seconds, const char* loss = "0.7")
{
    return QString::asprintf("\rEpoch 1: %d%%|##   | %d/100 [%02d:%02d<00:09, 5.00it/s, loss=%s]", done, done,
                             seconds / 60, seconds % 60, loss)
        .toStdString();
}

} // namespace

/// Writes a log by a clock of its own, and notes each event with the seconds since the last output.
class TestRunWatch : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_text.clear();
        m_events.clear();
        m_command.reset();
        m_watch.reset();
    }

    void tellsOfAnEndOnce_data()
    {
        QTest::addColumn<std::string>("ending");
        QTest::addColumn<QString>("events");
        const auto row = [](const char* name, const std::string& ending, const char* events) {
            QTest::newRow(name) << ending << QString::fromLatin1(events);
        };
        row("a crash", OutOfMemory, "failed@5");
        row("a scheduler", TimeLimit, "failed@5");
        row("a trace that may have been caught", Caught, "failed@45");
        row("a logged trace", "2026-03-04 02:00:00 ERROR skipping a batch\n" + OutOfMemory, "failed@45");
        row("half a line", Frames + "KeyError: 'lab", "failed@45");
        row("half a trace", Frames, "failed@60");
        row("its own word", "Training finished\n", "finished@5");
        row("the last step", step(1000), "finished@45");
        row("silence", "", "stalled@60");
        row("a part that has finished", "Evaluation finished\n", "stalled@60");
    }

    void tellsOfAnEndOnce()
    {
        QFETCH(const std::string, ending);
        train(1, 10);
        write(ending);
        wait(1h);
        QTEST(events(), "events");
    }

    void waitsForTheRestOfATrace()
    {
        train(1, 10);
        write(Frames, 20s);
        write("KeyError: 'lab", 20s);
        write("els'\n", 1min);
        QCOMPARE(events(), u"failed@40"_s);
        QCOMPARE(alert().text, u"KeyError: 'labels'"_s);
    }

    void goesOnAfterACaughtTrace()
    {
        train(1, 10);
        write(Caught, 30s);
        train(11, 12, 30s);
        train(13, 20);
        QCOMPARE(events(), QString());
    }

    void goesOnAfterAnEarlySuccess()
    {
        write("Successfully installed numpy-2.1.0\n", 30s);
        write("Loading the data\n", 10min);
        train(1, 10);
        QCOMPARE(events(), QString());
    }

    void takesAToolsLastVerdict()
    {
        write("===== 5 passed in 1.20s =====\n", 1h);
        QCOMPARE(events(), u"finished@45"_s);
    }

    void endsAStallAndLearnsFromIt()
    {
        train(1, 10);
        wait(99s);
        QCOMPARE(alert().key(), u"stalled"_s);
        write(step(11));
        QVERIFY(!m_watch->alert());
        wait(1h);
        QCOMPARE(events(), u"stalled@60 stalled@500"_s);
    }

    void knowsPausesByTheLogsOwnTimes()
    {
        write(training(8, 100) + "2026-03-04 02:11:40 INFO step 110/1000 loss=2.4\n", 2h);
        QCOMPARE(events(), u"stalled@3000"_s);
    }

    void takesAClearWordSoonHoweverSlowTheRun()
    {
        write(training(8, 100) + "2026-03-04 03:00:00 INFO Training finished\n", 2h);
        QCOMPARE(events(), u"finished@15"_s);
    }

    void isPatientWithALogOfUnknownPace()
    {
        write("", 3h);
        write("Loading the model\n", 1h);
        QCOMPARE(events(), u"stalled@900"_s);
    }

    void countsAProgressBarAsOutput()
    {
        std::string earlier;
        for (int hour = 1; hour <= 6; ++hour)
            earlier += bar(100, 3599) + "\n2026-03-04 0" + std::to_string(hour) + ":00:00 INFO val_loss=0.8\n";
        write(earlier);
        for (int done = 1; done < 10; ++done)
            write(bar(done, 10 * done), 10s);
        QCOMPARE(events(), QString());
        wait(1h);
        QCOMPARE(events(), u"stalled@60"_s);
    }

    void tellsOfANaNThatStays()
    {
        train(1, 10);
        train(11, 12, 1s, "nan");
        train(13, 20);
        QCOMPARE(events(), QString());
        train(21, 30, 1s, "nan");
        write("Training finished\n", 1h);
        QCOMPARE(events(), u"nan@1"_s);
        QCOMPARE(alert().key(), u"nan"_s);
    }

    void tellsOfANaNInAProgressBar()
    {
        for (int done = 1; done < 20; ++done)
            write(bar(done, done, done < 10 ? "0.7" : "nan"), 1s);
        QCOMPARE(events(), u"nan@0"_s);
        write('\n' + OutOfMemory, 1h);
        QCOMPARE(events(), u"nan@0 failed@5"_s);
    }

    void countsTheAgeOfTheFile()
    {
        m_text = training(8, 50) + OutOfMemory;
        const SnapshotPtr log = analysed();
        QCOMPARE(RunWatch(log, m_now, {}, 1h).update(log, m_now).value_or(RunAlert()).text.left(5), u"torch"_s);
    }

    void doesNotWaitForACommandThatHasEnded()
    {
        m_command = std::make_shared<const CommandStatus>(CommandStatus{.running = false});
        write(step(1) + step(2) + step(3) + Caught);
        QCOMPARE(events(), u"failed@0"_s);
    }

    void takesNoLostConnectionForAFinish()
    {
        using Verdict = CommandStatus::Verdict;
        for (const Verdict verdict : {Verdict::Refused, Verdict::BrokeOff, Verdict::Stopped, Verdict::Succeeded}) {
            m_watch.reset();
            m_command = std::make_shared<const CommandStatus>(CommandStatus{.running = false, .verdict = verdict});
            write("a line\n", 1h);
        }
        QCOMPARE(events(), u"stalled@0 finished@0"_s);
    }

private:
    [[nodiscard]] QString events() const { return m_events.join(u' '); }
    [[nodiscard]] RunAlert alert() const { return m_watch->alert().value_or(RunAlert()); }

    SnapshotPtr analysed()
    {
        Snapshot snapshot = *analyse(std::make_shared<MemorySource>(m_text), m_knowledge);
        snapshot.source.path = u"/no/such/run.log"_s;
        snapshot.source.command = m_command;
        return std::make_shared<const Snapshot>(std::move(snapshot));
    }

    void write(const std::string& text, std::chrono::seconds pause = {})
    {
        if (!text.empty())
            m_written = m_now;
        m_text += text;
        m_log = analysed();
        if (!m_watch)
            m_watch = std::make_unique<RunWatch>(m_log, m_now, pausesIn(*m_log), 0s);
        look();
        wait(pause);
    }

    void train(int first, int last, std::chrono::seconds pause = 1s, const char* loss = "0.7")
    {
        for (int number = first; number <= last; ++number)
            write(step(number, loss), pause);
    }

    void wait(std::chrono::seconds time)
    {
        for (; time > 0s; --time) {
            m_now += 1s;
            look();
        }
    }

    void look()
    {
        if (const auto news = m_watch->update(m_log, m_now))
            m_events.append(u"%1@%2"_s.arg(news->key()).arg((m_now - m_written) / 1s));
    }

    KnowledgeBase m_knowledge;
    std::string m_text;
    SnapshotPtr m_log;
    std::shared_ptr<const CommandStatus> m_command;
    std::unique_ptr<RunWatch> m_watch;
    RunWatch::Time m_now{24h};
    RunWatch::Time m_written;
    QStringList m_events;
};

QTEST_GUILESS_MAIN(TestRunWatch)
#include "tst_runwatch.moc"
