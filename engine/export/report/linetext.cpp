// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/linetext.h"

#include "core/linereader.h"
#include "engine/columns/rowrecord.h"
#include "engine/export/recordtext.h"
#include "engine/export/report/reporttext.h"
#include "parsers/lines/ansi.h"

namespace tracefold {

ReportLine quotedLine(const RawLine& raw, bool cited, const QuoteForm& form, const LineDecoder* decoder)
{
    const std::string text = displayLine(raw.text).text;
    const bool isWhole = raw.size <= std::ssize(raw.text);
    if (isWhole && (cited || !form.verbatim) && jsonRecordOf(text, decoder))
        return {
            .number = raw.number, .text = reportText(text, text.size()), .recordLines = cited ? form.recordLines : 0};
    return {raw.number, reportText(text, !isWhole && text.size() <= form.maxBytes ? text.size() / 2 : form.maxBytes)};
}

void spellOutRecord(ReportLine& line, const QuoteForm& form, const LineDecoder* decoder)
{
    const std::optional<std::size_t> room = std::exchange(line.recordLines, std::nullopt);
    if (!room)
        return;
    if (auto record = recordTextOf(line.text, decoder, *room)) {
        line.further = std::move(record->further);
        if (!form.verbatim)
            line.text = record->head;
        else if (!line.further.empty())
            line.further.insert(line.further.begin(), record->head);
    }
    line.text = reportText(line.text, form.maxBytes);
    for (std::string& text : line.further)
        text = reportText(text, form.maxBytes);
}

} // namespace tracefold
