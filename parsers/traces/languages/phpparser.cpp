// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/opening.h"

#include <algorithm>
#include <utility>

namespace tracefold {
namespace {

// #0 /app/src/Cart.php(31): App\Cart->total()
// #1 [internal function]: App\Cart::load('a')
const Pattern StackFrame(R"(^#(\d+) (?:(\{main\})|(?:(.+?)\((\d+)\)|\[internal function\]|unknown): ([^(]*)))");
// PHP   2. App\Cart->total() /app/index.php:7
// 0.0004     362144   2. App\Cart->total() /app/index.php:7
const Pattern XdebugFrame(R"(^(?:PHP +|[\d.]+ +\d+ +)?(\d+)\. ([^\s(]+)\(.*\) (\S.*):(\d+)$)");
// PHP Fatal error:  Uncaught TypeError: total(): Argument #1 must be of type int in /app/src/Cart.php:31
// Next RuntimeException: cannot price the cart in /app/index.php:9
const Pattern Thrown(R"((?:(Uncaught )|(^Next )|^|(?<=[ :]))(?|exception '([\w\\]+)' with message )"
                     R"(|((?(1)[\w\\]+|(?(2)[\w\\]+|[\w\\]*(?:Exception|Error)))(?:@anonymous)?))"
                     R"((?:(?<=@anonymous).*?\$[0-9a-f]+)?(?:: | (?=in )))(.*))");
// [previous exception] [object] (PDOException(code: HY000): no such table at /app/Connection.php:564)
const Pattern Monolog(R"((\[previous exception\] )?\[object\] \(([\w\\]+)\(code: \w*\): (.*))");
// PHP Warning:  Undefined variable $total in /app/index.php on line 7
const Pattern
    Diagnostic(R"(\b(Fatal error|Parse error|Recoverable fatal error|Warning|Notice|Deprecated): +(.* on line \d+))");
// cannot price the cart in /app/index.php:9
const Pattern Place(R"(^(?:(.*) )?(?:in|at) (\S.*?)(?::| on line )(\d+)\)?(?: Stack trace:)?$)");
// Stack trace:
const Pattern Caption(R"(^(?:(?:PHP )?Stack trace:|\[stacktrace\]|Call Stack:)$)");
// thrown in /app/src/Cart.php on line 31
const Pattern Trailer(R"(^(?:thrown in .* on line \d+|"\}(?: \[\])?$))");

/// Monolog leaves the backslashes of its JSON doubled.
std::string unescaped(std::string_view text)
{
    static const Pattern Doubled(R"(\\\\)");
    return contains(text, "\\\\") ? Doubled.replaced(text, "\\") : std::string(text);
}

Opening classify(std::string_view text)
{
    if (StackFrame.matches(text) || XdebugFrame.matches(text))
        return Opening::Frame;
    return Monolog.matches(text) || Thrown.matches(text) || Diagnostic.matches(text) ? Opening::Header : Opening::Other;
}

/// Reads an exception as PHP, Monolog and Xdebug print it.
class PhpParser : public CopyableParser<PhpParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (const Match frame = StackFrame.match(text)) {
            return addFrame(
                line, frame.number(1),
                makeFrame(unescaped(frame[frame[2].empty() ? 5 : 2]), unescaped(frame[3]), frame.number(4)));
        }
        if (const Match frame = XdebugFrame.match(text)) {
            m_outermostFirst = m_outermostFirst || !m_chain.hasFrames();
            return addFrame(line, frame.number(1), makeFrame(frame[2], frame[3], frame.number(4)));
        }
        if (m_chain.empty())
            return begin(line, text, TraceLink::None);
        if (!m_chain.hasFrames())
            return readMessage(line, text);
        if (m_chain.gap() == 0 && Trailer.matches(text)) {
            m_chain.take(line);
            return Verdict::Done;
        }
        if (m_chain.gap() == 0 && (text.starts_with("Next ") || text.starts_with("[previous exception]"))) {
            m_causesFollow = text.starts_with('[');
            placeFrames();
            return begin(line, text, TraceLink::Wraps);
        }
        return classify(text) == Opening::Other ? m_chain.decline(line, ChainBuilder::StrayLines)
                                                : Verdict::EndedBefore;
    }

    std::vector<TraceChain> finish() override
    {
        placeFrames();
        if (m_causesFollow)
            m_chain.putLastCauseFirst();
        return m_chain.finish(m_disposition);
    }

private:
    Verdict begin(const LogLine& line, std::string_view text, TraceLink link)
    {
        std::string_view type;
        if (const Match logged = Monolog.match(text)) {
            type = logged[2];
            text = logged[3];
        } else if (const Match thrown = Thrown.match(text)) {
            type = thrown[3];
            text = thrown[4];
            if (!thrown[1].empty())
                m_disposition = Disposition::Uncaught;
        } else if (const Match diagnostic = Diagnostic.match(text)) {
            type = diagnostic[1];
            text = diagnostic[2];
            m_disposition = type.ends_with("error") ? Disposition::Uncaught : Disposition::Ignored;
        } else if (Caption.matches(text)) {
            text = {};
        }
        m_chain.open(line, link, unescaped(type), unescaped(withoutPlace(line, text)));
        return Verdict::More;
    }

    Verdict readMessage(const LogLine& line, std::string_view text)
    {
        const bool caption = Caption.matches(text);
        if (!caption && (m_site || !Place.matches(text)))
            return m_chain.decline(line, ChainBuilder::AnyLines);
        m_chain.adoptAsMessage();
        m_chain.addMessage(line, caption ? "" : withoutPlace(line, text));
        return Verdict::More;
    }

    std::string_view withoutPlace(const LogLine& line, std::string_view text)
    {
        const Match place = Place.match(text);
        if (!place)
            return text;
        m_site = makeFrame({}, unescaped(place[2]), place.number(3));
        m_site->lines = line.lines();
        return place[1];
    }

    Verdict addFrame(const LogLine& line, int number, Frame frame)
    {
        if (m_chain.empty())
            m_chain.open(line);
        if (m_chain.hasFrames() && number <= m_number)
            return Verdict::EndedBefore;
        m_number = number;
        m_chain.addFrame(line, std::move(frame));
        return Verdict::More;
    }

    /// PHP prints each function beside the place that called it. Here it gets the place inside it, as in other
    /// languages, which for the innermost is the one in the message.
    void placeFrames()
    {
        std::vector<Frame>& frames = m_chain.current().frames;
        if (m_outermostFirst)
            std::ranges::reverse(frames);
        if (!m_site)
            return;
        Frame place = *std::exchange(m_site, std::nullopt);
        for (Frame& frame : frames) {
            std::swap(frame.file, place.file);
            std::swap(frame.line, place.line);
            std::swap(frame.lines, place.lines);
        }
        // {main} has no caller, but a trace that was cut short has.
        if (place.line > 0)
            frames.push_back(std::move(place));
    }

    ChainBuilder m_chain{TraceKind::Php};
    Disposition m_disposition = Disposition::Unknown;
    /// Where the current exception was thrown.
    std::optional<Frame> m_site;
    int m_number = 0;
    bool m_outermostFirst = false;
    bool m_causesFollow = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    const std::string_view text = trimmed(line.body);
    if (classify(text) != Opening::Frame || (!contains(text, ".php") && !contains(text, "{main}")))
        return nullptr;
    return startParser<PhpParser>(line, openingOf(line, before(), classify));
}

} // namespace

TraceLanguage phpLanguage()
{
    return {{".php(", "{main}"}, start};
}

} // namespace tracefold
