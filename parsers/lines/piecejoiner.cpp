// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/piecejoiner.h"

#include "core/bytes.h"
#include "core/pattern.h"
#include "core/text.h"

#include <algorithm>
#include <optional>

namespace tracefold {
namespace {

constexpr std::size_t MaxHeldBytes = std::size_t{4} << 20;
constexpr std::size_t MaxHeldLines = 20'000;
constexpr std::size_t MaxOpenLines = 64;
constexpr std::size_t CriPrefixBytes = 256;

// 2024-05-01T12:00:01.123456789Z stderr P panic:
const Pattern CriPrefix(R"(^(.{0,200}?)\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\S*+ (stdout|stderr) ([PF])(?: |$))");

} // namespace

// {"log":"panic: \n","stream":"stderr","time":"2024-05-01T12:00:01.123456789Z"}
std::optional<PieceJoiner::Piece> PieceJoiner::pieceOf(std::string_view line)
{
    constexpr std::string_view DockerStart = R"({"log":")";
    constexpr std::string_view DockerStream = R"(","stream":")";
    if (!line.starts_with(DockerStart)) {
        const Match cri = CriPrefix.match(line);
        if (!cri)
            return std::nullopt;
        return Piece{std::string(cri[1]).append(cri[2]), cri.end(), line.size(), cri[3] == "P"};
    }
    const std::size_t end = line.rfind(DockerStream);
    if (end == std::string_view::npos || end < DockerStart.size())
        return std::nullopt;
    const std::string_view text = line.substr(DockerStart.size(), end - DockerStart.size());
    // Collectors drop the newline of a whole line too, so only a piece of the full size is taken to go on.
    const bool endsLine
        = text.ends_with("\\n") && (text.size() - text.find_last_not_of('\\', text.size() - 2)) % 2 == 1;
    return Piece{std::string(line.substr(end + DockerStream.size(), std::string_view("stdout").size())),
                 DockerStart.size(), end, !endsLine && text.size() >= DockerPieceBytes};
}

bool PieceJoiner::isPiece(std::string_view line)
{
    if (line.size() < DockerPieceBytes && findBytes(line.substr(0, CriPrefixBytes), " P ") == std::string_view::npos)
        return false;
    const std::optional<Piece> piece = pieceOf(line);
    return piece && piece->goesOn;
}

void PieceJoiner::take(std::string_view line, int file, const Visitor& visit)
{
    if (m_open.empty() && !isPiece(line)) {
        visit(line, 1);
        return;
    }
    const std::optional<Piece> piece = pieceOf(line);
    const auto open = std::ranges::find_if(
        m_open, [&](const Open& other) { return piece && other.file == file && other.writer == piece->writer; });
    m_heldBytes += line.size();
    if (!piece || open == m_open.end()) {
        if (piece && piece->goesOn)
            m_open.push_back({piece->writer, file, m_held.size(), piece->end});
        m_held.push_back({std::string(line)});
    } else {
        Held& whole = m_held[open->held];
        whole.text.insert(open->end, line.substr(piece->begin, piece->end - piece->begin));
        whole.span += open->held + static_cast<std::size_t>(whole.span) == m_held.size() ? 1 : 0;
        open->end += piece->end - piece->begin;
        m_held.push_back({.span = 0});
        if (!piece->goesOn)
            m_open.erase(open);
    }
    if (m_open.empty() || m_open.size() > MaxOpenLines || m_heldBytes > MaxHeldBytes || m_held.size() > MaxHeldLines)
        finish(visit);
}

void PieceJoiner::finish(const Visitor& visit)
{
    for (const Held& line : m_held)
        visit(line.text, line.span);
    m_held.clear();
    m_open.clear();
    m_heldBytes = 0;
}

} // namespace tracefold
