// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/python/pythonlanguage.h"

namespace tracefold {

const std::vector<TraceLanguage>& traceLanguages()
{
    // Native frames have the loosest forms, so they come last.
    static const std::vector<TraceLanguage> languages{
        pythonLanguage(),    constructLanguage(), sanitizerLanguage(), valgrindLanguage(),  hotspotLanguage(),
        tombstoneLanguage(), appleLanguage(),     paddleLanguage(),    rubyCrashLanguage(), lldbLanguage(),
        gdbLanguage(),       phpLanguage(),       javaLanguage(),      nodeLanguage(),      dotnetLanguage(),
        goLanguage(),        rustPanicLanguage(), rustErrorLanguage(), rubyLanguage(),      nativeLanguage(),
    };
    return languages;
}

} // namespace tracefold
