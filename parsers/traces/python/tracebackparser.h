// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/python/chaindraft.h"
#include "parsers/traces/python/ipythonstack.h"
#include "parsers/traces/python/messagereader.h"
#include "parsers/traces/python/plainstack.h"
#include "parsers/traces/python/richstack.h"

#include <variant>

namespace tracefold::python {

/// Reads one process's chain of tracebacks: stacks in any style, their messages, and the tracebacks that those quote.
class TracebackParser
{
public:
    /// Nothing unless \a line is a traceback's header or a frame.
    [[nodiscard]] static std::optional<TracebackParser> start(const LogLine& line, const LinesBefore& before);

    [[nodiscard]] Verdict feed(const LogLine& line);
    [[nodiscard]] std::vector<TraceChain> finish();

    /// Whether \a line is the header of a traceback that began while this one's frames were being printed.
    [[nodiscard]] bool collidesWith(const LogLine& line) const;
    /// Those of the stack that is being read, outermost first.
    [[nodiscard]] const std::vector<Frame>& frames() const { return m_draft.current().frames; }

private:
    enum class State {
        Frames,
        /// Of a stack that no exception follows.
        BareFrames,
        Construct,
        Message,
        /// After a chain's marker, or the rule above a member of a group.
        AwaitingTrace,
    };

    /// The line as this trace's printer wrote it.
    struct Input
    {
        const LogLine& line;
        /// Indented, but without a group's margin.
        std::string_view text;
        std::string_view content;
        Header header = Header::None;
        /// A logger other than the trace's began it.
        bool otherRecord = false;
        bool inMargin = false;
    };

    TracebackParser() = default;

    [[nodiscard]] Input inputOf(const LogLine& line) const;

    Verdict take(const Input& input);
    Verdict beginStack(const Input& input);
    StackLine readStackLine(const Input& input);
    Verdict readFrames(const Input& input);
    Verdict readForeign(const Input& input);
    Verdict readException(const Input& input);
    Verdict readMarker(const Input& input, TraceLink link);
    Verdict readAwaited(const Input& input);
    [[nodiscard]] bool readGroupRule(const Input& input);
    [[nodiscard]] bool startsAnew(const Input& input) const;

    // After the exception's line, in tracebackmessage.cpp.
    Verdict readMessage(const Input& input);
    Verdict readStackInMessage(const Input& input);
    Verdict readConstruct(const Input& input);
    [[nodiscard]] bool readSectionTitle(const Input& input);
    [[nodiscard]] bool readLauncherReport(const Input& input);
    void withdrawException();

    ChainDraft m_draft;
    State m_state = State::Frames;
    std::variant<PlainStack, IPythonStack, RichStack> m_stack;
    MessageReader m_message;
    HeldLines m_held;
    Disposition m_disposition = Disposition::Unknown;

    /// Stands for the logger's header that the frames have, if any.
    std::size_t m_record = 0;
    int m_foreignLines = 0;
    bool m_headerless = false;
    bool m_inGroup = false;
    bool m_wrapsLines = false;
    /// torchrun's table of failed ranks is open, and has had this many thick rules.
    std::optional<int> m_launcherRules;
    /// The line after the frames, which is the message if a program prints both by itself.
    std::optional<MessageLine> m_bareMessage;
    /// Where the trace ended before an exception's line that may yet turn out to be other output.
    std::optional<LineNumber> m_endBeforeDoubt;
};

} // namespace tracefold::python
