// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/runphrases.h"

#include "core/commandstatus.h"
#include "engine/compare/baseline.h"
#include "engine/model/comparison.h"
#include "engine/model/metrics.h"

#include <QCoreApplication>

namespace tracefold {

QStringList noticesOf(const Snapshot& snapshot)
{
    QStringList notices = snapshot.source.notices + snapshot.analysis->notices;
    if (snapshot.comparison)
        notices += snapshot.comparison->notices;
    if (snapshot.metrics)
        notices += snapshot.metrics->notices;
    notices.removeDuplicates();
    return notices;
}

QStringList otherNoticesOf(const Snapshot& snapshot)
{
    QStringList notices = noticesOf(snapshot);
    notices.removeAll(snapshot.unread());
    return notices;
}

QString failedExitText(const Snapshot& snapshot)
{
    const auto& command = snapshot.source.command;
    return command && command->verdict == CommandStatus::Verdict::Failed ? command->text : QString();
}

QString newLinesText(const Comparison& comparison)
{
    return QCoreApplication::translate("RunPhrases", "Lines left to read: %L1 of %L2. The good run is %3.")
        .arg(comparison.onlyHere.count())
        .arg(comparison.compared.size())
        .arg(comparison.baseline->name());
}

} // namespace tracefold
