// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"

#include <QRandomGenerator>
#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

/// \a form with a name for each @, and a number for each #.
std::string lineLike(QString form, QRandomGenerator& random)
{
    while (form.contains(u'#'))
        form.replace(form.indexOf(u'#'), 1, QString::number(random.bounded(1, 999)));
    QString name;
    while (name.size() < 7)
        name += QChar(u'g' + random.bounded(20));
    return form.replace(u'@', name).toStdString() + '\n';
}

} // namespace

class TestFoldedErrors : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    std::shared_ptr<const Analysis> analysed(std::string log)
    {
        return analyse(std::make_shared<MemorySource>(std::move(log)), m_knowledge)->analysis;
    }

private slots:
    void hidesAnErrorOnlyBehindTheSameError_data()
    {
        // The first form is no error, and the others are different ones.
        QTest::addColumn<QStringList>("forms");
        const auto requests = [](const char* name, const QString& form) {
            QTest::newRow(name) << QStringList{form.arg(u"/cart", u"200"), form.arg(u"/cart", u"500"),
                                               form.arg(u"/cart", u"504"), form.arg(u"/login", u"500")};
        };
        requests("access", u"10.0.0.7 - - [28/Dec/2026:08:00:02 +0000] \"GET %1 HTTP/1.1\" %2 # \"-\" \"curl\""_s);
        requests(
            "JSON",
            u"{\"level\":30,\"time\":1798444802268,\"req\":{\"url\":\"%1\"},\"res\":{\"statusCode\":%2},\"ms\":#,\"msg\":\"done\"}"_s);
        requests(
            "JSON in Docker's",
            u"{\"log\":\"{\\\"level\\\":\\\"info\\\",\\\"msg\\\":\\\"done\\\",\\\"path\\\":\\\"%1\\\",\\\"status\\\":%2}\\n\",\"stream\":\"stdout\",\"time\":\"2026-03-02T08:00:05Z\"}"_s);
        requests("logfmt", u"time=2026-03-02T08:00:05Z level=info msg=done path=%1 status=%2 bytes=#"_s);
        requests("text", u"2026-03-02 08:00:05 INFO GET %1 %2 # ms"_s);
        requests("Serilog", u"[08:00:05 INF] HTTP GET %1 responded %2 in #.# ms"_s);
        requests("bare", u"GET %1 %2 #.# ms - #"_s);
        const QString text = u"2026-03-02 08:00:05 %1"_s;
        QTest::newRow("messages") << QStringList{
            text.arg(u"INFO served in # ms"), text.arg(u"ERROR tenant @ has no plan"),
            text.arg(u"ERROR the child left with code 1"), text.arg(u"ERROR the child left with code 137")};
        const QString json = u"{\"level\":%1,\"time\":1798444802268,\"user\":\"@\",%2\"msg\":\"request ended\"}"_s;
        QTest::newRow("errors in fields") << QStringList{
            json.arg(u"30", u""), json.arg(u"50", u"\"err\":{\"message\":\"no stock\"},"),
            json.arg(u"50", u"\"err\":{\"message\":\"no card\"},"),
            json.arg(u"50", u"\"stack\":\"TypeError: a\\n    at f (/a.js:1:2)\\n    at g (/a.js:3:4)\","),
            json.arg(u"50", u"\"stack\":\"RangeError: a\\n    at f (/a.js:1:2)\\n    at g (/a.js:3:4)\",")};
    }

    void hidesAnErrorOnlyBehindTheSameError()
    {
        QFETCH(QStringList, forms);
        QRandomGenerator random(1);
        std::int64_t hiddenErrors = 0;
        for (int round = 0; round < 4; ++round) {
            std::string log;
            std::vector<qsizetype> kinds;
            for (qsizetype kind = 0; kinds.size() < 400; kinds.push_back(kind)) {
                if (random.bounded(2 + 2 * round) == 0)
                    kind = random.bounded(2) == 0 ? 0 : random.bounded(forms.size());
                log += lineLike(forms[kind], random);
            }
            const auto analysis = analysed(log);
            for (const Fold& fold : analysis->folds) {
                for (LineNumber line = fold.hidden.front().begin; line < fold.hidden.back().end; ++line) {
                    if (kinds[line.value] == 0)
                        continue;
                    QCOMPARE(forms[kinds[line.value]], forms[kinds[fold.head.value]]);
                    ++hiddenErrors;
                }
            }
        }
        QVERIFY(hiddenErrors > 0);
    }

    void foldsALoggersErrorsThatDifferInAName()
    {
        QRandomGenerator random(2);
        std::string logged;
        std::string listed;
        for (int line = 0; line < 100; ++line) {
            logged += lineLike(u"2026-03-02 08:00:05 ERROR lookup of tenant @ returned nothing"_s, random);
            listed += lineLike(u"main.c:#:#: error: unknown type name '@'"_s, random);
        }
        QVERIFY(analysed(logged)->hiddenByDefault.count() > 85);
        QCOMPARE(analysed(listed)->hiddenByDefault.count(), 0);
    }
};

QTEST_GUILESS_MAIN(TestFoldedErrors)
#include "tst_foldederrors.moc"
