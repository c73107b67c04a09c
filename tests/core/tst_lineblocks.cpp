// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/lineblocks.h"
#include "core/memorysource.h"

#include <QTest>

using namespace tracefold;

class TestLineBlocks : public QObject
{
    Q_OBJECT

    static std::string numberedLines()
    {
        std::string text;
        for (int line = 0; line < 2'000; ++line)
            text.append(std::to_string(line)).append(line % 97, 'x').append("\n");
        return text;
    }

    const std::string m_text = numberedLines();
    const MemorySource m_source{m_text};

private slots:
    void givesEveryLineOnceAndInOrder()
    {
        std::string seen;
        const auto worker = [&seen](std::string_view block) -> std::function<void()> {
            return [&seen, lines = std::string(block)] { seen += lines; };
        };
        QVERIFY(scanBlocks(m_source, {}, m_source.size(), worker, {.threads = 4, .blockBytes = 64}));
        QVERIFY(seen == m_text);
    }

    void passesOnAnExceptionFromAnyThread()
    {
        const auto worker = [](std::string_view) -> std::function<void()> { throw std::bad_alloc(); };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc,
                                 std::ignore
                                 = scanBlocks(m_source, {}, m_source.size(), worker, {.threads = 4, .blockBytes = 64}));
    }

    void usesNoResultAfterAStop()
    {
        std::stop_source stop;
        int used = 0;
        const auto worker = [&](std::string_view) -> std::function<void()> {
            return [&] {
                if (++used == 10)
                    stop.request_stop();
            };
        };
        QVERIFY(scanBlocks(m_source, {}, m_source.size(), worker,
                           {.stop = stop.get_token(), .threads = 4, .blockBytes = 64}));
        QCOMPARE(used, 10);
    }
};

QTEST_GUILESS_MAIN(TestLineBlocks)
#include "tst_lineblocks.moc"
