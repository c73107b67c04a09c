// SPDX-License-Identifier: GPL-3.0-or-later
// Opens a log as the window does, and prints the milliseconds to its first text, its full line index and its full
// analysis, the longest that the main thread was kept from its events, and the milliseconds to a provisional diagnosis
// (-1 if there was none).
// With --append it follows a copy of the log while the last lines are added, and prints the milliseconds of CPU for an
// append: the median, and the mean including the diagnosis that follows the last one.
#include "core/lineindex.h"
#include "engine/document/knowledgebase.h"
#include "engine/document/logdocument.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>
#include <ctime>

using namespace tracefold;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype Appends = 40;
constexpr qsizetype AppendedLines = 10;

int timeOpening(LogDocument& document, const QString& path)
{
    QElapsedTimer clock;
    clock.start();
    qint64 firstText = -1;
    qint64 indexed = -1;
    qint64 provisional = -1;
    qint64 lastTick = 0;
    qint64 longestPause = 0;

    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, &ticks, [&] {
        const qint64 now = clock.elapsed();
        longestPause = std::max(longestPause, now - std::exchange(lastTick, now));
    });
    ticks.start(5);

    QObject::connect(&document, &LogDocument::snapshotReady, &ticks, [&] {
        const SnapshotPtr snapshot = document.snapshot();
        if (firstText < 0)
            firstText = clock.elapsed();
        if (provisional < 0 && snapshot->provisional)
            provisional = clock.elapsed();
        if (indexed < 0 && snapshot->reader.index()->size() == snapshot->reader.source()->size())
            indexed = clock.elapsed();
        if (snapshot->complete) {
            std::printf("%lld %lld %lld %lld %lld\n", firstText, indexed, clock.elapsed(), longestPause, provisional);
            QCoreApplication::quit();
        }
    });
    document.openFile(path);
    return QCoreApplication::exec();
}

void rest(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

double cpuMilliseconds()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

int timeAppends(LogDocument& document, const QString& path)
{
    constexpr qint64 EndBytes = 1 << 20;
    const QTemporaryDir folder;
    QFile copy(folder.filePath(u"followed.log"_s));
    if (!QFile::copy(path, copy.fileName()) || !copy.open(QIODevice::ReadWrite | QIODevice::Unbuffered)
        || !copy.seek(std::max<qint64>(copy.size() - EndBytes, 0))) {
        std::fprintf(stderr, "time-document: cannot copy %s\n", qPrintable(path));
        return 2;
    }
    QByteArrayList lines = copy.readAll().split('\n');
    lines = lines.last(std::min(lines.size(), Appends * AppendedLines + 1));
    if (!copy.resize(copy.size() - lines.join('\n').size()) || !copy.seek(copy.size()))
        return 2;

    document.setFollowing(true);
    document.openFile(copy.fileName());
    while (document.busy())
        rest(100ms);
    const double start = cpuMilliseconds();
    std::vector<double> costs;
    for (qsizetype first = 0; first + AppendedLines < lines.size(); first += AppendedLines) {
        const double before = cpuMilliseconds();
        const std::int64_t shown = document.snapshot()->reader.lineCount();
        copy.write(lines.mid(first, AppendedLines).join('\n') + '\n');
        while (document.snapshot()->reader.lineCount() == shown || document.busy())
            rest(50ms);
        costs.push_back(cpuMilliseconds() - before);
    }
    if (costs.empty())
        return 2;
    document.lookForChanges();
    while (document.busy())
        rest(50ms);
    std::ranges::sort(costs);
    std::printf("%.1f %.1f\n", costs[costs.size() / 2],
                (cpuMilliseconds() - start) / static_cast<double>(costs.size()));
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const bool appends = arguments.value(1) == u"--append";
    if (arguments.size() != (appends ? 3 : 2)) {
        std::fputs("usage: time-document [--append] PATH\n", stderr);
        return 2;
    }
    LogDocument document(std::make_shared<KnowledgeBase>());
    QObject::connect(&document, &LogDocument::failed, &document, [](const QString& message) {
        std::fprintf(stderr, "%s\n", qPrintable(message));
        QCoreApplication::exit(2);
    });
    return appends ? timeAppends(document, arguments.last()) : timeOpening(document, arguments.last());
}
