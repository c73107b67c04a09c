// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/exec/mergedstreams.h"

#include "core/commandstatus.h"
#include "core/posix/system.h"
#include "engine/sources/merger.h"
#include "engine/sources/spool/spoolfile.h"

#include <QDeadlineTimer>

#include <mutex>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace tracefold {
namespace {

/// Each input first prints the lines that it already has. Live merging begins when all have done so and paused, or
/// after the longest wait.
constexpr auto Pause = 300ms;
constexpr auto LongestWait = 3s;
constexpr std::size_t BlockBytes = std::size_t{4} << 20;
/// The end of a line is waited for unless the line is longer than this.
constexpr std::int64_t MaxHeldBytes = 16 << 10;

/// A source up to its last whole line, so that no other's line comes between the halves of one.
class Stream : public LogSource
{
public:
    Stream(std::shared_ptr<LogSource> source, QString name)
        : m_source(std::move(source))
        , m_name(std::move(name))
    {
    }

    [[nodiscard]] std::size_t read(ByteOffset from, std::span<char> into) const override
    {
        return m_source->read(from, into);
    }
    [[nodiscard]] ByteOffset size() const override { return m_end; }
    [[nodiscard]] bool pending() const override { return !m_abandoned && m_source->pending(); }
    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] bool hasPaused() const { return !pending() || m_pause.hasExpired(); }

    [[nodiscard]] SourceInfo info() const override
    {
        SourceInfo info = m_source->info();
        if (m_abandoned)
            info.addUnread(Merger::tr("%1 was not read to its end.").arg(m_name));
        return info;
    }

    /// A command ends by itself when it is stopped; a pipe does not.
    void stop() { m_abandoned = m_abandoned || (pending() && !m_source->info().command); }

    SourceChange refresh() override
    {
        const SourceChange change = m_abandoned ? SourceChange::None : m_source->refresh();
        m_abandoned = m_abandoned || change == SourceChange::Replaced;
        const std::int64_t fresh = m_source->size() - m_end;
        if (fresh <= 0 || change == SourceChange::Replaced)
            return SourceChange::None;
        std::string tail(static_cast<std::size_t>(std::min(fresh, MaxHeldBytes)), '\0');
        tail.resize(read(m_end + (fresh - std::ssize(tail)), tail));
        const auto unfinished = static_cast<std::int64_t>(tail.size() - (tail.rfind('\n') + 1));
        const std::int64_t taken = pending() && unfinished < MaxHeldBytes ? fresh - unfinished : fresh;
        if (taken == 0)
            return SourceChange::None;
        m_end = m_end + taken;
        m_pause.setRemainingTime(Pause);
        return SourceChange::Grew;
    }

private:
    std::shared_ptr<LogSource> m_source;
    QString m_name;
    ByteOffset m_end;
    QDeadlineTimer m_pause{QDeadlineTimer::Forever};
    bool m_abandoned = false;
};

/// Short and distinct names for the gutter and the diagnosis: "api" and "db" for `docker logs api` and `docker logs
/// db`.
QStringList labelsOf(const std::vector<std::shared_ptr<LogSource>>& sources)
{
    QStringList names;
    for (const auto& source : sources) {
        const SourceInfo info = source->info();
        // A shell's <(command) is /dev/fd/63, and a bare number would be taken for a rank.
        const bool nameless = info.path.startsWith("/dev/fd/"_L1) || info.path.startsWith("/proc/self/"_L1);
        names.append(nameless ? "pipe-"_L1 + QString::number(names.size() + 1) : info.name);
    }
    const auto sharesFirstWord = [&names](const QString& name) {
        const QString rest = name.section(u' ', 1);
        return !rest.isEmpty() && rest.front().isLetter()
            && name.section(u' ', 0, 0) == names.first().section(u' ', 0, 0);
    };
    while (std::ranges::all_of(std::as_const(names), sharesFirstWord)) {
        for (QString& name : names)
            name = name.section(u' ', 1);
    }
    QHash<QString, int> namesakes;
    for (QString& name : names) {
        if (const int count = ++namesakes[name]; count > 1)
            name += u" (%1)"_s.arg(count);
    }
    return names;
}

/// Adds how \a one has fared to \a all. Null stands for a file or a pipe.
void addStatus(CommandStatus& all, const CommandStatus* one, const QString& name)
{
    const auto verdict = one ? one->verdict : CommandStatus::Verdict::Open;
    if (one && (verdict > all.verdict || all.commandLine.isEmpty())) {
        all.exitStatus = one->exitStatus;
        all.signal = one->signal;
    }
    all.verdict = std::max(all.verdict, verdict);
    if (!one)
        return;
    all.awaitsExit = all.awaitsExit || one->awaitsExit;
    all.text = (all.text + u' ' + one->text).trimmed();
    all.commandLine = (all.commandLine + u'\n' + one->commandLine).trimmed();
    if (verdict == CommandStatus::Verdict::Succeeded)
        all.succeeded.append(name);
}

