// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/opening.h"
#include "parsers/traces/languages/rustbacktrace.h"

namespace tracefold {
namespace {

// Error: failed to load the configuration
// The application panicked (crashed).
const Pattern Header(R"(^(?:Error:(?: (.*))?|(The application panicked) \(crashed\)\.)$)");
// 1: No such file or directory (os error 2)
const Pattern Cause(R"(^(?:\d+: |Message: +)(.*))");
// Location: src/main.rs:12
const Pattern Place(R"(^(?:Location: +)?(\S+\.rs):(\d+)(?::\d+)?$)");
// Backtrace omitted. Run with RUST_BACKTRACE=1 environment variable to display it.
const Pattern Hint(R"(^(?:Backtrace omitted\.|Run with (?:RUST_BACKTRACE|COLORBT_SHOW_HIDDEN)=|Location:$))");

constexpr std::string_view CausesTitle = "Caused by:";
constexpr int HeaderReach = 8;

/// Reads the error that main() returned, as anyhow, eyre and color-eyre print it, or a backtrace on its own.
class RustErrorParser : public CopyableParser<RustErrorParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (m_chain.empty())
            return begin(line, text);
        if (Hint.matches(text)) {
            m_chain.take(line);
            m_part = Part::Place;
        } else if (m_part == Part::Backtrace) {
            return readRustBacktrace(line, m_chain) ? Verdict::More : m_chain.decline(line, 0);
        } else if (isRustBacktraceTitle(text)) {
            m_chain.take(line);
            m_part = Part::Backtrace;
        } else if (const Match place = Place.match(text)) {
            m_chain.take(line);
            m_place = makeFrame({}, place[1], place.number(2));
            m_place->lines = line.lines();
        } else if (text == CausesTitle && m_part == Part::Causes) {
            m_chain.adoptAsMessage();
            m_chain.take(line);
            m_part = Part::FirstCause;
        } else {
            return readCause(line, text);
        }
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        if (m_place && !m_chain.hasFrames())
            m_chain.current().frames.push_back(*m_place);
        if (m_disposition == Disposition::Dump && !m_chain.hasFrames())
            return {};
        m_chain.putLastCauseFirst();
        return m_chain.finish(m_disposition);
    }

private:
    enum class Part { Causes, FirstCause, Place, Backtrace };

    Verdict begin(const LogLine& line, std::string_view text)
    {
        const Match header = Header.match(text);
        m_chain.open(line, TraceLink::None, header[2].empty() ? "" : "panic", header[1]);
        if (!header) {
            m_disposition = Disposition::Dump;
            m_part = Part::Backtrace;
        }
        return Verdict::More;
    }

    Verdict readCause(const LogLine& line, std::string_view text)
    {
        const Match numbered = Cause.match(text);
        // A single cause has no number.
        if (text.empty() || m_part == Part::Place || (!numbered && m_part != Part::FirstCause))
            return m_chain.decline(line, 1);
        if (!m_chain.current().message.empty())
            m_chain.open(line, TraceLink::Wraps);
        m_chain.state(line, m_chain.current().type, numbered ? numbered[1] : text);
        m_part = Part::Causes;
        return Verdict::More;
    }

    ChainBuilder m_chain{TraceKind::Rust};
    Disposition m_disposition = Disposition::Uncaught;
    Part m_part = Part::Causes;
    std::optional<Frame> m_place;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    const std::string_view text = trimmed(line.body);
    const bool backtrace = isRustBacktraceTitle(text);
    const bool located = text == "Location:" || (text.starts_with("Location: ") && Place.matches(text));
    if (!backtrace && !located && text != CausesTitle)
        return nullptr;
    const std::span<const LogLine> opening = fromLast(before(), Header, located ? HeaderReach : 1);
    return opening.empty() && !backtrace ? nullptr : startParser<RustErrorParser>(line, opening);
}

} // namespace

TraceLanguage rustErrorLanguage()
{
    return {{"tack backtrace:", "Caused by:", "Location:"}, start};
}

} // namespace tracefold
