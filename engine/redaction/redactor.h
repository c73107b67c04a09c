// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/costlypatterns.h"
#include "core/pattern.h"
#include "core/result.h"
#include "engine/redaction/secretscanner.h"

#include <QStringList>

#include <map>
#include <set>

namespace tracefold {

struct UserFolders;

/// How the user has changed what is redacted.
struct RedactionRules
{
    /// Regular expressions for more things to replace. These are stored.
    QStringList patterns;
    /// Values to leave as they are. These are never stored, since they may be secrets.
    std::set<std::string> kept;
};

/// The user's stored patterns; none if there is no such file. A broken file or pattern is an error, since going on
/// without it would let through what the user meant to hide.
[[nodiscard]] Result<RedactionRules> loadRedactionRules(const UserFolders& folders);
/// Stores what the user has changed since \a patternsBefore. Refuses to replace a file that it cannot read.
[[nodiscard]] Result<void> saveRedactionRules(const RedactionRules& rules, const QStringList& patternsBefore,
                                              const UserFolders& folders);
/// Says what is wrong with one of the user's patterns.
[[nodiscard]] Result<void> checkRedactionPattern(const QString& pattern);

/// One value that was found.
struct Redaction
{
    SecretKind kind = SecretKind::Token;
    std::string value;
    /// "<token-1>"
    std::string standIn;
    /// How often redact() met it.
    std::int64_t count = 0;
    /// The user chose to leave it.
    bool kept = false;
};

/// The stretches that were hidden in one text, as they were written, each with its stand-in.
using HiddenTexts = std::map<std::string, std::string>;

/// Hides in a field what was \a hidden in the text that it belongs to. \a shown is its \a value after redactSetting().
[[nodiscard]] std::string hideInField(std::string_view name, std::string_view value, std::string shown,
                                      const HiddenTexts& hidden);

/// Replaces secrets and personal details with stand-ins, the same one for the same value. A text may have many lines.
/// One thread uses it at a time. For text that comes from a log, get one from redactorFor().
class Redactor
{
public:
    explicit Redactor(const RedactionRules& rules = {}, RedactionScope scope = RedactionScope::Everything);

    /// Takes note of the secrets in \a text, so that redact() also knows them where nothing gives them away, and where
    /// an ellipsis has cut them short. Lines come in order.
    void learn(std::string_view text);
    /// It learns too, so a stream needs nothing else. Only what a later line would have given away is missed.
    [[nodiscard]] std::string redact(std::string_view text);
    [[nodiscard]] QString redact(const QString& text);
    /// Also adds what it replaced to \a hidden.
    [[nodiscard]] std::string redact(std::string_view text, HiddenTexts& hidden);
    /// For a setting's \a value that is shown apart from its \a name.
    [[nodiscard]] QString redactSetting(const QString& name, const QString& value);
    /// Leaves a blank in place of a stand-in, as a search query needs.
    [[nodiscard]] QString strip(const QString& text);

    /// In the order of their first appearance.
    [[nodiscard]] const std::vector<Redaction>& found() const { return m_found; }
    /// An error if one of the user's patterns has given up on a text, and so may have let through what it was to hide.
    [[nodiscard]] Result<void> checkPatterns() const;

private:
    struct Hit
    {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t redaction = 0;

        friend auto operator<=>(const Hit&, const Hit&) = default;
    };
    template <typename Value>
    using ByText = std::map<std::string, Value, std::less<>>;

    std::vector<Hit> recognise(std::string_view line);
    std::size_t remember(SecretKind kind, std::string_view value);
    void addSpelling(std::string_view spelling, std::size_t redaction);
    void addKnownValues(std::string_view line, std::vector<Hit>& hits) const;
    void addCutValues(std::string_view line, std::vector<Hit>& hits) const;
    std::string replace(std::string_view text, bool withStandIns, HiddenTexts* hidden = nullptr);
    void replaceInLine(std::string_view line, std::vector<Hit> hits, bool withStandIns, std::string& result,
                       HiddenTexts* hidden);

    SecretScanner m_scanner;
    std::vector<Pattern> m_patterns;
    CostlyPatterns m_costly;
    std::set<std::string> m_kept;
    std::vector<Redaction> m_found;
    std::map<SecretKind, int> m_countOfKind;
    /// Places in m_found, by each way in which the value was written.
    ByText<std::size_t> m_byValue;
    /// The same, with the bytes that stood before the value in front of it.
    ByText<std::size_t> m_byLeadAndValue;
    /// The sizes of the values that are looked for everywhere, by their first bytes.
    ByText<std::set<std::size_t>> m_sizesByStart;
    /// What only their neighbours gave away in some lines.
    ByText<std::set<Hit>> m_byLine;
    std::size_t m_latestKey = 0;
};

} // namespace tracefold
