// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"

#include "core/costlypatterns.h"
#include "core/cpubudget.h"
#include "core/text.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <QtAssert>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <mutex>
#include <optional>

namespace tracefold {
namespace {

// Backtracking from one place in a text. No built-in pattern needs this much on any line of the corpus.
constexpr std::size_t StepsPerText = 2'000;
constexpr std::size_t StepsPerByte = 20;
constexpr std::size_t MaxSteps = 1'000'000;
// PCRE2 counts afresh at each place, so a long text is also tried a window at a time, against the clock.
constexpr std::size_t LongText = 2'048;
constexpr std::size_t Window = 256;
constexpr std::chrono::milliseconds TimePerText{10};
constexpr std::chrono::nanoseconds TimePerByte{500};
constexpr std::size_t JitStackStart = std::size_t{32} << 10;
constexpr std::size_t JitStackLimit = std::size_t{4} << 20;

template <typename T>
using Handle = std::unique_ptr<T, void (*)(T*)>;

struct Scratch
{
    Handle<pcre2_match_data> data{pcre2_match_data_create(Match::MaxGroups, nullptr), pcre2_match_data_free};
    Handle<pcre2_match_context> context{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    Handle<pcre2_jit_stack> stack{pcre2_jit_stack_create(JitStackStart, JitStackLimit, nullptr), pcre2_jit_stack_free};

    Scratch() { pcre2_jit_stack_assign(context.get(), nullptr, stack.get()); }
};

PCRE2_SPTR bytesOf(std::string_view text)
{
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

/// A source, compiled on first use.
class Program
{
public:
    explicit Program(std::uint32_t options)
        : m_options(options | PCRE2_DUPNAMES)
    {
    }

    const Program& of(const std::string& source)
    {
        // call_once() alone costs as much as a short match.
        if (!m_ready.load(std::memory_order_acquire)) {
            std::call_once(m_once, &Program::compile, this, source);
            m_ready.store(true, std::memory_order_release);
        }
        return *this;
    }

    [[nodiscard]] const pcre2_code* code() const { return m_code.get(); }
    [[nodiscard]] const std::string& error() const { return m_error; }
    /// Of the named groups, with their numbers.
    [[nodiscard]] const std::vector<std::pair<std::string_view, int>>& names() const { return m_names; }
    /// Whether a search can be cut in pieces, or gains anything by it.
    [[nodiscard]] bool resumable() const { return m_resumable; }

    /// Returns what pcre2_match() does.
    [[nodiscard]] int run(std::string_view text, std::size_t from, const Scratch& scratch) const
    {
        // The JIT's own entry skips the checks of the arguments, which cost as much as a short match.
        const auto match = m_jitted ? pcre2_jit_match : pcre2_match;
        return match(code(), bytesOf(text), text.size(), from, 0, scratch.data.get(), scratch.context.get());
    }

private:
    void compile(const std::string& source)
    {
        int reason = 0;
        PCRE2_SIZE offset = 0;
        m_code.reset(pcre2_compile(bytesOf(source), source.size(), m_options, &reason, &offset, nullptr));
        if (!m_code) {
            std::array<char, 256> message{};
            pcre2_get_error_message(reason, reinterpret_cast<PCRE2_UCHAR*>(message.data()), message.size());
            m_error = std::string(message.data()) + " at offset " + std::to_string(offset);
            return;
        }
        m_jitted = pcre2_jit_compile(m_code.get(), PCRE2_JIT_COMPLETE) == 0;
        readNames();
        std::uint32_t options = 0;
        pcre2_pattern_info(code(), PCRE2_INFO_ALLOPTIONS, &options);
        m_resumable = (options & PCRE2_ANCHORED) == 0 && !contains(source, "(*SKIP") && !contains(source, "(*COMMIT")
            && !contains(source, "\\G");
    }

    void readNames()
    {
        std::uint32_t count = 0;
        std::uint32_t step = 0;
        PCRE2_SPTR entry = nullptr;
        pcre2_pattern_info(code(), PCRE2_INFO_NAMECOUNT, &count);
        pcre2_pattern_info(code(), PCRE2_INFO_NAMEENTRYSIZE, &step);
        pcre2_pattern_info(code(), PCRE2_INFO_NAMETABLE, static_cast<void*>(&entry));
        // Each entry starts with its group's number.
        for (; count > 0; --count, entry += step)
            m_names.emplace_back(reinterpret_cast<const char*>(entry + 2), entry[0] << 8 | entry[1]);
    }

    const std::uint32_t m_options;
    std::once_flag m_once;
    std::atomic<bool> m_ready = false;
    Handle<pcre2_code> m_code{nullptr, pcre2_code_free};
    bool m_jitted = false;
    bool m_resumable = false;
    std::string m_error;
    std::vector<std::pair<std::string_view, int>> m_names;
};

int runInWindows(const Program& program, std::string_view text, std::size_t from, const Scratch& scratch)
{
    int outcome = PCRE2_ERROR_NOMATCH;
    std::optional<CpuBudget> budget;
    for (std::size_t at = from; at <= text.size() && outcome == PCRE2_ERROR_NOMATCH; at += Window) {
        // A match in the first window never looks at the clock.
        if (at == from + Window)
            budget.emplace(TimePerText + TimePerByte * std::ssize(text.substr(from)));
        pcre2_set_offset_limit(scratch.context.get(), at + Window - 1);
        outcome = budget && budget->spent() ? PCRE2_ERROR_MATCHLIMIT : program.run(text, at, scratch);
    }
    pcre2_set_offset_limit(scratch.context.get(), PCRE2_UNSET);
    return outcome;
}

} // namespace

struct Pattern::Code
{
    std::string source;
    std::atomic<bool> checked = false;
    Program whole{0};
    Program windowed{PCRE2_USE_OFFSET_LIMIT};
};

Match::Match() noexcept
{
    m_offsets[0] = m_offsets[1] = 0;
}

std::string_view Match::operator[](int group) const
{
    const auto at = static_cast<std::size_t>(group) * 2;
    if (group < 0 || group >= m_groups || m_offsets[at] == PCRE2_UNSET)
        return {};
    return m_text.substr(m_offsets[at], m_offsets[at + 1] - m_offsets[at]);
}

std::string_view Match::named(const char* name) const
{
    if (!*this)
        return {};
    const std::string_view wanted = name;
    // Alternatives may reuse a name.
    for (const auto& [each, group] : m_pattern->compiled().whole.names()) {
        if (const std::string_view text = each == wanted ? (*this)[group] : std::string_view(); text.data())
            return text;
    }
    return {};
}

int Match::number(int group) const
{
    const std::string_view digits = (*this)[group];
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

Pattern::Pattern(std::string source)
    : m_code(std::make_shared<Code>())
{
    m_code->source = std::move(source);
}

const Pattern::Code& Pattern::compiled() const
{
    m_code->whole.of(m_code->source);
    return *m_code;
}

const std::string& Pattern::source() const
{
    return m_code->source;
}

std::string Pattern::error() const
{
    m_code->checked = true;
    return compiled().whole.error();
}

Match Pattern::match(std::string_view text, std::size_t from) const
{
    thread_local const Scratch scratch;
    Match match;
    const Program& whole = compiled().whole;
    Q_ASSERT_X(whole.code() || m_code->checked, source().c_str(), whole.error().c_str());
    if (!whole.code() || from > text.size())
        return match;
    const std::size_t size = text.size() - from;
    pcre2_set_match_limit(scratch.context.get(),
                          static_cast<std::uint32_t>(std::min(StepsPerText + StepsPerByte * size, MaxSteps)));
    const int groups = size > LongText && whole.resumable()
        ? runInWindows(m_code->windowed.of(source()), text, from, scratch)
        : whole.run(text, from, scratch);
    if (groups < PCRE2_ERROR_NOMATCH)
        CostlyPatterns::record(source());
    if (groups < 0)
        return match;
    match.m_pattern = this;
    match.m_text = text;
    match.m_groups = groups == 0 ? Match::MaxGroups : groups;
    std::copy_n(pcre2_get_ovector_pointer(scratch.data.get()), 2 * match.m_groups, match.m_offsets.begin());
    return match;
}

std::string Pattern::replaced(std::string_view text, std::string_view replacement) const
{
    std::string result;
    std::size_t copied = 0;
    std::size_t from = 0;
    while (const Match found = match(text, from)) {
        result.append(text.substr(copied, found.begin() - copied)).append(replacement);
        copied = found.end();
        from = std::max(found.end(), found.begin() + 1);
    }
    return result.append(text.substr(copied));
}

} // namespace tracefold
