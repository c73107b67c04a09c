// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/redaction/secretscanner.h"

#include "core/pattern.h"
#include "engine/redaction/unescaped.h"
#include "engine/redaction/valueshape.h"
#include "parsers/lines/piecejoiner.h"

#include <algorithm>
#include <set>

namespace tracefold {
namespace {

constexpr std::size_t MinWrapWidth = 40;
constexpr std::size_t MaxWrapWidth = 300;
constexpr std::size_t MaxWrappedLines = 30;
/// No rule for a command looks further back.
constexpr std::size_t MaxCommandBytes = 400;
constexpr std::size_t MaxWriters = 64;

/// Whether \a line starts as lines do, so that a secret at the end of the line before does not go on in it.
bool startsAfresh(std::string_view line)
{
    // Traceback (, ValueError:, INFO , 2026-03-01, [12:00, NAME=
    static const Pattern start(R"(^(?:[\s\[{<#+*>=-]|\d{4}[-/]\d\d|\d\d:\d\d|[A-Za-z_.]{3,}+(?:=[^=]|:)))");
    const std::string_view word = line.substr(0, line.find(' '));
    return start.matches(line) || (word.size() >= 3 && isWords(word) && std::ranges::all_of(word, isLetter));
}

std::string_view withoutPrefix(std::string_view line)
{
    // What a CI site or Docker puts before each line.
    static const Pattern prefix(R"re(^(?:\{"log":"|.{0,40}?\d\d:\d\d:\d\d\S* |[\w.-]+ +\| ))re");
    return line.substr(prefix.match(line).end());
}

/// What lies in \a line of the \a secrets in \a joined, which ends in a copy of that line.
std::vector<Secret> partsIn(std::string_view line, std::string_view joined, const std::vector<Secret>& secrets)
{
    const std::size_t seam = joined.size() - line.size();
    std::vector<Secret> parts;
    for (const Secret& secret : secrets) {
        const auto begin = static_cast<std::size_t>(secret.text.data() - joined.data());
        const std::size_t end = begin + secret.text.size();
        const std::size_t from = std::max(begin, seam);
        if (end > seam)
            parts.push_back({secret.kind, line.substr(from - seam, end - from)});
    }
    return parts;
}

} // namespace

SecretScanner::SecretScanner(RedactionScope scope)
    : m_scope(scope)
{
}

std::vector<Sighting> SecretScanner::next(std::string_view line)
{
    std::vector<Sighting> sightings;
    Unescaped unescaped(line);
    const auto add = [&](const Secret& secret, bool fromContext) {
        // It stands for the value on the next line.
        if (secret.text == "\\")
            return;
        sightings.push_back({.kind = secret.kind,
                             .written = unescaped.sourceOf(secret.text),
                             .value = std::string(secret.text),
                             .fromContext = fromContext});
    };
    // Both readings count: "%20" inside a password does not end it, and "%3D" after a name starts one.
    for (const Secret& secret : secretsIn(unescaped.text()))
        add(secret, false);
    if (unescaped.undoEscapes()) {
        for (const Secret& secret : secretsIn(unescaped.text()))
            add(secret, false);
    }
    if (const Secret secret = awaitedValue(unescaped.text()); !secret.text.empty())
        add(secret, true);
    // Docker's JSON goes on after the line's own end.
    std::string_view own = withoutPrefix(unescaped.text());
    own = own.substr(0, own.find('\n'));
    own = own.substr(0, own.find_last_not_of(" \t\r") + 1);
    std::vector<Secret> continued = continuedArguments(own);
    m_members.next(own, continued);
    // Only what the line alone does not give away is remembered with the line.
    std::set<std::pair<const char*, std::size_t>> seen;
    for (const Sighting& sighting : sightings)
        seen.emplace(sighting.written.data(), sighting.written.size());
    for (const Secret& secret : continued) {
        const std::string_view written = unescaped.sourceOf(secret.text);
        if (seen.emplace(written.data(), written.size()).second)
            add(secret, true);
    }
    for (const Secret& secret : continuedPiece(line))
        sightings.push_back(
            {.kind = secret.kind, .written = secret.text, .value = std::string(secret.text), .fromContext = true});

    const std::string_view body = m_keyBodies.next(unescaped.text());
    if (!body.empty()) {
        add({SecretKind::PrivateKey, body}, true);
        sightings.back().continuesKey = m_inKeyBody;
    } else {
        joinWrapped(line, sightings);
    }
    m_inKeyBody = !body.empty();
    noteWidth(line);
    return sightings;
}

std::vector<Secret> SecretScanner::secretsIn(std::string_view text) const
{
    std::vector<Secret> secrets;
    findKnownShapes(text, secrets);
    findNamedValues(text, secrets);
    MemberFinder().next(text, secrets);
    // A random token is a last resort: one that overlaps a better find would take the name with it.
    std::vector<Secret> random;
    findRandomTokens(text, random);
    const auto known = std::ssize(secrets);
    for (const Secret& token : random) {
        const auto endsWithToken = [&token](const Secret& secret) {
            const char* end = token.text.data() + token.text.size();
            return secret.text.data() < end && secret.text.data() + secret.text.size() >= end
                && secret.text.data() <= token.text.data() + 2;
        };
        if (std::none_of(secrets.begin(), secrets.begin() + known, endsWithToken))
            secrets.push_back(token);
    }
    if (m_scope == RedactionScope::Everything)
        findPersonalDetails(text, secrets);
    return secrets;
}

