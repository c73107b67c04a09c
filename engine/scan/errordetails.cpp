// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/errordetails.h"

#include "core/bytes.h"
#include "core/text.h"
#include "parsers/patterns/httpstatus.h"
#include "parsers/patterns/wordroles.h"
#include "parsers/tokens/tokens.h"

namespace tracefold {
namespace {

/// exit code 137   errno=2
TemplateHash codesIn(std::string_view text)
{
    TemplateHash codes = 0;
    std::string_view word;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t begin = at;
        while (at < text.size() && isLetter(text[at]))
            ++at;
        word = at > begin ? text.substr(begin, at - begin) : word;
        if (const std::size_t digits = digitsAt(text, at)) {
            if (digits <= MaxCodeDigits && namesCode(word))
                codes = mixed(codes, hashOf(text.substr(at, digits)));
            word = {};
            at += digits - 1;
        }
    }
    return codes;
}

} // namespace

TemplateHash errorDetailsOf(std::string_view raw, std::optional<std::string_view> body)
{
    const bool isJson = raw.ends_with('}');
    const std::string_view text = isJson ? raw : body.value_or("");
    const std::size_t status = findServerError(text);
    const bool hasStatus = status != std::string_view::npos;
    if (!body && !hasStatus)
        return 0;
    const TemplateHash codes = mixed(codesIn(text), hasStatus ? hashOf(text.substr(status, MaxCodeDigits)) : 0);
    return mixed(codes, isJson ? templateOf(raw) : 0) | 1U;
}

} // namespace tracefold
