// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/pythonlines.h"

#include "core/pattern.h"
#include "core/text.h"

#include <algorithm>
#include <charconv>

namespace tracefold::python {
namespace {

constexpr std::string_view Order = "(most recent call last)";

// ╭──────── Traceback (most recent call last) ────────╮
const Pattern RichHeader(R"((?:─|-) Traceback \(most recent call last\) (?:─|-))");
// ValueError                     Traceback (most recent call last)
const Pattern IPythonHeader(R"(^(?:-{20,})?[A-Za-z_][\w.]* *Traceback \(most recent call last\)$)");
// Original Traceback (most recent call last):
// Traceback of TorchScript, original code (most recent call last):
const Pattern QuotedHeader(R"((?:Original Traceback|Traceback of TorchScript[\w, ]*) \(most recent call last\):$)");
// Stack (most recent call last):
// source_traceback: Object created at (most recent call last):
const Pattern StackHeader(R"((?:\bStack|(?:created|allocated|defined) at) \(most recent call last\):$)");
// 50%|█████     | 1/2 [00:04<00:04]Traceback (most recent call last):
// But not where code or an escaped string only mentions it.
const Pattern PlainHeader(R"((?<!C\+\+ )Traceback \(most recent call last\)(?:$|:(?![\\'"`,)])))");

// File "train.py", line 3, in main
// File "page.html", line 3, in top-level template code
// Web pages curl the quotes, and drop <module> as if it were a tag.
const Pattern FrameLine(R"re(File ?(?:"|“)([^"]+?)(?:"|”), ?line ?(\d+)(?:, ?in ?(\S+(?: [a-z"]+)*)?|$))re");

// ~~~~^^^^
// ...<3 lines>...
// │     └ <function price at 0x7f47cbc849a0>
const Pattern Annotation(R"(^(?:[~^][~^ ]*(?:<--- HERE)?$|\.\.\.<\d+ lines?>\.\.\.|│|└|(?:\| +)*-> ))");

// torch.OutOfMemoryError: CUDA out of memory.
// ray.exceptions.RayTaskError(KeyError): ray::main() (pid=7)
const Pattern NamedLine(R"(^(((?:(?:[A-Za-z_]\w*|<locals>|<unknown>)\.)*)([A-Za-z_]\w*)(?:\([\w.]+\))?))"
                        R"((?:$|:(?: |$|(?<=Error:|Exception:))\s*(.*)))");
const Pattern ExceptionName(R"((?:Error|Exception|ExceptionGroup|[a-z]Warning|Exit|Interrupt|Iteration|Timeout|Failure)"
                            R"(|NotFound|DoesNotExist|Denied|Refused|Exceeded|Expired|NotMet|[a-z]Failed)$)");
// HttpRedirect, but neither INFO nor Killed
const Pattern CamelCase(R"(^_?[A-Z]+[a-z\d]+[A-Z])");
const Pattern Capitalised(R"(^_?[A-Z].*[a-z])");
// Python 2 prints these of the standard library without their modules.
const Pattern BareName(R"(^(?:error|timeout|gaierror|herror|Empty|Full)$)");
// 50%|█████     | 1/2 [00:04<00:04,  4.00s/it]
const Pattern ProgressBar(R"(^.*\[[\d:]+<[^\]]*\]\s*)");

// Exception in thread Thread-2 (worker):
// Process SpawnProcess-1:
// Task exception was never retrieved
const Pattern ThreadDied(R"(Exception in thread ([^"]+?):$|^Process ([\w:-]+):$|^Unhandled exception in thread started)"
                         R"(|(?:Task|Future) exception was never retrieved$|^future: <|^Exception in callback )");
// Exception ignored in: <function Pool.__del__ at 0x7f3c>
const Pattern Ignored(R"(Exception ignored (?:in|on|while|when)\b|^Error in atexit\.|^--- Logging error ---)");

/// What FrameLine makes of a frame exactly as the interpreter prints it, in a tenth of the time; else nothing.
std::optional<Frame> usualFrameOf(std::string_view text)
{
    const auto skip = [&text](std::string_view start) {
        const bool found = text.starts_with(start);
        text.remove_prefix(found ? start.size() : 0);
        return found;
    };
    if (!skip("File \""))
        return std::nullopt;
    const std::string_view file = text.substr(0, text.find('"'));
    text.remove_prefix(file.size());
    if (file.empty() || contains(file, "”") || !skip("\", line ") || text.empty() || !isDigit(text.front()))
        return std::nullopt;
    int line = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), line).ptr - text.data());
    if (!skip(", in ") || text.empty() || std::ranges::any_of(text, [](unsigned char c) { return c <= ' '; }))
        return std::nullopt;
    return Frame{.function = std::string(text), .file = std::string(file), .line = line};
}

} // namespace

Header headerOf(std::string_view text)
{
    if (!contains(text, Order))
        return Header::None;
    if (text == "Traceback (most recent call last):")
        return Header::Traceback;
    if (contains(text, "Exception Group Traceback"))
        return Header::Group;
    if (RichHeader.matches(text))
        return Header::Rich;
    if (IPythonHeader.matches(text))
        return Header::IPython;
    if (QuotedHeader.matches(text))
        return Header::Quoted;
    if (StackHeader.matches(text))
        return Header::Stack;
    return PlainHeader.matches(text) ? Header::Traceback : Header::None;
}

std::optional<TraceLink> chainMarkerOf(std::string_view text)
{
    // Only their starts, since a narrow terminal wraps them.
    if (text.starts_with("During handling of the above exception"))
        return TraceLink::DuringHandling;
    if (text.starts_with("The above exception was the direct cause"))
        return TraceLink::Wraps;
    return std::nullopt;
}

std::optional<Frame> frameOf(std::string_view text)
{
    if (auto usual = usualFrameOf(text))
        return usual;
    if (!contains(text, "File"))
        return std::nullopt;
    const Match match = FrameLine.match(text);
    if (!match)
        return std::nullopt;
    return Frame{.function = std::string(match[3]), .file = std::string(match[1]), .line = match.number(2)};
}

bool isAnnotation(std::string_view text)
{
    return !text.empty() && !isLetter(text.front()) && Annotation.matches(text);
}

std::optional<ExceptionLine> exceptionOf(std::string_view text)
{
    Match match = NamedLine.match(text);
    if (const Match bar = !match && contains(text, "%|") ? ProgressBar.match(text) : Match())
        match = NamedLine.match(bar.rest());
    if (!match)
        return std::nullopt;

    const std::string_view name = match[3];
    const bool qualified = !match[2].empty();
    const bool hasColon = match[0].size() > match[1].size();
    ExceptionLine exception{.type = match[1], .message = match[4]};
    exception.sure = ExceptionName.matches(name) || (qualified && hasColon && Capitalised.matches(name));
    const bool possible = exception.sure || CamelCase.matches(name) || BareName.matches(name) || (qualified && hasColon)
        || ((qualified || hasColon) && Capitalised.matches(name));
    // JAX puts a name of its own before the exception's.
    if (name == "UnfilteredStackTrace" || name == "JaxStackTraceBeforeTransformation") {
        if (const Match inner = NamedLine.match(exception.message))
            return ExceptionLine{.type = inner[1], .message = inner[4], .sure = true};
    }
    return possible ? std::optional(exception) : std::nullopt;
}

bool isRule(std::string_view text)
{
    constexpr std::size_t ShortestRule = 16;
    return text.size() >= ShortestRule && text.find_first_not_of("-=") == std::string_view::npos;
}

std::optional<Introduction> introductionOf(std::string_view text)
{
    if (const Match died = ThreadDied.match(text))
        return Introduction{Disposition::ThreadDied, died[1].empty() ? died[2] : died[1]};
    if (Ignored.matches(text))
        return Introduction{.disposition = Disposition::Ignored};
    return std::nullopt;
}

} // namespace tracefold::python
