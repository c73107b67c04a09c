// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/datafile.h"
#include "core/text.h"
#include "core/userfolders.h"
#include "parsers/traces/framerule.h"
#include "parsers/traces/framerules.h"
#include "parsers/traces/userframerules.h"
#include "tests/support/testdata.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

Frame frameFrom(const QJsonValue& sample)
{
    return {.function = sample["function"_L1].toString().toStdString(),
            .file = sample["file"_L1].toString().toStdString(),
            .module = sample["module"_L1].toString().toStdString()};
}

Frame classified(const FrameRules& rules, Frame frame, TraceKind kind = TraceKind::Python)
{
    classifyFrame(rules, kind, frame);
    return frame;
}

/// A folder of settings, and what the rules in it make of a Python file.
struct Settings
{
    QTemporaryDir folder;
    UserFolders folders{.config = folder.filePath(u"tracefold"_s)};
    QString path = userFrameRulesPath(folders);
    QStringList problems;

    Frame frame(std::string file) { return classified(*loadFrameRules(folders, problems), {.file = std::move(file)}); }
};

const std::string Installed = "/usr/lib/python3/dist-packages/shop/cart.py";
const std::string Vendored = "/home/dev/app/vendored/six.py";

} // namespace

class TestFrameRules : public QObject
{
    Q_OBJECT

private slots:
    void builtInRuleFitsItsSamples_data()
    {
        QTest::addColumn<QJsonObject>("json");
        for (const QString& path : dataFilesIn(test::sourcePath(u"resources/frames"_s))) {
            for (const QJsonValue rule : readDataFile(path, FrameRule::FileVersion)->value("rules"_L1).toArray())
                QTest::newRow(qPrintable(rule["id"_L1].toString())) << rule.toObject();
        }
    }

    void builtInRuleFitsItsSamples()
    {
        QFETCH(const QJsonObject, json);
        QStringList problems;
        static const auto rules = loadFrameRules({}, problems);
        QCOMPARE(problems, QStringList());
        const Result<FrameRule> rule = FrameRule::fromJson(json);
        QVERIFY(rule);
        const auto fits = [&](const QJsonValue& sample) {
            const std::string path = sample["file"_L1].toString().replace(u'\\', u'/').toStdString();
            return rule->packageOf(frameFrom(sample), path).has_value();
        };

        QVERIFY(!json["samples"_L1].toArray().isEmpty());
        for (const QJsonValue sample : json["samples"_L1].toArray()) {
            QVERIFY2(fits(sample), QJsonDocument(sample.toObject()).toJson());
            // No earlier rule may say otherwise.
            const Frame frame = classified(*rules, frameFrom(sample), rule->kinds.front());
            QCOMPARE(toQString(frame.package), sample["package"_L1].toString());
            QCOMPARE(roleName(frame.role), roleName(rule->role));
        }
        for (const QJsonValue miss : json["misses"_L1].toArray())
            QVERIFY2(!fits(miss), QJsonDocument(miss.toObject()).toJson());
    }

    void remembersWhoseAPackageIs()
    {
        Settings settings;
        const Frame frame = settings.frame(Installed);
        QCOMPARE(frameRuleSubject(frame), u"shop"_s);
        QVERIFY(!hasUserFrameRules(settings.folders));

        QVERIFY(markAsUserCode(settings.folders, frame));
        QCOMPARE(settings.frame(Installed).role, FrameRole::User);
        QCOMPARE(settings.frame("/usr/lib/python3/dist-packages/yaml/parser.py").role, FrameRole::Library);

        QVERIFY(markAsLibrary(settings.folders, settings.frame(Installed)));
        QCOMPARE(settings.frame(Installed).role, FrameRole::Library);
        QCOMPARE(readDataFile(settings.path, 1)->value("rules"_L1).toArray().size(), 1);
    }

    void foldsAFolderWhateverItsName()
    {
        Settings settings;
        const std::string file = "C:\\работа (2)\\c++\\net.py";
        QCOMPARE(frameRuleSubject(settings.frame(file)), u"C:/работа (2)/c++/"_s);
        QVERIFY(markAsLibrary(settings.folders, settings.frame(file)));
        QCOMPARE(settings.frame(file).role, FrameRole::Library);
        QCOMPARE(settings.frame("C:\\работа (2)\\train.py").role, FrameRole::User);

        QVERIFY(hasUserFrameRules(settings.folders));
        QVERIFY(clearUserFrameRules(settings.folders));
        QVERIFY(!hasUserFrameRules(settings.folders));
        QCOMPARE(settings.frame(file).role, FrameRole::User);
    }

    void refusesAFrameThatNamesNothing()
    {
        const Settings settings;
        QVERIFY(!markAsUserCode(settings.folders, {.function = "main"}));
    }

    void readsVersion1()
    {
        Settings settings;
        test::writeFile(settings.path,
                        test::readFile(test::sourcePath(u"tests/parsers/traces/fixtures/frames-version-1.json"_s)));
        QCOMPARE(settings.frame(Installed).role, FrameRole::User);
        QCOMPARE(settings.frame(Vendored).role, FrameRole::Library);
        QCOMPARE(settings.problems, QStringList());
    }

    void reportsBrokenRulesAndLoadsTheRest()
    {
        Settings settings;
        test::writeFile(settings.path,
                        test::readFile(test::sourcePath(u"tests/parsers/traces/fixtures/frames-broken.json"_s)));
        QCOMPARE(settings.frame(Vendored).role, FrameRole::Library);
        QCOMPARE(settings.problems.size(), 4);
        QVERIFY(settings.problems[2].contains("rule 3 of "_L1 + settings.path));
        QVERIFY(settings.problems[2].contains("cobol"_L1));
    }

    void setsADamagedFileAside()
    {
        Settings settings;
        for (const QString& suffix : {u".damaged"_s, u".damaged-2"_s}) {
            test::writeFile(settings.path, "{\"version\": 1, oops");
            QVERIFY(markAsUserCode(settings.folders, settings.frame(Installed)));
            QCOMPARE(test::readFile(settings.path + suffix), "{\"version\": 1, oops");
            QCOMPARE(settings.frame(Installed).role, FrameRole::User);
        }
    }

    void leavesANewerFileAlone()
    {
        Settings settings;
        test::writeFile(settings.path, "{\"version\": 2}");
        QVERIFY(!markAsUserCode(settings.folders, settings.frame(Installed)));
        QVERIFY(!clearUserFrameRules(settings.folders));
        QCOMPARE(test::readFile(settings.path), "{\"version\": 2}");
        QVERIFY(settings.problems.value(0).contains("newer"_L1));
    }
};

QTEST_GUILESS_MAIN(TestFrameRules)
#include "tst_framerules.moc"
