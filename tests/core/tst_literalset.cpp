// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/literalset.h"

#include <QTest>

#include <random>
#include <set>

using namespace tracefold;

class TestLiteralSet : public QObject
{
    Q_OBJECT

    using Hits = std::set<std::pair<std::size_t, std::size_t>>;

    static Hits hitsOf(const LiteralSet& set, std::string_view text)
    {
        Hits hits;
        set.scan(text, [&hits](std::size_t literal, std::size_t end) { hits.emplace(literal, end); });
        return hits;
    }

private slots:
    void findsTheSameBeforeAndAfterCompiling()
    {
        std::mt19937 random(4);
        const auto randomText = [&random](std::size_t size) {
            std::string text(size, ' ');
            std::ranges::generate(text, [&random] { return "aAbB[{\xe9"[random() % 7]; });
            return text;
        };
        std::vector<std::string> literals(40);
        for (std::size_t id = 0; id < literals.size(); ++id)
            literals[id] = randomText(id % 6);
        const std::string text = randomText(500);

        for (const auto sensitivity : {LiteralSet::Case::Sensitive, LiteralSet::Case::Ignored}) {
            const auto folded = [sensitivity](std::string_view bytes) {
                const QByteArray array(bytes.data(), std::ssize(bytes));
                return sensitivity == LiteralSet::Case::Ignored ? array.toLower() : array;
            };
            Hits expected;
            for (std::size_t id = 0; id < literals.size(); ++id) {
                for (std::size_t at = 0; at < text.size() && !literals[id].empty(); ++at) {
                    if (folded(text.substr(at, literals[id].size())) == folded(literals[id]))
                        expected.emplace(id, at + literals[id].size());
                }
            }
            const LiteralSet set(literals, sensitivity);
            QCOMPARE(hitsOf(set, text), expected);
            QVERIFY(hitsOf(set, std::string(std::size_t{32} << 20, '.')).empty());
            QCOMPARE(hitsOf(set, text), expected);
        }
    }
};

QTEST_GUILESS_MAIN(TestLiteralSet)
#include "tst_literalset.moc"
