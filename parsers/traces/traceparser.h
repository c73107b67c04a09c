// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

#include <functional>
#include <memory>
#include <span>

namespace tracefold {

enum class Verdict {
    /// The line is not part of the trace, but the trace may go on after it. The assembler bounds such a gap.
    NotMine,
    More,
    /// As More, for a line of a message, which a trace in another language that follows it may have as its own too.
    Shared,
    /// The line was the trace's last.
    Done,
    /// The trace had ended; the line is offered to the others.
    EndedBefore,
};

/// Reads one report in one language from the lines of one stream. It knows nothing of colours, prefixes or ranks.
class TraceParser
{
public:
    virtual ~TraceParser() = default;

    [[nodiscard]] virtual Verdict feed(const LogLine& line) = 0;
    /// What has been read, even if it was cut short; nothing if it turned out to be no trace. Called once.
    [[nodiscard]] virtual std::vector<TraceChain> finish() = 0;
    /// Whether what it has read may yet turn out to be the start of a trace in another language.
    [[nodiscard]] virtual bool tentative() const { return false; }
    /// A copy is finished to show a trace that is still being written.
    [[nodiscard]] virtual std::unique_ptr<TraceParser> clone() const = 0;
};

/// Gives a parser its clone().
template <typename Parser>
class CopyableParser : public TraceParser
{
public:
    [[nodiscard]] std::unique_ptr<TraceParser> clone() const override
    {
        return std::make_unique<Parser>(static_cast<const Parser&>(*this));
    }

private:
    CopyableParser() = default;
    friend Parser;
};

/// Owns a parser or none, and clones it when copied.
class OwnedParser
{
public:
    explicit OwnedParser(std::unique_ptr<TraceParser> parser = nullptr)
        : m_parser(std::move(parser))
    {
    }
    OwnedParser(const OwnedParser& other)
        : m_parser(other ? other->clone() : nullptr)
    {
    }
    OwnedParser(OwnedParser&&) noexcept = default;
    OwnedParser& operator=(OwnedParser other) noexcept
    {
        m_parser = std::move(other.m_parser);
        return *this;
    }
    ~OwnedParser() = default;

    explicit operator bool() const { return m_parser != nullptr; }
    TraceParser* operator->() const { return m_parser.get(); }

private:
    std::unique_ptr<TraceParser> m_parser;
};

/// Gives the stream's latest lines that no other trace took, oldest first, for formats whose message comes before the
/// first recognisable line. Ask only once a line may start a trace: otherwise the scan need not decode them.
using LinesBefore = std::function<std::span<const LogLine>()>;

/// Returns a parser that has taken \a line, or null if no trace starts here.
using StartTrace = std::function<std::unique_ptr<TraceParser>(const LogLine& line, const LinesBefore& before)>;

/// One family of trace formats, as the registry lists it.
struct TraceLanguage
{
    /// Every line that can start a parser has one of these in its body, letter for letter. Each costs scanning time,
    /// and so does each ordinary line that has it: keep them few, long and rare.
    std::vector<std::string> triggers;
    StartTrace start;
    /// The kind that a data file gave it.
    std::optional<TraceKind> describedKind;
    /// It is offered only the lines at which no other language starts.
    bool isFallback = false;
};

/// The kinds that parsers in C++ give.
inline constexpr std::array CodedTraceKinds{
    TraceKind::Python, TraceKind::Construct, TraceKind::Native,  TraceKind::Java, TraceKind::Node,
    TraceKind::Go,     TraceKind::Rust,      TraceKind::Dotnet,  TraceKind::Ruby, TraceKind::Php,
    TraceKind::Gdb,    TraceKind::Sanitizer, TraceKind::Valgrind};

} // namespace tracefold
