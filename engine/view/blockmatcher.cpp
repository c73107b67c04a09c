// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/blockmatcher.h"

#include "core/ascii.h"
#include "core/bytes.h"
#include "core/cpubudget.h"
#include "core/lineblocks.h"
#include "core/pattern.h"
#include "core/text.h"
#include "engine/view/doubtfulbytes.h"
#include "parsers/lines/ansi.h"
#include "parsers/lines/jsonline.h"
#include "parsers/lines/jsonrepair.h"

#include <hs/hs.h>

#include <algorithm>
#include <cstring>

/// Null unless the library holds code for several kinds of processor.
extern "C" [[gnu::weak]] decltype(hs_scan) avx2_hs_scan;

namespace tracefold {
namespace {

constexpr std::size_t None = std::string_view::npos;
constexpr char Escape = DoubtfulBytes::Escape;
// Compiling cannot be interrupted, and takes seconds for long patterns and large repeats.
constexpr std::size_t MaxScannedPattern = 1000;
// A pattern that stays just within each line's limit would take hours. An ordinary one takes a hundredth of this.
constexpr std::chrono::milliseconds TimePerBlock{500};
constexpr std::chrono::microseconds TimePerByte{1};
// A look at the clock costs as much as deciding a few lines.
constexpr int LinesBetweenLooks = 64;

// out of memory|loss=1\.5
const Pattern PlainSyntax(R"(^(?:[^\\^$.?*+()\[\]{}\x00-\x1f]|\\[[:punct:] ])*+$)");
// Syntax that both engines read alike on ASCII text: (?i)step \d{2,4}\b.*(?:nan|inf)$
const Pattern SharedSyntax(R"(^(?:[^\\({\x00-\x1f\x7f-\xff]|\\[[:punct:] dDwWsSbt]|\(\?i?:|\(\?i\)|\((?![?*]))"
                           R"(|(?<!\))\{\d\d?(?:,\d?\d?)?\})*+$)");
// The characters that JSON writers leave alone: out of memory|cuda:0\.5
const Pattern NeverEscapedSyntax(R"(^(?:[\w |:;,!#%@~-]|\\[ .:;,!#%@~()\[\]{}*?$^|_-])*+$)");
// Without a dot or a negated class: (?i)fail\w+|[a-f]\d
const Pattern NamingSyntax(R"(^(?:[^\\.\[]|\\[[:punct:] dwsbt]|\[(?![\^:]))*+$)");
// ^start, end$, \bword, [a-f], \s
const Pattern PlaceOrClassSyntax(R"([\^$\[]|\\[bst])");
// Whatever can match a newline: a\sb, [^x], [[:space:]], [\t-z]
const Pattern NewlineSyntax(R"(\\[sWDt]|\[\^|\[:|\[.*\\b)");

/// Vectorscan 5.4.11 misses matches on processors with AVX-512, so there its AVX2 code is used.
/// See https://github.com/VectorCamp/vectorscan/pull/378
auto* scanFunction()
{
#ifdef __x86_64__
    if (avx2_hs_scan != nullptr && __builtin_cpu_supports("avx2"))
        return avx2_hs_scan;
#endif
    return hs_scan;
}

/// Whether \a text has more beyond ASCII than signs, which no pattern takes for letters, digits or spaces.
bool hasMoreThanSigns(std::string_view text)
{
    const auto isSign = [](QChar c) {
        return c.unicode() < 0x80
            || (c.isSymbol() ? c != QChar::ReplacementCharacter
                             : c.isPunct() && c.category() != QChar::Punctuation_Connector);
    };
    return !std::ranges::all_of(QString::fromUtf8(text), isSign);
}

/// The line that holds the byte at \a offset, without its \n.
ByteSpan lineAround(std::string_view block, std::size_t offset)
{
    return {lastLineStart(block.substr(0, offset)), std::min(block.find('\n', offset), block.size())};
}

/// The string that a \a plain pattern matches. Empty if it has alternatives.
std::string literalOf(std::string_view plain)
{
    std::string literal;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        if (plain[at] == '|')
            return {};
        at += plain[at] == '\\' ? 1 : 0;
        literal += plain[at];
    }
    return literal;
}

/// At least the bytes that a \a regex can match whose only classes are \w and \d.
std::bitset<256> bytesMatchedBy(std::string_view regex)
{
    const bool hasClass = contains(regex, "\\w") || contains(regex, "\\d");
    std::bitset<256> bytes;
    for (std::size_t byte = 0; byte < bytes.size(); ++byte) {
        const auto c = static_cast<char>(byte);
        bytes[byte] = regex.find(c) != None || (hasClass && (isLetter(c) || isDigit(c) || c == '_'))
            || (isLetter(c) && regex.find(static_cast<char>(c ^ ('a' - 'A'))) != None);
    }
    return bytes;
}

std::vector<ByteSpan> linesHolding(std::string_view block, std::string_view literal)
{
    std::vector<ByteSpan> lines;
    for (std::size_t at = findBytes(block, literal); at != None; at = findBytes(block, literal, lines.back().end))
        lines.push_back(lineAround(block, at));
    return lines;
}

/// For a \a line that does not match as it is written. Docker's JSON may have escaped an application's once more.
LineMatcher::Verdict verdictAsShown(const LineMatcher& matcher, std::string_view line, const std::stop_token& stop)
{
    std::array<std::string, 2> unescaped;
    std::string buffer;
    for (std::string& text : unescaped) {
        if (!contains(line, "\\") || !contains(line, "{\"") || !unescapeJson(line, text))
            break;
        if (const auto verdict = matcher.test(withoutAnsi(text, buffer), stop); verdict != LineMatcher::Verdict::No)
            return verdict;
        line = text;
    }
    return LineMatcher::Verdict::No;
}

LineMatcher::Verdict verdictOnSpelledMessage(const LineMatcher& matcher, std::string_view line,
                                             const std::stop_token& stop)
{
    const std::size_t begin = line.find("{\"");
    JsonLine record;
    if (begin == None || !contains(line, DoubtfulBytes::SpelledMessage)
        || !glanceAtJsonLine(line.substr(begin), record))
        return LineMatcher::Verdict::No;
    std::string buffer;
    return matcher.test(withoutAnsi(record.message, buffer), stop);
}

struct Hits
{
    std::string_view block;
    /// A pattern such as \w+ hits at every byte; trying it line by line is then quicker.
    std::int64_t repeatsLeft = 0;
    std::vector<ByteSpan> lines;
};

int collectHit(unsigned /*id*/, unsigned long long /*from*/, unsigned long long end, unsigned /*flags*/, void* data)
{
    Hits& hits = *static_cast<Hits*>(data);
    if (!hits.lines.empty() && hits.lines.back().begin <= end && end <= hits.lines.back().end)
        return --hits.repeatsLeft < 0 ? 1 : 0;
    if (const ByteSpan line = lineAround(hits.block, end); line.begin < hits.block.size())
        hits.lines.push_back(line);
    return 0;
}

} // namespace

