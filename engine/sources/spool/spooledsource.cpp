// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/sources/spool/spooledsource.h"

#include "core/filesource.h"
#include "core/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

using Kind = Feed::Step::Kind;

/// One refresh() takes this many steps, of 256 KiB at most.
constexpr int StepsPerRefresh = 64;
/// An archive among a job's files is given up after this much that is no text: it holds a model or a data set.
constexpr std::int64_t MaxWastedBytes = std::int64_t{32} << 20;

struct Spool
{
    Q_DECLARE_TR_FUNCTIONS(Spool)
};

QString sizeText(std::int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, 0);
}

/// Whether \a path is one of \a others, lies in one, or is an archive that holds one.
bool overlaps(const QString& path, const QStringList& others)
{
    return std::ranges::any_of(others, [&path](const QString& other) {
        return path == other || path.startsWith(other + u'/') || other.startsWith(path + u'/');
    });
}

/// PyTorch's checkpoints are zip files, whatever they are called.
bool isCheckpoint(std::string_view start)
{
    return start.starts_with("PK") && contains(start.substr(0, 256), "/data.pkl");
}

} // namespace

SpooledSource::SpooledSource(std::unique_ptr<Feed> feed, Options options)
    : m_options(std::move(options))
{
    m_members = std::exchange(m_options.unpacked, {});
    m_layers.push_back({.feed = std::move(feed)});
}

std::size_t SpooledSource::read(ByteOffset from, std::span<char> into) const
{
    return m_spool.read(from, into);
}

SourceInfo SpooledSource::info() const
{
    const std::scoped_lock lock(m_mutex);
    SourceInfo info = m_options.info;
    if (info.encoding.isEmpty())
        info.encoding = u"UTF-8"_s;
    return info;
}

QString SpooledSource::refusal() const
{
    if (m_pending || size().value > 0)
        return {};
    const SourceInfo known = info();
    if (!known.notices.isEmpty())
        return known.notices.first();
    if (!m_hasText && known.container.isEmpty())
        return Spool::tr("it is a binary file, not a log");
    return m_hasText ? QString() : Spool::tr("it holds no text files");
}

SourceChange SpooledSource::refresh()
{
    if (!m_pending) {
        const SourceChange change = m_options.watched ? m_options.watched->refresh() : SourceChange::None;
        if (change != SourceChange::Grew)
            return change;
        // What has been unpacked or converted cannot be continued.
        if (m_layers.empty())
            return SourceChange::Replaced;
        m_pending = true;
    }
    const ByteOffset before = size();
    int steps = 0;
    while (steps < StepsPerRefresh && step())
        ++steps;
    // Work that has brought no text yet, such as listing files, must not look like a pipe that has fallen quiet.
    return size() > before || steps == StepsPerRefresh ? SourceChange::Grew : SourceChange::None;
}

bool SpooledSource::step()
{
    const Feed::Step next = m_layers.back().feed->next();
    if (next.kind != Kind::Bytes && m_layers.back().name.isEmpty())
        addContainer(m_layers.back().feed->container());
    if (next.kind != Kind::Other)
        addUnread(next.problem);
    switch (next.kind) {
    case Kind::File:
    case Kind::Other:
        beginFile(next);
        break;
    case Kind::Bytes:
        receive(next.bytes);
        break;
    case Kind::Idle:
        // A line is enough to know text by, and the user is waiting for it.
        if (m_file.use == Use::Undecided && contains(m_file.held, "\n"))
            decide();
        return false;
    case Kind::EndOfFile:
        endFile();
        break;
    case Kind::End:
        m_layers.pop_back();
        if (m_layers.empty() && m_members.empty() && !m_options.only.isEmpty())
            addUnread(Spool::tr("The archive holds no log called %1.").arg(m_options.only.first()));
        m_pending = !m_layers.empty();
        break;
    }
    if (!m_failure.isEmpty()) {
        addUnread(Spool::tr("Reading stopped early: %1.").arg(m_failure));
        m_layers.clear();
        m_options.watched.reset();
        m_pending = false;
    }
    return m_pending;
}

