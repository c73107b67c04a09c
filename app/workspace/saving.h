// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <QStringList>

#include <functional>
#include <stop_token>

class QFileDialog;

namespace tracefold {

class Workspace;
struct SourceInfo;

/// "train-val_loss.png", beside the log.
[[nodiscard]] QString pathBeside(const SourceInfo& log, const QString& subject, const QString& suffix);

/// Opens a dialog that starts at \a path, and deletes itself.
[[nodiscard]] QFileDialog* askWhereToSave(Workspace& workspace, const QString& title, const QString& path,
                                          const QStringList& nameFilters);

using FileSaver = std::function<Result<void>(const QString& path, const std::stop_token&)>;
/// Calls \a saver off the GUI thread, and says how that went.
void saveInBackground(Workspace& workspace, const FileSaver& saver, const QString& path);

} // namespace tracefold
