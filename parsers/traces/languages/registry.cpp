// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/python/pythonlanguage.h"

namespace tracefold {

const std::vector<TraceLanguage>& traceLanguages()
{
    static const std::vector<TraceLanguage> languages{
        pythonLanguage(),
        constructLanguage(),
        nativeLanguage(),
    };
    return languages;
}

} // namespace tracefold
