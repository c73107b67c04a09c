// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <mutex>

namespace tracefold {
namespace {

// A few milliseconds of backtracking.
constexpr std::uint32_t MatchLimit = 1'000'000;
constexpr std::size_t JitStackStart = std::size_t{32} << 10;
constexpr std::size_t JitStackLimit = std::size_t{4} << 20;

template <typename T>
using Handle = std::unique_ptr<T, void (*)(T*)>;

struct Scratch
{
    Handle<pcre2_match_data> data{pcre2_match_data_create(Match::MaxGroups, nullptr), pcre2_match_data_free};
    Handle<pcre2_match_context> context{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    Handle<pcre2_jit_stack> stack{pcre2_jit_stack_create(JitStackStart, JitStackLimit, nullptr), pcre2_jit_stack_free};

    Scratch()
    {
        pcre2_set_match_limit(context.get(), MatchLimit);
        pcre2_jit_stack_assign(context.get(), nullptr, stack.get());
    }
};

PCRE2_SPTR bytesOf(std::string_view text)
{
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

} // namespace

struct Pattern::Code
{
    std::string source;
    std::once_flag once;
    std::atomic<bool> ready = false;
    Handle<pcre2_code> code{nullptr, pcre2_code_free};
    bool jitted = false;
    std::string error;

    void compile()
    {
        int reason = 0;
        PCRE2_SIZE offset = 0;
        code.reset(pcre2_compile(bytesOf(source), source.size(), PCRE2_DUPNAMES, &reason, &offset, nullptr));
        if (code) {
            jitted = pcre2_jit_compile(code.get(), PCRE2_JIT_COMPLETE) == 0;
            return;
        }
        std::array<PCRE2_UCHAR, 256> message{};
        pcre2_get_error_message(reason, message.data(), message.size());
        error = std::string(reinterpret_cast<const char*>(message.data())) + " at offset " + std::to_string(offset);
    }
};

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
    // Alternatives may reuse a name; each entry of the name table starts with its group's number.
    PCRE2_SPTR entry = nullptr;
    PCRE2_SPTR last = nullptr;
    const int step = pcre2_substring_nametable_scan(m_pattern->compiled().code.get(), bytesOf(name), &entry, &last);
    for (; step > 0 && entry <= last; entry += step) {
        if (const auto text = (*this)[(entry[0] << 8) | entry[1]]; text.data())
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
    // call_once() alone costs as much as a short match.
    if (!m_code->ready.load(std::memory_order_acquire)) {
        std::call_once(m_code->once, &Code::compile, m_code.get());
        m_code->ready.store(true, std::memory_order_release);
    }
    return *m_code;
}

const std::string& Pattern::source() const
{
    return m_code->source;
}

std::string Pattern::error() const
{
    return compiled().error;
}

Match Pattern::match(std::string_view text, std::size_t from) const
{
    thread_local const Scratch scratch;
    Match match;
    const pcre2_code* code = compiled().code.get();
    if (!code || from > text.size())
        return match;
    // The JIT's own entry skips the checks of the arguments, which cost as much as a short match.
    const auto run = m_code->jitted ? pcre2_jit_match : pcre2_match;
    const int groups = run(code, bytesOf(text), text.size(), from, 0, scratch.data.get(), scratch.context.get());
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
