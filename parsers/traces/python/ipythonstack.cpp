// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/ipythonstack.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/python/chaindraft.h"

namespace tracefold::python {
namespace {

// Each alternative captures the file, the line and the function.
const Pattern Location(
    // File ~/app/store.py:10, in settings(text)
    R"(^(?|File (.+?):(\d+)(?:, in (<[^>]*>|[\w.<>]+).*)?$)"
    // Cell In[1], line 2, in main()
    // Input In [3], in <cell line: 1>()
    R"(|((?:Cell|Input) In ?\[[\d ]*\])(?:, line (\d+))?(?:, in (<[^>]*>|[\w.<>]+).*)?$)"
    // /home/dev/app/plots.ipynb Cell 3 line 1
    R"(|(.+\.ipynb Cell \d+)'?()(?: line \d+| in (<[^>]*>|[\w.<>]+).*)$)"
    // <ipython-input-1-0a1b2c3d4e5f> in <module>
    // ~/app/store.py in settings(text)
    R"(|(<[^>]+>|[^\s\d-].*?\.(?:pyc?|pyx|pxi|so|pyd))() in (<[^>]*>|[\w.<>]+)(?:\(.*)?$))");
// ---> 10     return load(text)
const Pattern MarkedSource(R"(^-*> ?\s*(\d+)\s*(.*))");
//      11 except ValueError as error:
//     [... skipping hidden 1 frame]
const Pattern Context(R"(^(?:\d+(?:\s|$)|\(\.\.\.\)|\[\.\.\. skipping |<a href=))");

} // namespace

IPythonStack::IPythonStack(std::string_view header)
{
    header.remove_prefix(header.find_first_not_of('-'));
    m_type = trimmed(header.substr(0, header.rfind("Traceback (")));
}

StackLine IPythonStack::read(std::string_view text, LineRange lines, Trace& trace) const
{
    const std::string_view content = trimmed(text);
    const Match marked = MarkedSource.match(content);
    if (marked || Context.matches(content)) {
        if (trace.frames.empty())
            return StackLine::Own;
        Frame& frame = trace.frames.back();
        if (marked && frame.code.empty()) {
            frame.line = marked.number(1);
            frame.code = marked[2];
        }
        frame.lines.end = lines.end;
        return StackLine::Own;
    }
    const auto exception = exceptionOf(content);
    if (exception && (exception->sure || exception->type.ends_with(m_type)))
        return StackLine::Exception;

    std::optional<Frame> frame = frameOf(content);
    if (const Match location = frame ? Match() : Location.match(content))
        frame = {.function = std::string(location[3]), .file = std::string(location[1]), .line = location.number(2)};
    if (!frame)
        return StackLine::Perhaps;
    frame->lines = lines;
    addInnerFrame(trace, std::move(*frame));
    return StackLine::Own;
}

} // namespace tracefold::python
