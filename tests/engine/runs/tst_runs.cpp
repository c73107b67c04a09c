// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/exportfile.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/export/json.h"
#include "engine/export/report/buildreport.h"
#include "engine/export/report/markdownwriter.h"
#include "engine/export/report/runsreport.h"
#include "engine/export/runsjson.h"
#include "engine/export/runssummary.h"
#include "engine/export/summary.h"
#include "engine/runs/readruns.h"
#include "engine/sources/openlog.h"
#include "tests/engine/runs/runlogs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

using Files = std::map<std::string, std::string>;

QString namesOf(const FoundRuns& found)
{
    QStringList names;
    for (const RunFiles& run : found.runs)
        names.append(run.name);
    return names.join(u' ');
}

/// One stored block, without the checksum that would end the file.
std::string storedGzip(const std::string& text)
{
    using namespace std::string_literals;
    const std::size_t size = text.size();
    return "\x1f\x8b\x08\0\0\0\0\0\0\3\0"s + static_cast<char>(size) + static_cast<char>(size >> 8)
        + static_cast<char>(~size) + static_cast<char>(~size >> 8) + text;
}

double risingLoss(int step)
{
    return fallingLoss(step) + std::max(0, step - 300) / 25.0;
}

} // namespace

class TestRuns : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void tellsRunsFromOneJob_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("runs");
        const std::string a = training(16, 200);
        const std::string b = training(64, 200);
        const std::string later = QString::fromStdString(a).replace("-04 "_L1, "-05 "_L1).toStdString();
        const auto row = [](const char* name, const Files& files, const char* runs) {
            QTest::newRow(name) << files << QString::fromLatin1(runs);
        };
        row("Slurm jobs", {{"slurm-9.out", a}, {"slurm-9.err", "x\n"}, {"slurm-10.out", a}}, "slurm-9 slurm-10.out");
        row("an array", {{"slurm-7_0.out", "x\n"}, {"slurm-7_1.out", "x\n"}}, "slurm-7_0.out slurm-7_1.out");
        row("PBS", {{"fit.o4711", "x\n"}, {"fit.e4711", "x\n"}, {"fit.o4712", "x\n"}}, "fit.o4711 fit.o4712");
        row("submitit jobs", {{"41_0_log.out", a}, {"41_1_log.out", a}, {"42_0_log.out", a}}, "41 42_0_log.out");
        row("other settings", {{"0/train.log", a}, {"1/train.log", b}, {"1/config.yaml", "a: 1\n"}}, "0 1");
        row("other days", {{"a.log", a}, {"b.log", later}}, "a.log b.log");
        row("builds", {{"build-101.log", "x\n"}, {"build-102.log", "x\n"}}, "build-101.log build-102.log");
        row("compressed", {{"a.log.gz", storedGzip(a)}, {"b.log.gz", storedGzip(b)}}, "a.log.gz b.log.gz");
        row("seeds", {{"seed1.log", a}, {"seed2.log", a}}, "seed1.log seed2.log");
        row("nested", {{"mon/a/t.log", a}, {"mon/b/t.log", b}, {"tue/a/t.log", a}}, "mon/a mon/b tue");
        row("a setting called rank", {{"lora_rank8.log", a}, {"lora_rank64.log", b}}, "lora_rank8.log lora_rank64.log");
        row("jobs of ranks", {{"a/rank0.log", a}, {"a/rank1.log", a}, {"b/rank0.log", b}, {"b/rank1.log", b}}, "a b");

        row("one Slurm job", {{"slurm-9.out", a}, {"slurm-9.err", "x\n"}}, "");
        row("its tasks", {{"slurm-9-0.out", a}, {"slurm-9-1.out", a}}, "");
        row("submitit tasks", {{"41_0_log.out", a}, {"41_1_log.out", b}}, "");
        row("ranks by name", {{"worker_0.log", a}, {"worker_1.log", b}, {"scheduler.log", "x\n"}}, "");
        row("ranks by text", {{"t_4711_0.out", "rank 0 of 2\n" + a}, {"t_4711_1.out", "rank 1 of 2\n" + b}}, "");
        row("torchrun",
            {{"attempt_0/0/stdout.log", a}, {"attempt_0/1/stdout.log", b}, {"attempt_1/0/stdout.log", later}}, "");
        row("machines", {{"gpu1/attempt_0/0/stdout.log", a}, {"gpu2/attempt_0/0/stdout.log", b}}, "");
        row("alike and at once", {{"0.log", "device=cuda:0\n" + a}, {"1.log", "device=cuda:1\n" + a}}, "");
        row("rotation", {{"train.log.1", a}, {"train.log", later}}, "");
        row("services", {{"web.log", "threads=4\n"}, {"db.log", "threads=8\n"}}, "");
        row("days of a service", {{"app-20260301.out", "x\n"}, {"app-20260302.out", "x\n"}}, "");
    }

    void tellsRunsFromOneJob()
    {
        QFETCH(const Files, files);
        for (const auto& [name, text] : files)
            writeLog(path(name.c_str()), text);
        QTEST(namesOf(findRuns({m_folder->path()}, RunSplit::Detect)), "runs");
    }

    void readsDatesInTheChosenOrder()
    {
        for (const char* name : {"build-101.log", "build-102.log"})
            writeLog(path(name), "01/02/2024 10:00:00 INFO a\n01/03/2024 10:00:00 INFO b\n");
        QCOMPARE(read({.dateOrder = DateOrder::DayFirst}).runs.at(0).duration.value_or(0), 29 * Day);
        QCOMPARE(read({.dateOrder = DateOrder::MonthFirst}).runs.at(1).duration.value_or(0), Day);
    }

    void takesSeveralPathsAsRuns()
    {
        for (const char* name : {"a.out", "a.err", "b.log", "rank0.log", "rank1.log", "job/rank0.log", "job/rank1.log"})
            writeLog(path(name), "x\n");
        QCOMPARE(namesOf(findRuns({path("a.out"), path("a.err"), path("b.log"), path("job")}, RunSplit::Detect)),
                 u"a b.log job"_s);
        QCOMPARE(namesOf(findRuns({path("rank0.log"), path("rank1.log")}, RunSplit::Detect)), QString());
        QCOMPARE(namesOf(findRuns({path("job")}, RunSplit::Force)), u"rank0.log rank1.log"_s);
    }

    void readsAnArchiveLikeItsFolder()
    {
        writeSweep(path("sweep"));
        writeLog(path("sweep/slurm-15.err"), "a remark\n");
        writeLog(path("job/rank0.log"), training(8, 100));
        writeLog(path("job/rank1.log"), training(8, 100));
        for (const QString& name : {u"sweep"_s, u"job"_s})
            QCOMPARE(QProcess::execute(
                         u"tar"_s, {u"-C"_s, m_folder->path(), u"-czf"_s, m_folder->filePath(name + u".tgz"_s), name}),
                     0);
        const FoundRuns job = findRuns({path("job.tgz")}, RunSplit::Detect);
        QVERIFY(job.runs.empty() && job.job);
        const auto unpacked = openUnpacked(path("job.tgz"), job.job.value_or(UnpackedArchive()), DateOrder::Unknown);
        QVERIFY(unpacked);
        QCOMPARE(toJson(*analyse(*unpacked, m_knowledge)), toJson(*analyse(*openLog(path("job.tgz")), m_knowledge)));
        QCOMPARE(findRuns({path("sweep.tgz/sweep")}, RunSplit::Detect).runs.size(), 6U);
        const RunTable packed = read({}, "sweep.tgz");
        QCOMPARE(tableLines(packed, 10), tableLines(read({}, "sweep"), 10));

        QCOMPARE(packed.runs.at(2).files.paths, QStringList{path("sweep.tgz/sweep/slurm-12.out")});
        for (const std::size_t run : {2U, 5U}) {
            const SnapshotPtr alone = analyse(*openLogs(packed.runs.at(run).files.paths), m_knowledge);
            QCOMPARE(statusOf(*alone).step, packed.runs[run].status.step);
            QCOMPARE(alone->source.passedOver, QStringList());
        }
        QVERIFY(!openLog(path("sweep.tgz/sweep/slurm-99.out")));
        QVERIFY(!openLog(path("job/rank0.log/x")));
        QVERIFY(!checkExportPath(path("sweep.tgz"), logsOf({.runs = {packed.runs[0].files}})));
    }

    void tellsRelatedFilesFromOthers()
    {
        writeLog(path("web.log"), "2026-03-04 02:00:00 up\n2026-03-04 03:00:00 down\n");
        writeLog(path("db.log"), "2026-03-04 02:10:00 up\n");
        writeLog(path("old.log"), "2025-01-01 02:10:00 up\n");
        writeLog(path("make.log"), "cc -c a.c\n");
        writeSweep(m_folder->path());
        QVERIFY(mayBeOneJob({path("web.log"), path("db.log")}));
        QVERIFY(mayBeOneJob({path("rank0.log"), path("rank1.log")}));
        QVERIFY(!mayBeOneJob({path("web.log"), path("old.log")}));
        QVERIFY(!mayBeOneJob({path("web.log"), path("make.log")}));
        QVERIFY(!mayBeOneJob({path("slurm-10.out"), path("slurm-11.out")}));
    }

    void tellsHowFarARunGot_data()
    {
        QTest::addColumn<std::string>("log");
        QTest::addColumn<QString>("status");
        const auto row = [](const char* name, const std::string& log, const char* status) {
            QTest::newRow(name) << log << QString::fromLatin1(status);
        };
        row("last step", training(8, 1000), "finished");
        row("early stopping", training(8, 400) + "Training finished\n", "finished");
        row("no end", training(8, 550), "incomplete The log stopped at step 550 of 1000.");
        row("time limit", training(8, 890) + TimeLimit, "stopped The log stopped at step 890 of 1000.");
        row("lost node",
            training(8, 310)
                + "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-03-04T02:11:00 DUE TO "
                  "NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***\n",
            "stopped The log stopped at step 310 of 1000.");
        row("error", training(8, 50) + OutOfMemory, "failed The log stopped at step 50 of 1000.");
        row("rise", training(8, 1000, risingLoss) + "Training finished\n", "diverged loss has risen since step 310.");
        row("NaN", training(8, 1000, [](int step) { return step < 420 ? risingLoss(step) : qQNaN(); }),
            "diverged loss has risen since step 310, and has been NaN since step 420.");
        row("spike", training(8, 1000, [](int step) { return step == 500 ? 90 : fallingLoss(step); }), "finished");
        row("one NaN", training(8, 1000, [](int step) { return step == 500 ? qQNaN() : fallingLoss(step); }),
            "finished");
        row("a policy's loss", training(8, 1000, [](int step) { return step / 1e4; }), "finished");
        row("first epoch", "Epoch 1/5 step 1/3 loss=2.5\nEpoch 1/5 step 2/3 loss=2.4\nEpoch 1/5 step 3/3 loss=2.3\n",
            "incomplete");
        const auto epochs = [](int last, int batches) {
            QString text;
            for (int epoch = 1; epoch <= last; ++epoch) {
                text += QString::asprintf("Epoch %d/5\n%d/60 [====] - 1s 2ms/step - loss: %.4f\n", epoch,
                                          epoch == last ? batches : 60, 1.0 / epoch);
            }
            return text.toStdString();
        };
        row("an epoch's heading", "Epoch 1/5\nstep 1/3 loss=2.5\nstep 2/3 loss=2.4\nstep 3/3 loss=2.3\n", "incomplete");
        row("in the last epoch", epochs(5, 31), "incomplete");
        row("after the last epoch", epochs(5, 60), "finished");
        row("no training", "listening\n", "incomplete");
        row("empty", "", "incomplete");
    }

    void tellsHowFarARunGot()
    {
        QFETCH(const std::string, log);
        const RunStatus status = statusOf(*analysed(log));
        QStringList words{keyOf(status.state)};
        for (const Claim& claim : status.claims())
            words.append(claim.text);
        QTEST(words.join(u' '), "status");
    }

    void showsTheStateOfOneLog()
    {
        const Snapshot snapshot = *analyse(openText(u"a"_s, training(8, 550, risingLoss)), m_knowledge,
                                           {.metrics = false, .lossCurve = true});
        const QString summary = toSummary(snapshot, Colors::Off);
        QVERIFY2(summary.startsWith("The loss diverged"_L1) && summary.contains("step 550 of 1000"_L1),
                 qPrintable(summary));
        QCOMPARE(QJsonDocument::fromJson(toJson(snapshot))["state"_L1].toString(), u"diverged"_s);
    }

    void readsALargeLossCurveOnlyIfItHasSomethingToSay_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<QByteArray>("laterLines");
        QTest::addColumn<QString>("claim");
        QTest::newRow("steady") << 39'000 << "loss=0.52"_ba << QString();
        QTest::newRow("rise") << 38'000 << "loss=9.5"_ba << u"loss has risen since step 3"_s;
        QTest::newRow("NaN") << 39'990 << "loss=nan"_ba << u"loss has been NaN since step 39990."_s;
        QTest::newRow("short") << 39'990 << "of 90000 loss=0.5"_ba << u"The log stopped at step 40000 of 90000."_s;
    }

    void readsALargeLossCurveOnlyIfItHasSomethingToSay()
    {
        QFETCH(const int, from);
        QFETCH(const QByteArray, laterLines);
        QFETCH(const QString, claim);
        const QByteArray padding = ' ' + QByteArray(200, '.') + '\n';
        QByteArray text;
        for (int step = 1; step <= 40'000; ++step) {
            text += "step " + QByteArray::number(step) + ' '
                + (step < from ? "loss=" + QByteArray::number(fallingLoss(step), 'f', 4) : laterLines) + padding;
        }
        const auto source = openText(u"a"_s, text.toStdString());
        const SnapshotPtr quick = analyse(source, m_knowledge, {.metrics = false, .lossCurve = true});
        const std::vector<Claim> claims = statusOf(*quick).claims();
        QCOMPARE(quick->metrics == nullptr, claim.isEmpty());
        QVERIFY(claims == statusOf(*analyse(source, m_knowledge)).claims());
        QCOMPARE(claims.empty() ? QString() : claims.front().text.left(claim.size()), claim);
    }

    void judgesTheLossOfManyRanksFromASample_data()
    {
        QTest::addColumn<int>("risingRanks");
        QTest::newRow("none") << 0;
        QTest::newRow("one") << 1;
        QTest::newRow("all") << 100;
    }

    void judgesTheLossOfManyRanksFromASample()
    {
        QFETCH(const int, risingRanks);
        std::string text;
        for (int step = 1; step <= 400; ++step) {
            for (int rank = 0; rank < 100; ++rank) {
                const double loss = rank < risingRanks && step > 200 ? step / 20.0 : fallingLoss(step);
                text += "[rank" + std::to_string(rank) + "]: step " + std::to_string(step)
                    + " loss=" + std::to_string(loss) + ' ' + std::string(200, '.') + '\n';
            }
        }
        const auto source = openText(u"a"_s, text);
        const SnapshotPtr quick = analyse(source, m_knowledge, {.metrics = false, .lossCurve = true});
        QCOMPARE(quick->metrics == nullptr, risingRanks == 0);
        QCOMPARE(statusOf(*quick).state == RunState::Diverged, risingRanks > 0);
        QVERIFY(statusOf(*quick).claims() == statusOf(*analyse(source, m_knowledge)).claims());
    }

    void observesTheOnsetOfARiseBeforeAFailure()
    {
        const auto blowsUp = [](int step) { return step <= 300 ? 1 + 0.01 * (step % 30) / 10 : step / 10.0; };
        const SnapshotPtr snapshot = analysed(training(8, 400, blowsUp) + OutOfMemory);
        const Claim noticed = snapshot->analysis->diagnosis.failures.at(0).observations.at(0);
        QVERIFY2(noticed.text.startsWith("loss has risen since step 310, from about 1"_L1), qPrintable(noticed.text));
        QVERIFY(snapshot->reader.line(noticed.lines.at(0)).find("step 310/") != std::string::npos);
    }

    void groupsRunsByCause()
    {
        writeSweep(m_folder->path());
        const RunTable table = read({});
        QCOMPARE(table.headline(), u"6 runs: 2 failed, 1 stopped, 1 incomplete, 2 finished"_s);
        QCOMPARE(table.groups.front().runs, (std::vector<std::size_t>{2, 3}));
        QCOMPARE(table.groups.front().settingsText(), u"All have batch_size 64, the others 8 / 16."_s);
        QCOMPARE(table.settings, QStringList{u"batch_size"_s});
        QCOMPARE(table.mostSimilarGoodRun(4), std::optional<std::size_t>(1));
        QCOMPARE(tableLines(table, 6).at(4).simplified(),
                 u"slurm-15.out incomplete 550/1000 1.142 9 min 10 s ckpt-400 16"_s);
    }

    void namesTheFolderOfACheckpoint()
    {
        writeLog(path("slurm-1.out"), "Model weights saved in out/checkpoint-200/model.safetensors\n");
        writeLog(path("slurm-2.out"), "Checkpoint saved: best.pt\nSaving the model failed\n");
        const RunTable table = read({});
        QCOMPARE(table.runs[0].checkpoint, u"out/checkpoint-200"_s);
        QCOMPARE(table.runs[1].checkpoint, u"best.pt"_s);
    }

    void keepsTheDocumentedFields()
    {
        writeSweep(m_folder->path());
        const QJsonDocument json = QJsonDocument::fromJson(toJson(read({.describe = shortJson})));
        for (const QString& field : QJsonDocument::fromJson(toJson(*analysed("x\n"))).object().keys())
            QVERIFY2(json.object().contains(field) || field == "state"_L1 || field == "progress"_L1, qPrintable(field));
        QCOMPARE(json["outcome"_L1].toString(), u"failed"_s);
        QCOMPARE(json["failures"_L1].toArray().size(), 3);
        QCOMPARE(json["failures"_L1][0]["source"_L1].toString(), u"slurm-12.out"_s);
        QCOMPARE(json["failures"_L1][0]["source_line"_L1].toInt(), 10);
        QCOMPARE(json["runs"_L1][4]["state"_L1].toString(), u"stopped"_s);
        QCOMPARE(json["runs"_L1][4]["checkpoint"_L1].toString(), u"/data/out/ckpt-800"_s);
        QCOMPARE(json["groups"_L1][0]["settings"_L1]["batch_size"_L1].toString(), u"64"_s);
    }

    void passesNoRunThatWasNotRead()
    {
        writeLog(path("slurm-1.out"), training(8, 1000));
        writeLog(path("slurm-2.out"), std::string(2000, '\0'));
        const RunTable table = read({.describe = shortJson});
        QCOMPARE(table.runs[1].status.state, RunState::Incomplete);
        QVERIFY(table.firstUnread().startsWith("slurm-2.out"_L1));
        QCOMPARE(QJsonDocument::fromJson(toJson(table))["outcome"_L1].toString(), u"read-in-part"_s);
    }

    void redactsSettingsAndCauses()
    {
        writeLog(path("slurm-1.out"), "password=correct-horse-41\n" + training(8, 1000));
        writeLog(path("slurm-2.out"), "password=correct-horse-42\nRuntimeError: correct-horse-42 was refused\n");
        QVERIFY(toSummary(read({})).contains("correct-horse"_L1));
        const RunTable table = read({.rules = RedactionRules(), .describe = shortJson});
        QVERIFY(!toSummary(table).contains("correct-horse"_L1));
        QVERIFY(!toJson(table).contains("correct-horse"));
    }

    void fitsManyRunsIntoABrief()
    {
        RunTable table;
        for (int run = 0; run < 900; ++run)
            table.runs.push_back({.files = {u"run-%1"_s.arg(run)}, .isRead = true, .causeKey = QString::number(run)});
        table.regroup();
        const std::string brief = toMarkdown(buildRunsReport(table, {.format = ReportFormat::Markdown, .brief = true}));
        QCOMPARE_LE(std::ssize(brief), MaxBriefBytes);
        QVERIFY(brief.find("run-0 ") != std::string::npos && brief.find("left out for size") != std::string::npos);
    }

    void fitsTheCauseIntoABrief_data()
    {
        QTest::addColumn<QString>("filler");
        QTest::newRow("words") << u"word "_s;
        QTest::newRow("markup") << u"`*_<##[ @a "_s;
        QTest::newRow("Chinese") << u"形状 "_s;
    }

    void fitsTheCauseIntoABrief()
    {
        QFETCH(const QString, filler);
        const std::string noise = filler.repeated(400).toStdString();
        std::string log = "password=correct-horse-42\n";
        for (char kind = 'a'; kind <= 'z'; ++kind)
            log += "ERROR " + std::string(5, kind) + ' ' + noise + '\n' + training(8, 100);
        log += "Traceback (most recent call last):\n  File \"/src/train.py\", line 8, in <module>\n    step()\n"
               "ValueError: correct-horse-42 is wrong "
            + noise + '\n';
        const auto report = buildReport(*analysed(log), {}, {.format = ReportFormat::Markdown, .brief = true});
        QVERIFY(report);
        const QString brief = QString::fromStdString(toMarkdown(*report));
        QCOMPARE_LE(brief.toUtf8().size(), MaxBriefBytes);
        QVERIFY2(brief.contains(u"✖ ValueError"_s) && brief.contains("/src/train.py"_L1), qPrintable(brief));
        QVERIFY(!brief.contains("correct-horse"_L1) && !brief.contains("##["_L1));
    }

private:
    [[nodiscard]] QString path(const char* name) const { return m_folder->filePath(QString::fromUtf8(name)); }
    SnapshotPtr analysed(const std::string& text) { return analyse(openText(u"run.log"_s, text), m_knowledge); }

    RunTable read(const RunReading& reading, const char* name = nullptr)
    {
        return *readTable(findRuns({name ? path(name) : m_folder->path()}, RunSplit::Detect), m_knowledge, reading);
    }

    std::optional<QTemporaryDir> m_folder;
    KnowledgeBase m_knowledge;
};

QTEST_GUILESS_MAIN(TestRuns)
#include "tst_runs.moc"
