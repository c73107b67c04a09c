// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/userfolders.h"

#include <QStringList>

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

namespace tracefold {

class EventMatcher;
class FrameRules;
class IssueFinder;
class LineFormats;
class Prefilter;
struct MetricPattern;

/// All the rules that an analysis applies. Immutable, so any thread may use it.
struct Knowledge
{
    std::shared_ptr<const LineFormats> formats;
    std::shared_ptr<const FrameRules> frameRules;
    std::shared_ptr<const EventMatcher> events;
    std::shared_ptr<const IssueFinder> issues;
    std::shared_ptr<const Prefilter> prefilter;
    std::shared_ptr<const std::vector<MetricPattern>> metricPatterns;
    /// What is wrong with the user's files.
    QStringList problems;
};

/// Loads the rules when they are first needed, which keeps that work off the GUI thread. Any thread may use it.
class KnowledgeBase
{
public:
    /// Without folders, it holds only the built-in rules.
    explicit KnowledgeBase(UserFolders folders = {});

    [[nodiscard]] const UserFolders& folders() const { return m_folders; }
    [[nodiscard]] std::shared_ptr<const Knowledge> current();
    /// The part of current() that showing text needs, which loads much sooner.
    [[nodiscard]] std::shared_ptr<const LineFormats> formats();
    /// The user's files have changed: the next current() reads them again. It never waits.
    void invalidate();

private:
    void loadFormats();

    const UserFolders m_folders;
    std::atomic<bool> m_outdated = false;
    std::mutex m_mutex;
    /// Has only the formats and their problems.
    Knowledge m_basics;
    std::shared_ptr<const Knowledge> m_loaded;
};

} // namespace tracefold
