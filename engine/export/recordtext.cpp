// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/recordtext.h"

#include "core/text.h"
#include "engine/columns/rowrecord.h"
#include "parsers/lines/ansi.h"

#include <QCoreApplication>

#include <algorithm>

namespace tracefold {
namespace {

struct RecordWords
{
    Q_DECLARE_TR_FUNCTIONS(RecordWords)
};

std::vector<std::string> linesOf(std::string_view text)
{
    std::vector<std::string> lines;
    while (!trimmed(text).empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.push_back(displayLine(text.substr(0, end)).text);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

} // namespace

std::optional<RecordText> recordTextOf(std::string_view raw, const LineDecoder* decoder, std::size_t maxFurther)
{
    const std::optional<RowRecord> record = jsonRecordOf(raw, decoder);
    std::vector<std::string> lines = linesOf(record ? readableText(record->parts) : std::string());
    if (!record || lines.empty())
        return std::nullopt;
    std::string head = record->prefix + lines.front();
    lines.erase(lines.begin());
    for (const JsonField& field : record->parts.fields)
        head += "  " + field.key + '=' + field.value;
    if (maxFurther == 0 && !lines.empty())
        return RecordText{head + "  ⟨" + RecordWords::tr("further lines: %L1").arg(lines.size()).toStdString() + "⟩",
                          {}};
    if (lines.size() > maxFurther) {
        const std::string gap
            = "⋮ " + RecordWords::tr("Lines left out: %L1").arg(lines.size() - maxFurther).toStdString();
        // Some languages begin a trace with its error, and others end with it.
        const auto half = static_cast<std::ptrdiff_t>(maxFurther / 2);
        const auto at
            = lines.erase(lines.begin() + half, lines.end() - (static_cast<std::ptrdiff_t>(maxFurther) - half));
        lines.insert(at, gap);
    }
    return RecordText{std::move(head), std::move(lines)};
}

} // namespace tracefold
