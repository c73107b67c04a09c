// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/filesource.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::int64_t EndBytes = 4096;

Error cannotOpen(const QString& path, const QString& reason)
{
    return {QCoreApplication::translate("FileSource", "Cannot open %1: %2").arg(path, reason)};
}

} // namespace

Result<std::shared_ptr<FileSource>> FileSource::open(const QString& path)
{
    // O_NONBLOCK keeps the open of a FIFO from waiting for a writer.
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return cannotOpen(path, qt_error_string(errno).toLower());
    std::shared_ptr<FileSource> source(new FileSource(QFileInfo(path).absoluteFilePath(), descriptor));

    struct stat status = {};
    if (fstat(descriptor, &status) != 0)
        return cannotOpen(path, qt_error_string(errno).toLower());
    if (S_ISDIR(status.st_mode))
        return cannotOpen(path, QCoreApplication::translate("FileSource", "it is a folder"));
    if (!S_ISREG(status.st_mode))
        return cannotOpen(path, QCoreApplication::translate("FileSource", "it is not a regular file"));
    source->m_size = status.st_size;
    source->m_ends = source->bothEnds(status.st_size);
    return source;
}

FileSource::FileSource(QString path, int descriptor)
    : m_path(std::move(path))
    , m_descriptor(descriptor)
{
}

FileSource::~FileSource()
{
    close(m_descriptor);
}

std::size_t FileSource::read(ByteOffset from, std::span<char> into) const
{
    std::size_t done = 0;
    while (done < into.size()) {
        const ssize_t count
            = pread(m_descriptor, into.data() + done, into.size() - done, from.value + static_cast<off_t>(done));
        if (count > 0)
            done += static_cast<std::size_t>(count);
        else if (count == 0 || errno != EINTR)
            break;
    }
    return done;
}

SourceInfo FileSource::info() const
{
    return {.name = QFileInfo(m_path).fileName(), .path = m_path, .encoding = u"UTF-8"_s};
}

std::string FileSource::bothEnds(std::int64_t size) const
{
    const std::int64_t each = std::min(size, EndBytes);
    std::string ends(static_cast<std::size_t>(2 * each), '\0');
    const std::size_t first = read({}, std::span(ends).first(each));
    ends.resize(first + read({size - each}, std::span(ends).subspan(first, each)));
    return ends;
}

SourceChange FileSource::refresh()
{
    // The path is looked at first: whatever was written before a rotation is then seen as growth.
    struct stat named = {};
    const bool exists = stat(QFile::encodeName(m_path).constData(), &named) == 0;
    struct stat held = {};
    if (fstat(m_descriptor, &held) != 0)
        return SourceChange::Vanished;
    if (held.st_size < m_size || bothEnds(m_size) != m_ends)
        return SourceChange::Replaced;
    if (held.st_size > m_size) {
        m_ends = bothEnds(held.st_size);
        m_size = held.st_size;
        return SourceChange::Grew;
    }
    if (!exists)
        return SourceChange::Vanished;
    // After a rotation the writer may go on with the old file for a while, and the new one stays empty.
    const bool another = named.st_dev != held.st_dev || named.st_ino != held.st_ino;
    return another && named.st_size > 0 ? SourceChange::Replaced : SourceChange::None;
}

} // namespace tracefold
