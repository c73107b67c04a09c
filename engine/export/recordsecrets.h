// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"
#include "engine/redaction/redactor.h"

#include <memory>

namespace tracefold {

class LogSource;

/// Finds the secrets in records as the log spells them, where one field may give another away. It reads the log once,
/// from the start and in bounded memory, so records must come in order. The log may grow meanwhile.
class RecordSecrets
{
public:
    /// Nothing is found in a null \a log.
    RecordSecrets(std::shared_ptr<const LogSource> log, const RedactionRules& rules);
    Q_DISABLE_COPY_MOVE(RecordSecrets)
    ~RecordSecrets() = default;

    /// What \a redactor hides in \a lines. It serves until the next call.
    [[nodiscard]] const HiddenTexts& in(LineRange lines, Redactor& redactor);

private:
    [[nodiscard]] bool hasBytes();
    void skipTo(LineNumber line);
    [[nodiscard]] std::string takeLine();

    std::shared_ptr<const LogSource> m_log;
    bool m_hasPatterns;
    std::string m_block;
    /// What is left of the block, the line that this starts in, and where the block ends.
    std::string_view m_rest;
    LineNumber m_next;
    ByteOffset m_read;
    LineRange m_latest;
    HiddenTexts m_hidden;
};

} // namespace tracefold
