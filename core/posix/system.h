// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace tracefold {

struct FileStatus
{
    std::int64_t size = 0;
    /// The device and the file on it, whatever its name.
    std::pair<std::uint64_t, std::uint64_t> identity;
    /// When it was last written, in seconds and nanoseconds.
    std::pair<std::int64_t, std::int64_t> modified;
    /// False once it has been deleted.
    bool hasName = true;

    bool operator==(const FileStatus&) const = default;
};

/// Follows links.
[[nodiscard]] std::optional<FileStatus> fileStatus(const std::filesystem::path& path);

/// Owns an open file, for what QFile cannot do. Whatever fails leaves the reason in errno.
class Descriptor
{
public:
    /// For reading. It does not wait for the writer of a FIFO, and the name need not be UTF-8.
    [[nodiscard]] static Descriptor open(const std::filesystem::path& path);
    [[nodiscard]] static Descriptor standardInput();
    /// A new private file, which no crash leaves behind.
    [[nodiscard]] static Descriptor nameless(const std::filesystem::path& folder);

    explicit Descriptor(int number = -1)
        : m_number(number)
    {
    }
    Descriptor(Descriptor&& other) noexcept
        : m_number(std::exchange(other.m_number, -1))
    {
    }
    Descriptor& operator=(Descriptor&& other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    explicit operator bool() const { return m_number >= 0; }
    [[nodiscard]] int number() const { return m_number; }
    [[nodiscard]] std::optional<FileStatus> status() const;
    /// Short only at the end of the file or a fault; nothing if the fault came first. Threads may read at once.
    [[nodiscard]] std::optional<std::size_t> readAt(std::int64_t from, std::span<char> into) const;
    /// The next bytes of a stream, or 0 at its end. Fails with EAGAIN if none come in time.
    [[nodiscard]] std::optional<std::size_t> readNext(std::span<char> into, int milliseconds) const;

private:
    int m_number;
};

/// Waits until what was written to a QFile's \a handle is on the disk. A failure leaves the reason in errno.
[[nodiscard]] bool syncToDisk(int handle);
[[nodiscard]] bool outputIsTerminal();
/// A limit on the size of files then makes a write fail instead of killing the program.
void surviveFileSizeLimit();
/// From now on SIGTERM, SIGINT and SIGHUP only make the returned file readable, and leave a few seconds to call
/// endByDeferredSignal(). A second signal ends the program at once. Returns -1 if they cannot be deferred.
[[nodiscard]] int deferEndSignals();
/// The signal that has come since then, or 0. Any thread may ask.
[[nodiscard]] int deferredSignal();
void endByDeferredSignal();
/// Whether \a text is an address of IP \a version 4 or 6, in its strict form.
[[nodiscard]] bool isIpAddress(int version, const std::string& text);
/// If the program runs from the relocatable bundle, points the bundled libraries at their own modules and data.
/// Once the application exists, the environment is again as the user gave it, so other programs inherit nothing.
/// To be called first in main().
void enterBundle();

} // namespace tracefold
