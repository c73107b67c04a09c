// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/groupoutput.h"
#include "engine/export/recordjson.h"
#include "engine/export/saverecords.h"
#include "engine/redaction/redactor.h"
#include "tests/engine/query/selections.h"
#include "tests/support/testdata.h"

#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

const std::string Log = R"({"level":"info","msg":"left out","other":1}
{"level":"error","msg":"=1+1","delta":-5,"password":"hunter2x9","@who":"a,b","line":7}
{"level":"info","msg":"fine","tags":[1,2]}
)";

} // namespace

class TestSaveRecords : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath(u"saved"_s);
    RedactionRules m_rules;

    QString saved(const std::string& log, LineRange lines, RecordFormat format, const RedactionRules* rules)
    {
        LineSet shown;
        shown.insert(lines);
        const Result<void> result = saveRecords(*snapshotOf(log), shown, format, rules, m_path);
        return result ? QString::fromStdString(readFile(m_path)) : result.error().message;
    }

private slots:
    void savesText()
    {
        const QString shown = QString::fromStdString(Log.substr(Log.find('\n') + 1));
        QCOMPARE(saved(Log, {{1}, {3}}, RecordFormat::Text, nullptr), shown);
        QCOMPARE(saved(Log, {{1}, {3}}, RecordFormat::Text, &m_rules),
                 QString(shown).replace(u"hunter2x9"_s, u"<password-1>"_s));
    }

    void savesJsonLines()
    {
        QCOMPARE(saved(Log, {{2}, {3}}, RecordFormat::JsonLines, &m_rules),
                 uR"({"fields":{"tags":[1,2]},"level":"info","line":3,"message":"fine","stream":null,"time":null})"_s
                     + u'\n');
    }

    void savesATableWithoutFormulas()
    {
        const QStringList rows{u"line,time,level,stream,message,delta,password,'@who,.line,tags"_s,
                               u"2,,error,,'=1+1,-5,<password-1>,\"a,b\",7,"_s,
                               uR"(3,,info,,fine,,,,,"[1,2]")"_s,
                               {}};
        QCOMPARE(saved(Log, {{1}, {3}}, RecordFormat::Csv, &m_rules).split(u"\r\n"_s), rows);
    }

    void hidesWhatALineThatIsLeftOutGivesAway()
    {
        std::string log;
        while (log.size() <= LineDecoder::HeadBytes)
            log += std::string(999, '.') + '\n';
        const LineNumber last{std::ssize(log) / 1000 + 1};
        log += "password=hunter2x9\nrefused hunter2x9\n";
        QCOMPARE(saved(log, LineRange::of(last), RecordFormat::Text, &m_rules), u"refused <password-1>\n"_s);
    }

    void hidesAGroupThatItsMessageGivesAway()
    {
        const auto grouping
            = groupRecords(selectionOf(snapshotOf("INFO: Cookie: theme=dark; visit=hunter2x9\n")), u"visit"_s);
        QCOMPARE(grouping->groups.size(), std::size_t{1});
        RecordWriter writer(&m_rules, {}, 0);
        const QByteArray table = *outputOf(*grouping, {.by = u"visit"_s}, writer);
        QVERIFY2(!table.contains("hunter"), table);
    }

    void hidesAFieldThatItsLineGivesAway_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("line");
        const auto row = [](const char* name, const QString& field, const QString& members) {
            QTest::newRow(name) << field << uR"({"level":"info","msg":"set",%1})"_s.arg(members);
        };
        row("pair", u"value"_s, uR"("name":"DB_PASSWORD","value":"plumGarden")"_s);
        row("member", u"credentials.pass"_s, uR"("credentials":{"user":"a","pass":"plumGarden"})"_s);
        row("escaped", u"credentials.pass"_s, uR"("credentials":{"user":"a","pass":"\u00e9\/plumGarden"})"_s);
        row("path", u"path"_s, uR"("path":"/hooks/T01/plumG7aqZ3vXk8RtB2wYh7N")"_s);
    }

    void hidesAFieldThatItsLineGivesAway()
    {
        QFETCH(const QString, field);
        QFETCH(const QString, line);
        std::string log;
        while (log.size() < 1'100'000)
            log += R"({"level":"info","msg":"served","size":)" + std::string(500, '7') + "}\n";
        const LineNumber last{std::ranges::count(log, '\n')};
        log += line.toStdString();
        for (const RecordFormat format : {RecordFormat::Text, RecordFormat::JsonLines, RecordFormat::Csv}) {
            const QString text = saved(log, LineRange::of(last), format, &m_rules);
            QVERIFY2(text.contains(u"-1>") && !text.contains(u"plum"), qPrintable(text));
        }
        const RecordSelection selection = selectionOf(snapshotOf(log));
        RecordWriter writer(&m_rules, selection.source, 0);
        const QByteArray table = *outputOf(*groupRecords(selection, field), {.by = field}, writer);
        QVERIFY2(table.contains("-1>") && !table.contains("plum"), table);
    }

    void hidesATokenInARequestsPattern()
    {
        std::string log;
        for (int count = 0; count < 5; ++count)
            log += "10.0.0.1 - - [04/Mar/2026:08:25:07 +0000] \"POST /in/T01AB2CD3/qZxVkRtBwYhNmPcLdFgJsKaE HTTP/1.1\" "
                   "500 5\n";
        const RecordSelection selection = selectionOf(snapshotOf(log));
        RecordWriter writer(&m_rules, selection.source, 0);
        const QByteArray table = *outputOf(*groupRecords(selection, u"pattern"_s), {.by = u"pattern"_s}, writer);
        QVERIFY2(table.contains("POST /in/") && !table.contains("qZxV"), table);
    }

    void leavesTheLogAndAStoppedTargetAlone()
    {
        writeFile(m_path, "before");
        Snapshot log = *snapshotOf(Log);
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!saveRecords(log, {}, RecordFormat::Csv, nullptr, m_path, stop.get_token()));
        log.source.path = m_path;
        QVERIFY(!saveRecords(log, {}, RecordFormat::Text, nullptr, m_path));
        QCOMPARE(readFile(m_path), "before");
    }
};

QTEST_GUILESS_MAIN(TestSaveRecords)
#include "tst_saverecords.moc"
