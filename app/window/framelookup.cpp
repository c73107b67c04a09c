// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/framelookup.h"

#include "analysis/snapshot.h"

namespace tracefold {

const Frame* frameAt(const Analysis& analysis, LineNumber line)
{
    for (const auto& chain : analysis.chains) {
        for (const Trace& trace : chain->traces) {
            if (std::ranges::none_of(trace.lines, [line](LineRange own) { return own.contains(line); }))
                continue;
            const auto frame
                = std::ranges::find_if(trace.frames, [line](const Frame& f) { return f.lines.contains(line); });
            if (frame != trace.frames.end())
                return &*frame;
        }
    }
    return nullptr;
}

const Frame* frameNaming(const Analysis& analysis, const QString& file, int fileLine, LineNumber near)
{
    const auto names
        = [&, path = file.toStdString()](const Frame& frame) { return frame.line == fileLine && frame.file == path; };
    if (const Frame* frame = frameAt(analysis, near); frame && names(*frame))
        return frame;
    for (const Finding& failure : analysis.diagnosis.failures) {
        if (failure.userFrame && names(*failure.userFrame))
            return &*failure.userFrame;
    }
    return nullptr;
}

} // namespace tracefold