BlockMatcher::BlockMatcher(LineMatcher matcher)
    : m_matcher(std::move(matcher))
{
    const std::string& regex = m_matcher.regex();
    m_plain = PlainSyntax.matches(regex) && (!m_matcher.ignoresCase() || findBeyondAscii(regex) == regex.size());
    m_doubts.backslashes = !NeverEscapedSyntax.matches(regex);
    m_staysInLine = m_plain || !NewlineSyntax.matches(regex);
    m_namesCharacters = NamingSyntax.matches(regex);
    m_doubts.beyondAscii = !m_plain || m_matcher.ignoresCase();
    // Where the place of a match does not matter, colour codes hide one only by standing between two of its bytes.
    if (m_plain || (m_namesCharacters && !PlaceOrClassSyntax.matches(regex)))
        m_doubts.aroundColours = bytesMatchedBy(regex);
    else
        m_doubts.aroundColours.set();
    if (regex.size() > MaxScannedPattern || contains(regex, "\n") || !(m_plain || SharedSyntax.matches(regex)))
        return;
    if (m_plain && !m_matcher.ignoresCase())
        m_literal = literalOf(regex);
    if (!m_literal.empty())
        return;

    hs_database_t* database = nullptr;
    hs_compile_error_t* error = nullptr;
    const unsigned flags = HS_FLAG_MULTILINE | (m_matcher.ignoresCase() ? HS_FLAG_CASELESS : 0);
    hs_platform_info_t platform{};
    hs_populate_platform(&platform);
    platform.cpu_features &= HS_CPU_FEATURES_AVX2;
    if (hs_compile(regex.c_str(), flags, HS_MODE_BLOCK, &platform, &database, &error) == HS_SUCCESS)
        m_database.reset(database, hs_free_database);
    else
        hs_free_compile_error(error);
}

std::optional<std::vector<ByteSpan>> BlockMatcher::candidates(std::string_view block) const
{
    if (!m_literal.empty())
        return linesHolding(block, m_literal);
    // Vectorscan's $ does not know \r\n.
    if (!m_database || (!m_plain && contains(m_matcher.regex(), "$") && block.find('\r') != None))
        return std::nullopt;
    hs_scratch_t* scratch = nullptr;
    if (hs_alloc_scratch(m_database.get(), &scratch) != HS_SUCCESS)
        return std::nullopt;
    const std::unique_ptr<hs_scratch_t, decltype(&hs_free_scratch)> owner(scratch, hs_free_scratch);

    Hits hits{block, 1000 + std::ssize(block) / 32, {}};
    if (scanFunction()(m_database.get(), block.data(), static_cast<unsigned>(block.size()), 0, scratch, collectHit,
                       &hits)
        != HS_SUCCESS)
        return std::nullopt;
    if (!std::ranges::is_sorted(hits.lines, {}, &ByteSpan::begin))
        std::ranges::sort(hits.lines, {}, &ByteSpan::begin);
    return std::move(hits.lines);
}