void SpooledSource::beginFile(const Feed::Step& file)
{
    const QString& outer = m_layers.back().name;
    m_file = {.name = outer.isEmpty() || file.name.isEmpty() ? outer + file.name : outer + u'/' + file.name,
              .path = file.path,
              .use = Use::Undecided};
    if (file.name.isEmpty())
        return;
    if (++m_entries > Feed::MaxEntries) {
        m_failure = Spool::tr("it holds more than %1 files").arg(Feed::MaxEntries);
    } else if (!m_options.only.isEmpty() && !overlaps(pathInArchive(m_file.name), m_options.only)) {
        m_layers.back().feed->skipFile();
        m_file.use = Use::Nothing;
    } else if (m_options.wanted && !m_options.wanted(m_file.name)) {
        passOver();
    } else if (file.kind == Kind::Other) {
        addUnread(file.problem);
        passOver();
    }
}

void SpooledSource::passOver()
{
    m_layers.back().feed->skipFile();
    m_file.use = Use::Nothing;
    const std::scoped_lock lock(m_mutex);
    if (!m_file.name.isEmpty())
        m_options.info.passedOver.append(m_file.name);
}

void SpooledSource::beginMember(const QString& encoding)
{
    m_file.use = Use::Nothing;
    if (m_members.size() == MaxFiles) {
        m_failure = Spool::tr("it holds more than %1 files").arg(MaxFiles);
        return;
    }
    m_layers.back().wastedBytes = 0;
    Member& member = m_members.emplace_back(Member{.name = m_file.name, .encoding = encoding, .path = m_file.path});
    if (member.path.empty()) {
        member.unpacked = m_unpacked;
        member.offset = m_unpacked->size();
        m_file.use = Use::Member;
    } else {
        member.refresh();
        m_layers.back().feed->skipFile();
    }
}

void SpooledSource::receive(std::string_view bytes)
{
    if (m_layers.size() > 1) {
        const std::int64_t limit = std::max(m_options.expansionFloor, m_packedBytes * m_options.expansionFactor);
        m_unpackedBytes += std::ssize(bytes);
        if (m_unpackedBytes > limit) {
            m_failure
                = Spool::tr("it expands to more than %1; unpack it yourself to see the rest").arg(sizeText(limit));
            return;
        }
    }
    Layer& layer = m_layers.back();
    if (m_file.use == Use::Nothing && !layer.name.isEmpty())
        layer.wastedBytes += std::ssize(bytes);
    if (layer.wastedBytes > MaxWastedBytes) {
        addUnread(Spool::tr("The rest of %1 is left out, since it does not seem to hold logs.").arg(layer.name));
        m_layers.pop_back();
    } else if (m_file.use != Use::Undecided) {
        use(bytes);
    } else if (m_file.held.append(bytes).size() >= Feed::StartBytes) {
        decide();
    }
}

void SpooledSource::use(std::string_view bytes)
{
    if (m_file.use == Use::Text || m_file.use == Use::Document) {
        takeText(bytes, false);
    } else if (m_file.use == Use::Archive) {
        if (const auto kept = m_file.archive->append(bytes); !kept)
            m_failure = kept.error().message;
    } else if (m_file.use == Use::Member) {
        if (const auto kept = m_unpacked->append(bytes); !kept)
            m_failure = kept.error().message;
        m_members.back().size = m_unpacked->size() - m_members.back().offset;
    }
}

void SpooledSource::decide()
{
    const std::string start = std::exchange(m_file.held, {});
    const bool packed = isPacked(start);
    const QString wide = wideEncodingOf(start);
    const EncodingGuess encoding = m_options.encoding.name.isEmpty() ? EncodingGuess{wide} : m_options.encoding;
    if (isCheckpoint(start)) {
        passOver();
    } else if (packed && m_layers.size() == 1 && (m_options.watched || !m_file.path.empty())) {
        m_layers.back().feed->skipFile();
        m_file.use = Use::ArchiveInPlace;
    } else if (packed && m_layers.size() <= MaxNesting) {
        // A zip must be seekable, and libarchive cannot wait for a pipe, so it is put aside first.
        m_file.archive = std::make_shared<SpoolFile>();
        m_file.use = Use::Archive;
    } else if (packed || (wide.isEmpty() && !encoding.name.startsWith("UTF-16"_L1) && looksBinary(start))) {
        if (packed)
            addUnread(Spool::tr("Archives that lie more than %1 deep are left out.").arg(MaxNesting));
        else if (namesLog(m_file.name))
            addUnread(Spool::tr("%1 is left out: it is binary, or compressed in an unknown way.").arg(m_file.name));
        m_layers.back().wastedBytes += std::ssize(start);
        passOver();
    } else if (!m_file.name.isEmpty()) {
        beginMember(encoding.name);
    } else {
        m_hasText = true;
        m_file.decoder = TextDecoder(encoding);
        m_file.use = m_options.converter ? Use::Document : Use::Text;
    }
    use(start);
}

