// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"

#include <QSignalSpy>

namespace tracefold::test {

inline Finding finding(const QString& type, std::int64_t line)
{
    return {.line = {line},
            .type = type,
            .message = QStringLiteral("the %1 happened").arg(type),
            .confidence = Confidence::High};
}

inline Analysis failing(std::vector<Finding> failures)
{
    return {.diagnosis = {.outcome = Outcome::Failed, .failures = std::move(failures)}};
}

inline SnapshotPtr snapshotOf(Analysis analysis, bool complete = true)
{
    return std::make_shared<const Snapshot>(Snapshot{.reader = LineReader::fromText(std::string(1000, '\n')),
                                                     .analysis = std::make_shared<const Analysis>(std::move(analysis)),
                                                     .complete = complete});
}

inline std::int64_t lastLine(const QSignalSpy& spy)
{
    return spy.isEmpty() ? -1 : spy.back().front().value<LineNumber>().value;
}

} // namespace tracefold::test
