// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/nativeframe.h"

namespace tracefold {
namespace {

// ==4021==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000018 at pc 0x4c3a2b
const Pattern Report(R"((?:ERROR|WARNING): (?:\w+Sanitizer|libFuzzer):? (.*))");
// heap-buffer-overflow on address 0x602000000018
const Pattern Kind(R"(^(?:attempting )?(data race|thread leak|deadly signal|detected memory leaks|[\w-]+):? *(.*))");
// parse.c:12:9: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'
const Pattern Undefined(R"(^(\S+?):(\d+)(?::\d+)?: runtime error: (.*))");
// SUMMARY: AddressSanitizer: double-free (/app+0x4a1b) in free
const Pattern Summary(R"(^SUMMARY: (?:\w+Sanitizer|libFuzzer): (?:([a-z]+(?:-[a-z]+)+) )?)");
// freed by thread T0 here:
// Previous write of size 4 at 0x7b04 by main thread:
const Pattern StackTitle(R"((?: here| from| at| by (?:main )?thread.*|in frame|was (?:created|stored).*):$|in frame$)");
// 0x602000000018 is located 0 bytes to the right of 8-byte region
const Pattern
    Explanation(R"(^(?:(?:READ|WRITE) of size |(?:Address )?0x\w+ is located |Location is |The signal is caused )"
                R"(|Hint: |HINT: |This frame has |\[\d+, \d+\) |Cycle in lock order|\w+Sanitizer can not provide))");
// =>0x0c047fff8000: fa fa 00[fa]fa fa
// Heap left redzone:       fa
const Pattern
    Shadow(R"(^(?:Shadow byte|(?:=>)?0x[0-9a-f]+:[ \[][0-9a-f]{2}|[A-Z][A-Za-z ]+: +[0-9a-f]{2}(?: [0-9a-f]{2})*$))");
// ==4021==
const Pattern Pid(R"(^==\d+== ?)");

constexpr int MaxGap = 6;

/// Reads the reports of AddressSanitizer and its relatives.
class SanitizerParser : public CopyableParser<SanitizerParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        std::string_view text = trimmed(line.body);
        if (const Match pid = Pid.match(text))
            text = pid.rest();
        // The decoder may take "WARNING: " for a logger's header.
        const Match report = Report.match(line.text);
        const Match undefined = Undefined.match(text);
        if (m_chain.empty() != (report || undefined))
            return Verdict::EndedBefore;
        if (report) {
            const Match kind = Kind.match(trimmed(report[1]));
            const bool leak = kind[1] == "detected memory leaks";
            m_chain.open(line, TraceLink::None, leak ? "memory-leak" : kind[1], trimmed(report[1]));
        } else if (undefined) {
            m_chain.open(line, TraceLink::None, "undefined-behavior", undefined[3]);
            m_place = makeFrame({}, undefined[1], undefined.number(2));
            m_place->lines = line.lines();
        } else {
            return m_summed ? afterSummary(line, text) : readBody(line, text);
        }
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        if (m_place && m_chain.traces().front().frames.empty())
            m_chain.traces().front().frames.push_back(*m_place);
        return m_chain.finish(Disposition::Uncaught);
    }

private:
    Verdict readBody(const LogLine& line, std::string_view text)
    {
        if (auto frame = text.starts_with('#') ? readNativeFrame(text) : std::nullopt) {
            if (frame->number == 0 && m_chain.hasFrames())
                m_chain.open(line, TraceLink::Detail);
            m_chain.addFrame(line, std::move(frame->frame));
        } else if (const Match summary = Summary.match(text)) {
            // It has a short name for bugs that the header describes in words.
            if (Trace& first = m_chain.traces().front(); !summary[1].empty() && !contains(first.type, "-"))
                first.type = summary[1];
            m_chain.take(line);
            m_summed = true;
        } else if (StackTitle.matches(text) && m_chain.hasFrames()) {
            m_chain.open(line, TraceLink::Detail, {}, text);
        } else if (Explanation.matches(text) || StackTitle.matches(text)) {
            m_chain.resume(0);
            m_chain.addMessage(line, text);
        } else {
            return m_chain.decline(line, m_place ? ChainBuilder::StrayLines : MaxGap);
        }
        return Verdict::More;
    }

    Verdict afterSummary(const LogLine& line, std::string_view text)
    {
        if (text == "ABORTING") {
            m_chain.take(line);
            return Verdict::Done;
        }
        if (!Shadow.matches(text))
            return m_chain.decline(line, 0);
        m_chain.addNoise(line);
        return Verdict::More;
    }

    ChainBuilder m_chain{TraceKind::Sanitizer};
    /// Where undefined behaviour happened; by default it has no stack.
    std::optional<Frame> m_place;
    bool m_summed = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& /*before*/)
{
    // Go's errors are worded alike.
    if (Undefined.match(trimmed(line.body))[1].ends_with(".go"))
        return nullptr;
    return startParser<SanitizerParser>(line);
}

} // namespace

TraceLanguage sanitizerLanguage()
{
    return {{"Sanitizer", "libFuzzer: ", ": runtime error: "}, start};
}

} // namespace tracefold