void SpooledSource::endFile()
{
    if (m_file.use == Use::Undecided)
        decide();
    if (m_file.use == Use::Text || m_file.use == Use::Document)
        takeText({}, true);
    if (m_file.use == Use::Text && m_layers.size() == 1 && m_options.watched) {
        m_pending = false;
        return;
    }
    const Use former = std::exchange(m_file.use, Use::Nothing);
    if (former == Use::Archive || former == Use::ArchiveInPlace)
        openArchive(former);
}

void SpooledSource::openArchive(Use use)
{
    std::shared_ptr<const LogSource> archive = use == Use::Archive ? std::move(m_file.archive) : m_options.watched;
    if (!archive) {
        const auto file = FileSource::open(QFile::decodeName(m_file.path.c_str()));
        if (!file) {
            addUnread(file.error().message + u'.');
            return;
        }
        archive = *file;
    }
    m_packedBytes += m_layers.size() == 1 ? archive->size().value : 0;
    m_layers.push_back({archiveFeed(archive, m_file.name.isEmpty() ? info().name : m_file.name), m_file.name});
}

void SpooledSource::takeText(std::string_view bytes, bool last)
{
    const std::string text = m_file.decoder.decode(std::string(bytes), last);
    noteEncoding();
    if (m_file.use == Use::Text) {
        write(text);
        return;
    }
    const std::string_view document = m_file.held.append(text);
    if (document.empty() && !last)
        return;
    const std::size_t capacity = m_options.converter->capacityFor(document.substr(0, Feed::StartBytes));
    if (capacity > 0 && document.size() <= capacity) {
        if (!last)
            return;
        const auto converted = m_options.converter->convert(document);
        if (converted) {
            addContainer(converted->kind);
            addUnread(converted->unread);
            write(converted->text);
            m_file = {};
            m_layers.back().feed->skipFile();
            return;
        }
        notify(Spool::tr("%1 The file is shown as it is.").arg(converted.error().message));
    } else if (capacity > 0) {
        notify(Spool::tr("A page of more than %1 is not converted, so the file is shown as it is.")
                   .arg(sizeText(static_cast<std::int64_t>(capacity))));
    }
    m_file.use = Use::Text;
    write(std::exchange(m_file.held, {}));
}

void SpooledSource::write(std::string_view text)
{
    if (text.empty() || !m_failure.isEmpty())
        return;
    if (const auto written = m_spool.append(text); !written)
        m_failure = written.error().message;
}

void SpooledSource::noteEncoding()
{
    const EncodingGuess& encoding = m_file.decoder.encoding();
    if (encoding.doubtful)
        notify(doubtAbout(encoding));
    if (m_file.decoder.metNarrowLine())
        addUnread(mixedEncodingsIn(info().name));
    const std::scoped_lock lock(m_mutex);
    QString& all = m_options.info.encoding;
    if (!all.contains(encoding.name))
        all += (all.isEmpty() ? QString() : u", "_s) + encoding.name;
}

void SpooledSource::notify(const QString& notice)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_options.info.notices.contains(notice))
        m_options.info.notices.append(notice);
}

void SpooledSource::addUnread(const QString& cause)
{
    if (cause.isEmpty())
        return;
    const std::scoped_lock lock(m_mutex);
    m_options.info.addUnread(cause);
}

void SpooledSource::addContainer(const QString& container)
{
    const std::scoped_lock lock(m_mutex);
    QString& all = m_options.info.container;
    if (!all.contains(container))
        all = all.isEmpty() ? container : container + u'+' + all;
}

} // namespace tracefold
