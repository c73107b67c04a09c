// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/maskedscan.h"

#include "core/lineblocks.h"
#include "core/lineindex.h"
#include "core/linereader.h"
#include "core/text.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/startcache.h"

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
        const std::string_view shapes = withDigitsZeroed(block, m_shapes);
        m_lines.clear();
        for (ByteSpan line = lineFrom(block, 0); line.begin < block.size(); line = lineFrom(block, line.end + 1)) {
            const std::string_view text = textOfLine(block, line);
            m_memo.announce(m_lines.emplace_back(text, hashOf(shapes.substr(line.begin, text.size()))).second);
        }
        for (const auto& [text, key] : m_lines) {
            if (const auto known = LineHasher::recall(text, key, m_memo))
                addItem(known->body, known->hashes, false);
            else
                addLine(text, key);
            ++m_printed.lines;
        }
        return std::move(m_printed);
    }

private:
    void addLine(std::string_view text, std::uint64_t key)
    {
        if (text.size() <= LineReader::ParsedBytes) {
            const LineHints hints = hintsOf(text);
            const DecodedStart* start = hints.dirty ? nullptr : &m_decoder.starts().startOf(text);
            if (start && start->followsFromShape() && m_decoder.isWhole(text, *start, hints)
                && m_decoder.isPlain(text, *start)) {
                const std::string_view body = trimmed(text.substr(start->bodyBegin));
                addItem(body, m_hasher.hashesOf(body, start->level, start->bodyBegin, key, m_memo), false);
                return;
            }
        }
        const bool redraws = contains(text, "\r");
        addDecoded(text.substr(0, LineReader::ParsedBytes), redraws);
        if (text.size() > LineReader::ParsedBytes)
            addDecoded(text.substr(std::max(text.size() - LineReader::ParsedBytes, LineReader::ParsedBytes)), redraws);
    }

    void addDecoded(std::string_view raw, bool redraws)
    {
        // Each line stands alone, even in a hard-wrapped log, or the result would depend on where blocks end.
        for (const LogLine& part : m_decoder.decodeAlone(raw)) {
            const std::string_view body = trimmed(part.body);
            const std::uint64_t key = mixed(hashOf(withDigitsZeroed(body, m_shape)), static_cast<unsigned>(part.level));
            const auto known = LineHasher::recall(body, key, m_memo);
            addItem(body, known ? known->hashes : m_hasher.hashesOf(body, part.level, 0, key, m_memo), redraws);
        }
    }

    /// One that \a redraws overwrites what its line has said so far.
    void addItem(std::string_view body, const std::optional<LineHashes>& hashes, bool redraws)
    {
        if (!hashes)
            return;
        std::vector<PrintedBlock::Item>& items = m_printed.items;
        if (redraws && !items.empty() && items.back().number.value == m_printed.lines)
            items.back().overwritten = true;
        const std::size_t begin = m_printed.texts.size();
        m_printed.texts += body;
        items.push_back({{m_printed.lines}, *hashes, {begin, m_printed.texts.size()}});
    }

    LineDecoder m_decoder;
    MaskMemo& m_memo;
    LineHasher m_hasher;
    PrintedBlock m_printed;
    /// The block's lines, and the hashes of their shapes.
    std::vector<std::pair<std::string_view, std::uint64_t>> m_lines;
    std::string m_shapes;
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
