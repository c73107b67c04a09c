// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text.h"
#include "engine/compare/linehasher.h"
#include "engine/compare/statements.h"

#include <QRandomGenerator>
#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

enum class Agreement { SameWording, SameShape, Different };

MaskedText masked(const QByteArray& text)
{
    MaskedText result;
    mask(text.toStdString(), result);
    return result;
}

void addPair(const char* name, Agreement agreement, const char* good, const char* bad)
{
    QTest::newRow(name) << QByteArray(good) << QByteArray(bad) << static_cast<int>(agreement);
}

void addTimesAndIds()
{
    const auto row
        = [](const char* name, const char* good, const char* bad) { addPair(name, Agreement::SameWording, good, bad); };
    row("iso time", "Finished at: 2024-03-01T14:29:12+02:00", "Finished at: 2025-11-30T01:02:03.456Z");
    row("calendar", "Started Mon Mar 4 09:01:02 UTC", "Started Fri Dec 4 23:59:59 UTC");
    row("duration", "Total time: 2.212 s", "Total time: 03:04 min");
    row("glued duration", "done in 980ms", "done in 1.2s");
    row("long duration", "BUILD SUCCESSFUL in 1m 3s", "BUILD SUCCESSFUL in 48s");
    row("commit", "HEAD is now at d1b750eac", "HEAD is now at 9f00a3b");
    row("uuid", "request 123e4567-e89b-12d3-a456-426614174000 done",
        "request abcdefab-abcd-4bcd-8bcd-00661417400f done");
    row("pointer", "<Model at 0x7f3a9c0012a0>", "<Model at 0x55d0c>");
    row("address", "connected to 10.0.0.7:29500", "connected to 192.168.1.20:41234");
    row("pid", "worker started, pid=4211", "worker started, pid=77");
    row("temporary folder", "wrote /tmp/build-xkqzw/out.o", "wrote /tmp/build-aaabb/out.o");
    row("temporary name", "using tmpqwertyui.json", "using tmpa1_b2xyz.json");
    row("home", "cache in /home/dev/.cache", "cache in /home/ci/.cache");
    row("padding", "name    ....   ok", "name .......... ok");
}

void addNumbers()
{
    const auto row
        = [](const char* name, const char* good, const char* bad) { addPair(name, Agreement::SameShape, good, bad); };
    row("metrics", "step 9, loss = 0.5", "step 1993, loss = 1.03e-05");
    row("sizes", "fetched (980 B at 11 kB/s)", "fetched (1.8 MB at 4.4 MB/s)");
    row("tqdm", " 10%|█         | 1/10 [00:01<00:09,  1.00it/s]", "100%|██████████| 10/10 [00:10<00:00,  1.20it/s]");
    row("keras", "3/50 [>.......] - loss: 0.9", "50/50 [========] - loss: 0.2");
    row("plural", "Compiling 1 file", "Compiling 12 files");
    row("host", "running on node042", "running on node7");
    row("tests run", "Tests run: 5, Failures: 0, Errors: 0", "Tests run: 18, Failures: 0, Errors: 0");
    row("line and column", "main.c:12:30: note: here", "main.c:14:31: note: here");
    row("checkpoint", "saved model-0.1234.pt", "saved model-0.0987.pt");
    row("bytes served", R"("GET /cart HTTP/1.1" 200 512)", R"("GET /cart HTTP/1.1" 200 498)");
    row("error as a metric", "error: 0.0231", "error: 0.0198");
}

