// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/search/count.h"

#include "core/lineindex.h"
#include "core/linereader.h"
#include "core/pattern.h"

namespace tracefold {

Result<std::int64_t> countMatchingLines(const std::shared_ptr<LogSource>& source, const QString& regex)
{
    const Pattern pattern(regex.toStdString());
    if (!pattern.error().empty())
        return Error{QString::fromStdString(pattern.error())};
    while (source->pending())
        source->refresh();
    auto index = std::make_shared<LineIndex>();
    std::string block(LineIndex::BlockSize, '\0');
    while (const std::size_t size = source->read(index->size(), block))
        index->append({block.data(), size});

    const LineReader reader(source, index);
    std::int64_t count = 0;
    const auto visit = [&](const RawLine& line) {
        count += pattern.matches(line.text) ? 1 : 0;
        return true;
    };
    reader.forEach(reader.all(), visit, LineReader::WholeLine);
    return count;
}

} // namespace tracefold
