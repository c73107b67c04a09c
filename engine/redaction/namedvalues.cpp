// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/redaction/secrets.h"

#include "core/pattern.h"
#include "core/patterntext.h"
#include "engine/redaction/secretnames.h"
#include "engine/redaction/valueshape.h"
#include "engine/redaction/vocabulary.h"

#include <algorithm>
#include <optional>

namespace tracefold {
namespace {

using Certainty = SecretName::Certainty;

/// Bounds the work for each name in a very long line. The rest of a longer value is found as a random token.
constexpr std::size_t MaxValueBytes = 8'192;
constexpr std::size_t ContextBytes = 40;

/// What joins a name to a value.
enum class Joint {
    /// name=value, --name value, <name>value: what follows is a value.
    Assignment,
    /// name: value, which may also be a sentence.
    Colon,
    /// name value, name is value: only the value's look can tell.
    Blank,
};

struct Pairing
{
    Joint joint = Joint::Blank;
    std::string_view value;
    bool quoted = false;
    /// From the value to the end of its line.
    std::string_view rest;
};

/// What follows a name, up to where the value starts.
std::optional<std::pair<Joint, std::size_t>> jointAfter(std::string_view before, std::string_view name,
                                                        std::string_view after)
{
    // {"name": "…", "value": v}, key="…" value="v", <key>…</key><string>v
    static const Pattern valueField(
        R"re((?i)^["']?(?:</\w+>)?[\s,;]*+(?:type="\w+" )?(?:["'<]?[a-z]*value["']?[ \t]*[:=>][ \t]*|<string>|--value[ =]))re");
    // <Password Type="text">v, <input name="password">v
    static const Pattern element(R"re(^["']?(?: [\w:]+="[^"]*")*+>\s*(?:<!\[CDATA\[)?(?=[^<\n]+\s*</|[^\n]+?\]\]>))re");
    // =v, "] = v, => v, : str = v, ": v, ("v"; but "name= other" has no value
    static const Pattern assignment(
        R"re((?x)^(?: ["'`]?\]?(?: [ \t]*(?:=>|:=|->(?=\ )|＝)[ \t]* | [ \t]+=[ \t]* | =(?!=) )
        | :\ ?[A-Za-z\[\]]+\ =\ (?=["']) | \((?=["'][^"']+["']\)) | :\ *[|>][-+]?\r?\n[ \t]+(?![\w.-]+:\s) ))re");
    // : v, (required): v, ：v, and a quoted or indented value on the next line
    static const Pattern colon(
        R"re((?x)^["'`*]{0,2}\]?(?:\ \([\w\ ]+\))?[ \t]*(?::(?!:)|：)\*{0,2}[ \t]*(?:\r?\n[ \t]+(?=\S+[ \t]*(?:[\r\n]|$))(?!\S+:(?:\s|$)))?)re");
    // --name v, '--name', 'v'
    static const Pattern argument(R"re(^(?:["'],[ \t]*|[ \t]+)(?!["']?-))re");
    // ('name', 'v')
    static const Pattern pair(R"re(^["'], ?(?=b?(["'])[^"']+\1\)))re");
    // name v, name ..... v, | name | v |, 'name', 'v', name for jo is v
    static const Pattern blank(
        R"re((?xi)^(?: ["'],[ \t]*(?=b?["']) | ["']?[ \t]*(?:\.{2,}|-{2,}|\||│)[ \t]* | (?-i:为|是|は)[:\ ]*
        | ["']?(?:\ (?:provided|given|used|supplied|generated|received|value|has\ been|set|changed|reset|updated|is|was|to|now
                    |ist|est|es|(?:of|for)\ (?:user\ )?+[^\s:]++|[057](?=\ ))(?![\w]))*+:?[ \t]+ ))re");
    static const Pattern opensTag(R"((?:<(?:\w+:)?|<\w+ (?:name|key)=["'])$)");

    if (const Match match = valueField.match(after))
        return {{Joint::Assignment, match.end()}};
    if (const Match match = element.match(after); match && opensTag.matches(before))
        return {{Joint::Assignment, match.end()}};
    if (const Match match = assignment.match(after))
        return {{Joint::Assignment, match.end()}};
    if (const Match match = colon.match(after))
        return {{Joint::Colon, match.end()}};
    if (const Match match = argument.match(after); match && name.starts_with('-') && !name.starts_with("--no-"))
        return {{Joint::Colon, match.end()}};
    if (const Match match = pair.match(after);
        match && contains(before.substr(before.size() - std::min<std::size_t>(before.size(), 3)), "("))
        return {{Joint::Assignment, match.end()}};
    if (const Match match = blank.match(after))
        return {{Joint::Blank, match.end()}};
    return std::nullopt;
}

std::optional<Pairing> pairingOf(std::string_view before, std::string_view name, std::string_view after)
{
    // "v", ['v'], b'v', Some("v"), {v}, [v], “v”
    static const Pattern quoted(R"re((?x)^(?:(?:Some|Optional|Secret\w*)?[\[(]\ ?)?(?:[bruN]|@)?
        (?: "(?!"(?!"))"{0,2}(?<v>(?:[^"\\\n]|\\.|"(?=\w))++) | '(?<v>(?:[^'\\\n]|\\.|''?(?=\w))++) | `(?<v>[^`\n]++)`
          | “(?<v>.+?)” | 「(?<v>.+?)」 ))re");
    static const Pattern bracketed(R"re(^(?:(?:Optional)?\[(?<v>[^\s\[\]"']++)\]|\{(?<v>[^{}"':]++)\}(?=;|$)))re");
    // A value ends at a blank, at a closing sign, or at a separator that another name follows.
    static const Pattern bare(
        R"re((?x)^(?!["'])(?: (?!，|。|；|）)[^\s"'`,;&)\]}<\\] | ["'`)\]}]++(?=[\w!@\#$%^*]) | <(?!/)
        | \\(?!["']|r\\n) | [,;&]++(?![\s"'{\\]|$|[A-Za-z_][A-Za-z_\ .-]*+[=:]) )++)re");
    static const Pattern elementText(R"(^(?:[^<\n]+?(?=\s*</|\]\]>)|[^\n]+?(?=\]\]>)))");

    const auto joint = jointAfter(before, name, after);
    if (!joint)
        return std::nullopt;
    // A YAML tag or anchor, or the type that PHP prints: !unsafe v, &anchor v, string(8) "v"
    static const Pattern label(R"(^(?:!!?[a-z]+|&[a-z]\w*|string\(\d+\)) (?=\S))");
    std::string_view rest = after.substr(joint->second);
    rest.remove_prefix(label.match(rest).end());
    const bool inElement
        = (after.substr(0, joint->second).ends_with('>') || after.substr(0, joint->second).ends_with("CDATA["))
        && !contains(after.substr(0, joint->second), "=>");
    if (const Match match = inElement ? elementText.match(rest) : Match())
        return Pairing{joint->first, match[0], true, rest};
    rest = rest.substr(0, rest.find_first_of("\r\n"));
    // In "… password: ", the quote closes the string that the name is in.
    static const Pattern closingQuote(R"(^["'](?:[,;)\]}]*+(?:\s|$)|,["']))");
    if (closingQuote.matches(rest))
        return std::nullopt;
    if (const Match match = quoted.match(rest))
        return Pairing{joint->first, match.named("v"), true, rest};
    if (const Match match = bracketed.match(rest))
        return Pairing{joint->first, match.named("v"), false, rest};
    std::string_view value = bare.match(rest)[0];
    // Inside a string, a written \n ends the line.
    if (before.find_first_of("\"'") != std::string_view::npos || contains(before, "\\n") || contains(rest, "\""))
        value = value.substr(0, value.find("\\n"));
    if (before.ends_with('?') || before.ends_with('&'))
        value = value.substr(0, value.find('&'));
    if (before.ends_with(';') && contains(value, "="))
        value = value.substr(0, value.find('?'));
    if (joint->first != Joint::Assignment && value.size() > 1 && (value.ends_with('.') || value.ends_with(':')))
        value.remove_suffix(1);
    if (value.empty())
        return std::nullopt;
    return Pairing{joint->first, value, false, rest};
}

