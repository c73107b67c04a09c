// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/model/fingerprint.h"
#include "engine/model/phrases.h"
#include "engine/sources/openlog.h"
#include "tests/support/testdata.h"

#include <QDir>
#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

const QString CaseFolder = test::sourcePath(u"tests/engine/diagnosis/cases/"_s);

QString dump(const QString& label, const Finding& finding)
{
    QString text = u"%1 at line %2 ×%3: %4: %5\n"_s.arg(label)
                       .arg(oneBased(finding.line))
                       .arg(finding.count)
                       .arg(titleOf(finding), finding.message);
    if (finding.userFrame)
        text += u"    in %1\n"_s.arg(placeOf(*finding.userFrame));
    if (!finding.streams.isEmpty())
        text += u"    from %1\n"_s.arg(finding.streams.join(u' '));
    for (const Claim& effect : finding.effects)
        text += u"    led to line %1\n"_s.arg(oneBased(effect.lines.front()));
    return text;
}

QString dump(const Diagnosis& diagnosis)
{
    QString text = outcomeText(diagnosis.outcome) + u'\n';
    if (!diagnosis.failedStep.text.isEmpty())
        text += u"step: %1\n"_s.arg(diagnosis.failedStep.text);
    for (const Finding& finding : diagnosis.failures)
        text += dump(confidenceText(finding.confidence), finding);
    for (const Finding& finding : diagnosis.survived)
        text += dump(u"Survived"_s, finding);
    return text;
}

/// A word that differs for each number and has no digit.
std::string wordFor(int number)
{
    std::string word = std::to_string(number);
    std::ranges::transform(word, word.begin(), [](char digit) { return static_cast<char>(digit - '0' + 'g'); });
    return word;
}

} // namespace

class TestDiagnosis : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    Diagnosis diagnose(std::string log, const AnalysisOptions& options = {})
    {
        return analyse(openText(u"run.log"_s, std::move(log)), m_knowledge, options)->analysis->diagnosis;
    }

private slots:
    void diagnoses_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& name : QDir(CaseFolder).entryList({u"*.log"_s}))
            QTest::newRow(qPrintable(name)) << QString(CaseFolder + name.chopped(4));
    }

    void diagnoses()
    {
        QFETCH(QString, path);
        const QString actual = dump(diagnose(test::readFile(path + u".log"_s)));
        QCOMPARE(actual, test::expectedText(path + u".expected"_s, actual));
    }

    void letsTheUserChooseTheCause()
    {
        const std::string log = test::readFile(CaseFolder + u"a-compiler-error-beats-make.log"_s);
        const Diagnosis diagnosis = diagnose(log, {.chosenCause = LineNumber{0}});
        QVERIFY(diagnosis.chosenByUser);
        QCOMPARE(diagnosis.failures.at(0).message, "cc -Werror=format -c cart.c -o cart.o"_L1);
        QCOMPARE(oneBased(diagnosis.failures.at(1).line), 3);
        QVERIFY(!diagnose(log, {.chosenCause = LineNumber{999}}).chosenByUser);
    }

    void keepsACaretUnderItsColumn()
    {
        const Diagnosis diagnosis = diagnose("cart.c:41:13: error: 'total' undeclared\n"
                                             "   41 |     int x = total;\n"
                                             "      |             ^~~~~\n");
        QCOMPARE(diagnosis.failures.at(0).details,
                 QStringList({u"41 |     int x = total;"_s, u"   |             ^~~~~"_s}));
    }

    void keepsACrashAmidAFloodOfDistinctErrors()
    {
        std::string log;
        for (int line = 0; line < 3000; ++line) {
            log += line == 1500
                ? "free(): invalid pointer\n"
                : "2025-03-01 10:00:00,000 ERROR shop: " + wordFor(line) + " lacks " + wordFor(line + 1) + '\n';
        }
        const Diagnosis diagnosis = diagnose(log);
        QCOMPARE(oneBased(diagnosis.failures.at(0).line), 1501);
        QVERIFY(diagnosis.truncated);
    }

    void findsALongMessageThatIsQuotedAfterOtherWords()
    {
        const std::string message = "the ledger refuses entries while the audit of the previous quarter is still open, "
                                    "so ask the treasurer to close it";
        const Diagnosis diagnosis
            = diagnose("2025-03-01 10:00:00,000 ERROR shop: posting failed: " + message
                       + "\n2025-03-01 10:00:01,000 INFO shop: closing\n2025-03-01 10:00:02,000 INFO shop: closed\n"
                         "Traceback (most recent call last):\n"
                         "  File \"pay.py\", line 3, in post\nValueError: "
                       + message + '\n');
        QCOMPARE(diagnosis.failures.size() + diagnosis.survived.size(), 1U);
        QCOMPARE(oneBased(diagnosis.failures.at(0).firstLine), 1);
    }

    void masksWhatDiffersBetweenPrintings()
    {
        QCOMPARE(masked("rank 3 needs 1.5 GiB at 0x7f3a for '/tmp/job-a/x'"),
                 masked("rank 12 needs 2 GiB at 0x55d0 for '/var/b'"));
        QVERIFY(masked("No module named 'yaml'") != masked("No module named 'torch'"));
    }
};

QTEST_GUILESS_MAIN(TestDiagnosis)
#include "tst_diagnosis.moc"
