// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/columns/rowplanner.h"

#include "engine/columns/rowplan.h"
#include "engine/model/snapshot.h"

namespace tracefold {

RowPlanner::RowPlanner()
    : m_plan(std::make_shared<const RowPlan>(RowSurvey(), FormatChoices(), false))
{
}

void RowPlanner::setSnapshot(const Snapshot& snapshot)
{
    const bool sameLog = snapshot.decoder == m_decoder && snapshot.generation == m_generation;
    if (sameLog && snapshot.reader.lineCount() <= 2 * m_lines && (m_wasComplete || !snapshot.complete))
        return;
    m_decoder = snapshot.decoder;
    m_generation = snapshot.generation;
    m_lines = snapshot.reader.lineCount();
    m_wasComplete = snapshot.complete || (sameLog && m_wasComplete);
    const RowSurvey survey = surveyRows(snapshot);
    m_plan = std::make_shared<const RowPlan>(survey, m_formats.value(survey.format), m_relativeTimes);
}

void RowPlanner::setChoices(QMap<QString, FormatChoices> formats, bool relativeTimes)
{
    m_formats = std::move(formats);
    m_relativeTimes = relativeTimes;
    m_plan = std::make_shared<const RowPlan>(m_plan->survey(), m_formats.value(m_plan->survey().format), relativeTimes);
}

} // namespace tracefold