void addNumbersThatMatter()
{
    const auto row
        = [](const char* name, const char* good, const char* bad) { addPair(name, Agreement::Different, good, bad); };
    row("exit code", "Process completed with exit code 0.", "Process completed with exit code 137.");
    row("exited with", R"(The command "make" exited with 0.)", R"(The command "make" exited with 2.)");
    row("signed code", "exitcode: 9", "exitcode: -9");
    row("hexadecimal code", "exit code 0x00000000", "exit code 0xC0000005");
    row("signal", "stopped by signal 15", "stopped by signal 11");
    row("failures after", "Tests run: 5, Failures: 0", "Tests run: 5, Failures: 2");
    row("failures before", "12 passed; 0 failed", "11 passed; 1 failed");
    row("more failures", "1 failed, 9 passed", "4 failed, 6 passed");
    row("none found", "Found 8 GPUs", "Found 0 GPUs");
    row("http", R"("GET /cart HTTP/1.1" 200 512)", R"("GET /cart HTTP/1.1" 503 512)");
    row("version", "Found nvcc(10.0.130)", "Found nvcc(10.1.243)");
    row("named version", "class file version 52", "class file version 55");
    row("version in a path", "using /usr/local/cuda-10.0/bin", "using /usr/local/cuda-11.8/bin");
    row("version in a name", "lib/python3.9/site-packages", "lib/python3.12/site-packages");
    row("error code", "warning TS6133", "warning TS2345");
    row("number type", "weights are float32", "weights are float16");
    row("nan", "loss = 0.5", "loss = nan");
    row("mark", "✓ adds an item", "✗ adds an item");
}

} // namespace

