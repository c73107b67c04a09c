// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/sources/spool/feed.h"
#include "engine/sources/spool/member.h"

#include <QCollator>
#include <QCoreApplication>
#include <QFile>

#include <algorithm>
#include <cerrno>
#include <ranges>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

namespace fs = std::filesystem;
using Kind = Feed::Step::Kind;

constexpr int PipeWaitMilliseconds = 5;

struct Feeds
{
    Q_DECLARE_TR_FUNCTIONS(Feeds)
};

class FileFeed : public Feed
{
public:
    explicit FileFeed(std::shared_ptr<const LogSource> file)
        : m_file(std::move(file))
    {
    }

    Step next() override
    {
        if (!std::exchange(m_begun, true))
            return {.kind = Kind::File};
        if (m_skipped)
            return {.kind = std::exchange(m_ended, true) ? Kind::End : Kind::EndOfFile};
        const auto wanted = std::clamp<std::int64_t>(m_file->size() - m_at, 0, std::ssize(m_buffer));
        const std::size_t size = m_file->read(m_at, {m_buffer.data(), static_cast<std::size_t>(wanted)});
        m_at = m_at + static_cast<std::int64_t>(size);
        if (size == 0 && wanted > 0)
            return {.kind = Kind::EndOfFile, .problem = Feeds::tr("The file has shrunk, or the disk failed.")};
        return {.kind = size > 0 ? Kind::Bytes : Kind::EndOfFile, .bytes = {m_buffer.data(), size}};
    }

    void skipFile() override { m_skipped = true; }

private:
    std::shared_ptr<const LogSource> m_file;
    std::string m_buffer = std::string(ChunkBytes, '\0');
    ByteOffset m_at;
    bool m_begun = false;
    bool m_skipped = false;
    bool m_ended = false;
};

/// Closes \a stream at its end.
Feed::Step readSome(Descriptor& stream, std::string& buffer)
{
    const auto size = stream ? stream.readNext(buffer, PipeWaitMilliseconds) : std::optional<std::size_t>(0);
    if (size && *size > 0)
        return {.kind = Kind::Bytes, .bytes = {buffer.data(), *size}};
    if (!size && errno == EAGAIN)
        return {.kind = Kind::Idle};
    const QString problem
        = size ? QString() : Feeds::tr("Reading stopped early: %1.").arg(qt_error_string(errno).toLower());
    stream = Descriptor();
    return {.kind = Kind::EndOfFile, .problem = problem};
}

class StreamFeed : public Feed
{
public:
    explicit StreamFeed(Descriptor stream)
        : m_stream(std::move(stream))
    {
    }

    Step next() override
    {
        if (!std::exchange(m_begun, true))
            return {.kind = Kind::File};
        if (m_ended)
            return {};
        Step step = readSome(m_stream, m_buffer);
        m_ended = step.kind == Kind::EndOfFile;
        return step;
    }

    void skipFile() override { m_stream = Descriptor(); }

private:
    Descriptor m_stream;
    std::string m_buffer = std::string(ChunkBytes, '\0');
    bool m_begun = false;
    bool m_ended = false;
};

class FolderFeed : public Feed
{
public:
    FolderFeed(const std::vector<fs::path>& paths, const fs::path& base)
        : m_base(base)
    {
        for (const fs::path& path : std::views::reverse(paths))
            m_waiting.push_back(
                {path, path == base ? QString() : QFile::decodeName(path.lexically_relative(base).c_str()), true});
        m_order.setNumericMode(true);
    }

    Step next() override
    {
        if (m_inFile) {
            Step step = readSome(m_file, m_buffer);
            m_inFile = step.kind != Kind::EndOfFile;
            return step;
        }
        if (m_waiting.empty())
            return {};
        const Entry entry = std::move(m_waiting.back());
        m_waiting.pop_back();

        std::error_code error;
        if (fs::is_directory(entry.given ? fs::status(entry.path, error) : fs::symlink_status(entry.path, error)))
            return list(entry);
        // Opening a FIFO or a device can have effects of its own.
        if (!fs::is_regular_file(entry.path, error))
            return {.kind = Kind::Other, .name = entry.name, .problem = problemWithOther(entry, error)};
        m_file = Descriptor::open(entry.path);
        if (!m_file)
            return {.kind = Kind::Other, .name = entry.name, .problem = leftOut(entry, errno)};
        m_inFile = true;
        return {.kind = Kind::File, .name = entry.name, .path = entry.path};
    }

