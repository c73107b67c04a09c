// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/literalset.h"

#include <QTest>

#include <random>
#include <set>

using namespace tracefold;

class TestLiteralSet : public QObject
{
    Q_OBJECT

    using Hits = std::multiset<std::pair<std::size_t, std::size_t>>;

    static Hits hitsOf(const LiteralSet& set, std::string_view text)
    {
        Hits hits;
        set.scan(text, [&hits](std::size_t literal, std::size_t end) { hits.emplace(literal, end); });
        return hits;
    }

private slots:
    void findsWhatComparingAtEveryByteFinds()
    {
        std::mt19937 random(4);
        const auto randomText = [&random](std::size_t size) {
            std::string text(size, ' ');
            std::ranges::generate(text, [&random] { return "aAbB[{\xe9"[random() % 7]; });
            return text;
        };
        const std::string text = randomText(1500);
        std::vector<std::string> literals(120);
        for (std::size_t id = 0; id < literals.size(); ++id)
            literals[id] = id % 3 == 0 ? randomText(id % 7) : text.substr(random() % text.size(), id % 13);
        // At both ends, and across the parts that a text is read in.
        literals.insert(literals.end(),
                        {text.substr(0, 9), text.substr(1490), text.substr(500, 13), text.substr(508, 9)});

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
            for (std::size_t size = 40; size-- > 0;) {
                std::erase_if(expected, [size](const auto& hit) { return hit.second > size; });
                QCOMPARE(hitsOf(set, text.substr(0, size)), expected);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestLiteralSet)
#include "tst_literalset.moc"