class TestMasking : public QObject
{
    Q_OBJECT

private slots:
    void hashesStandForTheMaskedTextWithAndWithoutTheMemo()
    {
        // Each # becomes a digit.
        const QByteArrayList pieces
            = QByteArray("#|##|###|#.#|#.#.#|#x#f|#x###|##:##|-#|#e-#| | | |=|,|/|:|exit code |"
                         "GET |files|failed|ms|MB|version |pid |TS####|fp##|tmp|/tmp/|a|#,#,#,#,#,#,#")
                  .split('|');
        QRandomGenerator random(1);
        LineHasher hasher;
        MaskMemo memo;
        int recalled = 0;
        for (int round = 0; round < 20'000; ++round) {
            QByteArray form;
            for (int count = random.bounded(1, round % 50 == 0 ? 60 : 8); count > 0; --count)
                form += pieces[random.bounded(pieces.size())];
            const std::uint64_t key = hashOf(form.toStdString());
            std::array<MaskedText, 2> texts;
            std::array<LineHashes, 2> hashes;
            for (std::size_t side = 0; side < 2; ++side) {
                std::string text = form.toStdString();
                for (char& c : text)
                    c = c == '#' ? "0019"[random.bounded(4)] : c;
                recalled += memo.find(key) ? 1 : 0;
                mask(text, texts[side]);
                const auto known = LineHasher::recall(text, key, memo);
                hashes[side]
                    = (known ? known->hashes : hasher.hashesOf(text, Level::None, 0, key, memo)).value_or(LineHashes());
                const LineHashes direct = hasher.hashesOf(text, Level::None).value_or(LineHashes());
                QVERIFY2(hashes[side].shape == direct.shape && hashes[side].wording == direct.wording, text.c_str());
            }
            const bool sameShape = texts[0].shape == texts[1].shape;
            QCOMPARE(hashes[0].shape == hashes[1].shape, sameShape);
            QCOMPARE(hashes[0].wording == hashes[1].wording, sameShape && texts[0].wording == texts[1].wording);
        }
        QVERIFY(recalled > 10'000);
    }

    void tellsWhatMatters_data()
    {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<int>("agreement");
        addTimesAndIds();
        addNumbers();
        addNumbersThatMatter();
    }

    void tellsWhatMatters()
    {
        QFETCH(const QByteArray, good);
        QFETCH(const QByteArray, bad);
        QFETCH(const int, agreement);
        const MaskedText a = masked(good);
        const MaskedText b = masked(bad);
        const Agreement found = a.shape != b.shape ? Agreement::Different
            : a.wording != b.wording               ? Agreement::SameShape
                                                   : Agreement::SameWording;
        QVERIFY2(static_cast<int>(found) == agreement,
                 (a.shape + "  " + b.shape + "  " + a.wording + "  " + b.wording).c_str());
    }

    void findsNothingInRulers()
    {
        for (const char* text : {"", "   ", "-----", "  ^^^~~", "╭────╮"})
            QVERIFY2(!masked(text).saysSomething, text);
        for (const char* text : {"42", "错误", "a"})
            QVERIFY2(masked(text).saysSomething, text);
    }

    void printsAnErrorApartFromTheSameWordsAsInformation()
    {
        const auto shapeAt
            = [](Level level) { return LineHasher().hashesOf("disk is full", level).value_or(LineHashes()).shape; };
        QCOMPARE(shapeAt(Level::None), shapeAt(Level::Info));
        QCOMPARE_NE(shapeAt(Level::Error), shapeAt(Level::Info));
    }

    void keepsTheLastWordOfAnyText()
    {
        const QByteArrayList pieces
            = QByteArray("0|12|.|:|-|/| |,|e|x|T|s|ms|tmp|code|v|GET|\xe2|\x94|=|\"").split('|');
        QRandomGenerator random(8);
        for (int round = 0; round < 5000; ++round) {
            QByteArray text;
            for (int piece = random.bounded(12); piece >= 0; --piece)
                text += pieces[random.bounded(pieces.size())];
            QVERIFY2(masked(text + "  ; boom").shape.ends_with("boom"), text.constData());
        }
    }

    void readsStatements_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row
            = [](const char* text, const char* expected) { QTest::newRow(text) << QString::fromUtf8(expected); };
        row("Found ninja(1.10.2) at /opt/tools/bin/ninja.",
            "version ninja 1.10.2; location ninja /opt/tools/bin/ninja");
        row("git version 2.39.1", "version git 2.39.1");
        row("Successfully installed attrs-23.1.0 left_pad-2.0.0rc1", "version attrs 23.1.0; version left_pad 2.0.0rc1");
        row("Downloaded shop-core-9.2.0-SNAPSHOT.jar", "version shop-core 9.2.0-SNAPSHOT");
        row("   Compiling serde v1.0.190", "version serde 1.0.190");
        row("scipy==1.11", "version scipy 1.11");
        row("dlopen /usr/lib/libz.so.1", "location libz.so /usr/lib/libz.so.1");
        row("Loading weights from /data/run/model.pt", "location model.pt /data/run/model.pt");
        row("Namespace(lr=0.001, amp=True, name='base')", "setting lr 0.001; setting amp True; setting name base");
        row("train --batch-size 32 --opt=adam", "setting opt adam; setting batch-size 32");
        row(R"({"workers": 4, "layers": [2, 2]})", "setting workers 4; setting layers [2, 2]");
        row("world size: 8, device: cuda", "setting world size 8; setting device cuda");
        row("micro_batch_size ........ 4", "setting micro_batch_size 4");
        row("read_timeout=30s", "setting read_timeout 30s");
        row("eval_loss=0.53 job_id=77 elapsed=3 wait=12ms ratio=0.123456", "");
        row("listening on 10.0.0.7", "");
        row("Chunked prefill is on with max_tokens=2048.", "setting max_tokens 2048");
        row("Time to compile: 34117", "");
        row("ValueError: bad", "");
    }

    void readsStatements()
    {
        QFETCH(const QString, expected);
        QStringList found;
        for (const Statement& statement : statementsIn(trimmed(QTest::currentDataTag()))) {
            const QStringList kinds{u"version"_s, u"location"_s, u"setting"_s};
            found += kinds[static_cast<int>(statement.kind)] + toQString(' ' + statement.name + ' ' + statement.value);
        }
        QCOMPARE(found.join(u"; "_s), expected);
    }
};

QTEST_GUILESS_MAIN(TestMasking)
#include "tst_masking.moc"
