// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"
#include "core/result.h"

#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

/// What the user looks for.
struct Query
{
    QString text;
    bool regex = false;
    /// Without it, case matters only if the text has a capital.
    bool matchCase = false;

    friend bool operator==(const Query&, const Query&) = default;
};

/// \a text as a regular expression that matches only itself.
[[nodiscard]] QString escapedForRegex(QStringView text);

/// A Query as a Unicode regular expression for one line at a time. Invalid UTF-8 matches nothing and spoils nothing.
/// The work on a line is bounded whatever the pattern. Immutable and cheap to copy, so any thread may use it.
class LineMatcher
{
public:
    enum class Verdict { No, Yes, TooCostly };

    /// The error says what is wrong with the expression, and where.
    [[nodiscard]] static Result<LineMatcher> compile(const Query& query);

    [[nodiscard]] const std::string& regex() const;
    [[nodiscard]] bool ignoresCase() const;

    [[nodiscard]] Verdict test(std::string_view line, const std::stop_token& stop = {}) const;
    [[nodiscard]] std::optional<ByteSpan> first(std::string_view line, const std::stop_token& stop) const;
    /// The matches that are not empty, as far as they can be found in about a millisecond. For painting.
    [[nodiscard]] std::vector<ByteSpan> spans(std::string_view line) const;

private:
    struct Code;
    explicit LineMatcher(std::shared_ptr<const Code> code);

    std::shared_ptr<const Code> m_code;
};

} // namespace tracefold
