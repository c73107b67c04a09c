// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/nativeframe.h"
#include "parsers/traces/languages/rubyframe.h"
#include "parsers/traces/signalnames.h"

#include <algorithm>

namespace tracefold {
namespace {

// app.rb:12: [BUG] Segmentation fault at 0x0000000000000000
const Pattern Bug(R"((?:^|: )\[BUG\] (.+))");
// -- C level backtrace information -------------------------------------------
const Pattern SectionTitle(R"(^-- (.+?) -{5,}$)");
// c:0003 p:---- s:0011 e:000010 CFUNC  :kill
// 7f7ec0000000-7f7ec0021000 rw-p 00000000 00:00 0
const Pattern Dump(
    R"(^(?:c:\d{4} |ruby \d\.\d|\w{2,3}: 0x[0-9a-f]{8}|[0-9a-f]+-[0-9a-f]+ [-rwxps]{3,4} |\d+ \S+\.(?:rb|so|bundle)$)"
    R"(|\* (?:Loaded|Process memory)|Total ractor count|Ruby thread count))");

constexpr int MaxGap = 10;

/// Reads the report that the Ruby interpreter prints when it crashes.
class RubyCrashParser : public CopyableParser<RubyCrashParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (const Match bug = Bug.match(text)) {
            if (!m_chain.empty())
                return Verdict::EndedBefore;
            m_chain.open(line, TraceLink::None, signalIn(bug[1]), bug[1]);
        } else if (m_chain.empty()) {
            return Verdict::EndedBefore;
        } else if (const Match section = SectionTitle.match(text)) {
            beginSection(line, section[1]);
        } else if (auto native = m_inNativeStack ? readNativeFrame(text) : std::nullopt) {
            m_chain.addFrame(line, std::move(native->frame));
        } else if (auto ruby = m_chain.currentIndex() > 0 ? readRubyFrame(text) : std::nullopt) {
            m_chain.addFrame(line, std::move(ruby->frame));
        } else if (Dump.matches(text)) {
            m_chain.addNoise(line);
        } else {
            return m_chain.decline(line, MaxGap);
        }
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        // Other programs write "[BUG]" too.
        if (!m_hasSection)
            return {};
        for (Trace& trace : m_chain.traces()) {
            if (trace.kind == TraceKind::Ruby)
                std::ranges::reverse(trace.frames);
        }
        return m_chain.finish(Disposition::Uncaught);
    }

private:
    void beginSection(const LogLine& line, std::string_view title)
    {
        m_hasSection = true;
        m_inNativeStack = title.starts_with("C level backtrace");
        if (title.starts_with("Ruby level backtrace")) {
            m_chain.open(line, TraceLink::Detail).kind = TraceKind::Ruby;
        } else {
            m_chain.resume(0);
            m_chain.take(line);
        }
    }

    ChainBuilder m_chain{TraceKind::Native};
    bool m_hasSection = false;
    bool m_inNativeStack = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& /*before*/)
{
    return startParser<RubyCrashParser>(line);
}

} // namespace

TraceLanguage rubyCrashLanguage()
{
    return {{"[BUG] "}, start};
}

} // namespace tracefold