bool hasProse(std::string_view text)
{
    return std::ranges::any_of(
        wordsOfName(text), [](const std::string& word) { return SecretVocabulary::builtIn().prose.contains(word); });
}

/// A traceback quotes source lines, in which a secret's name is given a variable or a call.
bool isCode(const Pairing& pairing, std::string_view name, std::string_view after)
{
    // getpass(), os.environ["X"], self.password, process.env.TOKEN
    static const Pattern expression(
        R"re((?x)^(?: [A-Za-z_][A-Za-z_.:]*+(?:64\w*)?[(\[](?:$|.*[)\]]) | [&*][a-z_]+\b[,).]
        | (?:self|this|args|config|cfg|settings|options|opts|process|req|request|var|secrets|env)\.[A-Za-z_] | \{(?:$|[\ "']) | \[$ ))re");
    static const Pattern variable(R"(^[A-Za-z_.]++(?:[,)]|;?$| (?:if|or|and|\+) ))");
    if (pairing.quoted)
        return false;
    if (expression.matches(pairing.rest))
        return true;
    if (!variable.matches(pairing.rest) || !isWords(pairing.value))
        return false;
    const std::string_view next = pairing.rest.substr(pairing.value.size(), 1);
    const bool inStatement = after.starts_with(" = ") || next == "," || next == ")";
    const bool compound = wordsOfName(pairing.value).size() > 1;
    return inStatement
        && (pairing.value == name || (compound && !next.empty())
            || (compound && !findSecretNames(pairing.value).empty()));
}

/// Whether the words after "name:" are a setting's value and not the rest of a sentence.
bool isSettingOfWords(const Pairing& pairing, const SecretName& name, bool startsField)
{
    static const Pattern endsField(R"re(^(?:\s*$|[,;}\])"']| +[\w.-]+[:=]| +-))re");
    if (hasProse(pairing.value) && wordsOfName(pairing.value).size() == 1)
        return false;
    if (name.text.starts_with('-'))
        return true;
    const bool ownName = startsField || wordsOfName(name.text).size() > 1 || name.text.size() > 6;
    return ownName && !std::ranges::any_of(pairing.value, isBeyondAscii) && !pairing.value.ends_with("Error")
        && !pairing.value.ends_with("Exception") && endsField.matches(pairing.rest.substr(pairing.value.size()));
}

/// A password of several words takes the rest of its line.
std::string_view phraseIn(const Pairing& pairing, std::string_view name)
{
    static const Pattern phrase(R"(^[^\s=,;"']{3,}+(?: [A-Za-z0-9][\w!?#*]*+){1,23}+(?=\s*$))");
    const std::string_view words = phrase.match(pairing.rest)[0];
    if (words.empty() || hasProse(words.substr(words.find(' '))) || (isWords(pairing.value) && hasProse(pairing.value)))
        return {};
    // In a shell, a command follows: RESTIC_PASSWORD=… restic snapshots
    const bool variable = std::ranges::none_of(name, isSmallLetter) && !isDigit(words.back());
    return std::ranges::count(words, ' ') >= (variable ? 3 : 2) || looksMadeUp(words.substr(words.rfind(' ') + 1))
        ? words
        : std::string_view();
}

/// For a name such as "key" or "session", which mostly holds something harmless.
bool isPossibleSecret(std::string_view name, std::string_view value, bool startsField)
{
    if (isHashOrUuid(value)) {
        static const Pattern takesHexadecimal(R"((?i)(?:key|session|sid|salt|pepper|hmac)(?:_?id)?$)");
        return startsField && value.size() >= 16 && !contains(value, "-") && takesHexadecimal.matches(name);
    }
    // A cache's key is a name and a hash: Linux-pip-9f86d081884c7d65
    return !contains(value, "/") && !isHashOrUuid(value.substr(value.rfind('-') + 1)) && looksLikePassword(value);
}

/// In a syntax that pairingOf() does not know, the first word soon after a secret's name that looks like a password.
std::string_view secretNearby(const SecretName& name, std::string_view after)
{
    constexpr std::size_t Reach = 70;
    static const Pattern word(R"re((?<![\w./\\$%-])[\w!#$%&*+@^~][\w!#$%&*+@^~./-]{5,}+=*+(?![\w(\\]))re");
    // It has a name of its own: user jo2doe, request_id=…, --host …
    static const Pattern otherName(
        R"re((?i)(?:(?<![a-z])(?:user(?:name)?|host|node|pod|id|name|for|from|on|in|at|of|by|as)\W{1,4}|\w["']? ?[=:] ?["']?|\s--?\w+ )$)re");
    // The name goes on: password of the database = …
    static const Pattern restOfName(R"re(^(?: (?!user|host|node|fail|error)[a-z]+){1,3} ?[=:] ["']?$)re");
    const std::string_view line = after.substr(0, after.find_first_of("\r\n"));
    if (line.starts_with('/') || line.starts_with('[') || line.starts_with('\\'))
        return {};
    for (Match match = word.match(line); match && match.begin() < Reach; match = word.match(line, match.end())) {
        const std::string_view gap = line.substr(0, match.begin());
        const std::string_view value = match[0].substr(0, match[0].find_last_not_of('.') + 1);
        const bool adjacent = name.kind == SecretKind::Password && std::ranges::any_of(gap, isBeyondAscii)
            && std::ranges::none_of(gap, isLetterOrDigit);
        if (adjacent ? looksMadeUp(value)
                     : looksLikePassword(value) && !contains(value, "/")
                    && (!otherName.matches(gap) || restOfName.matches(gap)))
            return value;
    }
    return {};
}

/// The secret that \a name is paired with, or nothing.
std::string_view secretOf(const SecretName& name, std::string_view before, std::string_view after)
{
    static const Pattern fieldStart(
        R"((?:^|[\n{(\[,|"'~&;]|\d[Z\]]?|[ \t]-?|export|[:\]])[ \t]*$(?<![A-Za-z] )|(?:export|set) $)");
    static const Pattern number(R"(^\d{4,}$)");
    // PASS: test_login, /etc/passwd: denied, PWD=/srv
    if ((name.text == "PASS" && !after.starts_with('='))
        || (before.ends_with('/') && !after.starts_with('=') && !before.ends_with(" /")))
        return {};
    // arn:aws:secretsmanager:eu-west-1:123:secret:NAME
    if (name.text == "secret" && before.ends_with(':') && after.starts_with(':'))
        return {};
    const std::optional<Pairing> pairing = pairingOf(before, name.text, after);
    if (!pairing || isPlaceholder(pairing->value) || pairing->value.starts_with(' ')
        || isCode(*pairing, name.text, after))
        return {};
    const std::string_view value = pairing->value;
    const bool isPassword = name.kind == SecretKind::Password;
    const bool startsField = fieldStart.matches(before);
    if (name.certainty == Certainty::Possible)
        return pairing->joint != Joint::Blank && isPossibleSecret(name.text, value, startsField) ? value
                                                                                                 : std::string_view();
    if (pairing->joint == Joint::Blank) {
        // PASSWORD 'v' in SQL; but: secret "tls" not found
        const bool sql = pairing->quoted && isPassword && after.starts_with(' ')
            && inLowerCase(name.text).ends_with("password") && !hasProse(value);
        // (0.16-1), <jo@example.com>, 0...done, retries=3
        static const Pattern aside(R"(^[(<]|\.\.|=[^=])");
        const bool plain = aside.matches(value) || (name.certainty == Certainty::Likely && value.size() < 10);
        // requirepass v, as a line of a configuration file
        static const Pattern directive(R"(^[a-z_-]{3,}(?:pass|pw|password|secret)$)");
        const bool configured
            = before.empty() && directive.matches(name.text) && pairing->rest == value && !hasProse(value);
        return sql || configured || (looksMadeUp(value) && !plain) ? value : std::string_view();
    }
    if (name.certainty == Certainty::Likely) {
        const bool digits = isPassword ? inLowerCase(name.text) == "pin"
                                       : value.size() >= 10 || inLowerCase(name.text).ends_with("otp");
        const bool chosen = isPassword && pairing->quoted && !contains(value, " ");
        return looksMadeUp(value) || chosen || (digits && number.matches(value)) ? value : std::string_view();
    }
    if (isPlaceOrFigure(value) && !(isPassword && pairing->quoted && isDigit(value.front())))
        return {};
    if (pairing->quoted)
        return contains(value, " ") && hasProse(value) && value.ends_with('.') ? std::string_view() : value;
    if (const std::string_view phrase = isPassword && startsField ? phraseIn(*pairing, name.text) : std::string_view();
        !phrase.empty())
        return phrase;
    if (pairing->joint == Joint::Assignment)
        return value;
    if (!isWords(value) && !std::ranges::all_of(value, isBeyondAscii))
        return value.size() >= 3 ? value : std::string_view();
    return isSettingOfWords(*pairing, name, startsField) ? value : std::string_view();
}

} // namespace

void findNamedValues(std::string_view text, std::vector<Secret>& found)
{
    std::string_view taken = text.substr(0, 0);
    const auto shapes = std::ssize(found);
    for (const SecretName& name : findSecretNames(text)) {
        // The "password" of -pMypassword1 is part of a value.
        const char* last = &name.text.back();
        const auto holdsName
            = [last](const Secret& secret) { return secret.text.data() <= last && last <= &secret.text.back(); };
        const bool inValue = name.text.data() >= taken.data() && name.text.data() < taken.data() + taken.size();
        if (inValue || std::any_of(found.begin(), found.begin() + shapes, holdsName))
            continue;
        const auto begin = static_cast<std::size_t>(name.text.data() - text.data());
        const std::size_t context = std::min(begin, ContextBytes);
        const std::string_view before = text.substr(begin - context, context);
        const std::string_view after = text.substr(begin + name.text.size(), MaxValueBytes);
        std::string_view value = secretOf(name, before, after);
        if (value.empty() && name.certainty != Certainty::Possible && !before.ends_with('/') && name.text != "PASS")
            value = secretNearby(name, after);
        if (!value.empty()) {
            found.push_back({name.kind, value});
            taken = value;
        }
    }
}

std::string_view nameAwaitingValue(std::string_view line)
{
    // name:, name: |, "name",, </key>; Docker's JSON goes on after the line's own end.
    static const Pattern open(R"re(^["']?(?:[ \t]*:[ \t]*(?:[|>][-+]?)?|,|</\w+>)?[ \t]*(?=\r?\n"|$))re");
    const std::vector<SecretName> names = findSecretNames(line);
    if (names.empty())
        return {};
    const std::string_view name = names.back().text;
    const auto begin = static_cast<std::size_t>(name.data() - line.data());
    const Match match = open.match(line.substr(begin + name.size()));
    return match ? line.substr(begin, name.size() + match.end()) : std::string_view();
}

} // namespace tracefold
