// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/sources/spool/member.h"

#include "core/pattern.h"
#include "core/posix/system.h"

#include <algorithm>
#include <cerrno>

namespace tracefold {

QString pathInArchive(const QString& name)
{
    QStringList parts = name.split(u'/', Qt::SkipEmptyParts);
    parts.removeIf([](const QString& part) { return part == u"." || part == u".."; });
    return parts.join(u'/');
}

bool namesLog(const QString& name)
{
    // run.log   slurm-12.out   stderr   app.log.2.lz4
    static const Pattern log(R"((?i)(?:\.(?:log|out|err)|stdout|stderr)(?:[.-]\d+)*)"
                             R"((?:\.(?:gz|bz2|xz|zst|zip|lz4|lzma|lzo?|br|z|7z|rar))?$)");
    // A program, and what macOS keeps beside each file.
    static const Pattern other(R"((?:^|/)(?:a\.out|\._[^/]*)$)");
    return log.matches(name.toStdString()) && !other.matches(name.toStdString());
}

Result<std::string> Member::read(std::int64_t from, std::int64_t count) const
{
    std::string bytes(static_cast<std::size_t>(std::max<std::int64_t>(std::min(count, size - from), 0)), '\0');
    if (unpacked) {
        bytes.resize(unpacked->read(offset + from, bytes));
        return bytes;
    }
    const Descriptor file = Descriptor::open(path);
    const auto taken = file ? file.readAt(from, bytes) : std::nullopt;
    if (!taken)
        return Error{qt_error_string(errno).toLower()};
    bytes.resize(*taken);
    return bytes;
}

SourceChange Member::refresh()
{
    if (unpacked) {
        const std::int64_t now = grows ? unpacked->size().value : size;
        return std::exchange(size, now) < now ? SourceChange::Grew : SourceChange::None;
    }
    const auto status = fileStatus(path);
    if (!status)
        return SourceChange::Vanished;
    if (watch && watch->status() == *status)
        return SourceChange::None;
    if (watch && watch->status().identity != status->identity)
        return SourceChange::Replaced;
    const Descriptor file = Descriptor::open(path);
    if (!watch)
        watch.emplace(file, *status);
    else if (watch->update(file, *status) == SourceChange::Replaced)
        return SourceChange::Replaced;
    return std::exchange(size, status->size) < status->size ? SourceChange::Grew : SourceChange::None;
}

} // namespace tracefold
