// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/events/event.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace tracefold {

enum class EventRole;
struct UserFolders;

/// Recognises events by rules held as data. A line's result depends on that line alone. Any thread may use it.
class EventMatcher
{
public:
    /// The user's rules, then the built-in ones. What is wrong with a file goes to \a problems, and the rest loads.
    EventMatcher(const UserFolders& folders, QStringList& problems);
    ~EventMatcher();
    Q_DISABLE_COPY_MOVE(EventMatcher)

    /// A line below Level::Error matches only if its text has one of a rule's literals. The rules that are not
    /// \a possible are taken not to match.
    [[nodiscard]] std::optional<Event> match(const LogLine& line) const;
    /// The same for a line that no rule matches.
    [[nodiscard]] std::optional<Event> matchLevel(const LogLine& line) const;
    /// Also tries the rules that have no literals.
    [[nodiscard]] std::optional<Event> matchLoosely(const LogLine& line) const;
    [[nodiscard]] const std::vector<EventRule>& rules() const;

private:
    struct Tables;
    std::unique_ptr<Tables> m_tables;
};

/// Whether \a line fits \a rule, leaving its literals aside.
[[nodiscard]] bool fitsRule(const LogLine& line, const EventRule& rule);

/// Whether the diagnosis has a use for a line of this \a level that a rule of this \a role matches.
[[nodiscard]] bool bearsOnDiagnosis(EventRole role, Level level);

} // namespace tracefold
