// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/redaction/keybodies.h"
#include "engine/redaction/members.h"
#include "engine/redaction/secrets.h"

#include <array>
#include <map>

namespace tracefold {

enum class RedactionScope {
    /// For what stays in the team, such as a CI log: paths, names and addresses are kept.
    Secrets,
    /// For what is shared: users' names, and e-mail and IP addresses, are hidden too.
    Everything,
};

/// A secret in a line as it was written.
struct Sighting
{
    SecretKind kind = SecretKind::Token;
    /// A view of the line.
    std::string_view written;
    /// With its escapes undone, and whole if a wrap has split it.
    std::string value;
    /// The line alone would not have given it away.
    bool fromContext = false;
    /// It goes on with the private key of the line before.
    bool continuesKey = false;
    /// The earlier lines that a wrap has left parts of it in, each with the offset from which its part runs.
    std::vector<std::pair<std::string, std::size_t>> earlierParts;
};

/// Runs every finder over a line, as it is written and with its escapes undone, and joins it with the lines before it
/// where a secret may span them.
class SecretScanner
{
public:
    explicit SecretScanner(RedactionScope scope);

    /// Lines come in order. The results may overlap.
    [[nodiscard]] std::vector<Sighting> next(std::string_view line);

private:
    [[nodiscard]] std::vector<Secret> secretsIn(std::string_view text) const;
    /// As a view of \a line, or nothing.
    [[nodiscard]] Secret awaitedValue(std::string_view line);
    /// What \a line holds as the rest of a command whose earlier lines end in a backslash, as views of it.
    [[nodiscard]] std::vector<Secret> continuedArguments(std::string_view line);
    /// The rest of a secret that CRI or Docker has cut at the end of an earlier line, as views of \a line.
    [[nodiscard]] std::vector<Secret> continuedPiece(std::string_view line);
    void joinWrapped(std::string_view line, std::vector<Sighting>& sightings) const;
    void noteWidth(std::string_view line);

    RedactionScope m_scope;
    KeyBodyFinder m_keyBodies;
    bool m_inKeyBody = false;
    std::string m_awaitingName;
    MemberFinder m_members;
    /// The end of a command that goes on in the next line.
    std::string m_command;
    /// By writer, the end of a piece that CRI or Docker goes on with later.
    std::map<std::string, std::string> m_pieces;
    /// The lines just before, if they look cut by a hard wrap.
    std::vector<std::string> m_wrapped;
    std::array<std::size_t, 8> m_widths{};
};

} // namespace tracefold
