// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/exec/commandtext.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// Takes the commands of a text one by one.
class CommandReader
{
    Q_DECLARE_TR_FUNCTIONS(CommandReader)

public:
    explicit CommandReader(QStringView text)
        : m_rest(text)
    {
    }

    Result<QList<LogCommand>> readAll(const QString& folder)
    {
        QList<LogCommand> commands;
        while (!(m_rest = m_rest.trimmed()).isEmpty()) {
            const Result<LogCommand> command = readCommand(folder);
            if (!command)
                return command.error();
            commands.append(*command);
        }
        if (commands.isEmpty())
            return Error{tr("Type a command.")};
        return commands;
    }

private:
    QChar take()
    {
        const QChar next = m_rest.front();
        m_rest = m_rest.mid(1);
        return next;
    }

    Result<LogCommand> readCommand(const QString& folder)
    {
        if (const QString line = m_rest.left(m_rest.indexOf(u'\n')).toString(); isRemoteAddress(line)) {
            m_rest = m_rest.mid(line.size());
            return remoteFileCommand(line.trimmed(), true);
        }
        QStringList words;
        while (!m_rest.isEmpty() && m_rest.front() != u'\n') {
            if (m_rest.startsWith(u"\\\n"))
                m_rest = m_rest.mid(2);
            else if (m_rest.front().isSpace())
                take();
            else if (const Result<void> read = readWord(words.emplace_back()); !read)
                return read.error();
        }
        if (words.value(0).isEmpty())
            return Error{tr("Type a command.")};
        return commandOf(words, folder);
    }

    Result<void> readWord(QString& word)
    {
        if (m_rest.startsWith(u"~/")) {
            take();
            word = QDir::homePath();
        }
        QChar quote;
        while (!m_rest.isEmpty() && !(quote.isNull() && m_rest.front().isSpace())) {
            const QChar next = take();
            if (!quote.isNull() && next == quote) {
                quote = {};
            } else if (quote.isNull() && (next == u'\'' || next == u'"')) {
                quote = next;
            } else if (next == u'\\' && quote != u'\'' && !m_rest.isEmpty()
                       && (quote.isNull() || "\"$`\\\n"_L1.contains(m_rest.front()))) {
                if (const QChar escaped = take(); escaped != u'\n')
                    word += escaped;
            } else if (quote != u'\'' && (quote.isNull() ? "$`|&;<>"_L1 : "$`"_L1).contains(next)) {
                return Error{tr("%1 needs a shell, and none is used. Write sh -c '…' for one.").arg(next)};
            } else {
                word += next;
            }
        }
        return quote.isNull() ? Result<void>() : Error{tr("A quote is not closed.")};
    }

    QStringView m_rest;
};

} // namespace

Result<QList<LogCommand>> parseCommands(const QString& text, const QString& folder)
{
    if (const QString standIn = firstStandIn(text); !standIn.isEmpty())
        return Error{CommandReader::tr("Secrets are not stored. Type it again in the place of %1.").arg(standIn)};
    return CommandReader(text).readAll(folder);
}

QString storedTextOf(const QList<LogCommand>& commands)
{
    QStringList lines;
    std::ranges::transform(commands, std::back_inserter(lines), &LogCommand::line);
    return withoutSecrets(lines.join(u'\n'));
}

QString firstStandIn(const QString& text)
{
    static const QRegularExpression standIn(uR"(<[a-z-]+-\d+>)"_s);
    return standIn.match(text).captured();
}

} // namespace tracefold
