// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/recordsecrets.h"

#include "core/logsource.h"
#include "engine/redaction/logredactor.h"
#include "engine/redaction/secretnames.h"
#include "parsers/lines/ansi.h"
#include "parsers/records/recordreader.h"

#include <algorithm>
#include <utility>

namespace tracefold {
namespace {

constexpr std::size_t BlockBytes = std::size_t{64} << 10;

} // namespace

RecordSecrets::RecordSecrets(std::shared_ptr<const LogSource> log, const RedactionRules& rules)
    : m_log(std::move(log))
    , m_hasPatterns(!rules.patterns.isEmpty())
{
}

const HiddenTexts& RecordSecrets::in(LineRange lines, Redactor& redactor)
{
    // The records of a batch share their line.
    if (!m_log || std::exchange(m_latest, lines) == lines)
        return m_hidden;
    m_hidden.clear();
    skipTo(lines.begin);
    std::string buffer;
    while (m_next < lines.end) {
        const std::string raw = takeLine();
        const std::string_view line = withoutAnsi(raw, buffer);
        // Only a name or a user's pattern reaches from one field to another.
        if (m_hasPatterns || !findSecretNames(line).empty())
            addSecretsOfLine(line, redactor, m_hidden);
    }
    return m_hidden;
}

bool RecordSecrets::hasBytes()
{
    if (m_rest.empty()) {
        m_block.resize(BlockBytes);
        m_rest = {m_block.data(), m_log->read(m_read, m_block)};
        m_read = m_read + std::ssize(m_rest);
    }
    return !m_rest.empty();
}

void RecordSecrets::skipTo(LineNumber line)
{
    while (m_next < line && hasBytes()) {
        const std::size_t end = m_rest.find('\n');
        if (end == std::string_view::npos) {
            m_rest = {};
        } else {
            m_rest.remove_prefix(end + 1);
            ++m_next;
        }
    }
}

std::string RecordSecrets::takeLine()
{
    std::string line;
    for (bool ended = false; !ended && hasBytes();) {
        const std::size_t end = std::min(m_rest.find('\n'), m_rest.size());
        line.append(m_rest.substr(0, std::min(end, RecordReader::MaxMessageBytes - line.size())));
        ended = end < m_rest.size();
        m_rest.remove_prefix(ended ? end + 1 : end);
    }
    ++m_next;
    return line;
}

} // namespace tracefold
