// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/costlypatterns.h"

#include <QCoreApplication>

#include <map>
#include <mutex>

#include "core/displaytext.h"

namespace tracefold {
namespace {

constexpr qsizetype MaxNotices = 3;
constexpr qsizetype MaxQuotedChars = 80;

struct CostlyPattern
{
    Q_DECLARE_TR_FUNCTIONS(CostlyPattern)
};

/// One for the process, since patterns are constants and parts of shared rules, which know nothing of their callers.
struct Record
{
    std::mutex mutex;
    std::uint64_t count = 0;
    /// The count at which each pattern last gave up.
    std::map<std::string, std::uint64_t> latest;
};

Record& theRecord()
{
    static Record record;
    return record;
}

} // namespace

CostlyPatterns::CostlyPatterns()
{
    const std::scoped_lock lock(theRecord().mutex);
    m_since = theRecord().count;
}

QStringList CostlyPatterns::sources() const
{
    const std::scoped_lock lock(theRecord().mutex);
    QStringList sources;
    for (const auto& [source, count] : theRecord().latest) {
        if (count > m_since)
            sources.append(QString::fromStdString(source));
    }
    return sources;
}

QStringList CostlyPatterns::notices() const
{
    QStringList notices = sources().mid(0, MaxNotices);
    for (QString& text : notices) {
        const QString quoted = shortened(text, MaxQuotedChars);
        text = CostlyPattern::tr("A rule was skipped on some lines, because its pattern takes too long there: %1")
                   .arg(quoted.simplified());
    }
    return notices;
}

void CostlyPatterns::record(const std::string& source)
{
    const std::scoped_lock lock(theRecord().mutex);
    theRecord().latest[source] = ++theRecord().count;
}

} // namespace tracefold
