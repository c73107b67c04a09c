// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/tracestart.h"

#include "core/literalset.h"

namespace tracefold {
namespace {

struct TriggerIndex
{
    LiteralSet literals{allTriggers(), LiteralSet::Case::Sensitive};
    std::vector<std::size_t> languageOf;

    TriggerIndex()
    {
        for (std::size_t language = 0; language < traceLanguages().size(); ++language)
            languageOf.insert(languageOf.end(), traceLanguages()[language].triggers.size(), language);
    }
};

} // namespace

std::vector<std::string> allTriggers()
{
    std::vector<std::string> all;
    for (const TraceLanguage& language : traceLanguages())
        all.insert(all.end(), language.triggers.begin(), language.triggers.end());
    return all;
}

LanguageSet triggeredLanguages(const LogLine& line)
{
    static const TriggerIndex index;
    LanguageSet found;
    index.literals.scan(line.body, [&](std::size_t literal, std::size_t) { found.set(index.languageOf[literal]); });
    return found;
}

std::unique_ptr<TraceParser> startParser(LanguageSet languages, const LogLine& line, std::span<const LogLine> before)
{
    const std::vector<TraceLanguage>& all = traceLanguages();
    for (std::size_t language = 0; language < all.size(); ++language) {
        if (auto parser = languages[language] ? all[language].start(line, before) : nullptr)
            return parser;
    }
    return nullptr;
}

bool startsTrace(const LogLine& line)
{
    return startParser(triggeredLanguages(line), line, {}) != nullptr;
}

} // namespace tracefold