Secret SecretScanner::awaitedValue(std::string_view line)
{
    Secret value;
    if (!m_awaitingName.empty()) {
        const std::string_view own = withoutPrefix(line);
        const std::string joined = m_awaitingName + '\n' + std::string(own);
        std::vector<Secret> secrets;
        findNamedValues(joined, secrets);
        const char* seam = joined.data() + m_awaitingName.size() + 1;
        if (!secrets.empty() && secrets.front().text.data() >= seam) {
            const Secret& first = secrets.front();
            value = {first.kind, own.substr(static_cast<std::size_t>(first.text.data() - seam), first.text.size())};
        }
    }
    // A YAML block goes on for as long as its lines are values.
    if (value.text.empty() || !contains(m_awaitingName, "|"))
        m_awaitingName = nameAwaitingValue(line);
    return value;
}

std::vector<Secret> SecretScanner::continuedArguments(std::string_view line)
{
    const bool goesOn = line.ends_with('\\');
    if (m_command.empty() && !goesOn)
        return {};
    line.remove_suffix(goesOn ? 1U : 0U);
    // The indentation, and the prompt that a shell gives a further line.
    static const Pattern indentation(R"(^(?:> )?[ \t]*)");
    const std::size_t indent = indentation.match(line).end();
    line.remove_prefix(indent);
    if (indent > 0 && !m_command.empty() && !m_command.ends_with(' '))
        m_command += ' ';
    const std::size_t seam = m_command.size();
    m_command += line;

    std::vector<Secret> secrets;
    if (seam > 0) {
        findKnownShapes(m_command, secrets);
        findNamedValues(m_command, secrets);
    }
    std::vector<Secret> arguments = partsIn(line, m_command, secrets);
    // Blanks that align the backslashes do not count towards the limit.
    while (m_command.ends_with("  "))
        m_command.pop_back();
    m_command.erase(0, m_command.size() - std::min(m_command.size(), goesOn ? MaxCommandBytes : std::size_t{0}));
    return arguments;
}

std::vector<Secret> SecretScanner::continuedPiece(std::string_view line)
{
    const auto piece = !m_pieces.empty() || PieceJoiner::isPiece(line) ? PieceJoiner::pieceOf(line) : std::nullopt;
    if (!piece)
        return {};
    const std::string_view text = line.substr(piece->begin, piece->end - piece->begin);
    const std::string_view start = text.substr(0, std::min(text.find("\\n"), MaxCommandBytes));
    std::vector<Secret> parts;
    if (const auto earlier = m_pieces.extract(piece->writer)) {
        const std::string joined = earlier.mapped() + std::string(start);
        parts = partsIn(start, joined, secretsIn(joined));
    }
    if (piece->goesOn && m_pieces.size() < MaxWriters)
        m_pieces[piece->writer] = text.substr(text.size() - std::min(text.size(), MaxCommandBytes));
    // The line itself gives away those that begin later.
    std::erase_if(parts, [start](const Secret& part) { return part.text.data() != start.data(); });
    return parts;
}

void SecretScanner::joinWrapped(std::string_view line, std::vector<Sighting>& sightings) const
{
    if (m_wrapped.empty() || line.empty() || line.size() > m_wrapped.back().size()
        || line.starts_with(m_wrapped.back().substr(0, 4)))
        return;
    std::string joined;
    for (const std::string& earlier : m_wrapped)
        joined += earlier;
    const std::size_t seam = joined.size();
    joined += line;
    for (const Secret& secret : secretsIn(joined)) {
        const auto begin = static_cast<std::size_t>(secret.text.data() - joined.data());
        const std::size_t end = begin + secret.text.size();
        if (end <= seam || (begin <= seam && startsAfresh(line)))
            continue;
        const std::size_t from = std::max(begin, seam);
        Sighting sighting{.kind = secret.kind,
                          .written = line.substr(from - seam, end - from),
                          .value = std::string(secret.text),
                          .fromContext = true};
        std::size_t offset = 0;
        for (const std::string& earlier : m_wrapped) {
            if (begin < offset + earlier.size())
                sighting.earlierParts.emplace_back(earlier, std::max(begin, offset) - offset);
            offset += earlier.size();
        }
        sightings.push_back(std::move(sighting));
    }
}

/// A line looks wrapped if none of the latest is longer, and another is as long or its width is a terminal's.
void SecretScanner::noteWidth(std::string_view line)
{
    constexpr std::array<std::size_t, 7> UsualWidths{72, 76, 79, 80, 100, 120, 132};
    const std::size_t width = line.size();
    const bool wrapped = width >= MinWrapWidth && width <= MaxWrapWidth
        && (std::ranges::count(UsualWidths, width) > 0 || std::ranges::max(m_widths) == width);
    std::shift_left(m_widths.begin(), m_widths.end(), 1);
    m_widths.back() = width;
    if (!wrapped || contains(line, " ") || m_wrapped.size() == MaxWrappedLines)
        m_wrapped.clear();
    if (wrapped)
        m_wrapped.emplace_back(line);
}

} // namespace tracefold
