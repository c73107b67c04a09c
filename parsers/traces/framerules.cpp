// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/framerules.h"

#include "core/datafile.h"
#include "core/text.h"
#include "parsers/traces/framerule.h"
#include "parsers/traces/userframerules.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// For each kind of trace, the rules that are about it, in order.
using RuleTable = std::array<std::vector<FrameRule>, TraceKindCount>;

struct RulesText
{
    Q_DECLARE_TR_FUNCTIONS(FrameRules)
};

/// Compiles the patterns, which built-in rules leave until they are needed.
Result<FrameRule> checked(Result<FrameRule> rule)
{
    if (!rule)
        return rule;
    for (const auto* pattern : {&rule->file, &rule->function, &rule->module}) {
        if (*pattern && !(*pattern)->error().empty())
            return Error{toQString((*pattern)->source() + ": " + (*pattern)->error())};
    }
    return rule;
}

void addRules(const QString& path, RuleTable& table, QStringList& problems)
{
    const Result<QJsonObject> content = readDataFile(path, FrameRule::FileVersion);
    if (!content) {
        problems.append(content.error().message);
        return;
    }
    if (!content->value("rules"_L1).isArray())
        problems.append(RulesText::tr("Cannot read %1: it needs a list of \"rules\"").arg(path));
    const bool builtIn = path.startsWith(u':');
    const QJsonArray entries = content->value("rules"_L1).toArray();
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const Result<FrameRule> read = FrameRule::fromJson(entries[index].toObject());
        const Result<FrameRule> rule = builtIn ? read : checked(read);
        if (!rule) {
            problems.append(RulesText::tr("Cannot use rule %1 of %2: %3")
                                .arg(QString::number(index + 1), path, rule.error().message));
            continue;
        }
        for (std::size_t kind = 0; kind < table.size(); ++kind) {
            if (rule->kinds.empty() || std::ranges::count(rule->kinds, static_cast<TraceKind>(kind)) > 0)
                table[kind].push_back(*rule);
        }
    }
}

void applyFirstFitting(const std::vector<FrameRule>& rules, Frame& frame, std::string_view path)
{
    for (const FrameRule& rule : rules) {
        if (const auto package = rule.packageOf(frame, path)) {
            frame.role = rule.role;
            if (!package->empty())
                frame.package = *package;
            return;
        }
    }
}

} // namespace

class FrameRules
{
public:
    RuleTable user;
    RuleTable builtIn;
};

std::shared_ptr<const FrameRules> loadFrameRules(const UserFolders& folders, QStringList& problems)
{
    auto rules = std::make_shared<FrameRules>();
    if (const QString path = userFrameRulesPath(folders); QFileInfo::exists(path))
        addRules(path, rules->user, problems);
    for (const QString& path : dataFilesIn(u":/tracefold/frames"_s))
        addRules(path, rules->builtIn, problems);
    return rules;
}

void classifyFrame(const FrameRules& rules, TraceKind kind, Frame& frame)
{
    std::string path = frame.file;
    std::ranges::replace(path, '\\', '/');
    frame.role = FrameRole::Unknown;
    frame.package.clear();
    // The user's rules have the last word, and may refer to the package that a built-in rule found.
    applyFirstFitting(rules.builtIn[static_cast<std::size_t>(kind)], frame, path);
    applyFirstFitting(rules.user[static_cast<std::size_t>(kind)], frame, path);
}

} // namespace tracefold
