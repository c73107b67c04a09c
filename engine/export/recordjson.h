// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <QJsonObject>

#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace tracefold {

class LogSource;
class Redactor;
struct Record;
struct SourceInfo;
struct ValueGroup;
struct RedactionRules;

/// Writes records as JSON lines, whose members docs/cli.md describes. Its memory is bounded however many there are.
/// One thread uses it at a time.
class RecordWriter
{
public:
    /// With \a rules, secrets are hidden; those at the start of \a log wherever they turn up. A date without
    /// a year is taken to lie in the year before \a written, in milliseconds since the epoch.
    RecordWriter(const RedactionRules* rules, const std::shared_ptr<const LogSource>& log, std::int64_t written);
    ~RecordWriter();
    Q_DISABLE_COPY_MOVE(RecordWriter)

    /// One line, with its newline. Records come in order.
    [[nodiscard]] QByteArray lineOf(const Record& record);
    /// The same as an object.
    [[nodiscard]] QJsonObject objectOf(const Record& record);
    /// The value of each of \a groups, as its first record has it in the field \a name.
    [[nodiscard]] std::vector<QJsonValue> valuesOf(std::string_view name, const std::vector<ValueGroup>& groups);
    /// For other text of the same log. It serves until the next call, and is null if nothing is hidden.
    [[nodiscard]] Redactor* redactor();
    /// An error if what has been written so far may hold something that one of the user's patterns was to hide.
    [[nodiscard]] Result<void> check() const;

private:
    struct Hiding;

    /// \a hidden is the HiddenTexts of the record's lines.
    [[nodiscard]] QJsonObject objectOf(const Record& record, std::map<std::string, std::string> hidden);
    [[nodiscard]] std::optional<std::int64_t> datedTime(std::optional<std::int64_t> time);

    std::unique_ptr<Hiding> m_hiding;
    std::int64_t m_written;
    std::optional<std::int64_t> m_lastTime;
};

/// \a object on one line, without a newline, and with nothing that a terminal or a CI runner would act on.
[[nodiscard]] QByteArray jsonLineOf(const QJsonObject& object);

/// A string as it reads, nothing for null, and any other value as JSON.
[[nodiscard]] QString plainTextOf(const QJsonValue& value);

/// The time of the last change to \a log, as RecordWriter needs it.
[[nodiscard]] std::int64_t lastWritten(const SourceInfo& log);

} // namespace tracefold
