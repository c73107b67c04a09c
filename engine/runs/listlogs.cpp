// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/runs/listlogs.h"

#include "core/archivepath.h"
#include "core/filesource.h"
#include "engine/sources/joblogs.h"
#include "engine/sources/spool/encoding.h"
#include "engine/sources/spool/spooledsource.h"

#include <QFileInfo>

namespace tracefold {
namespace {

bool isText(const Member& file)
{
    const auto start = file.read(0, 4096);
    return !start || isPacked(*start) || !wideEncodingOf(*start).isEmpty() || !looksBinary(*start);
}

void addIfLog(Member file, ListedLogs& listed)
{
    const TextKind kind = namesLog(file.name) ? TextKind::Log : isText(file) ? kindOf(file) : TextKind::Other;
    if (kind == TextKind::Log)
        listed.logs.push_back(std::move(file));
    else if (kind == TextKind::Unknown)
        listed.unread.append(leftOutAsLarge(file.name));
}

ListedLogs listFolder(const QString& folder, const std::stop_token& stop)
{
    const std::filesystem::path base = QFile::encodeName(folder).toStdString();
    const auto feed = folderFeed({base}, base);
    ListedLogs listed{.base = folder};
    for (auto step = feed->next(); step.kind != Feed::Step::Kind::End && !stop.stop_requested(); step = feed->next()) {
        if (!step.problem.isEmpty())
            listed.unread.append(step.problem);
        if (step.kind != Feed::Step::Kind::File)
            continue;
        feed->skipFile();
        if (namesBinaryData(step.name))
            continue;
        std::error_code error;
        const auto size = static_cast<std::int64_t>(std::filesystem::file_size(step.path, error));
        addIfLog({.name = step.name, .size = error ? 0 : size, .path = step.path}, listed);
    }
    return listed;
}

/// All of it, or \a only some of its folders.
ListedLogs listArchive(const QString& path, const std::shared_ptr<LogSource>& archive, const QStringList& only,
                       const std::stop_token& stop)
{
    bool hasHiddenFiles = false;
    const auto isWanted = [&hasHiddenFiles](const QString& name) {
        const QString inside = u'/' + pathInArchive(name);
        const bool isHidden = inside.contains(u"/.") && !namesLog(name);
        hasHiddenFiles = hasHiddenFiles || isHidden;
        return !namesBinaryData(name) && !isHidden;
    };
    SpooledSource finder(fileFeed(archive),
                         {.info = archive->info(), .watched = archive, .wanted = isWanted, .only = only});
    while (finder.pending() && !stop.stop_requested())
        finder.refresh();
    ListedLogs listed{.base = path};
    if (const QString unread = finder.info().unread; !unread.isEmpty())
        listed.unread.append(unread);
    std::vector<Member> members = finder.takeMembers();
    if (!hasHiddenFiles && !members.empty() && !finder.pending())
        listed.archive = {finder.info(), members};
    for (Member& member : members) {
        member.name = pathInArchive(member.name);
        member.path = QFile::encodeName(path + u'/' + member.name).toStdString();
        addIfLog(std::move(member), listed);
    }
    while (!listed.logs.empty()) {
        const QString top = listed.logs.front().name.section(u'/', 0, 0);
        if (!std::ranges::all_of(listed.logs, [&top](const Member& log) { return log.name.startsWith(top + u'/'); }))
            break;
        listed.base += u'/' + top;
        for (Member& log : listed.logs)
            log.name.remove(0, top.size() + 1);
    }
    return listed;
}

} // namespace

std::optional<ListedLogs> listLogs(const QString& path, const std::stop_token& stop)
{
    const QFileInfo info(path);
    if (info.isDir())
        return listFolder(path, stop);
    const QString archive = info.isFile() ? path : fileAbove(path);
    if (archive.isEmpty())
        return std::nullopt;
    const auto file = FileSource::open(archive);
    if (!file || !holdsFiles(*file))
        return std::nullopt;
    return listArchive(archive, *file, archive == path ? QStringList() : QStringList{path.mid(archive.size() + 1)},
                       stop);
}

} // namespace tracefold
