// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/userfolders.h"

#include <QStringList>

#include <memory>
#include <mutex>

namespace tracefold {

class EventMatcher;
class FrameRules;
class IssueFinder;
class LineFormats;

/// All the rules that an analysis applies. Immutable, so any thread may use it.
struct Knowledge
{
    std::shared_ptr<const LineFormats> formats;
    std::shared_ptr<const FrameRules> frameRules;
    std::shared_ptr<const EventMatcher> events;
    std::shared_ptr<const IssueFinder> issues;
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
    /// The user's files have changed: the next current() reads them again.
    void invalidate();

private:
    const UserFolders m_folders;
    std::mutex m_mutex;
    std::shared_ptr<const Knowledge> m_loaded;
};

} // namespace tracefold
