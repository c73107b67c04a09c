// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "tests/support/testdata.h"

#include <QDirIterator>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;

/// A pattern compiles on first use, and a broken one matches nothing. The bracket that ends a raw string is easily
/// counted as the pattern's own.
class TestSourcePatterns : public QObject
{
    Q_OBJECT

private slots:
    void everyPatternOfRawStringsCompiles()
    {
        const Pattern start(R"(\bPattern\s*\w*\(\s*(?=R\x22))");
        const Pattern literal(R"((?s)\GR\x22(\w*)\((.*?)\)\1\x22\s*)");
        QStringList faults;
        int checked = 0;
        for (const QString& layer : {u"core"_s, u"parsers"_s, u"engine"_s, u"widgets"_s, u"app"_s}) {
            QDirIterator files(test::sourcePath(layer), {u"*.cpp"_s}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const std::string code = test::readFile(files.next());
                for (Match use = start.match(code); use; use = start.match(code, use.end())) {
                    std::string source;
                    std::size_t at = use.end();
                    for (Match part = literal.match(code, at); part; part = literal.match(code, at)) {
                        source += part[2];
                        at = part.end();
                    }
                    if (code[at] != ')')
                        continue;
                    ++checked;
                    if (const std::string error = Pattern(source).error(); !error.empty())
                        faults << u"%1: %2 in %3"_s.arg(files.fileName(), toQString(error), toQString(source));
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QCOMPARE_GT(checked, 300);
    }
};

QTEST_GUILESS_MAIN(TestSourcePatterns)
#include "tst_sourcepatterns.moc"
