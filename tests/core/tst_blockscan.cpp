// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/blockscan.h"
#include "core/bytes.h"
#include "core/lineindex.h"
#include "core/memorysource.h"
#include "core/text.h"

#include <QTest>

#include <random>

using namespace tracefold;

namespace {

std::string randomBytes(std::size_t size)
{
    std::mt19937 random(7);
    std::string bytes(size, '\0');
    for (char& byte : bytes)
        byte = random() % 9 == 0 ? '\n' : static_cast<char>(random());
    return bytes;
}

} // namespace

class TestBlockScan : public QObject
{
    Q_OBJECT

private slots:
    void vectorLoopsAgreeWithPlainOnes()
    {
        const std::string bytes = randomBytes(20'000);
        std::string buffer;
        for (std::size_t size = 0; size < bytes.size(); size += 1 + size / 8) {
            std::string part = bytes.substr(size % 7, size);
            QCOMPARE(countNewlines(part), std::ranges::count(part, '\n'));
            QCOMPARE(lastLineStart(part), part.rfind('\n') + 1);
            for (const std::size_t length : {1U, 2U, 3U, 9U, 40U}) {
                for (const std::size_t at : {size / 2, size - std::min(size, length), size}) {
                    const std::string sought = bytes.substr(size % 7 + at, length);
                    QCOMPARE(findBytes(part, sought), part.find(sought));
                    QCOMPARE(findBytes(part, sought, at), part.find(sought, at));
                }
            }
            const std::string zeroed(withDigitsZeroed(part, buffer));
            std::ranges::replace_if(part, isDigit, '0');
            QCOMPARE(zeroed, part);
        }
        QCOMPARE(countNewlines(std::string(100'000, '\n')), 100'000);
    }

    void commitsEveryByteInOrder()
    {
        const std::string bytes = randomBytes(3'000'001);
        const MemorySource source(bytes);
        for (const int threads : {1, 2, 7}) {
            std::string seen;
            LineIndex index;
            const BlockScan scan{.threads = threads, .commit = [&](int, std::string_view block) { seen += block; }};
            QVERIFY(scan.run(source, index, {1'234'567}, {}));
            QVERIFY(scan.run(source, index, source.size(), {}));
            QVERIFY(seen == bytes);
            QCOMPARE(index.lineCount(), std::ranges::count(bytes, '\n') + (bytes.back() == '\n' ? 0 : 1));
        }
    }

    void commitsWhatItPreparedBeforeAStop()
    {
        const MemorySource source(randomBytes(4'000'000));
        std::stop_source stop;
        std::atomic<std::int64_t> prepared = 0;
        LineIndex index;
        const BlockScan scan{.threads = 3,
                             .prepare
                             = [&](int, int, std::string_view block, std::int64_t) { prepared += std::ssize(block); },
                             .commit = [&](int, std::string_view) { stop.request_stop(); }};
        QVERIFY(scan.run(source, index, source.size(), stop.get_token()));
        QCOMPARE(index.size().value, prepared.load());
        QVERIFY(index.size() < source.size());
    }

    void saysThatTheSourceEndedEarly()
    {
        const MemorySource source(randomBytes(700'000));
        LineIndex index;
        QVERIFY(!BlockScan{.threads = 4}.run(source, index, {5'000'000}, {}));
        QCOMPARE(index.size().value, 700'000);
    }

    void bringsAHelpersExceptionToTheCaller()
    {
        const MemorySource source(randomBytes(2'000'000));
        LineIndex index;
        std::atomic<int> blocks = 0;
        const BlockScan scan{.threads = 4, .prepare = [&](int, int, std::string_view, std::int64_t) {
                                 if (++blocks == 3)
                                     throw std::bad_alloc();
                             }};
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, std::ignore = scan.run(source, index, source.size(), {}));
    }
};

QTEST_GUILESS_MAIN(TestBlockScan)
#include "tst_blockscan.moc"
