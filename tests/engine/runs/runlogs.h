// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/testdata.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <cmath>
#include <functional>

/// The logs of small training runs.
namespace tracefold::test {

inline double fallingLoss(int step)
{
    return 0.5 + 2.5 * std::exp(-step / 400.0) + 0.01 * (step % 30) / 10;
}

/// Its settings, then every tenth step of 1000 up to \a lastStep, one a second.
inline std::string training(int batchSize, int lastStep, const std::function<double(int)>& loss = fallingLoss)
{
    QString text
        = QString::asprintf("2026-03-04 02:00:00 INFO config: {'batch_size': %d, 'precision': 'bf16'}\n", batchSize);
    for (int step = 10; step <= lastStep; step += 10) {
        const QString start = QString::asprintf("2026-03-04 02:%02d:%02d INFO ", step / 60, step % 60);
        text += start + QString::asprintf("step %d/1000 loss=%.4f\n", step, loss(step));
        if (step % 200 == 0)
            text += start + QString::asprintf("Saved checkpoint to /data/out/ckpt-%d\n", step);
    }
    return text.toStdString();
}

inline const std::string OutOfMemory = "Traceback (most recent call last):\n"
                                       "  File \"/src/train.py\", line 8, in <module>\n"
                                       "    step()\n"
                                       "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 7.00 GiB.\n";
inline const std::string TimeLimit
    = "slurmstepd: error: *** JOB 14 ON n1 CANCELLED AT 2026-03-04T02:30:00 DUE TO TIME LIMIT ***\n";

inline void writeLog(const QString& path, std::string_view text)
{
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, text);
}

/// As if it had been written an hour ago.
inline void writeOldLog(const QString& path, std::string_view text)
{
    writeLog(path, text);
    if (QFile file(path); !file.open(QIODevice::Append)
        || !file.setFileTime(QDateTime::currentDateTime().addSecs(-3600), QFile::FileModificationTime))
        qFatal("Cannot date %s", qPrintable(path));
}

/// slurm-10.out and 11 finish, 12 and 13 run out of memory, 14 is stopped, and 15 has no end.
inline void writeSweep(const QString& folder)
{
    for (int job = 10;
         const std::string& text : {training(8, 1000), training(16, 1000), training(64, 50) + OutOfMemory,
                                    training(64, 30) + OutOfMemory, training(16, 890) + TimeLimit, training(16, 550)})
        writeLog(folder + QString::asprintf("/slurm-%d.out", job++), text);
}

} // namespace tracefold::test
