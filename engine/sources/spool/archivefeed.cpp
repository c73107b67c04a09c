// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/sources/spool/decompressor.h"
#include "engine/sources/spool/encoding.h"
#include "engine/sources/spool/feed.h"

#include <QCoreApplication>

#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <array>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

using Kind = Feed::Step::Kind;
using Fault = Decompressor::Fault;

class ArchiveFeed : public Feed
{
    Q_DECLARE_TR_FUNCTIONS(ArchiveFeed)

public:
    ArchiveFeed(std::shared_ptr<const LogSource> packed, QString name)
        : m_packed(std::move(packed))
        , m_name(std::move(name))
        , m_decompressor(Decompressor::of(*m_packed))
    {
        std::array<char, 2> magic{};
        const std::string_view start(magic.data(), m_packed->read({}, magic));
        archive* const reader = m_archive.get();
        archive_read_support_format_empty(reader);
        archive_read_support_format_raw(reader);
        archive_read_support_format_tar(reader);
        archive_read_set_format_option(reader, "tar", "read_concatenated_archives", "1");
        if (start == "PK") {
            archive_read_support_format_zip(reader);
            archive_read_set_seek_callback(reader, seek);
        }
        if (!m_decompressor)
            archive_read_set_skip_callback(reader, skip);
        m_failed = archive_read_open(reader, this, nullptr, supply, nullptr) != ARCHIVE_OK;
    }

    Step next() override
    {
        if (m_failed)
            return {.kind = Kind::End, .problem = damage()};
        if (m_inFile)
            return readFile();
        return m_skipping && isOneFile() ? Step{} : readHeader();
    }

    /// A compressed tar file is read through, which keeps each step short and counts what it expands to.
    void skipFile() override { m_skipping = format() != ARCHIVE_FORMAT_TAR || !m_decompressor; }

    [[nodiscard]] QString container() const override
    {
        QStringList layers;
        if (format() == ARCHIVE_FORMAT_ZIP || format() == ARCHIVE_FORMAT_TAR)
            layers.append(format() == ARCHIVE_FORMAT_ZIP ? u"zip"_s : u"tar"_s);
        if (m_decompressor)
            layers.append(m_decompressor->name());
        return layers.join(u'+');
    }

private:
    static la_ssize_t supply(archive*, void* self, const void** bytes)
    {
        auto& feed = *static_cast<ArchiveFeed*>(self);
        *bytes = feed.m_input.data();
        const auto size = static_cast<la_ssize_t>(feed.m_decompressor ? feed.m_decompressor->read(feed.m_input)
                                                                      : feed.m_packed->read(feed.m_at, feed.m_input));
        feed.m_at = feed.m_at + size;
        return size;
    }

    static la_int64_t skip(archive*, void* self, la_int64_t wanted)
    {
        auto& feed = *static_cast<ArchiveFeed*>(self);
        const std::int64_t skipped = std::clamp<std::int64_t>(feed.m_packed->size() - feed.m_at, 0, wanted);
        feed.m_at = feed.m_at + skipped;
        return skipped;
    }

    static la_int64_t seek(archive*, void* self, la_int64_t offset, int whence)
    {
        auto& feed = *static_cast<ArchiveFeed*>(self);
        const ByteOffset base = whence == SEEK_SET ? ByteOffset{}
            : whence == SEEK_CUR                   ? feed.m_at
                                                   : feed.m_packed->size();
        feed.m_at = std::max(base + offset, ByteOffset{});
        return feed.m_at.value;
    }

    [[nodiscard]] int format() const { return archive_format(m_archive.get()) & ARCHIVE_FORMAT_BASE_MASK; }
    [[nodiscard]] bool isOneFile() const { return format() == ARCHIVE_FORMAT_RAW || format() == ARCHIVE_FORMAT_EMPTY; }
    [[nodiscard]] Fault fault() const { return m_decompressor ? m_decompressor->fault() : Fault::None; }

