// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/parsers/traces/tracerig.h"

#include "core/userfolders.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/lineformats.h"
#include "parsers/lines/piecejoiner.h"
#include "parsers/traces/framerule.h"
#include "parsers/traces/framerules.h"
#include "parsers/traces/traceassembler.h"
#include "tests/support/testdata.h"

#include <QDirIterator>

#include <algorithm>
#include <sstream>

using namespace Qt::StringLiterals;

namespace tracefold::test {
namespace {

constexpr std::array LinkNames{"", " wraps", " during-handling", " detail"};
constexpr std::array DispositionNames{"", " uncaught", " thread-died", " ignored", " dump"};
constexpr std::array LevelNames{"", " debug", " info", " warning", " error", " fatal"};

template <typename Names, typename Enum>
const char* nameOf(const Names& names, Enum value)
{
    return names.at(static_cast<std::size_t>(value));
}

std::string rangesText(const std::vector<LineRange>& ranges)
{
    std::string text;
    for (const LineRange range : ranges) {
        text += (text.empty() ? "" : ",") + std::to_string(oneBased(range.begin));
        if (range.size() > 1)
            text += '-' + std::to_string(oneBased(range.end - 1));
    }
    return text;
}

void dumpFrame(std::ostream& out, const Frame& frame)
{
    out << "    " << rangesText({frame.lines}) << ' ' << roleName(frame.role);
    if (!frame.package.empty())
        out << '(' << frame.package << ')';
    if (!frame.function.empty())
        out << ' ' << frame.function;
    if (!frame.file.empty())
        out << " at " << frame.file << ':' << frame.line;
    if (!frame.module.empty())
        out << " in " << frame.module;
    if (frame.repeats != 1)
        out << " x" << frame.repeats;
    if (!frame.code.empty())
        out << " | " << frame.code;
    out << '\n';
}

void dumpTrace(std::ostream& out, const Trace& trace)
{
    out << "  " << kindName(trace.kind) << nameOf(LinkNames, trace.link) << ", lines " << rangesText(trace.lines);
    if (!trace.noise.empty())
        out << ", noise " << rangesText(trace.noise);
    if (!trace.thread.empty())
        out << ", thread " << trace.thread;
    out << (trace.truncated ? ", truncated\n" : "\n");
    out << "    " << oneBased(trace.messageLine) << " [" << trace.type << ']' << (trace.message.empty() ? "" : " ")
        << trace.message << '\n';
    for (const MessageLine& more : trace.moreMessage)
        out << "    " << oneBased(more.number) << " + " << more.text << '\n';
    for (const Frame& frame : trace.frames)
        dumpFrame(out, frame);
}

template <typename Load>
auto builtIn(Load load)
{
    QStringList problems;
    auto rules = load(UserFolders{}, problems);
    if (!problems.isEmpty())
        qFatal("%s", qPrintable(problems.join(u'\n')));
    return rules;
}

} // namespace

QStringList traceCasePaths()
{
    QStringList paths;
    for (const QString& folder : {u"tests/parsers/traces/cases"_s, u"tests/parsers/languages/cases"_s}) {
        for (QDirIterator file(sourcePath(folder), {u"*.log"_s}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            paths.append(file.next());
    }
    paths.sort();
    return paths;
}

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        lines.push_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
    }
    return lines;
}

void decode(std::string_view log, const std::function<void(const LogLine&)>& visit)
{
    static const auto formats = builtIn(loadLineFormats);
    LineDecoder decoder(formats, log.substr(0, LineDecoder::HeadBytes));
    LineNumber number;
    const PieceJoiner::Visitor take = [&](std::string_view raw, int span) {
        if (span > 0)
            std::ranges::for_each(span == 1 ? decoder.decode(number, raw) : decoder.decodeWhole(number, raw, span),
                                  std::cref(visit));
        ++number;
    };
    PieceJoiner joiner;
    for (const std::string_view raw : splitLines(log))
        joiner.take(raw, 0, take);
    joiner.finish(take);
    std::ranges::for_each(decoder.flush(), std::cref(visit));
}

std::vector<TraceChain> readTraces(std::string_view log)
{
    static const auto frameRules = builtIn(loadFrameRules);
    TraceAssembler assembler;
    std::vector<TraceChain> chains;
    decode(log, [&](const LogLine& line) { assembler.feed(line, chains); });
    assembler.finish(chains);

    for (TraceChain& chain : chains) {
        for (Trace& trace : chain.traces) {
            for (Frame& frame : trace.frames)
                classifyFrame(*frameRules, trace.kind, frame);
        }
    }
    std::ranges::sort(chains, {}, [](const TraceChain& chain) {
        return std::pair(chain.extent().begin, chain.traces.front().messageLine);
    });
    return chains;
}

QString dump(const std::vector<TraceChain>& chains)
{
    std::ostringstream out;
    for (const TraceChain& chain : chains) {
        out << "chain" << nameOf(DispositionNames, chain.disposition) << nameOf(LevelNames, chain.level);
        if (!chain.stream.empty())
            out << ", stream " << chain.stream;
        out << '\n';
        for (const Trace& trace : chain.traces)
            dumpTrace(out, trace);
    }
    return QString::fromStdString(out.str());
}

} // namespace tracefold::test
