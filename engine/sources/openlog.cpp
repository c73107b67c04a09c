// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/sources/openlog.h"

#include "core/archivepath.h"
#include "core/filesource.h"
#include "core/memorysource.h"
#include "core/text.h"
#include "engine/sources/documents.h"
#include "engine/sources/jobsource.h"
#include "engine/sources/unpackedarchive.h"

#include <QCoreApplication>
#include <QDir>

#include <cerrno>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

namespace fs = std::filesystem;
using Opened = Result<std::shared_ptr<LogSource>>;

/// A larger file is judged by this many even samples, from its start to its end.
constexpr std::int64_t Samples = 16;
constexpr auto SampleBytes = static_cast<std::int64_t>(Feed::StartBytes);
/// How long opening looks for some text, so that what has none is refused at once. A silent pipe takes 5 ms a round.
constexpr int OpeningRounds = 20;

struct OpenLog
{
    Q_DECLARE_TR_FUNCTIONS(OpenLog)
};

Error cannotOpen(const QString& name, const QString& reason)
{
    return {OpenLog::tr("Cannot open %1: %2").arg(name, reason)};
}

Error cannotOpen(const QString& name, int reason)
{
    return cannotOpen(name, qt_error_string(reason).toLower());
}

std::string bytesOf(const LogSource& file, std::int64_t from, std::int64_t size)
{
    std::string bytes(static_cast<std::size_t>(size), '\0');
    bytes.resize(file.read({from}, bytes));
    return bytes;
}

/// The one line in a foreign language is often the error at the very end.
std::string sampleOf(const LogSource& file)
{
    const std::int64_t size = file.size().value;
    if (size <= Samples * SampleBytes)
        return bytesOf(file, 0, size);
    std::string sample;
    for (std::int64_t index = 0; index < Samples; ++index) {
        const std::string block = bytesOf(file, (size - SampleBytes) * index / (Samples - 1), SampleBytes);
        // From blank to blank, so that no character is cut in two.
        const std::size_t begin = index == 0 ? 0 : std::min(block.find_first_of(" \r\n"), block.size());
        const std::size_t end = index == Samples - 1 ? block.size() : block.find_last_of(" \r\n") + 1;
        sample.append(end > begin ? block.substr(begin, end - begin) : index == 0 ? block : std::string());
    }
    return sample;
}

/// \an input is a feed or folders.
template <typename Input>
Opened spooled(const QString& name, Input input, SpooledSource::Options options)
{
    options.converter = std::make_shared<Documents>();
    const auto source = std::make_shared<JobSource>(std::move(input), std::move(options));
    for (int round = 0; round < OpeningRounds && source->pending() && source->size().value == 0; ++round)
        source->refresh();
    if (const QString refusal = source->refusal(); !refusal.isEmpty())
        return cannotOpen(name, refusal);
    return std::shared_ptr<LogSource>(source);
}

Opened openRegular(const QString& path, SpooledSource::Options options)
{
    const auto file = FileSource::open(path);
    if (!file)
        return file.error();
    const std::string sample = sampleOf(**file);
    const std::string start = bytesOf(**file, 0, SampleBytes);
    if (!sample.empty() && sample.find_first_not_of('\0') == std::string::npos)
        return cannotOpen(path, OpenLog::tr("it is a binary file of zero bytes, not a log"));

    if (!isPacked(start) && wideEncodingOf(start).isEmpty() && !looksBinary(start)) {
        if (options.encoding.name.isEmpty())
            options.encoding = guessEncoding(sample);
        const bool utf8 = options.encoding.name.isEmpty() || options.encoding.name == "UTF-8"_L1;
        const bool newlines = contains(sample, "\n") || !endsLinesWithReturn(sample);
        if (utf8 && newlines && Documents().capacityFor(start) == 0)
            return std::shared_ptr<LogSource>(*file);
    }
    options.watched = *file;
    return spooled(path, fileFeed(*file), std::move(options));
}

/// Qt has put U+FFFD for the bytes of a name that are not UTF-8; the folder still has them.
fs::path nativePath(const QString& path)
{
    fs::path native;
    for (const fs::path& part : fs::path(QFile::encodeName(path).toStdString())) {
        const fs::path folder = native.empty() ? "." : native;
        native /= part;
        const QString name = QFile::decodeName(part.c_str());
        std::error_code error;
        if (!name.contains(QChar::ReplacementCharacter) || fs::exists(native, error))
            continue;
        for (fs::directory_iterator item(folder, error); !error && item != fs::end(item); item.increment(error)) {
            if (QFile::decodeName(item->path().filename().c_str()) == name)
                native.replace_filename(item->path().filename());
        }
    }
    return native;
}

SourceInfo infoInArchive(const QStringList& paths)
{
    const SourceInfo all = infoOf(paths);
    return paths.size() > 1 ? all
                            : SourceInfo{.name = QFileInfo(all.paths.first()).fileName(), .path = all.paths.first()};
}

Opened openInArchive(const QString& archive, const QStringList& paths, SpooledSource::Options options)
{
    options.info = infoInArchive(paths);
    for (const QString& path : infoOf(paths).paths) {
        if (fileAbove(path) != archive)
            return cannotOpen(path, OpenLog::tr("only files and folders can be joined"));
        options.only.append(path.mid(archive.size() + 1));
    }
    const auto file = FileSource::open(archive);
    if (!file)
        return file.error();
    if (!holdsFiles(*file))
        return cannotOpen(paths.first(), ENOTDIR);
    options.watched = *file;
    return spooled(paths.first(), fileFeed(*file), std::move(options));
}

} // namespace

