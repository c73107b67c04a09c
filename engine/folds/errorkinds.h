// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/templatehash.h"
#include "parsers/patterns/patternlearner.h"
#include "parsers/records/fieldreader.h"

namespace tracefold {

/// Tells which of a logger's errors may be folded together: those with one learnt pattern, one trace, and the same
/// route, status and error in their fields. The work that it does is a small share of the scan's, whatever the log.
class ErrorKinds
{
public:
    explicit ErrorKinds(const LineDecoder& decoder);

    /// Errors and failed requests come in order. \a scanned is the scan's hash of \a raw, which is blind to numbers and
    /// ids only. It is the result for a line that has no time, and when too many errors are unlike all before them.
    [[nodiscard]] TemplateHash kindOf(LineNumber number, std::string_view raw, TemplateHash scanned);

private:
    struct Kind
    {
        std::optional<PatternLearner::Id> pattern;
        /// A hash of the trace and the fields.
        TemplateHash details = 0;
    };

    [[nodiscard]] Kind read(std::string_view raw);

    FieldReader m_reader;
    PatternLearner m_learner;
    /// By the scan's hash.
    std::unordered_map<TemplateHash, Kind> m_known;
    std::int64_t m_linesRead = 0;
};

} // namespace tracefold
