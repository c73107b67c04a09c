// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string_view>

namespace tracefold {

/// What the loggers that write JSON mean by a key.
struct JsonKey
{
    enum class Role {
        Other,
        Message,
        /// A program's output, which a transport has wrapped.
        Output,
        /// The message of a record that has no other: a body, or the request of an access log.
        Body,
        Request,
        Status,
        Method,
        Level,
        /// A level as syslog numbers it.
        Priority,
        Time,
        /// MongoDB's {"$date": …}, and its letter for the level.
        MongoTime,
        MongoLevel,
        /// An error's text, or an object that describes one.
        Error,
        ErrorType,
        ErrorMessage,
        Trace,
        Logger,
        /// The two parts of a journal's stream.
        Program,
        Process,
        /// OpenTelemetry's batch of records.
        Batch,
    };

    std::string_view name;
    Role role = Role::Other;
    /// The format that it gives away, if any.
    std::string_view format;
};

/// An unknown key has the role Other. Costs one look into a table.
[[nodiscard]] const JsonKey& jsonKeyNamed(std::string_view name);

} // namespace tracefold
