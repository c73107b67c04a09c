// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/folds/errorkinds.h"

#include "core/bytes.h"
#include "core/pattern.h"
#include "parsers/patterns/httpstatus.h"
#include "parsers/patterns/wordroles.h"
#include "parsers/tokens/tokens.h"

namespace tracefold {
namespace {

constexpr std::size_t MaxPatterns = 600;
constexpr std::size_t MaxKnown = 8192;
/// Lines are read on the one thread that all others wait for: so many, and then one in LinesForEachRead.
constexpr std::int64_t FreeReads = 20'000;
constexpr std::int64_t LinesForEachRead = 32;

} // namespace

ErrorKinds::ErrorKinds(const LineDecoder& decoder)
    : m_reader(decoder)
    , m_learner(MaxPatterns)
{
}

TemplateHash ErrorKinds::kindOf(LineNumber number, std::string_view raw, TemplateHash scanned)
{
    auto known = m_known.find(scanned);
    if (known == m_known.end()) {
        if (m_linesRead >= FreeReads + number.value / LinesForEachRead)
            return scanned;
        ++m_linesRead;
        if (m_known.size() == MaxKnown)
            m_known.clear();
        known = m_known.emplace(scanned, read(raw)).first;
    }
    const Kind& kind = known->second;
    return kind.pattern ? mixed(m_learner.current(*kind.pattern), kind.details) : scanned;
}

ErrorKinds::Kind ErrorKinds::read(std::string_view raw)
{
    // err.type   error   res.statusCode   http.route   grpc_code
    static const Pattern telling(
        R"((?i)(?:^|[._@])(?:err|exc|reason|cause|status|code|method|route|path|ur[il]|request$)|status)");
    const LineRecord& record = m_reader.read(raw);
    // What a compiler or a test runner lists is read name by name.
    if (!record.time)
        return {};
    const std::string_view trace = record.message.substr(std::min(record.message.find('\n'), record.message.size()));
    Kind kind{m_learner.add(record.message), templateOf(trace)};
    if (const std::size_t status = findServerError(record.message); status != std::string_view::npos)
        kind.details = mixed(kind.details, hashOf(record.message.substr(status, MaxCodeDigits)));
    const FieldList& fields = m_reader.fields();
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field field = fields[index];
        if (telling.matches(field.name))
            kind.details = mixed(kind.details, field.number() ? hashOf(field.value) : templateOf(field.value));
    }
    return kind;
}

} // namespace tracefold
