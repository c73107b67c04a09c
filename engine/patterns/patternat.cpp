// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/patterns/patternat.h"

#include "core/text.h"
#include "parsers/patterns/patternlearner.h"
#include "parsers/records/recordreader.h"

namespace tracefold {

QString patternAt(const Snapshot& snapshot, LineNumber line, const std::stop_token& stop)
{
    constexpr std::int64_t LinesOnEachSide = 50'000;
    if (!snapshot.decoder)
        return {};
    PatternLearner learner;
    std::optional<std::string> message;
    const RecordReader::Visitor learn = [&](const Record& record) {
        learner.add(record.message);
        if (!message && record.lines.contains(line))
            message = record.message;
    };
    RecordReader records(*snapshot.decoder);
    const auto take = [&](const RawLine& raw) {
        records.take(raw.number, raw.text, learn);
        return !stop.stop_requested();
    };
    snapshot.reader.forEach({std::max(line - LinesOnEachSide, LineNumber()), line + LinesOnEachSide}, take,
                            MaxRecordBytes);
    records.finish(learn);
    // It is added again because its pattern may have been dropped since.
    return message && !stop.stop_requested() ? toQString(learner.patternOf(learner.add(*message)).text()) : QString();
}

} // namespace tracefold
