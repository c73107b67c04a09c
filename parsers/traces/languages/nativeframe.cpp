// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/nativeframe.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/symbols.h"

#include <charconv>

namespace tracefold {
namespace {

// Each names its groups: n (the frame's number), function, module, file and line.
const std::array Forms{
    // frame #1: c10::Error::Error(std::string) + 0x57 (0x7f26c2791617 in /lib/libc10.so)
    Pattern(R"(^frame #(?<n>\d+): (?<function>.*) \+ (?:0x)?\w+ \(0x\w+ in (?<module>.*)\))"),
    // #3    Source "/src/node.cc", line 41, in Node::spin() [0x55d0c2a1b2c3]
    // #4    Object "/lib/libc.so.6", at 0x7f3c2d1e4a10, in __libc_start_main
    Pattern(
        R"re(^#(?<n>\d+) +(?:\| )?(?:Source "(?<file>.*?)", line (?<line>\d+)|Object "(?<module>.*?)", at 0x\w+), in)re"
        R"((?: (?<function>.*?))??(?: \[0x\w+\])?$)"),
    // [bt] #2 /lib/libc.so.6(abort+0x3e) [0x7faa747d7fd0]
    // /lib/libruby.so(rb_vm_bugreport+0x14) [0x7f7f2366ed4f] vm_dump.c:1105
    Pattern(
        R"(^(?:\[bt\]:? ?)?(?:(?:frame #|[#(]|\[ ?)?(?<n>\d+)[:)\].]? +)?(?<module>[^\s(\[][^\s(]*)? ?)"
        R"((?:\((?<function>.*?)(?:[+-](?:0x)?[0-9a-f]+)?\))? ?\[0x[0-9a-f]{4,}\](?: (?<file>\S+):(?<line>\d+))?$)"),
    // /lib/libruby.so(rb_vm_bugreport) vm_dump.c:1450
    Pattern(R"(^(?<module>/[^\s(]+)\((?<function>[\w.:]+)\) (?<file>\S+):(?<line>\d+)$)"),
    // [bt] (1) 2   libmxnet.so   0x000000010a5b1c2f mxnet::Engine::Get() + 47
    // 3   libsystem_c.dylib   0x00007fff6a0 abort + 120 (abort.c:118)
    Pattern(R"(^(?:\[bt\] \(\d+\) |frame #\d+: )?(?<n>\d+) +(?<module>\S(?:.*?\S)??)\s+0x[0-9a-f]{8,} +)"
            R"((?<function>.*?)(?: \+ \d+)?(?: \((?<file>[^()]+):(?<line>\d+)\))?(?: \[inlined\])?$)"),
    // @     0x7f3a5c0e1b2d  google::LogMessage::Fail()
    Pattern(R"(^@ +(?:0x[0-9a-f]+|[0-9A-F]{16}|\(nil\))(?: +(?:\d+|\(unknown\))(?= ))?(?: +(?<function>.*))?$)"),
    // 2: 0xb09c10 node::Abort() [/usr/bin/node]
    Pattern(R"(^(?:(?<n>\d+): +)?(?:0x[0-9a-f]{5,}|[0-9A-F]{16}) +(?<function>.*?) ?\[(?<module>[^\]]+)\]$)"),
    // 2: 00007FF6A1B2C3D4 node::OnFatalError+252
    Pattern(R"(^(?<n>\d+): +(?:0x[0-9a-f]{5,}|[0-9A-F]{16})(?: +(?<function>\S+?)(?:\+\d+)?)?$)"),
    // 1 0x0000000000012b20 ucp_worker_progress()  /src/ucp_worker.c:2130
    Pattern(R"(^(?<n>\d+) 0x[0-9a-f]{16} (?<function>.*?)\(\) +(?<file>\S*):(?<line>\d+)$)"),
    // #01 pc 000000000004e4a0  /system/lib64/libc.so (abort+164) (BuildId: 5f57)
    Pattern(R"(^(?:native: )?#(?<n>\d+) +pc (?:0x)?[0-9a-f]+ +(?<module>\S+)(?: \((?:offset \w+|deleted)\))*)"
            R"((?: \((?!BuildId)(?<function>.*?)(?:\+\d+)?\))?(?: \(BuildId: \w+\))?$)"),
    // #4 c10::Error::Error(std::string) from Logging.cpp:0
    Pattern(R"(^#(?<n>\d+) (?!0x| )(?<function>.*) from (?<file>\S*):(?<line>\d+)$)"),
    // #1 0x4c3a2b in parse(char const*) /src/parse.cc:41:7
    // #0 worker /src/race.c:8:10 (race+0x4a1b) (BuildId: 5f57)
    Pattern(R"(^#(?<n>\d+) +(?=0x[0-9a-f]{4,}(?: |$)|.*\+0x[0-9a-f]+\))(?:0x[0-9a-f]+ *)?(?:in )?(?<function>.*?))"
            R"((?: (?:(?<file>\S+?):(?<line>\d+)(?::\d+)?|(?<file>\S*/\S+\.\w+)|<null>))?)"
            R"((?: ?\((?<module>[^()]+?)(?::\w+)?(?:\+| \+ )0x[0-9a-f]+\))?(?: \(BuildId: \w+\))?$)"),
};

// <unknown function>
const Pattern Nameless(R"(^(?:<unknown function>|\(unknown\)|\?+|<null>|\(<unknown module>\)|n/a|0x[0-9a-f]+)$)");

int numberIn(std::string_view digits, int otherwise)
{
    std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
    return otherwise;
}

} // namespace

std::optional<NativeFrame> readNativeFrame(std::string_view text)
{
    for (const Pattern& form : Forms) {
        const Match match = form.match(text);
        if (!match)
            continue;
        const std::string_view function = trimmed(match.named("function"));
        const std::string_view file = match.named("file");
        return NativeFrame{makeFrame(Nameless.matches(function) ? "" : demangled(function),
                                     file.starts_with("??") ? "" : file, numberIn(match.named("line"), 0),
                                     match.named("module")),
                           numberIn(match.named("n"), -1)};
    }
    return std::nullopt;
}

} // namespace tracefold