class MergedStreams : public LogSource
{
public:
    MergedStreams(const std::vector<std::shared_ptr<LogSource>>& sources, SourceInfo info,
                  const ReadingOptions& options)
        : m_base(std::move(info))
        , m_stop(options.stop)
        , m_live(options.live)
        , m_merger(options.dateOrder)
    {
        QStringList labels = labelsOf(sources);
        for (const auto& source : sources)
            m_streams.push_back(std::make_shared<Stream>(source, labels.takeFirst()));
        m_waiting = m_streams;
        publish(true);
    }

    [[nodiscard]] std::size_t read(ByteOffset from, std::span<char> into) const override
    {
        return m_spool.read(from, into);
    }
    [[nodiscard]] ByteOffset size() const override { return {m_size}; }
    [[nodiscard]] bool pending() const override { return m_pending; }

    [[nodiscard]] SourceInfo info() const override
    {
        const std::scoped_lock lock(m_mutex);
        return m_info;
    }

    SourceChange refresh() override
    {
        if (!m_pending)
            return SourceChange::None;
        bool grew = false;
        for (const auto& stream : m_streams) {
            if (m_stop.stop_requested() || deferredSignal() != 0)
                stream->stop();
            grew = stream->refresh() == SourceChange::Grew || grew;
        }
        const bool open = std::ranges::any_of(m_streams, &Stream::pending);
        m_merging = m_merging || !open
            || (m_live && (m_longestWait.hasExpired() || std::ranges::all_of(m_streams, &Stream::hasPaused)));
        const bool busy = m_merging && m_base.unread.isEmpty() && mergeSome();
        publish(open || busy);
        return grew || busy ? SourceChange::Grew : SourceChange::None;
    }

private:
    /// Returns whether there was anything to do.
    bool mergeSome()
    {
        bool busy = !m_merger.idle();
        if (!busy) {
            busy = m_merger.refresh() == SourceChange::Grew;
            // The first lines tell how a stream gives its times, so it joins when it has some.
            for (const auto& stream : std::exchange(m_waiting, {})) {
                if (stream->size() == ByteOffset())
                    m_waiting.push_back(stream);
                else
                    add(stream);
            }
        }
        std::string block;
        m_merger.merge(block, BlockBytes);
        if (const Result<void> written = m_spool.append(block); !written)
            m_base.addUnread(Merger::tr("Reading stopped early: %1.").arg(written.error().message));
        return busy || !block.empty() || !m_merger.idle();
    }

    void add(const std::shared_ptr<Stream>& stream)
    {
        m_merger.add({.name = stream->name(),
                      .encoding = u"UTF-8"_s,
                      .size = stream->size().value,
                      .unpacked = stream,
                      .grows = true},
                     {.name = stream->name(),
                      .path = stream->info().path,
                      .stream = stream->name().toStdString(),
                      .series = static_cast<int>(m_merger.inputs().size())});
    }

    void publish(bool pending)
    {
        SourceInfo info = m_base;
        info.encoding = u"UTF-8"_s;
        CommandStatus status{.verdict = CommandStatus::Verdict::Succeeded};
        for (const auto& stream : m_streams) {
            const SourceInfo part = stream->info();
            if (!part.unread.isEmpty())
                info.addUnread(part.unread);
            info.notices += part.notices;
            addStatus(status, part.command.get(), stream->name());
        }
        if (!m_merger.doubt().isEmpty())
            info.notices.append(m_merger.doubt());
        info.notices.removeDuplicates();

        // Whoever waits for the end would hear of it only when the others have ended, which may be never.
        status.running = pending = pending && (m_live || status.verdict != CommandStatus::Verdict::Refused);

        const std::scoped_lock lock(m_mutex);
        const auto& before = m_info.command;
        if (before && before->running == status.running && before->text == status.text)
            info.command = before;
        else if (!status.commandLine.isEmpty())
            info.command = std::make_shared<const CommandStatus>(std::move(status));
        info.map = m_spool.size() == size() ? m_info.map : std::make_shared<const SourceMap>(m_merger.map());
        m_info = std::move(info);
        m_size = m_spool.size().value;
        m_pending = pending;
    }

    /// Without what the streams and the merger know.
    SourceInfo m_base;
    std::stop_token m_stop;
    bool m_live;
    std::vector<std::shared_ptr<Stream>> m_streams;
    /// Those that the merger does not have yet.
    std::vector<std::shared_ptr<Stream>> m_waiting;
    QDeadlineTimer m_longestWait{LongestWait};
    bool m_merging = false;
    Merger m_merger;
    SpoolFile m_spool;
    std::atomic<bool> m_pending = true;
    std::atomic<std::int64_t> m_size = 0;
    mutable std::mutex m_mutex;
    /// Guarded by the mutex. Its map covers m_size.
    SourceInfo m_info;
};

} // namespace

std::shared_ptr<LogSource> mergeStreams(const std::vector<std::shared_ptr<LogSource>>& sources, SourceInfo info,
                                        const ReadingOptions& options)
{
    return std::make_shared<MergedStreams>(sources, std::move(info), options);
}

} // namespace tracefold
