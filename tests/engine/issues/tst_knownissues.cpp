// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/json.h"
#include "engine/issues/issuefinder.h"
#include "engine/issues/issuesettings.h"
#include "parsers/lines/linedecoder.h"
#include "tests/engine/issues/diagnose.h"
#include "tests/support/testdata.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;

namespace {

QString raised(const QString& error, const QString& call = u"main.py run"_s)
{
    return test::traceback(u"/home/dev/app"_s, 1, {call}, error);
}

KnownIssue bestOf(const Finding& finding)
{
    return finding.knownIssues.empty() ? KnownIssue() : finding.knownIssues.front();
}

/// With the entries of data/tables beside the built-in ones.
Finding diagnoseWithTables(const QString& log)
{
    const QTemporaryDir home;
    return test::diagnose(log, {home.path(), test::sourcePath(u"tests/engine/issues/data/tables"_s)});
}

KnownIssue bestWithTables(const QString& log)
{
    return bestOf(diagnoseWithTables(log));
}

QString adviceFor(const QString& log)
{
    return bestOf(test::diagnose(log)).advice.join(u'\n');
}

} // namespace

/// What a whole log is offered.
class KnownIssuesTest : public QObject
{
    Q_OBJECT

private slots:
    void offersNoWrongFix_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("best");
        QTest::newRow("KeePass") << raised(u"RuntimeError: KeePass database is locked"_s) << "";
        QTest::newRow("SQLite by its type")
            << raised(u"sqlite3.OperationalError: database is locked"_s) << "sqlite-locked";
        QTest::newRow("SQLite by a frame")
            << raised(u"StoreError: database is locked"_s, u"db/sqlite.py save"_s) << "sqlite-locked";
        QTest::newRow("SQLite by an earlier line")
            << "opening SQLite store\n1\n2\n3\n4\n"_L1 + raised(u"StoreError: database is locked"_s) << "sqlite-locked";
        QTest::newRow("parquet") << raised(u"OSError: parquet: corrupted record at 12 (bad magic number)"_s) << "";
        QTest::newRow("TensorFlow by the environment") << "TensorFlow version: 2.15.0\n"_L1 + u"step\n"_s.repeated(100)
                + raised(u"OSError: corrupted record at 12"_s)
                                                       << "tf-corrupted-record";
        QTest::newRow("kernel image") << raised(u"RuntimeError: CUDA error: device kernel image is invalid"_s)
                                      << "cuda-invalid-kernel-image";
        QTest::newRow("a removed name") << raised(u"ModuleNotFoundError: No module named 'imp'"_s) << "removed-module";
        QTest::newRow("a name of another module")
            << raised(u"ImportError: cannot import name 'url_decode' from 'mine'"_s) << "python-cannot-import-name";
        QTest::newRow("Valgrind")
            << "==7== Invalid read of size 4\n==7==    at 0x1091B3: main (a.c:6)\n==7==  Address 0x4a4b040 is 0 bytes "
               "inside a block of size 16 free'd\n==7==    at 0x48399AB: free (vg_replace_malloc.c:538)\n"
            << "use-after-free";
        QTest::newRow("a general entry on the cause's line") << "fatal error: division by zero\n"
                                                             << "division-by-zero";
        QTest::newRow("a general entry on the next line")
            << "fatal error: cannot post the ledger\nrounding uses modulo by 0 digits\n"
            << "";
        QTest::newRow("a damaged jar") << "Error: Invalid or corrupt jarfile app.jar\n"
                                       << "java-damaged-jar";
    }

    void offersNoWrongFix()
    {
        QFETCH(QString, log);
        const Finding finding = test::diagnose(log);
        QVERIFY(!finding.message.isEmpty());
        QTEST(bestOf(finding).id, "best");
    }

    void confirmsOnlyTheVeryMessage_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("why");
        QTest::addColumn<bool>("confirmed");
        const auto note = u"it is the year's end\n"_s;
        const QString gaveUp = raised(u"LedgerError: gave up"_s);
        QTest::newRow("itself") << raised(u"LedgerError: at the year's end"_s) << "same error" << true;
        QTest::newRow("just above a trace") << note + gaveUp << "an error printed next to it" << false;
        QTest::newRow("far above") << note + u"step\n"_s.repeated(9) + gaveUp << "" << false;
        QTest::newRow("another ecosystem's line") << "there is no book\n"_L1 + gaveUp << "" << false;
        QTest::newRow("another rank's line")
            << "[rank1]: "_L1 + note + "[rank0]: "_L1 + gaveUp.trimmed().replace(u'\n', "\n[rank0]: "_L1) << ""
            << false;
        QTest::newRow("wrapped") << "fatal error: cannot post at the\nyear's end\n"
                                 << "an error in the lines that go on from it" << false;
        QTest::newRow("a general entry") << raised(u"KeyError: 'ledger'"_s) << "same kind of error" << false;
        QTest::newRow("nearly the message")
            << raised(u"RuntimeError: CUDA error: no kernel image available for execution on the device"_s)
            << "related: a similar message" << false;
    }

    void confirmsOnlyTheVeryMessage()
    {
        QFETCH(QString, log);
        const Finding finding = diagnoseWithTables(log);
        QVERIFY(!finding.message.isEmpty());
        QTEST(bestOf(finding).whyMatched, "why");
        QTEST(bestOf(finding).confirmedFix, "confirmed");
    }

    void takesNoSurvivedErrorAsContext()
    {
        const Finding cause{.line = {1}};
        Analysis analysis;
        const auto adjacent = [&] {
            return linesNear(cause, analysis, LineReader::fromText("disk full\nboom\n"),
                             LineDecoder(KnowledgeBase(UserFolders()).formats()))
                .adjacent;
        };
        QCOMPARE(adjacent(), std::vector<std::string>{"disk full"});
        analysis.diagnosis.survived.emplace_back();
        QVERIFY(adjacent().empty());
    }

    void offersRelatedEntriesOnlyInTheirEcosystem()
    {
        const auto message = u"no kernel image available for execution on the device"_s;
        QVERIFY(bestOf(test::diagnose(raised("RuntimeError: CUDA error: "_L1 + message))).related);
        QVERIFY(test::diagnose(raised("RuntimeError: error: "_L1 + message)).knownIssues.empty());
    }

    void tellsNoBf16RunToUseBf16()
    {
        const QString rest = u"step\n"_s.repeated(100)
            + raised(u"Exception: Current loss scale already at minimum - cannot decrease scale anymore."_s);
        QVERIFY(adviceFor("bf16=False,\n"_L1 + rest).contains("bf16"_L1));
        const QString advice = adviceFor("bf16=True,\n"_L1 + rest);
        QVERIFY(!advice.isEmpty());
        QVERIFY(!advice.contains("bf16"_L1));
    }

    void sendsNobodyAfterTheReleaseOfTheirOwnFunction()
    {
        const auto error = u"TypeError: load() got an unexpected keyword argument 'mode'"_s;
        QVERIFY(adviceFor(raised(error, u"site-packages/kit/io.py read"_s)).contains("version"_L1));
        const KnownIssue own = bestOf(test::diagnose(raised(error)));
        QVERIFY(!own.advice.isEmpty());
        QVERIFY(!(own.cause + own.advice.join(u' ')).contains("version"_L1));
    }

    void setsNoCommandAsCodeThatALogHasAddedTo()
    {
        const auto missing = [](const QString& name) {
            return adviceFor(u"$ brew install x\nError: No available formula with the name \"%1\".\n"_s.arg(name));
        };
        QVERIFY2(missing(u"wget"_s).contains("`brew search wget`"_L1), qPrintable(missing(u"wget"_s)));
        const QString advice = missing(u"wget;reboot"_s);
        QVERIFY2(advice.contains("reboot"_L1) && !advice.contains(u'`'), qPrintable(advice));
    }

    void saysWhichLinkIsTheOpenPage()
    {
        const auto linkOn = [](const QString& title) {
            const QString page = title + "\n\n### Describe the bug\n\nIt stops.\n\n```\n"_L1
                + raised(u"LedgerError: code L7"_s) + "```\n\n### Expected behavior\n\nIt works.\n"_L1;
            return bestWithTables(page).links.at(0);
        };
        QVERIFY(linkOn(u"# Anything #41"_s).isOpenPage);
        QVERIFY(linkOn(u"# The ledger closes early"_s).isOpenPage);
        QVERIFY(!linkOn(u"# The ledger closes early #42"_s).isOpenPage);
    }

    void givesSurvivedErrorsTheirKnownIssues()
    {
        const Diagnosis diagnosis = test::diagnosisOf(raised(u"OSError: [Errno 28] No space left on device"_s)
                                                      + "retrying\nBUILD SUCCESSFUL in 3s\n"_L1);
        QVERIFY(diagnosis.failures.empty());
        QCOMPARE(bestOf(diagnosis.survived.at(0)).id, u"no-space-left");
    }

    void fillsAnEntryFromItsTable()
    {
        const KnownIssue issue = bestWithTables(raised(u"LedgerError: code l7 in a&b/c"_s));
        QCOMPARE(issue.title, u"Ledger l7 in a&b/c: closed");
        QCOMPARE(issue.whyMatched, u"same error code");
        QCOMPARE(issue.advice, (QStringList{u"Open it."_s, u"Ask {the team}."_s}));
        QCOMPARE(issue.links.at(0).address, u"https://example.org/docs/closed/l7?book=a%26b%2Fc");
        QCOMPARE(issue.links.at(0).title, u"Code l7");

        const KnownIssue sparse = bestWithTables(raised(u"LedgerError: code L8"_s));
        QCOMPARE(sparse.title, u"Ledger L8 in …: torn");
        QCOMPARE(sparse.advice, QStringList{u"Ask {the team}."_s});
        QCOMPARE(sparse.links.size(), 1);
        QCOMPARE(bestWithTables(raised(u"LedgerError: code L9"_s)).id, u"");
    }

    void borrowsRowsAndComparesTheLogsVersion()
    {
        const QString error = raised(u"BookError: L7 is gone"_s);
        QVERIFY(bestWithTables(error).confirmedFix);
        QCOMPARE(bestWithTables("ledger==2.1\n"_L1 + error).versions,
                 u"This log shows ledger 2.1, and this began with 2.0.");
        const KnownIssue older = bestWithTables("ledger==1.9\n"_L1 + error);
        QVERIFY(older.versions.contains("older than 2.0"_L1));
        QVERIFY(!older.confirmedFix);
    }

    void prefersASpecificEntryToATableOfCodes()
    {
        QCOMPARE(bestWithTables(raised(u"LedgerError: code L7 at the year's end"_s)).id, u"ledger-year");
    }

    void reportsABrokenTableOrEcosystem()
    {
        const QTemporaryDir home;
        const UserFolders folders{home.path(), home.path()};
        QVERIFY(QDir().mkpath(ownIssuesFolder(folders)));
        test::writeFile(ownIssuesFolder(folders) + "/a.json"_L1, R"({"version": 2, "issues": [
            {"id": "a", "title": "A", "signatures": ["code {c}"], "table": {"key": "{c}", "rowsOf": "a"}},
            {"id": "b", "title": "B", "signatures": ["code"], "ecosystem": "pyhton"}]})");
        QStringList problems;
        QVERIFY(loadIssueFinder(folders, problems));
        QCOMPARE(problems.size(), 2);
        QVERIFY(problems[0].contains("its table needs"_L1));
        QVERIFY(problems[1].contains("no ecosystem \"pyhton\""_L1));
    }

    void writesTitlesBesideTheAddresses()
    {
        const QTemporaryDir home;
        KnowledgeBase knowledge({home.path(), test::sourcePath(u"tests/engine/issues/data/tables"_s)});
        const auto snapshot
            = analyse(openText(u"run.log"_s, raised(u"LedgerError: code L8"_s).toStdString()), knowledge);
        const QJsonValue issue = QJsonDocument::fromJson(toJson(*snapshot))["failures"_L1][0]["known_issues"_L1][0];
        QCOMPARE(issue["links"_L1][0].toString(), u"https://example.org/ledger/issues/41");
        QCOMPARE(issue["link_titles"_L1][0].toString(), u"The ledger closes early");
    }
};

QTEST_GUILESS_MAIN(KnownIssuesTest)
#include "tst_knownissues.moc"
