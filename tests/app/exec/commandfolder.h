// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/testdata.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace tracefold::test {

constexpr int CommandTimeout = 60'000;
constexpr std::string_view CrashLog = "starting\n"
                                      "Traceback (most recent call last):\n"
                                      "  File \"/app/orders.py\", line 3, in <module>\n"
                                      "    total = prices[\"pear\"]\n"
                                      "KeyError: 'pear'\n";

struct Finished
{
    int code = -1;
    QByteArray output;
    QByteArray errors;

    [[nodiscard]] QJsonValue operator[](const char* key) const
    {
        const QJsonDocument json = QJsonDocument::fromJson(output);
        return json[QLatin1StringView(key)];
    }
};

/// A temporary folder that is the current one and the first on the PATH while it lives, and holds crash.log.
class CommandFolder
{
public:
    CommandFolder()
    {
        QDir::setCurrent(m_folder.path());
        qputenv("PATH", QFile::encodeName(m_folder.path()) + ':' + m_path);
        writeFile(path("crash.log"), CrashLog);
    }
    ~CommandFolder()
    {
        qputenv("PATH", m_path);
        QDir::setCurrent(QDir::rootPath());
    }
    Q_DISABLE_COPY_MOVE(CommandFolder)

    [[nodiscard]] QString path(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }

    void addProgram(const char* name, const std::string& script) const
    {
        writeFile(path(name), "#!/bin/sh\n" + script + '\n');
        QFile::setPermissions(path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    /// Empty if there is no such file.
    [[nodiscard]] QByteArray contentOf(const char* name) const
    {
        QFile file(QDir(m_folder.path()).filePath(QString::fromUtf8(name)));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// Whether the process runs whose id is in the file \a name.
    [[nodiscard]] bool runs(const char* name) const
    {
        const QByteArray status = contentOf("/proc/" + contentOf(name).trimmed() + "/status");
        return !status.isEmpty() && !status.contains("(zombie)");
    }

    /// Starts the real executable.
    static void start(QProcess& process, const QByteArrayList& arguments)
    {
        QStringList words;
        for (const QByteArray& argument : arguments)
            words.append(QString::fromUtf8(argument));
        process.start(QCoreApplication::applicationDirPath() + QStringLiteral("/tracefold"), words);
    }

    [[nodiscard]] static Finished finish(QProcess& process)
    {
        const bool exited = process.waitForFinished(CommandTimeout) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    [[nodiscard]] static Finished run(const QByteArrayList& arguments)
    {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }

private:
    QTemporaryDir m_folder;
    QByteArray m_path = qgetenv("PATH");
};

} // namespace tracefold::test
