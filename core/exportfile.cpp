// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/exportfile.h"

#include "core/archivepath.h"
#include "core/logsource.h"
#include "core/sourcemap.h"
#include "core/writeall.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

#include <algorithm>
#include <filesystem>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct ExportFile
{
    Q_DECLARE_TR_FUNCTIONS(ExportFile)
};

Error cannotExport(const QString& path, const QString& reason)
{
    return {ExportFile::tr("Cannot export to %1: %2").arg(path, reason)};
}

QStringList filesOf(const SourceInfo& log)
{
    // Standard input may be a file: tracefold --export a.html - < a.html
    QStringList files = log.paths;
    files.append(log.path.isEmpty() ? u"/dev/stdin"_s : log.path);
    for (const QString& file : QStringList(files))
        files.append(fileAbove(file));
    if (log.map) {
        for (const SourceFile& file : log.map->files())
            files << file.path << QDir(log.path).filePath(file.name);
    }
    return files;
}

} // namespace

Result<void> checkExportPath(const QString& path, const SourceInfo& log)
{
    const auto isTarget = [&path](const QString& file) {
        std::error_code error;
        return std::filesystem::equivalent(path.toStdString(), file.toStdString(), error);
    };
    if (std::ranges::any_of(filesOf(log), isTarget))
        return cannotExport(path, ExportFile::tr("it is the log itself; choose another name"));
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        return cannotExport(path, ExportFile::tr("it is a folder or a special file"));
    return {};
}

Result<void> saveExport(std::string_view bytes, const QString& path, const SourceInfo& log)
{
    const auto produce = [bytes](const ExportSink& write) {
        write(bytes);
        return Result<void>();
    };
    return streamExport(produce, path, log);
}

Result<void> streamExport(const std::function<Result<void>(const ExportSink&)>& produce, const QString& path,
                          const SourceInfo& log)
{
    if (auto checked = checkExportPath(path, log); !checked)
        return checked;
    QSaveFile file(path);
    bool written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    const ExportSink write = [&](std::string_view bytes) { return written = written && writeAll(file, bytes); };
    if (const Result<void> produced = written ? produce(write) : Result<void>(); written && !produced)
        return cannotExport(path, produced.error().message);
    if (!written || !file.commit())
        return cannotExport(path, file.errorString());
    return {};
}

} // namespace tracefold
