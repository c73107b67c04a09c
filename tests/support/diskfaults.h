// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QFile>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace tracefold::test {

/// While it lives, no file of this process grows past \a bytes, as on a full disk. That includes a test's redirected
/// output, so check results afterwards.
class FullDisk
{
public:
    explicit FullDisk(rlim_t bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// While it lives, nothing can be made in the folder. Since permissions do not bind root, root acts as "nobody".
class ReadOnlyFolder
{
public:
    explicit ReadOnlyFolder(QString path)
        : m_path(std::move(path))
    {
        constexpr uid_t Nobody = 65534;
        QFile::setPermissions(m_path,
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther
                                  | QFile::ExeOther);
        m_wasRoot = geteuid() == 0 && seteuid(Nobody) == 0;
    }
    ~ReadOnlyFolder()
    {
        if (m_wasRoot && seteuid(0) != 0)
            qFatal("Cannot become root again");
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString m_path;
    bool m_wasRoot = false;
};

} // namespace tracefold::test
