// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/posix/system.h"

#include <arpa/inet.h>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tracefold {
namespace {

std::optional<FileStatus> statusIf(int result, const struct stat& status)
{
    if (result != 0)
        return std::nullopt;
    return FileStatus{status.st_size,
                      {status.st_dev, status.st_ino},
                      {status.st_mtim.tv_sec, status.st_mtim.tv_nsec},
                      status.st_nlink > 0};
}

std::array<int, 2> signalPipe{-1, -1};
std::atomic<int> receivedSignal = 0;

void deferSignal(int number)
{
    constexpr unsigned GraceSeconds = 5;
    const int reason = errno;
    receivedSignal = number;
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &number, sizeof number);
    alarm(GraceSeconds);
    errno = reason;
}

} // namespace

std::optional<FileStatus> fileStatus(const std::filesystem::path& path)
{
    struct stat status = {};
    return statusIf(stat(path.c_str(), &status), status);
}

Descriptor Descriptor::open(const std::filesystem::path& path)
{
    return Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

Descriptor Descriptor::standardInput()
{
    return Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
}

Descriptor Descriptor::nameless(const std::filesystem::path& folder)
{
    // It has a name only for a moment, while it is empty.
    std::string name = folder / "tracefold-XXXXXX";
    Descriptor file(mkostemp(name.data(), O_CLOEXEC));
    if (file)
        unlink(name.c_str());
    return file;
}

Descriptor::~Descriptor()
{
    if (m_number >= 0)
        close(m_number);
}

std::optional<FileStatus> Descriptor::status() const
{
    struct stat status = {};
    return statusIf(fstat(m_number, &status), status);
}

std::optional<std::size_t> Descriptor::readAt(std::int64_t from, std::span<char> into) const
{
    std::size_t done = 0;
    while (done < into.size()) {
        const ssize_t count = pread(m_number, into.data() + done, into.size() - done, from + static_cast<off_t>(done));
        if (count > 0)
            done += static_cast<std::size_t>(count);
        else if (count == 0 || errno != EINTR)
            return count < 0 && done == 0 ? std::nullopt : std::optional(done);
    }
    return done;
}

std::optional<std::size_t> Descriptor::readNext(std::span<char> into, int milliseconds) const
{
    // A FIFO that has had no writer yet reads as ended, but does not poll as ready.
    pollfd request{.fd = m_number, .events = POLLIN, .revents = 0};
    const bool ready = poll(&request, 1, milliseconds) > 0;
    if (const ssize_t size = ready ? read(m_number, into.data(), into.size()) : -1; size >= 0)
        return static_cast<std::size_t>(size);
    if (!ready || errno == EINTR)
        errno = EAGAIN;
    return std::nullopt;
}

bool syncToDisk(int handle)
{
    return fsync(handle) == 0;
}

bool outputIsTerminal()
{
    return isatty(STDOUT_FILENO) != 0;
}

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

int deferEndSignals()
{
    if (pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return -1;
    struct sigaction action = {};
    action.sa_handler = deferSignal;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // What nohup or the shell has switched off stays off.
        if (struct sigaction before = {}; sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }
    return signalPipe[0];
}

int deferredSignal()
{
    return receivedSignal;
}

void endByDeferredSignal()
{
    if (const int number = receivedSignal)
        std::raise(number);
}

bool isIpAddress(int version, const std::string& text)
{
    in6_addr ignored{};
    return inet_pton(version == 4 ? AF_INET : AF_INET6, text.c_str(), &ignored) == 1;
}

} // namespace tracefold
