// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"
#include "core/result.h"
#include "parsers/lines/calendar.h"

#include <QStringList>

#include <optional>

namespace tracefold {

struct LogRequest;

/// What the command line asks for.
struct Invocation
{
    enum class Mode { Window, Help, Version, Json, Summary, Brief, Export, Count, Records, Groups, Import };

    Mode mode = Mode::Window;
    /// The value of --export, --count or --import.
    QString operand;
    /// As given. Several are runs, unless they are joined.
    QStringList paths;
    /// The words of each command that --exec names.
    QList<QStringList> commands;
    /// The path of a good run to compare with, or empty.
    QString baseline;
    /// Empty to detect it.
    QString encoding;
    DateOrder dateOrder = DateOrder::Unknown;
    /// "light", "dark", or empty.
    QString theme;
    /// The paths are the files of one job.
    bool join = false;
    /// The paths are runs, or a folder of runs.
    bool runs = false;
    /// Of the report: "html", "md", "pdf", or empty to go by its suffix.
    QString format;
    /// The summary or the JSON waits until the run has ended or stalled.
    bool watch = false;
    /// The query that selects records, which is a good one; or empty.
    QString where;
    /// Names of fields, or empty.
    QString groupBy;
    QString stats;
    /// Groups are printed as JSON.
    bool json = false;
    bool check = false;
    bool redact = true;
    bool newWindow = false;

    /// Whether reading its logs starts a program: the user's own, or ssh.
    [[nodiscard]] bool startsCommands() const;
    [[nodiscard]] bool writesReport() const { return mode == Mode::Brief || mode == Mode::Export; }
    [[nodiscard]] bool readsRecords() const { return mode == Mode::Records || mode == Mode::Groups; }
    /// Whether it tells how a run went, without a window.
    [[nodiscard]] bool diagnoses() const { return mode == Mode::Json || mode == Mode::Summary || writesReport(); }
};

/// \a arguments are those after the program's name. The error says what is wrong, and points to --help.
[[nodiscard]] Result<Invocation> parseCommandLine(const QStringList& arguments);

[[nodiscard]] QString helpText();

/// Its paths and commands as one log. Remote files are followed, or read once.
[[nodiscard]] Result<LogRequest> requestOf(const Invocation& invocation, bool follow);

/// A log to open, and the line to show.
struct LogLocation
{
    /// Absolute, an ssh:// address, or "-".
    QString path;
    std::optional<LineNumber> line;
};

/// Reads PATH, PATH:LINE or a file: URL. A file that really is called "run:12" wins over line 12 of "run".
[[nodiscard]] LogLocation locationOf(const QString& argument);

} // namespace tracefold
