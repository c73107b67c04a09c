// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/decodedstart.h"
#include "parsers/lines/formattable.h"
#include "parsers/lines/survey.h"

#include <memory>

namespace tracefold {

/// Finds the prefixes and headers that a line starts with. Immutable, so any thread may use it.
class StartReader
{
public:
    StartReader(std::shared_ptr<const LineFormats> formats, const ConfirmedFormats& confirmed);

    [[nodiscard]] DecodedStart startOf(std::string_view line) const;

private:
    struct Reading;

    [[nodiscard]] LayoutMatch matchCertain(Reading& reading) const;
    /// Returns the header that follows the prefixes.
    LayoutMatch takePrefixes(Reading& reading) const;
    void takeHeaders(LayoutMatch header, Reading& reading) const;
    void addPart(const LayoutMatch& match, Reading& reading) const;

    std::shared_ptr<const LineFormats> m_formats;
    std::vector<int> m_doubtfulHeaders;
    std::vector<int> m_doubtfulPrefixes;
};

} // namespace tracefold
