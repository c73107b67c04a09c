// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/exec/logcommand.h"

#include "core/displaytext.h"
#include "core/userfolders.h"
#include "engine/redaction/redactor.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype MaxNameLength = 60;
constexpr int MaxPort = 65535;

/// Runs on the other machine, with the path as $1. What is packed cannot be followed. Without a terminal nothing would
/// end tail when the connection closes, so the end of its input does.
constexpr auto FollowScript
    = R"sh(head -c 1 "$1" >/dev/null || exit; )sh"
      R"sh(case $(od -An -N4 -tx1 "$1" | tr -d " "):$1 in )sh"
      R"sh(1f8b*|425a68*|fd377a58*|28b52ffd*|504b0304*|04224d18*|*.tar) exec cat "$1";; esac; )sh"
      R"sh(exec 3<&0; (cat <&3; kill $$) >/dev/null 2>&1 & exec tail -c +1 -F "$1")sh"_L1;

struct LogCommands
{
    Q_DECLARE_TR_FUNCTIONS(LogCommands)
};

bool fetchesLog(const QStringList& words)
{
    // sudo -n journalctl   ssh web1 docker logs api
    static const QString wrapper = uR"((?:(?:\S*/)?(?:sudo|ssh|env|timeout) (?:(?!run |exec )\S+ )*?)?)"_s;
    // kubectl -n prod logs api   docker compose logs; but not: kubectl exec api -- ls logs
    static const QString containers
        = uR"((?:kubectl|oc|docker|podman|docker-compose)(?: (?!(?:run|exec|build|cp|apply|--) )\S+)*? logs)"_s;
    static const QRegularExpression fetcher(u'^' + wrapper + uR"((?:\S*/)?(?:journalctl|)"_s + containers
                                            + uR"(|gh run view(?!.* --exit-status))(?: |$))"_s);
    // The program's folder may have a blank in its name.
    return fetcher.match((QStringList{words.first().section(u'/', -1)} + words.mid(1)).join(u' ')).hasMatch();
}

QString nameOf(QStringList words, LogCommand::Kind kind)
{
    static const QRegularExpression manner(uR"(^(?:-f|--(?:follow|timestamps|no-pager|no-tail|boot|output=.*))$)"_s);
    words.first() = words.first().section(u'/', -1);
    if (kind == LogCommand::Kind::Fetch)
        words.removeIf([](const QString& word) { return manner.match(word).hasMatch(); });
    return shortened(withoutSecrets(shellLine(words)).simplified(), MaxNameLength);
}

/// A percent sign that begins no escape stands for itself.
QString percentDecoded(QString text)
{
    static const QRegularExpression bare(u"%(?![0-9A-Fa-f]{2})"_s);
    return QString::fromUtf8(QByteArray::fromPercentEncoding(text.replace(bare, u"%25"_s).toUtf8()));
}

/// As people quote it, which is how redaction knows where a secret ends.
QString shellQuoted(QString word)
{
    static const QRegularExpression plain(uR"(\A[\w@%+=:,./-]+\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression special(uR"((["$`\\]))"_s);
    if (plain.match(word).hasMatch())
        return word;
    if (word.contains(u'\''))
        return u'"' + word.replace(special, uR"(\\1)"_s) + u'"';
    return u'\'' + word + u'\'';
}

/// For the remote shell, which is to expand nothing but a home folder at the start.
QString remoteWord(const QString& path)
{
    // /~/run.log   /~ann/run.log
    static const QRegularExpression home(uR"(^/(~(?:[A-Za-z_][\w.-]*)?/))"_s);
    const QRegularExpressionMatch match = home.match(path);
    // Between single quotes, fish still reads a backslash and csh an exclamation mark.
    static const QRegularExpression special(uR"((['\\!]))"_s);
    return match.captured(1) + u'\'' + path.mid(match.capturedLength()).replace(special, uR"('\\1')"_s) + u'\'';
}

} // namespace

LogCommand commandOf(const QStringList& words, const QString& folder)
{
    const auto kind = fetchesLog(words) ? LogCommand::Kind::Fetch : LogCommand::Kind::Run;
    return {.words = words, .folder = folder, .kind = kind, .line = shellLine(words), .name = nameOf(words, kind)};
}

bool isRemoteAddress(const QString& path)
{
    return path.startsWith("ssh://"_L1);
}

Result<LogCommand> remoteFileCommand(const QString& address, bool follow)
{
    // ssh://ann@web1:2222/var/log/app.log   ssh://[::1]/~/run.log
    static const QRegularExpression shape(
        uR"(\Assh://(?:(\w[\w.@-]*)@)?(?|(\w[\w.-]*)|\[([0-9A-Fa-f:.]+)\])(?::(\d{1,5}))?(/.+)\z)"_s);
    // ssh://ann:secret@web1/
    static const QRegularExpression password(uR"(^ssh://[^/:@\[]*:(?!\d+/).*@)"_s);
    static const QRegularExpression control(uR"([\x00-\x1f])"_s);
    if (password.match(address).hasMatch())
        return Error{LogCommands::tr("An ssh:// address cannot hold a password. Log in with a key.")};
    const QRegularExpressionMatch parts = shape.match(address);
    const QString path = percentDecoded(parts.captured(4));
    if (!parts.hasMatch() || path.contains(control) || parts.captured(3).toInt() > MaxPort) {
        return Error{LogCommands::tr("Cannot open %1: the form is ssh://[USER@]HOST[:PORT]/PATH, and neither USER nor "
                                     "HOST begins with a dash.")
                         .arg(withoutSecrets(address))};
    }

    QStringList words{u"ssh"_s, u"-T"_s};
    for (const auto option : {"BatchMode=yes"_L1, "ConnectTimeout=20"_L1, "ServerAliveInterval=15"_L1,
                              "RemoteCommand=none"_L1, "ClearAllForwardings=yes"_L1})
        words << u"-o"_s << option;
    if (parts.hasCaptured(1))
        words << u"-l"_s << parts.captured(1);
    if (parts.hasCaptured(3))
        words << u"-p"_s << parts.captured(3);
    // The user's shell over there may be fish or csh.
    const QString reader = follow ? shellLine({u"exec"_s, u"sh"_s, u"-c"_s, FollowScript, u"sh"_s}) : u"cat"_s;
    words << u"--"_s << parts.captured(2) << reader + u' ' + remoteWord(path);
    return LogCommand{.words = words,
                      .kind = LogCommand::Kind::RemoteFile,
                      .line = address,
                      .name = withoutSecrets(parts.captured(2) + u':' + path.section(u'/', -1)),
                      .follows = follow};
}

QString shellLine(const QStringList& words)
{
    // Only its value is quoted:   --password='a b'
    static const QRegularExpression setting(uR"(^[\w.-]+=(?=.))"_s);
    QStringList parts;
    for (const QString& word : words) {
        const QString name = setting.match(word).captured();
        parts.append(name + shellQuoted(word.mid(name.size())));
    }
    return parts.join(u' ');
}

QString withoutSecrets(const QString& text)
{
    // Whatever writes a report refuses to if the patterns are broken.
    const Result<RedactionRules> rules = loadRedactionRules(UserFolders::standard());
    Redactor redactor(rules ? *rules : RedactionRules(), RedactionScope::Secrets);
    redactor.learn(text.toStdString());
    return redactor.redact(text);
}

} // namespace tracefold
