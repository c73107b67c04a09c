// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/redaction/secrets.h"

#include "core/pattern.h"
#include "engine/redaction/valueshape.h"

#include <algorithm>

namespace tracefold {
namespace {

constexpr std::size_t MinTokenBytes = 20;
/// Identifiers of builds, requests and sessions in one case of letters are mostly shorter.
constexpr std::size_t MinOneCaseBytes = 30;
constexpr std::size_t ContextBytes = 40;

bool isRandomToken(std::string_view token)
{
    // Ab3dE6gH9jK2 in tok_Ab3dE6gH9jK2-x; names of kernels and wheels have only short stretches.
    static const Pattern stretch(R"([A-Za-z0-9]{10,}+)");
    // Wav2Vec2Seq2SeqModel, DbGrantsFnRole0538D31D
    static const Pattern identifier(
        R"(^[a-z]*+(?:(?:[A-Z]{1,4}[a-z]{2,}+|[A-Z][a-z](?=[A-Z][a-z]{2}))\d{0,3})+(?:[\dA-F]{8,}|[A-Z]*)$)");
    if (token.size() < MinTokenBytes || identifier.matches(token))
        return false;
    std::string stretches;
    for (Match match = stretch.match(token); match; match = stretch.match(token, match.end())) {
        if (!isHashOrUuid(match[0].substr(2)))
            stretches += match[0];
    }
    if (stretches.size() * 2 < token.size() || stretches.size() < 16 || !looksRandom(stretches))
        return false;
    const auto size = std::ssize(stretches);
    if (std::ranges::count_if(stretches, isCapital) * 8 >= size
        && std::ranges::count_if(stretches, isSmallLetter) * 8 >= size)
        return true;
    // Small letters after a hexadecimal hash are a symbol's name: drop_in_place17h9f8e7d6c5b4a3f2e
    const auto beyondHex = std::ranges::count_if(stretches, [](char c) { return isLetter(c) && (c | 0x20) > 'f'; });
    return stretches.size() >= MinOneCaseBytes && beyondHex * 3 >= size && !contains(token, "/");
}

/// Whether what stands before a token says that it is a hash or the name of something public.
bool isLabelledHarmless(std::string_view before, std::string_view token)
{
    // sha256:…, integrity …, h1:…, "requestId": "…, ssh-rsa …, base64,…, and the hash after a version: aeson-1.4.…
    static const Pattern label(
        R"((?x)(?: (?i: sha-?\d* | md5 | hash(?:es)? | digest | checksum | integrity | etag | \bh1
        | fingerprint | commit | revision | nonce | ssh-\w+ | nistp\d+ | public.?key | base64 | symbol | (?<![a-z])u?u?id(?:-2)? )
        | [a-z]I[dD] )\W{1,5}$ | W/\\?"$ | [$?@\\]$ | [-v]\d+(?:\.\d+)*\.$)");
    // sha512-…, _ZN3c104cuda…
    static const Pattern ownLabel(R"(^(?:sha\d+-|_{1,3}[ZR]|(?:req|msg|chatcmpl|call|run)[_-]))");
    return label.matches(before) || ownLabel.matches(token);
}

void findInSegments(std::string_view path, std::vector<Secret>& found)
{
    for (std::size_t at = 0; at < path.size();) {
        const std::string_view part = path.substr(at, path.find('/', at) - at);
        if (isRandomToken(part) && std::ranges::any_of(part, isCapital))
            found.push_back({SecretKind::Token, part});
        at += part.size() + 1;
    }
}

} // namespace

void findRandomTokens(std::string_view text, std::vector<Secret>& found)
{
    static const Pattern candidate(R"((?<![\w+/-])[\w+/-]{20,}+(?:={1,2}(?![\w"']{2}))?)");
    static const Pattern inWebAddress(R"(://[^\s"']*$)");
    // "POST /hooks/…, path=/hooks/…, "uri": "/v1.2/…
    static const Pattern inRequestPath(
        R"((?:\b(?:GET|HEAD|POST|PUT|PATCH|DELETE) |\b(?:path|ur[il]|route)["=: ]{1,4})(?:/[^\s"']*)?$)");
    // The other parts of a token such as AAAA.BB.CCCC
    static const Pattern moreParts(R"(^(?:\.(?=[\w-]*[A-Z\d])[\w-]{5,}+)++)");
    // /tmp/…, build/classes/…
    static const Pattern path(R"(^(?:/|[a-z_-]+/)|/[a-z]{3,}/)");
    for (Match match = candidate.match(text); match; match = candidate.match(text, match.end())) {
        const std::string_view token = match[0];
        if (std::ranges::none_of(token, isDigit) && std::ranges::count_if(token, isCapital) * 4 < std::ssize(token))
            continue;
        const std::size_t context = std::min(match.begin(), ContextBytes);
        const std::string_view before = text.substr(match.begin() - context, context);
        const bool inAddress = contains(token, "/") && (token.starts_with("//") || inWebAddress.matches(before));
        if (!inAddress && isRandomToken(token) && !match.rest().starts_with('(') && !isLabelledHarmless(before, token)
            && (!path.matches(token) || contains(token, "+"))) {
            found.push_back(
                {SecretKind::Token, text.substr(match.begin(), token.size() + moreParts.match(match.rest()).end())});
        } else if (inAddress || (token.starts_with('/') && inRequestPath.matches(before))) {
            findInSegments(token, found);
        }
    }
}

} // namespace tracefold