Opened openMembers(const QStringList& paths, std::vector<Member> members, const QString& encoding, DateOrder dateOrder)
{
    return spooled(paths.first(), memberFeed(std::move(members)),
                   {.info = infoInArchive(paths), .encoding = {encoding}, .dateOrder = dateOrder});
}

Opened openUnpacked(const QString& path, UnpackedArchive archive, DateOrder dateOrder)
{
    const SourceInfo named = infoInArchive({path});
    archive.info.name = named.name;
    archive.info.path = named.path;
    return spooled(path, memberFeed({}),
                   {.info = std::move(archive.info), .dateOrder = dateOrder, .unpacked = std::move(archive.members)});
}

bool isPipe(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

QString commonFolderOf(const QStringList& paths)
{
    QString folder = QFileInfo(paths.value(0)).path();
    for (const QString& path : paths) {
        while (folder.size() > 1 && !path.startsWith(folder + u'/'))
            folder = QFileInfo(folder).path();
    }
    return folder;
}

Result<std::shared_ptr<LogSource>> openLog(const QString& path, const QString& encoding, DateOrder dateOrder)
{
    if (const Result<void> known = checkEncoding(path, encoding); !known)
        return known.error();
    SpooledSource::Options options{.encoding = {encoding}, .dateOrder = dateOrder};
    if (path == "-"_L1) {
        const QString name = options.info.name = OpenLog::tr("Standard input");
        Descriptor input = Descriptor::standardInput();
        if (!input)
            return cannotOpen(name, errno);
        return spooled(name, streamFeed(std::move(input)), std::move(options));
    }

    const fs::path native = nativePath(path);
    std::error_code error;
    const fs::file_status status = fs::status(native, error);
    if (const QString archive = error ? fileAbove(path) : QString(); !archive.isEmpty())
        return openInArchive(archive, {path}, std::move(options));
    if (error)
        return cannotOpen(path, error.value());
    options.info.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    options.info.name = QFileInfo(options.info.path).fileName();
    if (fs::is_directory(status))
        return spooled(path, JobSource::Folders{{fs::absolute(native)}, fs::absolute(native)}, std::move(options));
    if (fs::is_regular_file(status) && native == QFile::encodeName(path).toStdString())
        return openRegular(path, std::move(options));
    if (!fs::is_regular_file(status) && !fs::is_fifo(status))
        return cannotOpen(path, OpenLog::tr("it is a device or a socket, not a file"));

    Descriptor stream = Descriptor::open(native);
    if (!stream)
        return cannotOpen(path, errno);
    return spooled(path, streamFeed(std::move(stream)), std::move(options));
}

Result<std::shared_ptr<LogSource>> openLogs(const QStringList& paths, const QString& encoding, DateOrder dateOrder)
{
    if (paths.size() == 1)
        return openLog(paths.first(), encoding, dateOrder);
    if (paths.contains("-"_L1))
        return cannotOpen(OpenLog::tr("Standard input"), OpenLog::tr("it cannot be joined with files"));
    SpooledSource::Options options{.info = infoOf(paths), .encoding = {encoding}, .dateOrder = dateOrder};
    if (const QString archive = fileAbove(paths.first()); !archive.isEmpty())
        return openInArchive(archive, paths, std::move(options));
    std::vector<fs::path> natives;
    for (const QString& path : std::as_const(options.info.paths)) {
        natives.push_back(nativePath(path));
        if (isPipe(path))
            return cannotOpen(path, OpenLog::tr("only files and folders can be joined"));
        if (!Descriptor::open(natives.back()))
            return cannotOpen(path, errno);
    }
    const QString name = options.info.name;
    if (const Result<void> known = checkEncoding(name, encoding); !known)
        return known.error();
    const fs::path base = nativePath(commonFolderOf(options.info.paths));
    return spooled(name, JobSource::Folders{natives, base}, std::move(options));
}

SourceInfo infoOf(const QStringList& paths)
{
    SourceInfo info;
    for (const QString& path : paths)
        info.paths.append(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    info.paths.removeDuplicates();
    info.name = OpenLog::tr("%1 and %2 more")
                    .arg(QFileInfo(info.paths.value(0)).fileName(), QString::number(info.paths.size() - 1));
    return info;
}

std::shared_ptr<LogSource> openText(const QString& name, std::string utf8)
{
    SourceInfo info{.name = name, .encoding = u"UTF-8"_s};
    if (const Documents documents;
        utf8.size() <= documents.capacityFor(std::string_view(utf8).substr(0, Feed::StartBytes)) && !utf8.empty()) {
        if (auto converted = documents.convert(utf8)) {
            utf8 = std::move(converted->text);
            info.container = converted->kind;
            if (!converted->unread.isEmpty())
                info.addUnread(converted->unread);
        }
    }
    return std::make_shared<MemorySource>(TextDecoder({info.encoding}).decode(std::move(utf8), true), info);
}

Result<void> checkEncoding(const QString& name, const QString& encoding)
{
    if (encoding.isEmpty() || QStringDecoder(encoding).isValid())
        return {};
    return cannotOpen(name, OpenLog::tr("the encoding %1 is not known").arg(encoding));
}

QStringList encodingChoices()
{
    QStringList choices{u"UTF-8"_s,        u"UTF-16LE"_s, u"UTF-16BE"_s,    u"GB18030"_s,      u"Big5"_s,
                        u"Shift_JIS"_s,    u"EUC-JP"_s,   u"windows-949"_s, u"windows-1250"_s, u"windows-1251"_s,
                        u"windows-1252"_s, u"KOI8-R"_s,   u"IBM437"_s,      u"IBM850"_s,       u"IBM866"_s};
    // All but Unicode come from ICU, which Qt can be built without.
    choices.removeIf([](const QString& name) { return !QStringDecoder(name).isValid(); });
    return choices;
}

} // namespace tracefold