    [[nodiscard]] QString damage() const
    {
        if (fault() == Fault::WindowTooLarge)
            return tr("%1 was compressed with a window of more than %2 GiB; unpack it first.")
                .arg(m_name, QString::number(1 << (Decompressor::MaxWindowBits - 30)));
        if (fault() == Fault::TrailingBytes)
            return tr("%1 has other bytes after its compressed data, and they are left out.").arg(m_name);
        return tr("%1 is damaged or cut short.").arg(m_name);
    }

    /// A whole tar file ends in blocks of zeros; libarchive also accepts one that was cut between two members.
    [[nodiscard]] bool lacksEndOfTar() const
    {
        return format() == ARCHIVE_FORMAT_TAR
            && archive_filter_bytes(m_archive.get(), 0) == archive_read_header_position(m_archive.get());
    }

    Step readHeader()
    {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_archive.get(), &entry);
        if (status == ARCHIVE_EOF && (fault() != Fault::None || lacksEndOfTar()))
            return {.kind = Kind::End, .problem = damage()};
        if (status == ARCHIVE_EOF && format() == ARCHIVE_FORMAT_EMPTY) {
            m_inFile = m_skipping = true;
            return {.kind = Kind::File};
        }
        if (status == ARCHIVE_EOF)
            return {};
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return {.kind = Kind::End, .problem = damage()};
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
            return {.kind = Kind::Bytes};
        if (archive_entry_is_encrypted(entry))
            return {.kind = Kind::Bytes, .problem = tr("%1 is protected by a password; unpack it first.").arg(m_name)};

        m_inFile = true;
        m_skipping = false;
        if (isOneFile())
            return {.kind = Kind::File};
        const char* utf8 = archive_entry_pathname_utf8(entry);
        const char* bytes = utf8 ? utf8 : archive_entry_pathname(entry);
        QString name = decodedName(bytes ? bytes : "");
        if (name.startsWith("./"_L1))
            name.remove(0, 2);
        return {.kind = Kind::File, .name = name.isEmpty() ? tr("unnamed file") : name};
    }

    Step readFile()
    {
        // Unlike archive_read_data(), this hands over what came before an error.
        const void* bytes = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        const int status = m_skipping ? ARCHIVE_EOF : archive_read_data_block(m_archive.get(), &bytes, &size, &offset);
        if (status == ARCHIVE_OK)
            return {.kind = Kind::Bytes, .bytes = {static_cast<const char*>(bytes), size}};
        m_inFile = false;
        m_failed = status == ARCHIVE_FATAL;
        return {.kind = Kind::EndOfFile, .problem = status == ARCHIVE_EOF ? QString() : damage()};
    }

    std::shared_ptr<const LogSource> m_packed;
    QString m_name;
    std::unique_ptr<Decompressor> m_decompressor;
    ByteOffset m_at;
    std::string m_input = std::string(ChunkBytes, '\0');
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
    bool m_failed = false;
    bool m_inFile = false;
    bool m_skipping = false;
};

} // namespace

bool isPacked(std::string_view start)
{
    using namespace std::string_view_literals;
    constexpr std::size_t TarMagicOffset = 257;
    const auto hasAt = [start](std::size_t offset, std::string_view magic) {
        return start.substr(std::min(offset, start.size())).starts_with(magic);
    };
    return Decompressor::knows(start) || hasAt(0, "PK\3\4") || hasAt(0, "PK\5\6") || hasAt(TarMagicOffset, "ustar\0"sv)
        || hasAt(TarMagicOffset, "ustar  \0"sv);
}

bool holdsFiles(const std::shared_ptr<const LogSource>& file)
{
    std::array<char, 512> start{};
    if (!isPacked({start.data(), file->read({}, start)}))
        return false;
    const Feed::Step first = ArchiveFeed(file, {}).next();
    return first.kind == Kind::Bytes || !first.name.isEmpty();
}

std::unique_ptr<Feed> archiveFeed(std::shared_ptr<const LogSource> packed, const QString& name)
{
    return std::make_unique<ArchiveFeed>(std::move(packed), name);
}

} // namespace tracefold
