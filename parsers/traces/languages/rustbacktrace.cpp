// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/rustbacktrace.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"

namespace tracefold {
namespace {

// stack backtrace:
const Pattern Title(R"(^(?:[Ss]tack backtrace:|(?:━)+ BACKTRACE (?:━)+)$)");
// 4:     0x55d0c2a1b2c3 - core::panicking::panic_fmt::h1f3a5c7e9b2d4f60
const Pattern Function(R"(^\d+: +(?:0x[0-9a-f]+ - )?(\S.*?)(?:::h[0-9a-f]{16})?$)");
// at ./src/main.rs:12:5
const Pattern Place(R"(^at (.+?)(?::(\d+)(?::\d+)?|(?<=\.rs)|(?<=<unknown source file>))(?::<unknown line>)?$)");
// 12 │     let port = config.port.unwrap();
const Pattern Source(R"(^\d+ (?:│|(>))(.*))");
// ⋮ 5 frames hidden ⋮
const Pattern Omission(R"(^(?:⋮ \d+ frames? hidden ⋮|\[\.\.\. omitted \d+ frames? \.\.\.\])$)");
// core::ops::function::FnOnce::call_once, inlined into the frame above it
const Pattern Inlined(R"(^(?:<.*>|\w+)::\S+$)");

} // namespace

bool isRustBacktraceTitle(std::string_view text)
{
    return Title.matches(text);
}

bool readRustBacktrace(const LogLine& line, ChainBuilder& chain)
{
    const std::string_view text = trimmed(line.body);
    if (const Match function = Function.match(text)) {
        chain.addFrame(line, makeFrame(function[1] == "<unknown>" ? "" : function[1]));
    } else if (const Match place = Place.match(text)) {
        if (Frame* frame = chain.extendFrame(line); frame && frame->file.empty() && !place[1].starts_with('<')) {
            frame->file = place[1];
            frame->line = place.number(2);
        }
    } else if (const Match source = Source.match(text)) {
        if (Frame* frame = chain.extendFrame(line); frame && !source[1].empty())
            frame->code = trimmed(source[2]);
    } else if (Omission.matches(text)) {
        chain.take(line);
    } else if (chain.unbroken() && chain.hasFrames() && Inlined.matches(text)) {
        chain.extendFrame(line);
    } else {
        return false;
    }
    return true;
}

} // namespace tracefold
