// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <vector>

namespace tracefold {

/// A few questions whose answers make the command that fetches a log.
struct CommandForm
{
    struct Field
    {
        enum class Kind {
            /// One or more, with blanks between them. Each gets a command of its own.
            Names,
            Required,
            Optional,
            /// Any answer but an empty one is yes.
            Switch,
        };

        QString id;
        QString label;
        Kind kind = Kind::Optional;
        QString example;
    };
    /// By the id of their field.
    using Answers = QMap<QString, QString>;

    QString id;
    QString title;
    std::vector<Field> fields;
    /// The command for one of the \a names.
    std::function<QString(const QString& name, const Answers& answers, bool several)> lineFor;

    /// Text for parseCommands(). No answer can become an option or another command.
    [[nodiscard]] Result<QString> textFor(Answers answers) const;
};

/// For ssh, kubectl, docker, journalctl and gh.
[[nodiscard]] std::vector<CommandForm> commandForms();

} // namespace tracefold
