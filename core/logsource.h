// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <QString>
#include <QStringList>

#include <memory>
#include <span>

namespace tracefold {

class SourceMap;
struct CommandStatus;

/// What a source is, for the status bar and reports.
struct SourceInfo
{
    /// The file's name, or what stands for it: "Pasted text".
    QString name;
    /// Absolute; empty for standard input, pasted text, and several paths opened as one.
    QString path;
    /// What the bytes were decoded from: "UTF-8".
    QString encoding;
    /// What they were unpacked or converted from, if anything: "gzip", "HTML".
    QString container;
    /// Which file each line came from; null unless it is a folder, an archive or several files.
    std::shared_ptr<const SourceMap> map;
    /// Null unless the text is the output of a command that Tracefold started.
    std::shared_ptr<const CommandStatus> command;
    /// The names of the files in it that are no logs, or only repeat others.
    QStringList passedOver;
    /// Absolute; empty unless several paths were opened as one.
    QStringList paths;
    /// What the user should know about the reading: damage, a limit, an ambiguous encoding.
    QStringList notices;
    /// The first of the notices that says why some of the log is missing from the text. Empty if nothing is.
    QString unread;

    /// Adds the notice that some of the log is missing because of \a cause. Of many, only the first few are kept.
    void addUnread(const QString& cause)
    {
        constexpr qsizetype MaxNotices = 12;
        if ((unread.isEmpty() || notices.size() < MaxNotices) && !notices.contains(cause))
            notices.append(cause);
        if (unread.isEmpty())
            unread = cause;
    }
};

enum class SourceChange { None, Grew, Replaced, Vanished };

/// A log as UTF-8 bytes (possibly invalid) whose lines end in \n. It never writes to what it reads.
/// Any thread may call the const functions; one thread at a time calls refresh().
class LogSource
{
public:
    virtual ~LogSource() = default;

    /// Returns the number of bytes read. Fewer than asked for means the end, or that the file has shrunk.
    [[nodiscard]] virtual std::size_t read(ByteOffset from, std::span<char> into) const = 0;
    /// As of the last refresh().
    [[nodiscard]] virtual ByteOffset size() const = 0;
    [[nodiscard]] virtual SourceInfo info() const = 0;

    /// Looks for new bytes. Does a bounded amount of work, and waits on a pipe for a few milliseconds at most.
    virtual SourceChange refresh() { return SourceChange::None; }
    /// Whether refresh() is due to bring more: a pipe is still open, or an archive is partly unpacked.
    [[nodiscard]] virtual bool pending() const { return false; }
};

} // namespace tracefold
