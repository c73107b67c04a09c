// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/userframerules.h"

#include "core/datafile.h"
#include "core/patterntext.h"
#include "core/storedfile.h"
#include "core/text.h"
#include "core/userfolders.h"
#include "parsers/traces/framerule.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct UserRulesText
{
    Q_DECLARE_TR_FUNCTIONS(UserFrameRules)
};

struct Subject
{
    QString name;
    /// A rule that fits the subject's frames, without a role.
    QJsonObject condition;
};

QString escaped(const QString& text)
{
    return toQString(escapedForPattern(text.toStdString()));
}

Subject subjectOf(const Frame& frame)
{
    if (!frame.package.empty())
        return {toQString(frame.package), {{u"package"_s, toQString(frame.package)}}};
    const QString file = toQString(frame.file).replace(u'\\', u'/');
    if (const QString folder = file.left(file.lastIndexOf(u'/') + 1); folder.size() > "./"_L1.size())
        return {folder, {{u"file"_s, u"^%1"_s.arg(escaped(folder))}}};
    if (!file.isEmpty())
        return {file, {{u"file"_s, u"^%1$"_s.arg(escaped(file))}}};
    const QString module = toQString(frame.module);
    return {module, {{u"module"_s, u"^%1$"_s.arg(escaped(module))}}};
}

Result<void> changeRules(const UserFolders& folders, const std::function<QJsonArray(const QJsonArray&)>& change)
{
    const QString path = userFrameRulesPath(folders);
    if (path.isEmpty())
        return Error{UserRulesText::tr("Cannot save frame rules: there is no folder for settings")};
    const auto apply = [&change](QJsonObject& content) {
        content.insert("rules"_L1, change(content.value("rules"_L1).toArray()));
        return Result<void>();
    };
    // Loading the rules has already reported any damage.
    QStringList notices;
    return StoredFile(path, FrameRule::FileVersion).update(apply, notices);
}

Result<void> addRule(const UserFolders& folders, const Frame& frame, FrameRole role)
{
    const Subject subject = subjectOf(frame);
    if (subject.name.isEmpty())
        return Error{UserRulesText::tr("Cannot make a rule from a frame that names no file or library")};
    QJsonObject added = subject.condition;
    added.insert("role"_L1, toQString(roleName(role)));
    return changeRules(folders, [&](const QJsonArray& earlier) {
        QJsonArray rules{added};
        for (const QJsonValue rule : earlier) {
            QJsonObject condition = rule.toObject();
            condition.remove("role"_L1);
            if (condition != subject.condition)
                rules.append(rule);
        }
        return rules;
    });
}

} // namespace

QString userFrameRulesPath(const UserFolders& folders)
{
    return folders.config.isEmpty() ? QString() : QDir(folders.config).filePath(u"frames.json"_s);
}

QString frameRuleSubject(const Frame& frame)
{
    return subjectOf(frame).name;
}

Result<void> markAsUserCode(const UserFolders& folders, const Frame& frame)
{
    return addRule(folders, frame, FrameRole::User);
}

Result<void> markAsLibrary(const UserFolders& folders, const Frame& frame)
{
    return addRule(folders, frame, FrameRole::Library);
}

bool hasUserFrameRules(const UserFolders& folders)
{
    const QString path = userFrameRulesPath(folders);
    if (!QFile::exists(path))
        return false;
    const Result<QJsonObject> content = readDataFile(path, FrameRule::FileVersion);
    return !content || !content->value("rules"_L1).toArray().isEmpty();
}

Result<void> clearUserFrameRules(const UserFolders& folders)
{
    return changeRules(folders, [](const QJsonArray&) { return QJsonArray(); });
}

} // namespace tracefold
