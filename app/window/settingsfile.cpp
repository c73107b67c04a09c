// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/settingsfile.h"

#include "core/datafile.h"

#include <QDir>

#include <limits>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int Version = 1;

QString unusedName(const QString& path)
{
    QString name = path;
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = path + u'-' + QString::number(number);
    return name;
}

} // namespace

SettingsFile::SettingsFile(const QString& folder, const QString& name)
    : m_path(folder.isEmpty() ? QString() : QDir(folder).filePath(name))
{
    m_problem = load();
}

void SettingsFile::setValue(QLatin1StringView key, const QJsonValue& value)
{
    if (this->value(key) == value)
        return;
    if (const QString problem = load(); !problem.isEmpty())
        emit saveFailed(problem);
    m_values.insert(key, value);
    if (!m_path.isEmpty()) {
        if (const Result<void> saved = writeDataFile(m_path, Version, m_values); !saved) {
            m_path.clear();
            emit saveFailed(saved.error().message);
        }
    }
    emit changed(key);
}

QString SettingsFile::load()
{
    if (m_path.isEmpty() || !QFileInfo::exists(m_path))
        return {};
    const Result<QJsonObject> content = readDataFile(m_path, Version);
    if (content) {
        m_values = *content;
        return {};
    }
    const bool damaged = QFileInfo(m_path).isReadable() && !readDataFile(m_path, std::numeric_limits<int>::max());
    const QString aside = unusedName(m_path + ".damaged"_L1);
    if (damaged && QFile::rename(m_path, aside))
        return tr("%1. It was set aside as %2.").arg(content.error().message, QFileInfo(aside).fileName());
    m_path.clear();
    return tr("%1. It is left as it is, and changes will not be saved.").arg(content.error().message);
}

} // namespace tracefold

#include "moc_settingsfile.cpp"
