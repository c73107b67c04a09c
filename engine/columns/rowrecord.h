// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/jsonline.h"

namespace tracefold {

class LineDecoder;

/// A line that is made of fields, taken apart for showing as a row.
struct RowRecord
{
    /// What stands before the record in its line, such as a container's name.
    std::string prefix;
    /// A request has neither a level nor a message.
    JsonLine parts;
    bool isJson = false;
};

/// Nothing unless \a raw is a JSON record with words. With the log's \a decoder, it may have prefixes.
[[nodiscard]] std::optional<RowRecord> jsonRecordOf(std::string_view raw, const LineDecoder* decoder);
/// The same, or else any JSON object with a time or a level, a line of logfmt, or a request of an access log.
[[nodiscard]] std::optional<RowRecord> rowRecordOf(std::string_view raw, const LineDecoder& decoder);

} // namespace tracefold
