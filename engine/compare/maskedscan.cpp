// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/maskedscan.h"

#include "core/lineblocks.h"
#include "core/lineindex.h"
#include "core/linereader.h"
#include "core/text.h"
#include "parsers/lines/linedecoder.h"

namespace tracefold {
namespace {

/// Small, because the results of many blocks may wait for a slow one.
constexpr std::int64_t BlockBytes = std::int64_t{64} << 10;
/// As much of a line as is searched for versions and settings.
constexpr std::size_t KeptTextBytes = std::size_t{8} << 10;

/// The prints of one block. Its lines count from the block's first.
struct PrintedBlock
{
    struct Item
    {
        LineNumber number;
        LineHashes hashes;
        /// In the texts.
        ByteSpan text;
        bool overwritten = false;
    };

    std::vector<Item> items;
    std::string texts;
    std::int64_t lines = 0;
    std::int64_t bytes = 0;
};

/// Each thread has its own.
class BlockPrinter
{
public:
    BlockPrinter(const LineDecoder& decoder, MaskMemo& memo)
        : m_decoder(decoder)
        , m_memo(memo)
    {
    }

    PrintedBlock print(std::string_view block)
    {
        m_printed = {.bytes = std::ssize(block)};
        m_printed.texts.reserve(block.size());
        m_bodies.clear();
        for (ByteSpan line = lineFrom(block, 0); line.begin < block.size(); line = lineFrom(block, line.end + 1)) {
            const std::string_view text = textOfLine(block, line);
            const std::size_t first = m_bodies.size();
            addLine(text.substr(0, LineReader::ParsedBytes));
            if (text.size() > LineReader::ParsedBytes)
                addLine(text.substr(std::max(text.size() - LineReader::ParsedBytes, LineReader::ParsedBytes)));
            if (m_bodies.size() > first + 1 && contains(text, "\r")) {
                for (Body& body : std::span(m_bodies).subspan(first))
                    body.redraws = true;
            }
            ++m_printed.lines;
        }
        hashBodies();
        return std::move(m_printed);
    }

private:
    struct Body
    {
        LineNumber number;
        ByteSpan text;
        std::uint64_t key = 0;
        Level level = Level::None;
        /// If it says something, it overwrites what its line has said so far.
        bool redraws = false;
    };

    void addLine(std::string_view raw)
    {
        addParts(m_decoder.decode({m_printed.lines}, raw));
        // Each line stands alone, even in a hard-wrapped log, or the result would depend on where blocks end.
        if (m_decoder.joinsLines())
            addParts(m_decoder.flush());
    }

    void addParts(std::span<const LogLine> parts)
    {
        for (const LogLine& part : parts)
            addBody(part.body, part.level);
    }

    void addBody(std::string_view body, Level level)
    {
        const std::size_t begin = m_printed.texts.size();
        m_printed.texts += trimmed(body);
        m_bodies.push_back({.number = {m_printed.lines}, .text = {begin, m_printed.texts.size()}, .level = level});
    }

    void hashBodies()
    {
        const auto partOf
            = [](std::string_view all, ByteSpan part) { return all.substr(part.begin, part.end - part.begin); };
        const std::string_view shapes = withDigitsZeroed(m_printed.texts, m_shape);
        for (Body& body : m_bodies) {
            body.key = hashOf(partOf(shapes, body.text));
            m_memo.announce(body.key);
        }
        std::vector<PrintedBlock::Item>& items = m_printed.items;
        items.reserve(m_bodies.size());
        for (const Body& body : m_bodies) {
            const auto hashes = m_hasher.hashesOf(partOf(m_printed.texts, body.text), body.level, body.key, m_memo);
            if (!hashes)
                continue;
            if (body.redraws && !items.empty() && items.back().number == body.number)
                items.back().overwritten = true;
            items.push_back({body.number, *hashes, body.text});
        }
    }

    LineDecoder m_decoder;
    MaskMemo& m_memo;
    LineHasher m_hasher;
    PrintedBlock m_printed;
    std::vector<Body> m_bodies;
    std::string m_shape;
};

} // namespace

LineStart startOfLine(const LineReader& reader, LineNumber line)
{
    LineStart start{reader.all().end, reader.index() ? reader.index()->size() : ByteOffset()};
    const auto keep = [&start](const RawLine& found) {
        start = {found.number, found.offset};
        return false;
    };
    reader.forEach(LineRange::of(line), keep, 0);
    return start;
}

bool MaskedScan::run(LineStart& from, ByteOffset end, std::int64_t maxBytes, const std::stop_token& stop) const
{
    if (from.offset >= end)
        return true;
    const ByteOffset begin = from.offset;
    memo.makeRoomFor(end - begin);
    std::stop_source halt;
    const std::stop_callback forward(stop, [&halt] { halt.request_stop(); });
    const auto commit = [&](const PrintedBlock& block) {
        for (const PrintedBlock::Item& item : block.items) {
            const std::size_t size = std::min(item.text.end - item.text.begin, KeptTextBytes);
            visit(
                {from.line + item.number.value, item.hashes, {&block.texts[item.text.begin], size}, item.overwritten});
        }
        from = {from.line + block.lines, from.offset + block.bytes};
        if (from.offset - begin >= maxBytes)
            halt.request_stop();
    };
    const auto worker = [&, printer = std::shared_ptr<BlockPrinter>()](std::string_view bytes) mutable {
        if (!printer)
            printer = std::make_shared<BlockPrinter>(decoder, memo);
        return std::function<void()>([&commit, block = printer->print(bytes)] { commit(block); });
    };
    const bool fits
        = scanBlocks(*reader.source(), begin, end, worker, {.stop = halt.get_token(), .blockBytes = BlockBytes});
    return fits && (halt.stop_requested() || from.offset >= end);
}

} // namespace tracefold
