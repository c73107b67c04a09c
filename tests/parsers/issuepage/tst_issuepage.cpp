// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/datafile.h"
#include "core/linereader.h"
#include "core/text.h"
#include "parsers/issuepage/htmltext.h"
#include "parsers/issuepage/issuejson.h"
#include "parsers/issuepage/issuepage.h"
#include "parsers/issuepage/pagerules.h"
#include "tests/support/testdata.h"

#include <QDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;

class IssuePageTest : public QObject
{
    Q_OBJECT

private slots:
    void eachRuleKeepsToItsSamples();
    void readsAPage_data();
    void readsAPage();
    void takesNoLogForAPage_data();
    void takesNoLogForAPage();
    void findsTheRepliesOfRealReports();
    void refusesHtmlThatIsNotOnePage();
    void takesNoJsonLinesForAnIssue();
};

namespace {

std::string wordFor(const IssueReply& reply)
{
    return reply.kind == IssueReply::Kind::Fix ? " fix" : reply.kind == IssueReply::Kind::Cause ? " cause" : " still";
}

bool covers(const std::vector<LineRange>& ranges, LineNumber line)
{
    return std::ranges::any_of(ranges, [line](LineRange range) { return range.contains(line); });
}

/// The text, with what each line was taken for in the margin.
QString annotated(const std::string& text, const IssuePage& page)
{
    std::string result = "site: " + page.site + "\ntitle: " + page.title + '\n';
    const LineReader reader = LineReader::fromText(text);
    reader.forEach(reader.all(), [&](const RawLine& line) {
        std::string role = covers(page.furniture, line.number) ? "site"
            : covers(page.prose, line.number)                  ? "prose"
                                                               : "";
        for (const IssuePost& post : page.posts)
            result += post.lines.begin == line.number ? "== post by " + (post.author.empty() ? "?" : post.author) + '\n'
                                                      : "";
        for (const CodeBlock& block : page.code)
            role += block.lines.contains(line.number) ? "code " + block.language : "";
        for (const IssueReply& reply : page.replies)
            role += reply.line != line.number ? "" : wordFor(reply);
        role.resize(12, ' ');
        result += role + '|' + std::string(line.text) + '\n';
        return true;
    });
    return toQString(result);
}

} // namespace

void IssuePageTest::eachRuleKeepsToItsSamples()
{
    const auto file = readDataFile(test::sourcePath(u"resources/formats/issuepages.json"_s), 1);
    QVERIFY(file);
    const QJsonObject rules = file->value("rules"_L1).toObject();
    for (const QJsonValue entry : rules) {
        const PageRule rule(stringsOf(entry["patterns"_L1]));
        QVERIFY(!stringsOf(entry["samples"_L1]).empty());
        for (const std::string& line : stringsOf(entry["samples"_L1]))
            QVERIFY2(rule(line), line.c_str());
        for (const std::string& line : stringsOf(entry["near_misses"_L1]))
            QVERIFY2(!rule(line), line.c_str());
    }
}

void IssuePageTest::readsAPage_data()
{
    QTest::addColumn<QString>("path");
    const QDir cases(test::sourcePath(u"tests/parsers/issuepage/cases"_s));
    for (const QFileInfo& file : cases.entryInfoList({u"*.txt"_s, u"*.html"_s, u"*.json"_s}))
        QTest::newRow(qPrintable(file.baseName())) << file.filePath();
}

void IssuePageTest::readsAPage()
{
    QFETCH(const QString, path);
    std::string text = test::readFile(path);
    if (isHtml(text))
        text = *textOfHtml(text);
    else if (isIssueJson(text))
        text = *textOfIssueJson(text);
    const auto page = readIssuePage(text);
    QVERIFY(page);
    const QString actual = annotated(text, *page);
    QCOMPARE(actual, test::expectedText(path.left(path.lastIndexOf(u'.')) + ".expected"_L1, actual));
}

void IssuePageTest::takesNoLogForAPage_data()
{
    QTest::addColumn<QByteArray>("log");
    QTest::newRow("empty") << QByteArray();
    QTest::newRow("sentences")
        << "Loading the model from the local cache\n\nAn error has occurred:\n\nKeyError: 3\n"_ba;
    QTest::newRow("chinese") << QByteArray("开始训练\n\n发生错误：\nTraceback (most recent call last):\n");
    QTest::newRow("prints markdown") << "12:00:01 asking\nHere is the code that you asked for:\n\n```\nx = 1\n```\n"_ba;
    QTest::newRow("prints an issue") << "[INFO] fetching\nada commented on May 1, 2024\n### Describe the bug\n"_ba;
    QTest::newRow("underlines") << "Welcome to the test suite of the shop\n~~~~\nok\n~~~~\n"_ba;
}

void IssuePageTest::takesNoLogForAPage()
{
    QFETCH(const QByteArray, log);
    QVERIFY(!readIssuePage(log.toStdString()));
}

void IssuePageTest::findsTheRepliesOfRealReports()
{
    if (test::corpusPath(u"reference"_s).isEmpty())
        QSKIP(test::NoCorpus);
    const auto repliesOf = [](const QString& name) {
        const auto page = readIssuePage(test::readFile(test::corpusPath(u"reference/%1.log"_s.arg(name))));
        if (!page)
            return u"no page"_s;
        QString replies = toQString(page->site);
        for (const IssueReply& reply : page->replies)
            replies += u"%1 %2"_s.arg(toQString(wordFor(reply))).arg(oneBased(reply.line));
        return replies;
    };
    QCOMPARE(repliesOf(u"mindspore-lstm-launch"_s), u"Gitee cause 54"_s);
    QCOMPARE(repliesOf(u"mindspore-net-construct"_s), u"Gitee"_s);
    QCOMPARE(repliesOf(u"jittor-cublas-thread"_s), u"GitHub fix 171 still 249"_s);
    QCOMPARE(repliesOf(u"torchaudio-duplicate-operator"_s), QString());
}

void IssuePageTest::refusesHtmlThatIsNotOnePage()
{
    const auto repeated
        = [](const char* tags) { return textOfHtml(("<html>" + QByteArray(tags).repeated(10'000)).toStdString()); };
    for (const char* tags : {"<div></b>", "<li><dd>", "<path>"})
        QVERIFY2(!repeated(tags) && repeated(tags).error().message.contains("deep"_L1), tags);
    QVERIFY(repeated("<li>item") && repeated("<p>text<br>"));
    QVERIFY(!textOfHtml("<html><p>502</p></html>\nKeyError: 3\n"));
    QVERIFY(!isHtml("GET / gave <html>"));
}

void IssuePageTest::takesNoJsonLinesForAnIssue()
{
    const std::string record = "{\"title\":\"mail\",\"body\":\"sent\"}\n";
    QVERIFY(isIssueJson(record));
    QVERIFY(!isIssueJson(record + record));
}

QTEST_GUILESS_MAIN(IssuePageTest)
#include "tst_issuepage.moc"