    void skipFile() override { m_file = Descriptor(); }
    [[nodiscard]] QString container() const override { return Feeds::tr("folder"); }

private:
    struct Entry
    {
        /// Names need not be UTF-8, so they are opened by their bytes.
        fs::path path;
        QString name;
        /// It was asked for, so a link to a folder is followed.
        bool given = false;
    };

    static QString leftOut(const Entry& entry, const QString& reason)
    {
        const QString name = entry.name.isEmpty() ? QFile::decodeName(entry.path.c_str()) : entry.name;
        return Feeds::tr("%1 is left out: %2.").arg(name, reason);
    }

    static QString leftOut(const Entry& entry, int reason) { return leftOut(entry, qt_error_string(reason).toLower()); }

    /// Empty unless \a entry, which is neither a file nor a folder, stands for logs that are not read.
    [[nodiscard]] QString problemWithOther(const Entry& entry, std::error_code error) const
    {
        if (error)
            return error == std::errc::permission_denied || namesLog(entry.name) ? leftOut(entry, error.value())
                                                                                 : QString();
        const bool leadsToOtherLogs = fs::is_directory(entry.path, error)
            && entry.name.section(u'/', -1).contains("log"_L1, Qt::CaseInsensitive)
            && fs::relative(entry.path, m_base, error).string().starts_with("..");
        return leadsToOtherLogs ? leftOut(entry, Feeds::tr("it is a link to another folder")) : QString();
    }

    Step list(const Entry& folder)
    {
        const auto first = std::ssize(m_waiting);
        QString problem;
        std::error_code error;
        for (fs::directory_iterator item(folder.path, error); !error && item != fs::end(item); item.increment(error)) {
            const QString name = QFile::decodeName(item->path().filename().c_str());
            if (m_waiting.size() > MaxEntries) {
                problem
                    = Feeds::tr("The folder holds more than %L1 files, and the others are left out.").arg(MaxEntries);
                break;
            }
            if (!name.startsWith(u'.') || namesLog(name))
                m_waiting.push_back({item->path(), folder.name.isEmpty() ? name : folder.name + u'/' + name});
        }
        std::sort(m_waiting.begin() + first, m_waiting.end(),
                  [this](const Entry& a, const Entry& b) { return m_order(b.name, a.name); });
        return {.kind = Kind::Bytes, .problem = error ? leftOut(folder, error.value()) : problem};
    }

    fs::path m_base;
    /// The C locale would not compare numbers.
    QCollator m_order{QLocale(QLocale::English)};
    /// The next one is last.
    std::vector<Entry> m_waiting;
    Descriptor m_file;
    bool m_inFile = false;
    std::string m_buffer = std::string(StartBytes, '\0');
};

class MemberFeed : public Feed
{
public:
    explicit MemberFeed(std::vector<Member> members)
        : m_members(std::move(members))
    {
    }

    Step next() override
    {
        if (m_next == m_members.size())
            return {};
        const Member& member = m_members[m_next];
        if (!m_at) {
            m_at = 0;
            return {.kind = Kind::File, .name = member.name};
        }
        auto bytes = member.read(*m_at, ChunkBytes);
        m_buffer = bytes ? std::move(*bytes) : std::string();
        *m_at += std::ssize(m_buffer);
        if (!m_buffer.empty())
            return {.kind = Kind::Bytes, .bytes = m_buffer};
        const bool isWhole = *m_at == member.size;
        m_at.reset();
        ++m_next;
        return {.kind = Kind::EndOfFile,
                .problem = isWhole ? QString() : Feeds::tr("The file has shrunk, or the disk failed.")};
    }

    void skipFile() override
    {
        if (m_at)
            m_at = m_members[m_next].size;
    }

private:
    std::vector<Member> m_members;
    std::size_t m_next = 0;
    /// Within that member, once it has begun.
    std::optional<std::int64_t> m_at;
    std::string m_buffer;
};

} // namespace

std::unique_ptr<Feed> memberFeed(std::vector<Member> members)
{
    return std::make_unique<MemberFeed>(std::move(members));
}

std::unique_ptr<Feed> fileFeed(std::shared_ptr<const LogSource> file)
{
    return std::make_unique<FileFeed>(std::move(file));
}

std::unique_ptr<Feed> streamFeed(Descriptor stream)
{
    return std::make_unique<StreamFeed>(std::move(stream));
}

std::unique_ptr<Feed> folderFeed(const std::vector<fs::path>& paths, const fs::path& base)
{
    return std::make_unique<FolderFeed>(paths, base);
}

} // namespace tracefold
