// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/knowledge.h"

#include "analysis/issues/issuefinder.h"
#include "parsers/events/eventmatcher.h"
#include "parsers/lines/lineformats.h"
#include "parsers/traces/framerules.h"

namespace tracefold {

KnowledgeBase::KnowledgeBase(UserFolders folders)
    : m_folders(std::move(folders))
{
}

std::shared_ptr<const Knowledge> KnowledgeBase::current()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_loaded) {
        auto loaded = std::make_shared<Knowledge>();
        loaded->formats = loadLineFormats(m_folders, loaded->problems);
        loaded->frameRules = loadFrameRules(m_folders, loaded->problems);
        loaded->events = std::make_shared<const EventMatcher>(m_folders, loaded->problems);
        loaded->issues = loadIssueFinder(m_folders, loaded->problems);
        m_loaded = std::move(loaded);
    }
    return m_loaded;
}

void KnowledgeBase::invalidate()
{
    const std::scoped_lock lock(m_mutex);
    m_loaded.reset();
}

} // namespace tracefold
