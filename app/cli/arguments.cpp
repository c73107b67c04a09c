// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/arguments.h"

#include <QFile>

#include <filesystem>

namespace tracefold {

namespace fs = std::filesystem;

Arguments::Arguments(std::span<char* const> raw)
{
    for (const char* argument : raw)
        m_list.append(decode(argument));
}

QString Arguments::decode(const char* argument)
{
    QString text = QFile::decodeName(argument);
    std::error_code error;
    if (QFile::encodeName(text) == argument)
        return text;
    m_exact = false;
    if (!fs::exists(argument, error))
        return text;
    if (!m_links)
        m_links.emplace();
    if (!m_links->isValid())
        return text;
    // A folder for each, since two names may be the same once decoded.
    const QDir folder(m_links->filePath(QString::number(m_list.size())));
    const QString link = folder.filePath(QDir(text).dirName());
    QDir().mkpath(folder.path());
    fs::create_symlink(fs::absolute(argument, error), QFile::encodeName(link).toStdString(), error);
    return error ? text : link;
}

} // namespace tracefold
