// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/recordscan.h"

#include <set>

namespace tracefold {

/// Tells a name that is mistyped from an answer that is empty. It reads a log only until each name has turned up, and
/// goes on from there when the log has grown. One thread uses it at a time.
class NameCheck
{
public:
    NameCheck(const LineDecoder& decoder, const RecordQuery& query);

    void require(const FieldKey& key, Condition::Needs needs);
    /// Looks at all records up to the end of \a log, selected or not. Returns false if it was stopped.
    bool advance(RecordSelection log, const ScanOptions& options, const std::function<void()>& afterBlock = {});
    /// About the first name that no record has had, with the nearest names; empty if all have turned up.
    [[nodiscard]] QString problem() const;

private:
    struct Wanted
    {
        FieldKey key;
        Condition::Needs needs = Condition::Needs::Anything;
        /// A record has it, but not as it is needed.
        bool isNamed = false;
    };

    void look(const Record& record);

    RecordScan m_scan;
    std::vector<Wanted> m_missing;
    std::set<std::string, std::less<>> m_names;
};

} // namespace tracefold
