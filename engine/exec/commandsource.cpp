// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/exec/commandsource.h"

#include "core/commandstatus.h"
#include "core/displaytext.h"
#include "core/job.h"
#include "core/posix/childprocess.h"
#include "core/text.h"
#include "engine/sources/documents.h"
#include "engine/sources/jobsource.h"
#include "parsers/lines/ansi.h"
#include "parsers/traces/signalnames.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cerrno>
#include <thread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace tracefold {
namespace {

using Verdict = CommandStatus::Verdict;

constexpr int WaitMilliseconds = 5;
/// A tool that cannot fetch a log says why in less than this.
constexpr std::size_t ComplaintBytes = 4096;
constexpr qsizetype ComplaintLines = 3;
constexpr qsizetype MaxComplaintLength = 500;
/// More than empties the pipe. A daemon that has left the session may write to it for ever.
constexpr int ReadsAfterEnd = 8;
/// What ssh exits with for a fault of its own.
constexpr int SshFault = 255;

struct Commands
{
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

struct CommandEnd
{
    ChildProcess::Ending ending;
    bool stopped = false;
};

QString startProblemOf(const LogCommand& command, int reason)
{
    if (!command.folder.isEmpty() && !QFileInfo(command.folder).isDir())
        return Commands::tr("there is no folder %1").arg(command.folder);
    return reason == ENOENT ? Commands::tr("there is no such program") : qt_error_string(reason).toLower();
}

QString signalText(int signal)
{
    return signalName(signal).empty() ? QString::number(signal) : toQString(signalName(signal));
}

/// Waits for the program's end or the wish to end it, and then ends all that it started.
CommandEnd supervise(const ChildProcess& child, const std::stop_token& closed, const std::stop_token& stop)
{
    while (!closed.stop_requested() && !stop.stop_requested() && deferredSignal() == 0 && !child.ending())
        std::this_thread::sleep_for(10ms);
    const std::optional<ChildProcess::Ending> ending = child.ending();
    // What it left in the background, such as a tee, may have a last line to print.
    if (ending)
        child.awaitAll(1s);
    child.endAll(deferredSignal());
    return {ending.value_or(ChildProcess::Ending()), !ending};
}

/// A running command: its output, and in the end its status.
class CommandRun
{
public:
    CommandRun(LogCommand command, const ReadingOptions& options)
        : m_command(std::move(command))
        , m_echo(m_command.kind == LogCommand::Kind::Run ? options.echo : nullptr)
    {
        const auto child = std::make_shared<ChildProcess>();
        if (const int reason = child->start({.words = m_command.words,
                                             .folder = m_command.folder,
                                             .separateErrors = m_command.kind == LogCommand::Kind::RemoteFile,
                                             .holdsInput = m_command.follows})) {
            m_startProblem = startProblemOf(m_command, reason);
            m_ended = true;
            return;
        }
        m_output = child->takeOutput();
        m_errors = child->takeErrors();
        const auto promise = std::make_shared<std::promise<CommandEnd>>();
        m_end = promise->get_future().share();
        m_supervisor.start([child, promise, stop = options.stop](const JobContext& context) {
            promise->set_value(supervise(*child, context.token(), stop));
        });
    }

    [[nodiscard]] bool ended() const { return m_ended; }

    /// The next of its output, which is valid until the next call. Waits a few milliseconds at most.
    std::string_view read()
    {
        if (m_ended)
            return {};
        const bool over
            = m_end.wait_for(std::chrono::milliseconds(m_output ? 0 : WaitMilliseconds)) == std::future_status::ready;
        const bool complained = !readFrom(m_errors, 0).empty();
        const std::string_view bytes = readFrom(m_output, WaitMilliseconds);
        m_outputBytes += bytes.size();
        m_ended = over && ((bytes.empty() && !complained) || ++m_readsAfterEnd == ReadsAfterEnd);
        if (m_echo)
            echo(bytes);
        return bytes;
    }

