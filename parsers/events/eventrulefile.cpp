// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/events/eventrulefile.h"

#include "core/datafile.h"
#include "core/text.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int FileVersion = 1;
constexpr int MaxWeight = 3;
constexpr int MaxReach = 400;

// In the order of EventRole.
constexpr std::array<std::string_view, 19> RoleNames{
    "cause",    "test",        "listed",      "death",       "suspect",  "cascade",    "wrapper",
    "harmless", "warning",     "unhandled",   "failed",      "passed",   "run-failed", "run-passed",
    "step",     "step-failed", "step-passed", "group-begin", "group-end"};

struct EventRuleFile
{
    Q_DECLARE_TR_FUNCTIONS(EventRuleFile)
};

/// The built-in patterns are checked by a test; compiling them all here would slow every start.
Result<EventRule> ruleOf(const QJsonObject& entry, bool checkPatterns)
{
    const auto text = [&entry](QLatin1StringView key) { return entry[key].toString().toStdString(); };
    const auto* const role = std::ranges::find(RoleNames, text("role"_L1));
    if (role == RoleNames.end())
        return Error{EventRuleFile::tr("\"role\" is missing or unknown")};
    if (text("pattern"_L1).empty())
        return Error{EventRuleFile::tr("\"pattern\" is missing")};

    EventRule rule{.id = text("id"_L1),
                   .role = static_cast<EventRole>(role - RoleNames.begin()),
                   .tool = text("tool"_L1),
                   .title = text("title"_L1),
                   .literals = stringsOf(entry["literals"_L1]),
                   .needs = stringsOf(entry["needs"_L1]),
                   .pattern = Pattern(text("pattern"_L1)),
                   .type = text("type"_L1),
                   .weight = std::clamp(entry["weight"_L1].toInt(), -MaxWeight, MaxWeight),
                   .fatal = entry["fatal"_L1].toBool(),
                   .lasting = entry["lasting"_L1].toBool(),
                   .quotesScript = entry["quotes_script"_L1].toBool()};
    rule.reach = std::clamp(entry["reach"_L1].toInt(rule.reach), 0, MaxReach);
    if (entry.contains("stated_by"_L1))
        rule.statedBy.emplace(text("stated_by"_L1));
    if (checkPatterns && !rule.pattern.error().empty())
        return Error{u"\"pattern\": "_s + toQString(rule.pattern.error())};
    if (checkPatterns && rule.statedBy && !rule.statedBy->error().empty())
        return Error{u"\"stated_by\": "_s + toQString(rule.statedBy->error())};
    return rule;
}

} // namespace

QStringList builtInEventFiles()
{
    return dataFilesIn(u":/tracefold/events"_s);
}

std::vector<EventRule> readEventRules(const QString& path, QStringList& problems)
{
    const auto file = readDataFile(path, FileVersion);
    if (!file) {
        problems.append(file.error().message);
        return {};
    }
    if (!file->value("rules"_L1).isArray())
        problems.append(EventRuleFile::tr("Cannot read %1: it needs a list of \"rules\"").arg(path));
    std::vector<EventRule> rules;
    int number = 0;
    for (const QJsonValue entry : file->value("rules"_L1).toArray()) {
        ++number;
        if (auto rule = ruleOf(entry.toObject(), !path.startsWith(u':')))
            rules.push_back(std::move(*rule));
        else
            problems.append(
                EventRuleFile::tr("%1: rule %2: %3").arg(path, QString::number(number), rule.error().message));
    }
    return rules;
}

} // namespace tracefold
