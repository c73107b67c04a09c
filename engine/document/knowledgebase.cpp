// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/knowledgebase.h"

#include "engine/issues/issuefinder.h"
#include "engine/metrics/patternfile.h"
#include "engine/scan/prefilter.h"
#include "parsers/events/eventmatcher.h"
#include "parsers/lines/lineformats.h"
#include "parsers/traces/framerules.h"
#include "parsers/traces/tracelanguages.h"

namespace tracefold {

KnowledgeBase::KnowledgeBase(UserFolders folders)
    : m_folders(std::move(folders))
{
}

std::shared_ptr<const Knowledge> KnowledgeBase::current()
{
    const std::scoped_lock lock(m_mutex);
    loadFormats();
    if (!m_loaded) {
        auto loaded = std::make_shared<Knowledge>(m_basics);
        loaded->traceLanguages = loadTraceLanguages(m_folders, loaded->problems);
        loaded->frameRules = loadFrameRules(m_folders, loaded->problems);
        loaded->events = std::make_shared<const EventMatcher>(m_folders, loaded->problems);
        loaded->issues = loadIssueFinder(m_folders, loaded->problems);
        loaded->prefilter = std::make_shared<const Prefilter>(loaded->traceLanguages->triggers(), *loaded->events);
        loaded->metricPatterns
            = std::make_shared<const MetricPatterns>(loadMetricPatterns(m_folders, loaded->problems));
        m_loaded = std::move(loaded);
    }
    return m_loaded;
}

std::shared_ptr<const LineFormats> KnowledgeBase::formats()
{
    const std::scoped_lock lock(m_mutex);
    loadFormats();
    return m_basics.formats;
}

void KnowledgeBase::loadFormats()
{
    if (!m_outdated.exchange(false) && m_basics.formats)
        return;
    m_loaded.reset();
    m_basics = {};
    m_basics.formats = loadLineFormats(m_folders, m_basics.problems);
}

void KnowledgeBase::invalidate()
{
    m_outdated = true;
}

} // namespace tracefold
