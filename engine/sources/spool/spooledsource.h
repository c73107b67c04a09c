// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/sources/spool/feed.h"
#include "engine/sources/spool/member.h"
#include "engine/sources/spool/spoolfile.h"
#include "engine/sources/spool/textdecoder.h"
#include "parsers/lines/calendar.h"

#include <functional>
#include <mutex>

namespace tracefold {

/// Makes a log of a document that is not one as it stands, such as a web page.
class DocumentConverter
{
public:
    struct Converted
    {
        std::string text;
        /// For SourceInfo::container.
        QString kind;
        /// Why the document lacks some of its log, if it does.
        QString unread;
    };

    virtual ~DocumentConverter() = default;
    /// The most that it converts of a document with this \a start, or 0 if that is no document.
    [[nodiscard]] virtual std::size_t capacityFor(std::string_view start) const = 0;
    [[nodiscard]] virtual Result<Converted> convert(std::string_view document) const = 0;
};

/// A log that cannot be read in place. Each refresh() unpacks and decodes a little more of it into a SpoolFile.
/// The files of a folder or an archive are not part of its text: it only finds them, as members.
class SpooledSource : public LogSource
{
public:
    /// Text files.
    static constexpr int MaxFiles = 10'000;
    /// Archives inside archives.
    static constexpr std::size_t MaxNesting = 3;

    struct Options
    {
        /// Its name and path.
        SourceInfo info;
        /// For the text of every file; detected in each if it has no name.
        EncodingGuess encoding;
        /// For merging a job's files, if the user has chosen one.
        DateOrder dateOrder = DateOrder::Unknown;
        /// The file that the feed reads, if it is to be watched for changes.
        std::shared_ptr<LogSource> watched;
        std::shared_ptr<const DocumentConverter> converter;
        /// Whether to look into the file with this name. It is asked once for each; without it, all are wanted.
        std::function<bool(const QString&)> wanted;
        /// The files and folders of an archive to read, by pathInArchive(). Without any, all of it is read.
        QStringList only;
        /// Members that an earlier reading has unpacked; the feed's follow them.
        std::vector<Member> unpacked;
        /// Archives may expand to this, or to so many times their size if that is more.
        std::int64_t expansionFloor = std::int64_t{512} << 20;
        std::int64_t expansionFactor = 200;
    };

    SpooledSource(std::unique_ptr<Feed> feed, Options options);

    [[nodiscard]] std::size_t read(ByteOffset from, std::span<char> into) const override;
    [[nodiscard]] ByteOffset size() const override { return m_spool.size(); }
    [[nodiscard]] SourceInfo info() const override;
    SourceChange refresh() override;
    [[nodiscard]] bool pending() const override { return m_pending; }

    /// Why it has ended without any text, if that is not simply because it is empty. For the refreshing thread.
    [[nodiscard]] QString refusal() const;
    /// The text files that it has found, in the order of the folder or the archive. For the refreshing thread.
    [[nodiscard]] std::vector<Member> takeMembers() { return std::exchange(m_members, {}); }

private:
    struct Layer
    {
        std::unique_ptr<Feed> feed;
        /// The archive's own name, if it is a file among others.
        QString name;
        /// How much has been unpacked since its last text file.
        std::int64_t wastedBytes = 0;
    };
    /// What becomes of the bytes of the file being read.
    enum class Use { Undecided, Text, Document, Member, Archive, ArchiveInPlace, Nothing };
    struct File
    {
        QString name;
        std::filesystem::path path;
        Use use = Use::Nothing;
        /// Its start while undecided, or all of a document.
        std::string held;
        TextDecoder decoder;
        std::shared_ptr<SpoolFile> archive;
    };

    /// Returns whether there is more to do at once.
    bool step();
    void beginFile(const Feed::Step& file);
    void passOver();
    void beginMember(const QString& encoding);
    void openArchive(Use use);
    void receive(std::string_view bytes);
    void decide();
    void use(std::string_view bytes);
    void endFile();
    void takeText(std::string_view bytes, bool last);
    void write(std::string_view text);
    void noteEncoding();
    void notify(const QString& notice);
    /// Does nothing for an empty \a cause.
    void addUnread(const QString& cause);
    void addContainer(const QString& container);

    Options m_options;
    std::vector<Layer> m_layers;
    File m_file;
    SpoolFile m_spool;
    std::atomic<bool> m_pending = true;
    /// Why reading cannot go on.
    QString m_failure;
    std::vector<Member> m_members;
    /// The bytes of the members that do not lie on disk.
    std::shared_ptr<SpoolFile> m_unpacked = std::make_shared<SpoolFile>();
    std::size_t m_entries = 0;
    bool m_hasText = false;
    std::int64_t m_packedBytes = 0;
    std::int64_t m_unpackedBytes = 0;

    /// Guards m_options.info.
    mutable std::mutex m_mutex;
};

} // namespace tracefold