    [[nodiscard]] CommandStatus status() const
    {
        CommandStatus status{.running = !m_ended, .commandLine = m_command.line};
        if (!m_startProblem.isEmpty()) {
            status.verdict = Verdict::Refused;
            status.text = Commands::tr("Cannot start %1: %2.").arg(program(), m_startProblem);
        } else if (m_ended && m_end.get().stopped) {
            status.verdict = Verdict::Stopped;
            status.text = Commands::tr("%1 was stopped before it ended.").arg(m_command.name);
        } else if (m_ended) {
            describeEnding(status, m_end.get().ending);
        }
        return status;
    }

private:
    [[nodiscard]] QString program() const { return withoutSecrets(m_command.words.first()); }

    std::string_view readFrom(Descriptor& stream, int milliseconds)
    {
        const auto size = stream ? stream.readNext(m_buffer, milliseconds) : std::nullopt;
        if (size && *size == 0)
            stream = Descriptor();
        const std::string_view bytes(m_buffer.data(), size.value_or(0));
        if (&stream == &m_errors || m_command.kind != LogCommand::Kind::RemoteFile) {
            m_lastWords.append(bytes.substr(bytes.size() - std::min(bytes.size(), ComplaintBytes)));
            m_lastWords.erase(0, m_lastWords.size() - std::min(m_lastWords.size(), ComplaintBytes));
        }
        return bytes;
    }

    void echo(std::string_view bytes)
    {
        m_unechoed.append(bytes);
        if (m_ended && !m_unechoed.empty() && !m_unechoed.ends_with('\n'))
            m_unechoed += '\n';
        const std::size_t whole
            = m_unechoed.size() > 4 * Feed::ChunkBytes ? m_unechoed.size() : m_unechoed.find_last_of("\r\n") + 1;
        if (whole > 0)
            m_echo(std::string_view(m_unechoed).substr(0, whole));
        m_unechoed.erase(0, whole);
    }

    /// The last \a count lines that it printed, or else \a fallback.
    [[nodiscard]] QString complaint(qsizetype count, const QString& fallback) const
    {
        // The command's line lets the redactor know a secret that the tool repeats.
        const QString known = m_command.line.simplified() + u'\n';
        QStringList lines = withoutSecrets(known + toQString(m_lastWords)).split(u'\n').mid(1);
        for (QString& line : lines)
            line = toQString(displayLine(line.toStdString()).text).simplified();
        lines.removeAll(QString());
        const QString text = lines.mid(std::max<qsizetype>(lines.size() - count, 0)).join(u' ');
        return text.isEmpty() ? fallback : shortened(text, MaxComplaintLength);
    }

    void describeEnding(CommandStatus& status, ChildProcess::Ending ending) const
    {
        status.signal = ending.signal;
        if (ending.signal == 0)
            status.exitStatus = ending.status;
        const QString exit = ending.signal == 0
            ? Commands::tr("%1 exited with status %2.").arg(m_command.name, QString::number(ending.status))
            : Commands::tr("%1 was ended by signal %2.").arg(m_command.name, signalText(ending.signal));
        const bool sshFault = ending.status == SshFault && m_command.words.first().section(u'/', -1) == "ssh"_L1;
        const bool remoteFile = m_command.kind == LogCommand::Kind::RemoteFile;
        if (m_command.kind == LogCommand::Kind::Run && !sshFault) {
            status.verdict = status.exitStatus == 0 ? Verdict::Succeeded : Verdict::Failed;
            status.text = exit;
        } else if (status.exitStatus == 0) {
            status.text = Commands::tr("%1 was read to its end.").arg(m_command.name);
        } else if (m_outputBytes > (remoteFile ? 0 : ComplaintBytes) || (ending.signal != 0 && m_outputBytes > 0)) {
            status.verdict = Verdict::BrokeOff;
            status.text = Commands::tr("Reading %1 broke off: %2")
                              .arg(m_command.name, ending.signal == 0 ? complaint(1, exit) : exit);
        } else {
            status.verdict = Verdict::Refused;
            status.text = Commands::tr("Cannot read %1: %2").arg(m_command.name, complaint(ComplaintLines, exit));
            if (sshFault && contains(m_lastWords, "Permission denied"))
                status.text += u' ' + Commands::tr("No password can be typed here, so log in with a key or an agent.");
            else if (sshFault && contains(m_lastWords, "Host key verification failed"))
                status.text += u' ' + Commands::tr("Connect with ssh in a terminal to check the host's key.");
        }
    }

