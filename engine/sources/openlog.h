// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/logsource.h"
#include "core/result.h"
#include "parsers/lines/calendar.h"

#include <memory>
#include <string>
#include <vector>

namespace tracefold {

struct Member;
struct UnpackedArchive;

/// Opens a file, a folder, a pipe or "-" (standard input), and unpacks, decodes or converts it as its content asks.
/// A path may go on inside an archive: sweep.zip/run3.log.
/// It returns soon: a long unpacking goes on in refresh(). An empty \a encoding is detected.
/// \a dateOrder bears on how a job's files are merged.
/// A missing, unreadable or binary file gives an error that names it and the reason.
[[nodiscard]] Result<std::shared_ptr<LogSource>> openLog(const QString& path, const QString& encoding = {},
                                                         DateOrder dateOrder = DateOrder::Unknown);

/// Opens files, folders and archives as one job. One path is opened as by openLog().
[[nodiscard]] Result<std::shared_ptr<LogSource>> openLogs(const QStringList& paths, const QString& encoding = {},
                                                          DateOrder dateOrder = DateOrder::Unknown);
/// The same for the \a members that those paths in an archive name, if it has been unpacked.
[[nodiscard]] Result<std::shared_ptr<LogSource>> openMembers(const QStringList& paths, std::vector<Member> members,
                                                             const QString& encoding, DateOrder dateOrder);
/// As openLog() for the \a path that has been unpacked as \a archive, with the encodings that were detected.
/// Changes to the archive are not noticed.
[[nodiscard]] Result<std::shared_ptr<LogSource>> openUnpacked(const QString& path, UnpackedArchive archive,
                                                              DateOrder dateOrder);
/// The name and the paths of the job that several \a paths make, without opening them.
[[nodiscard]] SourceInfo infoOf(const QStringList& paths);

/// Whether \a path exists, and is neither a file nor a folder. What came through it cannot be had again.
[[nodiscard]] bool isPipe(const QString& path);

/// The deepest folder that holds all of the absolute \a paths.
[[nodiscard]] QString commonFolderOf(const QStringList& paths);

/// Opens pasted or dropped text.
[[nodiscard]] std::shared_ptr<LogSource> openText(const QString& name, std::string utf8);

/// An error for the log with this \a name, unless \a encoding is known or empty.
[[nodiscard]] Result<void> checkEncoding(const QString& name, const QString& encoding);
/// The encodings that a user may choose from.
[[nodiscard]] QStringList encodingChoices();

} // namespace tracefold
