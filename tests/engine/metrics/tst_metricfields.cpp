// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text.h"
#include "parsers/metrics/metricscanner.h"
#include "tests/engine/metrics/metricrig.h"

#include <QTest>

#include <random>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

/// "rank3 e1 s20 loss=0.5 mem=3[GB]", and " | " between rows.
QString rowsOf(const std::string& line)
{
    MetricRows rows;
    MetricScanner(*TestLog(line).decoder, {}).scan(line + '\n', rows);
    QStringList texts;
    auto value = rows.values.begin();
    for (const MetricRow& row : rows.rows) {
        QStringList parts;
        if (!row.layout->stream.empty())
            parts += toQString(row.layout->stream);
        if (row.epoch != NoCount)
            parts += u"e%1"_s.arg(row.epoch);
        if (row.step != NoCount)
            parts += u"s%1"_s.arg(row.step);
        for (const MetricColumn& column : row.layout->columns) {
            const QString unit = column.unit.empty() ? QString() : u"[%1]"_s.arg(toQString(column.unit));
            parts += toQString(column.name) + u'=' + QString::number(*value++) + unit;
        }
        texts += parts.join(u' ');
    }
    return texts.join(u" | ");
}

} // namespace

class TestMetricFields : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatTrainersPrint_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("rows");
        const auto add = [](const char* name, const char* line, const char* rows) {
            QTest::newRow(name) << QByteArray(line) << QString::fromUtf8(rows);
        };
        add("sentence", "step 993, loss = 0.00103", "s993 loss=0.00103");
        add("key=value",
            "[rank3]: 2024-03-01 09:15:02,123 - app - INFO - epoch 1 step 20 loss=0.5 lr=1.25e-05 "
            "tokens/s=9000 mem=61GB",
            "rank3 e1 s20 loss=0.5 lr=1.25e-05 tokens/s=9000 mem=61[GB]");
        add("key: value", "Step: 5, Training loss: -0.25, val acc: 91.5%", "s5 Training loss=-0.25 val acc=91.5[%]");
        add("rank as a field", "rank=2 step=7 loss=nan pid=4410", "rank2 s7 loss=nan");
        add("transformers",
            "{'loss': 1.31, 'grad_norm': tensor(14.3, device='cuda:0'), 'learning_rate': 1e-07, "
            "'epoch': 0.02}",
            "e0.02 loss=1.31 grad_norm=14.3 learning_rate=1e-07");
        add("json", R"({"step": 3, "train/loss": NaN, "run_id": 77, "timestamp": 1709284502.5})", "s3 train/loss=nan");
        add("json record", R"({"time":"2024-03-01T09:15:02Z","level":"info","msg":"done","port":80,"duration_ms":12})",
            "duration_ms=12");
        add("tqdm",
            "\r 10%|█         | 1/10 [00:02<00:18,  2.00s/it, loss=0.9]"
            "\r 20%|██        | 2/10 [00:03<00:09,  1.50it/s, loss=0.8]",
            "s1 it/s=2 loss=0.9 | s2 it/s=1.5 loss=0.8");
        add("tqdm with a title", "Training:  20%|██  | 2/10 [00:03<00:09,  1.50it/s, loss=0.8]",
            "s2 it/s=1.5 loss=0.8");
        add("tqdm without a total", "12it [00:03,  4.00it/s, loss=0.8]", "s12 it/s=4 loss=0.8");
        add("lightning", "Epoch 3:  45%|████▌     | 450/1000 [00:12<00:15, 36.5it/s, v_num=2, train_loss_step=0.21]",
            "e3 s450 it/s=36.5 train_loss_step=0.21");
        add("keras 2", " 32/938 [>.............................] - ETA: 12s - loss: 2.1012 - accuracy: 0.2510",
            "s32 loss=2.1012 accuracy=0.251");
        add("keras 3",
            "\x1b[1m938/938\x1b[0m \x1b[32m━━━━━━━━\x1b[0m \x1b[1m4s\x1b[0m 4ms/step - loss: 0.3 - "
            "val_loss: 0.4",
            "s938 time/step=4[ms] loss=0.3 val_loss=0.4");
        add("keras epoch", "Epoch 2/10", "e2");
        add("mindspore", "epoch: 1 step: 1875, loss is 0.0412", "e1 s1875 loss=0.0412");
        add("mindspore time", "Train epoch time: 5210.3 ms, per step time: 2.8 ms",
            "Train epoch time=5210.3[ms] per step time=2.8[ms]");
        add("mindformers", "{ Epoch:[  1/  2], step:[   10/  100], loss: 7.5, per_step_time: 420ms, lr: 1e-06",
            "e1 s10 loss=7.5 per_step_time=420[ms] lr=1e-06");
        add("megatron",
            " iteration       10/    1000 | consumed samples:          320 | elapsed time per iteration "
            "(ms): 812.4 | learning rate: 3.000000E-05 | lm loss: 1.05E+01 | loss scale: 4096.0 |",
            "s10 consumed samples=320 elapsed time per iteration=812.4[ms] learning rate=3e-05 lm loss=10.5 "
            "loss scale=4096");
        add("mmengine", "Epoch(train)  [2][ 50/500]  lr: 2.0000e-02  eta: 1:02:03  time: 0.41  memory: 3821  loss: 1.2",
            "e2 s50 lr=0.02 time=0.41 memory=3821 loss=1.2");
        add("timm", "Train: 4 [  50/1251 (  4%)]  Loss: 6.93 (6.94)  LR: 1.000e-04  Data: 0.012 (0.020)",
            "e4 s50 Loss=6.93 LR=0.0001 Data=0.012");
        add("imagenet example",
            "Epoch: [3][ 10/500]\tTime  0.35 ( 0.41)\tLoss 6.9e+00 (7.0e+00)\tAcc@1  12.50 ( 11.20)",
            "e3 s10 Time=0.35 Loss=6.9 Acc@1=12.5");
        add("fairseq", "epoch 002 | loss 5.12 | ppl 34.8 | wps 21000 | num_updates 800 | gnorm 0.9",
            "e2 s800 loss=5.12 ppl=34.8 wps=21000 gnorm=0.9");
        add("fairseq json", R"({"epoch": 1, "update": 0.75, "loss": "0.263", "num_updates": "600"})",
            "e1 s600 loss=0.263");
        add("deepspeed", "[Rank 0] step=10, skipped=0, lr=[0.0001, 0.0001], mom=[(0.9, 0.999)]",
            "rank0 s10 skipped=0 lr=0.0001");
        add("deepspeed timer", "epoch=0/micro_step=40/global_step=10, CurrSamplesPerSec=12.5, MemAllocated=1.2GB",
            "e0 s10 CurrSamplesPerSec=12.5 MemAllocated=1.2[GB]");
        add("torchtitan", "step: 10  loss:  8.1  memory: 40.2GiB(50.8%)  tps: 5,432  mfu: 31.20%",
            "s10 loss=8.1 memory=40.2[GiB] tps=5432 mfu=31.2[%]");
        add("nanogpt", "iter 10: loss 3.1400, time 120.50ms, mfu 12.30%", "s10 loss=3.14 time=120.5[ms] mfu=12.3[%]");
        add("verl", "step:4 - actor/entropy:2.72 - response_length/max:512",
            "s4 actor/entropy=2.72 response_length/max=512");
        add("cells", "[Epoch 0/60] [batch 100/321] [lr 0.0001] [total 0.11] ETA: 0:34:12.7",
            "e0 s100 lr=0.0001 total=0.11");
        add("service", "GET /api/cart/17 took 31 ms", "took=31[ms]");
    }

    void readsWhatTrainersPrint()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, rows);
        QCOMPARE(rowsOf(line.toStdString()), rows);
    }

    void passesOverOtherNumbers_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char* line : {
                 "listening on port=8080 pid=4312 request_id=991 userId: 17 MASTER_PORT=29500",
                 "date=2024-03-01 time=09:15:02 created_at: 1709284502 start_time=1709284502.25",
                 "version: 1.13 torch==2.1 cudnn: 8.9.2 peer=10.0.0.7 commit=7e41ab2 address: 0x7ffd10",
                 "src/main.cpp:41:5: warning: see train.py:30 and localhost:8080, line 12",
                 "exit code: 137, status=500, errno: 2, seed=42, timeout=30.5",
                 "python train.py --lr=0.001 --epochs 10 --loss-scale 0.5",
                 "Namespace(epoch=10, lr=0.1, loss=0.5)",
                 "  File \"/home/dev/app/train.py\", line 40, in step loss=0.5",
                 "    loss = 0.5 * error",
                 "    out = attend(x, dropout=0.1, scale=0.125)",
                 "#3  0x00007f2 in solve (depth=12, ratio=0.5) at solve.c:40",
                 "torch.OutOfMemoryError: CUDA out of memory. Allocated: 20.5 GiB",
                 "Receiving objects:  12% (30/250)",
                 "processed 12 files in information order",
             })
            QTest::newRow(line) << QByteArray(line);
    }

    void passesOverOtherNumbers()
    {
        QFETCH(QByteArray, line);
        QCOMPARE(rowsOf(line.toStdString()), QString());
    }

    void readsNumbersAsTheLibraryDoes()
    {
        std::mt19937_64 random(8);
        for (int round = 0; round < 20'000; ++round) {
            const double value
                = std::ldexp(static_cast<double>(random() >> 11), static_cast<int>(random() % 120) - 110);
            const QByteArray text = QByteArray::number(round % 2 ? value : -value, "efg"[round % 3], round % 19);
            const std::string_view number(text.constData(), text.size());
            QCOMPARE(numberSize(number), number.size());
            QVERIFY2(numberValue(number) == text.toDouble(), text.constData());
        }
        QCOMPARE(numberValue("1e999"), qInf());
        QCOMPARE(numberValue("-inf"), -qInf());
        QCOMPARE(numberValue("1e-999"), 0.0);
    }

    void tellsNamesApartByTheirDigits()
    {
        const std::string text = "[rank1]: step 1 top1=0.5\n[rank2]: step 1 top5=0.7\n";
        MetricRows rows;
        MetricScanner(*TestLog(text).decoder, {}).scan(text, rows);
        QCOMPARE(rows.rows.size(), 2U);
        QCOMPARE(rows.rows[1].layout->stream, "rank2");
        QCOMPARE(rows.rows[1].layout->columns.front().name, "top5");
    }

    void givesTheSameRowsWhateverItHasSeen()
    {
        const std::vector<std::string> lines{"compiling 12 files",
                                             "step 1 loss=0.5",
                                             "\x1b[32mstep 2 loss=0.4\x1b[0m",
                                             "\x1b[32mdone\x1b[0m\r\r",
                                             "fetching\rfetched",
                                             "\rwaiting\rstep 3 loss=0.3\rstep 4 loss=0.2",
                                             "[rank1]: \rstep 5 loss=0.1\rstep 6 loss=0.1",
                                             "commit 0f12bd3c45"};
        std::string text;
        for (const std::string& line : lines)
            text += line + '\n';
        const TestLog log(text);
        const auto shared = std::make_shared<MetricScanner::Shapes>();
        for (int round = 0; round < 2; ++round) {
            MetricRows rows;
            MetricScanner(*log.decoder, {}, shared).scan(text + text, rows);
            QStringList found;
            for (const MetricRow& row : rows.rows)
                found
                    += u"%1:%2%3"_s.arg(row.line % std::ssize(lines)).arg(row.step).arg(toQString(row.layout->stream));
            QCOMPARE(found.join(u' ') + u' ', u"1:1 2:2 5:3 5:4 6:5rank1 6:6rank1 "_s.repeated(2));
        }
    }

    void readsTheTimeThatTheDecoderDoes()
    {
        for (const std::string text :
             {"2024-03-01 09:15:02,123 INFO loss=0.5\n2024-03-01 09:15:02,987 INFO loss=0.5\n",
              "I0301 09:15:02.123456  77 a.cc:5] loss=0.5\n", "2024-03-01T09:15:02.123+08:00 loss=0.5\n",
              "{\"ts\":1709284502.25,\"level\":\"info\",\"msg\":\"x\",\"loss\":0.5}\n"}) {
            const TestLog log(text);
            LineDecoder decoder = *log.decoder;
            MetricRows rows;
            MetricScanner(decoder, {}).scan(text, rows);
            QCOMPARE(std::ssize(rows.rows), log.reader.lineCount());
            for (const MetricRow& row : rows.rows)
                QCOMPARE(row.time, decoder.decode({}, log.reader.line({row.line})).front().time.value());
        }
    }
};

QTEST_GUILESS_MAIN(TestMetricFields)
#include "tst_metricfields.moc"
