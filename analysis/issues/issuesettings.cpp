// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/issues/issuesettings.h"

#include "core/datafile.h"
#include "core/userfolders.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int FormatVersion = 1;

QString settingsPath(const UserFolders& folders)
{
    return folders.config + "/known-issues.json"_L1;
}

} // namespace

QString ownIssuesFolder(const UserFolders& folders)
{
    return folders.data.isEmpty() ? QString() : folders.data + "/issues"_L1;
}

Result<QString> teamIssuesFolder(const UserFolders& folders)
{
    if (folders.config.isEmpty() || !QFileInfo::exists(settingsPath(folders)))
        return QString();
    const auto settings = readDataFile(settingsPath(folders), FormatVersion);
    if (!settings)
        return settings.error();
    return settings->value("teamFolder"_L1).toString();
}

Result<void> setTeamIssuesFolder(const UserFolders& folders, const QString& path)
{
    if (const auto present = teamIssuesFolder(folders); !present)
        return present.error();
    return writeDataFile(settingsPath(folders), FormatVersion, {{"teamFolder"_L1, path}});
}

} // namespace tracefold
