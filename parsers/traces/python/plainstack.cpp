// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/plainstack.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/python/chaindraft.h"

namespace tracefold::python {
namespace {

// [Previous line repeated 996 more times]
const Pattern Repeated(R"(^\[Previous line repeated (\d{1,9}) more times?\])");
constexpr int MaxWrappedParts = 5;
// raise ValueError(text)
const Pattern Raise(R"(^raise (?:\w+\.)*([A-Z]\w*))");

/// Whether the source that \a frame quotes leaves it possible that it raised \a type.
bool mayRaise(const Frame& frame, std::string_view type)
{
    return type.ends_with(Raise.match(frame.code)[1]);
}

} // namespace

bool PlainStack::readFrame(std::string_view text, LineRange lines, Trace& trace)
{
    const std::string_view content = trimmed(text);
    const bool startsFrame = content.starts_with("File \"") || content == "File";
    if (startsFrame || content.starts_with("File “"))
        m_frameIndent = indentOf(text);
    else if (content.starts_with("> File \"") && trace.frames.empty())
        m_frameIndent = indentOf(text) + 2;

    std::optional<Frame> frame = frameOf(content);
    if (!frame && startsFrame) {
        m_wrapped = text.substr(indentOf(text));
        m_wrappedLines = lines;
        m_wrappedParts = 1;
        return true;
    }
    if (!frame && m_wrappedParts > 0 && m_wrappedParts < MaxWrappedParts) {
        ++m_wrappedParts;
        const auto exception = exceptionOf(content);
        if (exception && exception->sure)
            return false;
        frame = frameOf(trimmed(m_wrapped.append(text)));
        if (!frame)
            return true;
        lines.begin = m_wrappedLines.begin;
    }
    m_wrappedParts = 0;
    if (!frame)
        return false;
    frame->lines = lines;
    addInnerFrame(trace, std::move(*frame));
    return true;
}

StackLine PlainStack::judge(std::string_view text, bool afterForeign, const Frame& frame) const
{
    const std::string_view content = trimmed(text);
    const std::size_t indent = indentOf(text);
    // Such files have no source to quote.
    const bool awaitsCode = frame.code.empty() && !(frame.file.starts_with('<') && !frame.function.empty());
    if (indent > m_frameIndent && frame.code.empty())
        return StackLine::Own;

    const auto exception = exceptionOf(content);
    if (indent > m_frameIndent) {
        if (exception && exception->sure && !exception->message.empty() && !content.ends_with(','))
            return StackLine::Exception;
        return afterForeign ? StackLine::Foreign : StackLine::Own;
    }
    const bool flat = indent == m_frameIndent && !m_indented;
    if (exception && (exception->sure || (!(flat && awaitsCode) && mayRaise(frame, exception->type))))
        return StackLine::Exception;
    if (!flat || introductionOf(content))
        return StackLine::Foreign;
    return frame.code.empty() ? StackLine::Own : StackLine::Perhaps;
}

StackLine PlainStack::read(std::string_view text, LineRange lines, bool afterForeign, Trace& trace)
{
    if (readFrame(text, lines, trace))
        return StackLine::Own;
    const std::string_view content = trimmed(text);
    if (trace.frames.empty()) {
        if (isAnnotation(content) || content == "...")
            return StackLine::Own;
        const auto exception = exceptionOf(content);
        return exception && exception->sure && !afterForeign ? StackLine::Exception : StackLine::Foreign;
    }

    Frame& frame = trace.frames.back();
    if (content.starts_with('[') && Repeated.matches(content)) {
        frame.repeats = 1 + Repeated.match(content).number(1);
    } else if (!isAnnotation(content)) {
        if (const StackLine kind = judge(text, afterForeign, frame); kind != StackLine::Own)
            return kind;
        m_indented = m_indented || indentOf(text) > m_frameIndent;
        if (frame.code.empty())
            frame.code = content;
    }
    frame.lines.end = lines.end;
    return StackLine::Own;
}

} // namespace tracefold::python