    LogCommand m_command;
    std::function<void(std::string_view)> m_echo;
    QString m_startProblem;
    Descriptor m_output;
    Descriptor m_errors;
    Job m_supervisor{nullptr};
    std::shared_future<CommandEnd> m_end;
    std::string m_buffer = std::string(Feed::ChunkBytes, '\0');
    /// The end of its standard error, or of all its output if the two are one.
    std::string m_lastWords;
    std::string m_unechoed;
    std::size_t m_outputBytes = 0;
    int m_readsAfterEnd = 0;
    bool m_ended = false;
};

class CommandFeed : public Feed
{
public:
    explicit CommandFeed(CommandRun& run)
        : m_run(run)
    {
    }

    Step next() override
    {
        if (!std::exchange(m_begun, true))
            return {.kind = Step::Kind::File};
        if (m_run.ended())
            return {.kind = std::exchange(m_closed, true) ? Step::Kind::End : Step::Kind::EndOfFile};
        const std::string_view bytes = m_run.read();
        return {.kind = bytes.empty() && !m_run.ended() ? Step::Kind::Idle : Step::Kind::Bytes, .bytes = bytes};
    }

    /// The command must not be kept waiting, so it is still read.
    void skipFile() override { }

private:
    CommandRun& m_run;
    bool m_begun = false;
    bool m_closed = false;
};

SpooledSource::Options spoolOptionsOf(const LogCommand& command, const ReadingOptions& options)
{
    return {.info = {.name = command.name},
            .encoding = {options.encoding},
            .dateOrder = options.dateOrder,
            // A document is shown only once it is whole.
            .converter = command.follows ? nullptr : std::make_shared<Documents>()};
}

class CommandSource : public LogSource
{
public:
    CommandSource(const LogCommand& command, const ReadingOptions& options)
        : m_run(command, options)
        , m_text(std::make_unique<CommandFeed>(m_run), spoolOptionsOf(command, options))
        , m_status(std::make_shared<const CommandStatus>(
              CommandStatus{.awaitsExit = command.kind == LogCommand::Kind::Run, .commandLine = command.line}))
    {
    }

    [[nodiscard]] std::size_t read(ByteOffset from, std::span<char> into) const override
    {
        return m_text.read(from, into);
    }
    [[nodiscard]] ByteOffset size() const override { return m_text.size(); }
    [[nodiscard]] bool pending() const override { return m_pending; }

    [[nodiscard]] SourceInfo info() const override
    {
        SourceInfo info = m_text.info();
        const std::scoped_lock lock(m_mutex);
        info.command = m_status;
        if (!m_unread.isEmpty())
            info.addUnread(m_unread);
        return info;
    }

    SourceChange refresh() override
    {
        if (!m_pending)
            return SourceChange::None;
        SourceChange change = SourceChange::None;
        // If the text has ended first, on a full disk, the command still runs to its end.
        if (m_text.pending())
            change = m_text.refresh();
        else
            m_run.read();
        if (!m_text.pending() && m_run.ended())
            finish();
        return change;
    }

private:
    void finish()
    {
        const auto status = std::make_shared<const CommandStatus>(m_run.status());
        const std::scoped_lock lock(m_mutex);
        m_status = status;
        if (status->isCutShort())
            m_unread = status->text;
        else if (const QString refusal = m_text.refusal(); !refusal.isEmpty() && m_text.info().unread.isEmpty())
            m_unread = Commands::tr("Cannot read %1: %2").arg(m_text.info().name, refusal);
        m_pending = false;
    }

    CommandRun m_run;
    JobSource m_text;
    std::atomic<bool> m_pending = true;
    /// Guards what follows.
    mutable std::mutex m_mutex;
    std::shared_ptr<const CommandStatus> m_status;
    QString m_unread;
};

} // namespace

std::shared_ptr<LogSource> openCommand(const LogCommand& command, const ReadingOptions& options)
{
    return std::make_shared<CommandSource>(command, options);
}

} // namespace tracefold
