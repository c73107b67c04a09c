// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/linematcher.h"

#include "core/patterntext.h"
#include "core/text.h"

#include <QCoreApplication>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <limits>

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(LineMatcher)
};

// PCRE2's own limit starts afresh at each position in the line, so it bounds only short lines. The others, and those
// that hit it, are matched by a second, slower program that reports each step to a Meter.
constexpr std::size_t ShortLine = 1024;
constexpr std::uint32_t QuickLimit = 50'000;
constexpr std::int64_t StepsPerLine = 10'000'000;
constexpr std::int64_t StepsPerByte = 50;
constexpr std::int64_t StepsForPainting = 15'000;

template <typename T>
using Handle = std::unique_ptr<T, void (*)(T*)>;

struct Meter
{
    std::int64_t stepsLeft = 0;
    std::stop_token stop;
    std::int64_t position = 0;
};

int chargeStep(pcre2_callout_block* step, void* data)
{
    Meter& meter = *static_cast<Meter*>(data);
    const auto position = static_cast<std::int64_t>(step->current_position);
    meter.stepsLeft -= 1 + std::abs(position - meter.position);
    meter.position = position;
    return meter.stepsLeft < 0 || meter.stop.stop_requested() ? PCRE2_ERROR_CALLOUT : 0;
}

/// One thread's means of running a compiled pattern.
class Runner
{
public:
    Runner() { pcre2_jit_stack_assign(m_context.get(), nullptr, m_stack.get()); }

    LineMatcher::Verdict run(const pcre2_code* code, std::string_view line, std::size_t from, Meter* meter)
    {
        pcre2_set_callout(m_context.get(), meter ? chargeStep : nullptr, meter);
        pcre2_set_match_limit(m_context.get(), meter ? std::numeric_limits<std::uint32_t>::max() : QuickLimit);
        const auto* bytes = reinterpret_cast<PCRE2_SPTR>(line.empty() ? "" : line.data());
        const int outcome = pcre2_match(code, bytes, line.size(), from, 0, m_data.get(), m_context.get());
        if (outcome >= 0)
            return LineMatcher::Verdict::Yes;
        return outcome == PCRE2_ERROR_NOMATCH ? LineMatcher::Verdict::No : LineMatcher::Verdict::TooCostly;
    }

    [[nodiscard]] ByteSpan found() const
    {
        const PCRE2_SIZE* offsets = pcre2_get_ovector_pointer(m_data.get());
        return {offsets[0], offsets[1]};
    }

private:
    Handle<pcre2_match_data> m_data{pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
    Handle<pcre2_match_context> m_context{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    Handle<pcre2_jit_stack> m_stack{pcre2_jit_stack_create(32 << 10, 16 << 20, nullptr), pcre2_jit_stack_free};
};

Runner& runner()
{
    thread_local Runner instance;
    return instance;
}

Meter meterFor(std::string_view line, const std::stop_token& stop)
{
    return {StepsPerLine + StepsPerByte * std::ssize(line), stop};
}

bool caseMatters(const Query& query)
{
    if (query.matchCase)
        return true;
    if (!query.regex && query.text.toUpper() == query.text.toLower())
        return true;
    for (qsizetype at = 0; at < query.text.size(); ++at) {
        // The capital in \S is not one.
        if (query.regex && query.text[at] == u'\\')
            ++at;
        else if (query.text[at].isUpper())
            return true;
    }
    return false;
}

Result<Handle<pcre2_code>> compileRegex(const std::string& regex, std::uint32_t options)
{
    int reason = 0;
    PCRE2_SIZE offset = 0;
    options |= PCRE2_UTF | PCRE2_UCP | PCRE2_MATCH_INVALID_UTF | PCRE2_NEVER_BACKSLASH_C;
    Handle<pcre2_code> code(
        pcre2_compile(reinterpret_cast<PCRE2_SPTR>(regex.c_str()), regex.size(), options, &reason, &offset, nullptr),
        pcre2_code_free);
    if (code) {
        pcre2_jit_compile(code.get(), PCRE2_JIT_COMPLETE);
        return code;
    }
    std::array<char, 256> message{};
    pcre2_get_error_message(reason, reinterpret_cast<PCRE2_UCHAR*>(message.data()), message.size());
    const qsizetype place = std::max<qsizetype>(1, toQString(std::string_view(regex).substr(0, offset)).size());
    return Error{Text::tr("Bad regular expression: %1, near character %2")
                     .arg(QString::fromUtf8(message.data()), QString::number(place))};
}

} // namespace

QString escapedForRegex(QStringView text)
{
    return toQString(escapedForPattern(text.toString().toStdString()));
}

struct LineMatcher::Code
{
    std::string regex;
    bool ignoresCase;
    Handle<pcre2_code> quick;
    Handle<pcre2_code> metered;
};

LineMatcher::LineMatcher(std::shared_ptr<const Code> code)
    : m_code(std::move(code))
{
}

Result<LineMatcher> LineMatcher::compile(const Query& query)
{
    std::string regex = (query.regex ? query.text : escapedForRegex(query.text)).toStdString();
    const bool ignoresCase = !caseMatters(query);
    const std::uint32_t options = ignoresCase ? PCRE2_CASELESS : 0;
    auto quick = compileRegex(regex, options);
    if (!quick)
        return quick.error();
    auto metered = compileRegex(regex, options | PCRE2_AUTO_CALLOUT);
    if (!metered)
        return metered.error();
    return LineMatcher(
        std::make_shared<const Code>(Code{std::move(regex), ignoresCase, std::move(*quick), std::move(*metered)}));
}

const std::string& LineMatcher::regex() const
{
    return m_code->regex;
}

bool LineMatcher::ignoresCase() const
{
    return m_code->ignoresCase;
}

LineMatcher::Verdict LineMatcher::test(std::string_view line, const std::stop_token& stop) const
{
    if (line.size() <= ShortLine) {
        if (const Verdict verdict = runner().run(m_code->quick.get(), line, 0, nullptr); verdict != Verdict::TooCostly)
            return verdict;
    }
    Meter meter = meterFor(line, stop);
    return runner().run(m_code->metered.get(), line, 0, &meter);
}

std::optional<ByteSpan> LineMatcher::first(std::string_view line, const std::stop_token& stop) const
{
    Meter meter = meterFor(line, stop);
    if (runner().run(m_code->metered.get(), line, 0, &meter) != Verdict::Yes)
        return std::nullopt;
    return runner().found();
}

std::vector<ByteSpan> LineMatcher::spans(std::string_view line) const
{
    std::vector<ByteSpan> spans;
    Meter meter{StepsForPainting + StepsPerByte / 5 * std::ssize(line), {}};
    for (std::size_t from = 0;
         from < line.size() && runner().run(m_code->metered.get(), line, from, &meter) == Verdict::Yes;) {
        const ByteSpan span = runner().found();
        if (span.end > span.begin)
            spans.push_back(span);
        from = std::max(span.end, from + 1);
    }
    return spans;
}

} // namespace tracefold
