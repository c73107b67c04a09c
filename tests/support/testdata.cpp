// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/testdata.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace tracefold::test {

QString sourcePath(const QString& relative)
{
    return QDir(QString::fromUtf8(TRACEFOLD_SOURCE_DIR)).filePath(relative);
}

QString corpusPath(const QString& relative)
{
    const QString path
        = QDir(qEnvironmentVariable("TRACEFOLD_CORPUS", sourcePath(u"../shared/corpus"_s))).filePath(relative);
    return QFileInfo::exists(path) ? QDir::cleanPath(path) : QString();
}

std::string readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s: %s", qPrintable(path), qPrintable(file.errorString()));
    return file.readAll().toStdString();
}

void writeFile(const QString& path, std::string_view bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0)
        qFatal("Cannot write %s: %s", qPrintable(path), qPrintable(file.errorString()));
}

QString expectedText(const QString& path, const QString& actual)
{
    if (qEnvironmentVariableIsSet("TRACEFOLD_UPDATE_EXPECTED"))
        writeFile(path, actual.toStdString());
    return QString::fromStdString(readFile(path));
}

} // namespace tracefold::test
