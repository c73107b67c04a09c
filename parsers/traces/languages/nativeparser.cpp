// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/symbols.h"

namespace tracefold {
namespace {

// terminate called after throwing an instance of 'c10::Error'
const Pattern Terminate(R"(terminate called after throwing an instance of '(.+)')");
//   what():  Tried to register an operator
const Pattern What(R"(^\s*what\(\):\s*(.*))");
// frame #1: c10::detail::torchCheckFail(char const*) + 0x64 (0x7f26c274c98d in /lib/libc10.so)
const Pattern C10Frame(R"(^\s*frame #\d+: (?:(.*) \+ 0x\w+ \(0x\w+ in (.*)\)|()(.*)\(\) \[0x\w+\]))");

class NativeParser : public CopyableParser<NativeParser>
{
public:
    NativeParser(const LogLine& line, std::string_view type) { m_chain.open(line).type = type; }

    Verdict feed(const LogLine& line) override
    {
        if (const Match what = What.match(line.body))
            m_chain.state(line, m_chain.current().type, what[1]);
        else if (const Match frame = C10Frame.match(line.body))
            m_chain.addFrame(line, {.function = demangled(frame[1]), .module = std::string(frame[2]).append(frame[4])});
        else if (line.body.starts_with("Exception raised from "))
            m_chain.take(line);
        else
            return Verdict::EndedBefore;
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override { return m_chain.finish(Disposition::Uncaught); }

private:
    ChainBuilder m_chain{TraceKind::Native};
};

std::unique_ptr<TraceParser> start(const LogLine& line, std::span<const LogLine> /*before*/)
{
    const Match thrown = Terminate.match(line.body);
    return thrown ? std::make_unique<NativeParser>(line, thrown[1]) : nullptr;
}

} // namespace

TraceLanguage nativeLanguage()
{
    return {{"terminate called "}, start};
}

} // namespace tracefold
