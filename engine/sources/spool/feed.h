// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/logsource.h"
#include "core/posix/system.h"

#include <filesystem>
#include <memory>
#include <vector>

namespace tracefold {

struct Member;

/// Raw bytes on their way to a spool: one file, or the files of a folder or an archive one after the other.
/// Every call does a bounded amount of work.
class Feed
{
public:
    struct Step
    {
        enum class Kind {
            /// A file begins. Those that stand alone have no name.
            File,
            /// Some of the file; there may be none.
            Bytes,
            /// A pipe is silent.
            Idle,
            EndOfFile,
            /// Something with a name that is not read: a FIFO, a device, a broken link, a file that is forbidden.
            Other,
            End
        };
        Kind kind = Kind::End;
        QString name;
        /// Where it lies, if it is a file on disk among others.
        std::filesystem::path path;
        /// Valid until the next call.
        std::string_view bytes;
        /// What could not be read, as a sentence for the user.
        QString problem;
    };

    /// How much of a file tells what it is.
    static constexpr std::size_t StartBytes = std::size_t{64} << 10;
    /// How many files are looked at, whatever they are.
    static constexpr std::size_t MaxEntries = 200'000;
    static constexpr std::size_t ChunkBytes = std::size_t{256} << 10;

    virtual ~Feed() = default;
    [[nodiscard]] virtual Step next() = 0;
    /// The rest of the file is not wanted. A feed may still have to go through it.
    virtual void skipFile() = 0;
    /// "gzip", "folder"; known once the first file has begun.
    [[nodiscard]] virtual QString container() const { return {}; }
};

/// The bytes of \a file. Its end is only EndOfFile, again and again, since it may grow.
[[nodiscard]] std::unique_ptr<Feed> fileFeed(std::shared_ptr<const LogSource> file);

/// Reads \a stream as it comes, waiting a few milliseconds at most.
[[nodiscard]] std::unique_ptr<Feed> streamFeed(Descriptor stream);

/// The regular files at and under \a paths, in natural order, one open at a time. They are named from \a base on.
/// Hidden ones without a log's name, and links to folders, are passed over.
[[nodiscard]] std::unique_ptr<Feed> folderFeed(const std::vector<std::filesystem::path>& paths,
                                               const std::filesystem::path& base);

/// The \a members of an archive that has been unpacked.
[[nodiscard]] std::unique_ptr<Feed> memberFeed(std::vector<Member> members);

/// Whether a file with this \a start is compressed or an archive.
[[nodiscard]] bool isPacked(std::string_view start);

/// Whether \a file is a tar or zip file, rather than one text, compressed or not.
[[nodiscard]] bool holdsFiles(const std::shared_ptr<const LogSource>& file);

/// What \a packed holds. Names are only labels: nothing is ever written by them.
[[nodiscard]] std::unique_ptr<Feed> archiveFeed(std::shared_ptr<const LogSource> packed, const QString& name);

} // namespace tracefold