bool BlockMatcher::bytesMayMislead(std::string_view line, std::string_view uncoloured) const
{
    if (line.find('"') != None
        && ((m_doubts.backslashes && contains(line, "\\")) || findBytes(line, DoubtfulBytes::SpelledMessage) != None))
        return true;
    if (!m_doubts.beyondAscii || findBeyondAscii(uncoloured) == uncoloured.size())
        return false;
    return !m_namesCharacters || hasMoreThanSigns(uncoloured);
}

/// The search of one block. Its coloured lines are copied without their colours, and searched as a second block.
class BlockMatcher::Pass
{
public:
    Pass(const BlockMatcher& owner, std::string_view block, const std::stop_token& stop)
        : m_owner(owner)
        , m_block(block)
        , m_stop(stop)
    {
    }

    Found run()
    {
        if (const auto hits = m_owner.candidates(m_block)) {
            takeWritten(*hits);
            takeUncoloured();
        } else {
            for (ByteSpan line = lineFrom(m_block, 0); line.begin < m_block.size() && goesOn();
                 line = lineFrom(m_block, line.end + 1))
                decide(line);
        }
        return std::move(m_found);
    }

private:
    struct Copy
    {
        std::size_t begin = 0;
        ByteSpan original;
    };

    [[nodiscard]] bool goesOn() const { return m_found.tooCostly < MaxTooCostly && !m_stop.stop_requested(); }
    [[nodiscard]] bool hitsAreSureIn(std::string_view text) const
    {
        return m_owner.m_plain || (m_owner.m_staysInLine && (m_owner.m_namesCharacters || text.find('\r') == None));
    }

    void takeWritten(const std::vector<ByteSpan>& hits)
    {
        const DoubtfulBytes& doubts = m_owner.m_doubts;
        const bool sure = hitsAreSureIn(m_block);
        std::size_t doubt = doubts.next(m_block, 0);
        for (auto hit = hits.begin(); (hit != hits.end() || doubt != None) && goesOn();) {
            const bool doubtful = hit == hits.end() || doubt < hit->end;
            const ByteSpan line = doubtful ? lineAround(m_block, doubt) : *hit;
            // A hit may lie inside an escape sequence.
            if (doubtful || textOfLine(m_block, line).find(Escape) != None)
                copyOrDecide(line);
            else
                takeHit(line, sure);
            while (hit != hits.end() && hit->begin <= line.begin)
                ++hit;
            if (doubtful)
                doubt = doubts.next(m_block, line.end);
        }
    }

    void copyOrDecide(ByteSpan line)
    {
        const std::string_view text = textOfLine(m_block, line);
        const std::string_view uncoloured = withoutAnsi(text, m_buffer);
        if (m_owner.bytesMayMislead(text, uncoloured))
            return decide(line);
        if (m_copies.empty())
            m_uncoloured.reserve(m_block.size() - line.begin + 1);
        m_copies.push_back({m_uncoloured.size(), line});
        m_uncoloured.append(uncoloured) += '\n';
    }

    void takeUncoloured()
    {
        const auto earlier = std::ssize(m_found.starts);
        const auto hits = m_copies.empty() ? std::nullopt : m_owner.candidates(m_uncoloured);
        const bool sure = hits && hitsAreSureIn(m_uncoloured);
        for (auto copy = m_copies.begin(); copy != m_copies.end() && goesOn(); ++copy) {
            if (!hits || std::ranges::binary_search(*hits, copy->begin, {}, &ByteSpan::begin))
                takeHit(copy->original, sure);
        }
        std::ranges::inplace_merge(m_found.starts, m_found.starts.begin() + earlier);
    }

    void takeHit(ByteSpan line, bool sure) { sure ? m_found.starts.push_back(line.begin) : decide(line); }

    void decide(ByteSpan line)
    {
        if (++m_decided % LinesBetweenLooks == 0) {
            if (!m_budget)
                m_budget.emplace(TimePerBlock + TimePerByte * std::ssize(m_block));
            else if (m_budget->spent())
                m_found.tooCostly = MaxTooCostly;
        }
        const LineMatcher& matcher = m_owner.m_matcher;
        const std::string_view text = textOfLine(m_block, line);
        LineMatcher::Verdict verdict = matcher.test(withoutAnsi(text, m_buffer), m_stop);
        if (verdict == LineMatcher::Verdict::No && m_owner.m_doubts.backslashes)
            verdict = verdictAsShown(matcher, text, m_stop);
        if (verdict == LineMatcher::Verdict::No)
            verdict = verdictOnSpelledMessage(matcher, text, m_stop);
        if (verdict == LineMatcher::Verdict::Yes)
            m_found.starts.push_back(line.begin);
        else if (verdict == LineMatcher::Verdict::TooCostly)
            ++m_found.tooCostly;
    }

    const BlockMatcher& m_owner;
    std::string_view m_block;
    const std::stop_token& m_stop;
    Found m_found;
    std::string m_uncoloured;
    std::vector<Copy> m_copies;
    std::string m_buffer;
    std::optional<CpuBudget> m_budget;
    int m_decided = 0;
};

BlockMatcher::Found BlockMatcher::match(std::string_view block, const std::stop_token& stop) const
{
    return Pass(*this, block, stop).run();
}

} // namespace tracefold
