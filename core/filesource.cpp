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
    source->m_size = {status.st_size};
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

} // namespace tracefold
