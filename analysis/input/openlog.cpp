// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/input/openlog.h"

#include "core/filesource.h"
#include "core/memorysource.h"

using namespace Qt::StringLiterals;

namespace tracefold {

Result<std::shared_ptr<LogSource>> openLog(const QString& path, const QString&)
{
    auto file = FileSource::open(path);
    if (!file)
        return file.error();
    return std::shared_ptr<LogSource>(*file);
}

std::shared_ptr<LogSource> openText(const QString& name, std::string utf8)
{
    return std::make_shared<MemorySource>(std::move(utf8), SourceInfo{.name = name, .encoding = u"UTF-8"_s});
}

QStringList encodingChoices()
{
    return {u"UTF-8"_s};
}

} // namespace tracefold
