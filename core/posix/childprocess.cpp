// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/posix/childprocess.h"

#include <QDeadlineTimer>
#include <QDir>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace tracefold {
namespace {

/// Runs beside the program, and ends its process group when its input closes, as it does if Tracefold dies.
constexpr auto GuardScript
    = R"(read -r _; kill -s TERM -- "-$1" && PATH=/usr/bin:/bin sleep 2 && kill -s KILL -- "-$1")"_L1;

bool makePipe(Descriptor& reading, Descriptor& writing)
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return false;
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
    return true;
}

/// \a streams become its standard input, output and error; -1 stands for /dev/null. Returns 0 or an error number.
int spawn(int& id, const QStringList& words, const QString& folder, std::array<int, 3> streams)
{
    std::vector<QByteArray> bytes;
    std::ranges::transform(words, std::back_inserter(bytes), [](const QString& word) { return word.toLocal8Bit(); });
    std::vector<char*> arguments(bytes.size() + 1);
    std::ranges::transform(bytes, arguments.begin(), [](QByteArray& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; const int stream : streams) {
        if (stream < 0)
            posix_spawn_file_actions_addopen(&actions, target++, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&actions, stream, target++);
    }
    if (!folder.isEmpty())
        posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(folder).constData());

    // Tracefold and Qt ignore these, and a child would inherit that.
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    const int reason = posix_spawnp(&id, bytes.at(0).constData(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return reason;
}

/// A process that has ended is listed until its parent reaps it.
bool stillRuns(const QString& id)
{
    QFile file("/proc/"_L1 + id + "/stat"_L1);
    // 4711 (make) S 4700 ...
    const QByteArray status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return !status.isEmpty() && !status.mid(status.lastIndexOf(')')).startsWith(") Z");
}

} // namespace

int ChildProcess::start(const Options& options)
{
    // If whoever started Tracefold ignores this signal, no exit status is kept.
    if (struct sigaction before = {}; sigaction(SIGCHLD, nullptr, &before) == 0 && before.sa_handler == SIG_IGN)
        std::signal(SIGCHLD, SIG_DFL);

    Descriptor input;
    Descriptor output;
    Descriptor errors;
    Descriptor guardInput;
    if (!makePipe(m_output, output) || !makePipe(guardInput, m_guardInput)
        || (options.separateErrors && !makePipe(m_errors, errors)) || (options.holdsInput && !makePipe(input, m_input)))
        return errno;
    if (const int reason = spawn(m_id, options.words, options.folder,
                                 {input.number(), output.number(), (errors ? errors : output).number()}))
        return reason;
    return spawn(m_guardId, {u"/bin/sh"_s, u"-c"_s, GuardScript, u"tracefold-guard"_s, QString::number(m_id)}, {},
                 {guardInput.number(), -1, -1});
}

ChildProcess::~ChildProcess()
{
    for (const int id : {m_guardId, m_id}) {
        if (id > 0) {
            kill(-id, SIGKILL);
            while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) { }
        }
    }
}

std::optional<ChildProcess::Ending> ChildProcess::ending() const
{
    siginfo_t info = {};
    if (waitid(P_PID, static_cast<id_t>(m_id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0)
        return std::nullopt;
    return info.si_code == CLD_EXITED ? Ending{.status = info.si_status} : Ending{.signal = info.si_status};
}

/// Programs such as timeout and ninja make process groups of their own within the session.
std::vector<int> ChildProcess::runningGroups() const
{
    std::vector<int> groups;
    for (const QString& name : QDir(u"/proc"_s).entryList(QDir::Dirs, QDir::NoSort)) {
        const int id = name.toInt();
        const int group = id > 0 && getsid(id) == m_id && stillRuns(name) ? getpgid(id) : 0;
        if (group > 1 && std::ranges::find(groups, group) == groups.end())
            groups.push_back(group);
    }
    return groups;
}

void ChildProcess::signalAll(int signal) const
{
    for (const int group : runningGroups())
        kill(-group, signal);
}

void ChildProcess::awaitAll(std::chrono::milliseconds limit) const
{
    for (const QDeadlineTimer deadline(limit); !runningGroups().empty() && !deadline.hasExpired();)
        std::this_thread::sleep_for(20ms);
}

void ChildProcess::endAll(int signal) const
{
    signalAll(signal == 0 ? SIGTERM : signal);
    awaitAll(2s);
    signalAll(SIGKILL);
}

void surviveClosedPipes()
{
    std::signal(SIGPIPE, SIG_IGN);
}

} // namespace tracefold
