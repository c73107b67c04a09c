// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/events/eventmatcher.h"

#include "parsers/events/eventrule.h"

namespace tracefold {

struct EventMatcher::Tables
{
    std::vector<EventRule> rules;
    std::vector<std::string> triggers;
};

EventMatcher::EventMatcher(const UserFolders& /*folders*/, QStringList& /*problems*/)
    : m_tables(std::make_unique<Tables>())
{
    m_tables->rules.push_back({.id = "logged-error", .role = EventRole::Suspect});
}

EventMatcher::~EventMatcher() = default;

const std::vector<std::string>& EventMatcher::triggers() const
{
    return m_tables->triggers;
}

const std::vector<EventRule>& EventMatcher::rules() const
{
    return m_tables->rules;
}

std::optional<Event> EventMatcher::match(const LogLine& line) const
{
    if (line.level < Level::Error)
        return std::nullopt;
    return Event{.rule = &m_tables->rules.back(),
                 .line = line.number,
                 .severity = Level::Error,
                 .level = line.level,
                 .message = std::string(line.body),
                 .stream = std::string(line.stream),
                 .time = line.time};
}

} // namespace tracefold
