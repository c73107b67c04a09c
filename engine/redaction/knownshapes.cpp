// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/redaction/secrets.h"

#include "engine/redaction/shaperules.h"
#include "engine/redaction/valueshape.h"

namespace tracefold {
namespace {

using enum SecretKind;

bool isRealValue(std::string_view value)
{
    return !isPlaceholder(value);
}

/// -p also gives ports, folders and projects.
bool isRealArgument(std::string_view value)
{
    // 8080:80, 5432
    static const Pattern port(R"(^\d{1,5}(?::[\d:]+)?(?:/\w+)?$)");
    return !isPlaceholder(value) && !isPlaceOrFigure(value) && !port.matches(value);
}

/// A rule for the argument that follows \a lead, in which a blank stands for the gap between two arguments, in a shell
/// or in a printed list, and "…" for any other arguments.
ShapeRule command(std::vector<std::string> hints, std::string_view lead,
                  bool (*accepts)(std::string_view) = isRealArgument, std::string_view after = {})
{
    static const Pattern gap(" ");
    static const Pattern others("…");
    const std::string start
        = others.replaced(gap.replaced(lead, R"((?:["']?,?[ \t]++["']?|["'],["']))"), R"([^|;\n]{0,300}?(?<=[\s"']))");
    // 'two words', "two words", word
    const std::string argument = R"re((?:(?<=')(?<v>[^'\n]++)(?=')|(?<=")(?<v>[^"\n]++)(?=")|["']?+)re"
                                 R"re((?<v>[^\s"'-](?:[^\s"'\\\]]|\\(?![nr"'])|\](?=\w))*+)))re";
    return {Password, std::move(hints), Pattern(R"((?<![\w-]))" + start + argument + std::string(after)), accepts};
}

void addCommands(std::vector<ShapeRule>& rules)
{
    rules.insert(
        rules.end(),
        {
            // curl -su app:s3cret, http -a app:s3cret, smbclient -U app%s3cret
            command({"curl"}, R"(curl\b…(?:-[a-zA-Z]*[uU]|--(?:proxy-)?user)(?: |=)?[^\s:"']*:)", isRealValue),
            command({"http ", "lftp", "ab "}, R"((?:https?|lftp|ab) …-[aAu] [^\s:,"']+[:,](?!//))", isRealValue),
            command({"smbclient", "rpcclient"}, R"((?:smb|rpc)client\b…-U(?: )?[^\s%"']+%)", isRealValue),
            // curl -b sid=0a1b2c
            command({"curl"}, R"(curl\b…-b (?=[\w.-]+=))"),
            // mysql -ps3cret, 7z a -ps3cret
            command({"mysql", "mariadb", "7z", "rar "}, R"((?:mysql\w*|mariadb[\w-]*|7za?|(?:un)?rar) …-p(?![\s"']))",
                    isRealValue),
            // sshpass -p s3cret, docker login -p s3cret
            command({"sshpass"}, R"(sshpass -p(?: )?)", isRealValue),
            command(
                {"login", "mongo", "twine", "influx", "cqlsh", "cypher-shell", "beeline", "useradd", "security"},
                R"((?:(?<=[a-z"',]\s|["'])login|mongo\w*|twine|influx|cqlsh|cypher-shell|beeline|useradd|security) …-p )"),
            command({"sqlcmd", "bcp", "isql", "osql", "ipmitool", "zip", "mosquitto"},
                    R"((?:sqlcmd|bcp|[io]sql|ipmitool|(?:un)?zip|mosquitto_[ps]ub)\b…-P )"),
            command({"redis-", "valkey-"}, R"((?:redis|valkey)-(?:cli|benchmark)\b…-a )"),
            command({"ldap"}, R"(ldap(?:search|add|modify|delete|whoami|passwd)\b…-w )"),
            command({"snmp"}, R"((?:snmp(?:bulk)?(?:walk|get|set)\b…-[cAX]|snmp-server community) )"),
            command({"ssh-keygen"}, R"(ssh-keygen\b…-[NP] )"),
            command({"openssl"}, R"(openssl\b…(?:-[kK] |pass:))"),
            command({"nuget"}, R"(nuget\b…-k )"),
            // qemu-img create --object secret,id=s0,data=s3cret
            command({"secret,"}, R"(-?-object secret,(?:[^\s,]+,)*?data=)", isRealValue),
            // Apple's passwords for apps, and others of groups of letters: altool -p abcd-efgh-ijkl-mnop
            command({"altool", "notarytool"}, R"((?:altool|notarytool)\b…-p (?!["']?@))"),
            command({"-p"}, R"(-p (?=["']?[a-z]{4}(?:-[a-z]{4}){3}(?![\w-])))"),
            // Any command with a user and then a password: tool -u app -p s3cret
            command({"-u", "-l "}, R"((?:-[uUl]|--user(?:name)?) [^\s"']+ -[pPw] )", looksMadeUp),
            command({"-u"}, R"((?:-u|--user) [\w.-]+:)", looksMadeUp),
            // Any command whose argument looks the part: tool /p Wint3r!x
            command({"-p", "/p", "-w", "-k"}, R"((?<=[\s"'])(?:[-/][pP]w?(?: |:)|-[wk] ))", looksLikePassword),
            // wandb login 0a1b2c, vault login s3cret, htpasswd -b file app s3cret
            command({"login"}, R"((?:wandb|vault|cargo|swanlab|comet) login (?:--\w+ )*+)", looksMadeUp),
            command({"htpasswd"}, R"(htpasswd -(?=\w*b)(?:\w*n\w*|\w+ [^\s"']+) [^\s"']+ )"),
            command({"rabbitmqctl"}, R"(rabbitmqctl (?:add_user|change_password) [^\s"']+ )"),
            command({"alias set"}, R"(mc alias set \S+ \S+ \S+ )"),
            command({"net use"}, R"(net (?:user \S+|use …/user:\S+) (?!/))"),
            command({"secret set"}, R"(secret set …(?:-b|--body|--value) )"),
            command({"ConvertTo-SecureString"}, R"(ConvertTo-SecureString (?:-String )?)"),
            command({"add-mask"}, R"(add-mask::)"),
            // echo s3cret | docker login --password-stdin, echo app:s3cret | chpasswd
            command({"-stdin", "sudo -S", "--with-token", "kinit", "chpasswd"},
                    R"((?:echo(?: -n)?|printf(?: %s)?) (?:\w+:)?)", isRealValue,
                    R"(["']? *\|[^|\n]{0,200}?(?:-stdin|sudo -S|--with-token|kinit|chpasswd))"),
        });
}

std::vector<ShapeRule> makeRules()
{
    const std::string wordStart = R"((?x)(?<![A-Za-z0-9]))";
    std::vector<ShapeRule> rules{
        // ghp_…, hf_…, sk-…, AKIA…, eyJ….….…
        {Token,
         {"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "glrt-", "gldt-", "glcbt-", "hf_", "npm_",
          "gsk_", "sk-", "k_live_", "k_test_"},
         Pattern(R"((?x)(?<v> gh[pousr]_[A-Za-z0-9]{20,} | github_pat_\w{20,} | gl(?:pat|rt|dt|cbt)-[\w-]{16,}
            | (?<![A-Za-z0-9])(?: (?:hf|npm|gsk)_[A-Za-z0-9]{24,} | sk-(?=[\w-]*[A-Z0-9])[\w-]{20,}
                                | [sr]k_(?:live|test)_\w{10,} )))")},
        {Token,
         {"xox", "xapp-", "AKIA", "ASIA", "LTAI", "AIza", "ya29.", "pypi-", "dckr_pat_", "hvs.", "hvb.", "SG.", "eyJ"},
         Pattern(wordStart + R"((?<v> (?:xox[abeprs]|xapp)-[\w-]{10,} | A[KS]IA[0-9A-Z]{16}\b | LTAI[A-Za-z0-9]{12,}
            | AIza[\w-]{30,} | ya29\.[\w.-]{20,} | pypi-[\w-]{40,} | dckr_pat_[\w-]{20,} | hv[sb]\.[\w-]{20,}
            | SG\.[\w-]{16,}\.[\w-]{16,} | eyJ[\w-]{8,}+\.[\w-]{2,}+\.[\w-]*+ ))")},
        // Tokens that would pass for a hash with a label: shpat_…, dop_v1_…, dapi…
        {Token,
         {"shpat_", "shpca_", "shppa_", "shpss_", "_v1_", "dapi", "sqp_", "squ_", "sqa_", "rubygems_", "pul-", "PMAK-"},
         Pattern(wordStart
                 + R"((?<v>(?:shp(?:at|ca|pa|ss)_|do[por]_v1_|dapi|sq[pua]_|rubygems_|pul-|PMAK-)\w[\w-]{30,}))")},
        // https://hooks.slack.com/services/T000/B000/XXXX, https://api.telegram.org/bot123:XXXX
        {Token,
         {"hook", "telegram"},
         Pattern(R"((?:hooks\.slack\.com/services/|/api/webhooks/|/bot/v2/hook/|/IncomingWebhook/|telegram\.org/bot))"
                 R"((?<v>[\w/:-]{16,}))")},
        // postgres://app:s3cret@db/orders
        {Password, {"://"}, Pattern(R"(://[^\s:/"']*+:(?!\d+[/?,])(?<v>[^\s/"']+|[^\s@"']+)@)"), isRealValue},
        // https://0123456789abcdef0123@example.com/repo.git
        {Token, {"://"}, Pattern(R"(://(?<v>[\w-]{20,}+)(?::x-oauth-basic|:)?@)")},
        {Token, {"://"}, Pattern(R"(://(?<v>[^\s:/@"']++)@)"), looksLikePassword},
        // aes_encrypt(card, 's3cret')
        {Password,
         {"crypt"},
         Pattern(R"re((?i)crypt\w*\([^()]{1,100}?, ?(["'])(?<v>[^"']+)\1\))re"),
         looksLikePassword},
        // app:s3cret@tcp(db:3306)/orders, jdbc:oracle:thin:scott/tiger@db, sqlplus scott/tiger@db
        {Password, {"@tcp(", "@unix("}, Pattern(R"(\w:(?<v>[^\s:"']+)@(?:tcp|unix)\()"), isRealValue},
        {Password,
         {"oracle:", "sqlplus", "expdp", "impdp", "rman "},
         Pattern(R"((?:oracle:\w+:|\b(?:sqlplus|expdp|impdp|rman target) (?:-\w+ )*)\w+/(?<v>[^\s@']+))"),
         isRealValue},
        // app:s3cret@db.example.com:5432
        {Password,
         {"@"},
         Pattern(
             R"((?<![^\s="'])(?!mailto|npm:)[A-Za-z][\w.-]*+:(?!//)(?<v>[^\s:@/"']++)@(?!sha\d)[a-z\d][\w.-]*+[:/])"),
         looksMadeUp},
        // Authorization: Basic dXNlcjpwYXNz. Any word may be the scheme.
        {Token,
         {"authorization"},
         Pattern(R"re((?ix)authorization["']?\]?\s*[:=,]>?\s*\[?b?["']?
            (?: (?:digest|oauth|aws4-[\w-]+)\ (?<v>[^\r\n']+)
              | (?:bearer|basic|token|negotiate|ntlm|api-?key|bot)\ +(?<v>[^\s"',\\\]]+) ))re"),
         isRealValue},
        {Token,
         {"authorization"},
         Pattern(R"re((?i)authorization["']?\]?\s*[:=,]>?\s*\[?b?["']?[a-z][\w-]{1,24} +(?<v>[^\s"',\\\]]+))re"),
         looksMadeUp},
        // Cookie: session=0a1b2c; theme="dark"
        {Token, {"cookie"}, Pattern(R"re((?ix)cookies?["']?\ ?[:=,]>?\ ?\[?b?["']?
            (?<v>[\w.-]+=(?:"[^\s",]+"|[^\s"'\\;]+)
                 (?:;\ ?(?!path|domain|expires|max-age|samesite)[\w.-]+=(?:"[^\s",]+"|[^\s"'\\;]*))*+))re")},
        // CREATE USER app IDENTIFIED WITH plugin BY 's3cret'
        {Password,
         {"identified"},
         Pattern(R"re((?i)\bidentified (?:with \w+ )?(?:by|as) (?:password )?(?:'(?<v>[^']+)|"(?<v>[^"]+))re"
                 R"re(|(?-i:(?<=IDENTIFIED BY ))(?<v>[^\s;]+)))re"),
         isRealValue},
        // auth=('jo', 's3cret'), new NetworkCredential("jo", "s3cret")
        {Password,
         {"auth", "login", "credential"},
         Pattern(
             R"re((?i)(?:auth\w*|login|credentials?)["']?(?: ?[=:] ?)?[(\[]b?(["'])[^"']+\1, ?b?(["'])(?<v>.+?)\2[)\]])re"),
         isRealValue},
        // db:5432:orders:app:s3cret in .pgpass, and a hash in /etc/shadow
        {Password, {":5432:"}, Pattern(R"(:5432:[\w*-]+:[\w*-]+:(?<v>\S+))"), isRealValue},
        {Password, {"$"}, Pattern(R"((?<![\w$])(?<v>\$(?:[156y]|2[aby]|apr1|argon2i?d?)\$[\w./$=,+]{20,}))")},
        // "-----BEGIN PRIVATE KEY-----\nMIIEvQ…\n-----END PRIVATE KEY-----"
        {PrivateKey,
         {"PRIVATE KEY"},
         Pattern(R"((?s)BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?=[^"']{0,200}?[A-Za-z0-9+/]{20}))"
                 R"((?<v>(?:[^"'-]++|-(?!----))++))")},
    };
    addCommands(rules);
    return rules;
}

} // namespace

void findKnownShapes(std::string_view text, std::vector<Secret>& found)
{
    static const ShapeRules rules(makeRules());
    rules.find(text, found);
}

} // namespace tracefold
