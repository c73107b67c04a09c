// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/issues/catalogue/entrytext.h"

#include "core/patterntext.h"
#include "engine/model/weblink.h"

#include <QCoreApplication>
#include <QVersionNumber>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Versions
{
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

constexpr std::size_t MaxValueBytes = 200;
// @scope/name-1.2      /usr/lib/libz.so.1
const Pattern PlainWord(R"(^(?!-)[\w@%+=:,./-]+$)");

void addLookedUpValues(const QJsonObject& lookups, Captures& captures)
{
    for (auto lookup = lookups.begin(); lookup != lookups.end(); ++lookup) {
        const QJsonObject table = lookup->toObject();
        const auto key = captures.find(table["from"_L1].toString().toStdString());
        if (key == captures.end())
            continue;
        if (const QJsonValue value = table["values"_L1][toQString(key->second)]; value.isString())
            captures.emplace(lookup.key().toStdString(), value.toString().toStdString());
    }
}

/// Puts a log's values in an entry's texts.
class Filler
{
public:
    Filler(const CatalogueEntry& entry, const Captures& values)
        : m_entry(entry)
        , m_values(values)
    {
    }

    /// Nothing if a value is missing.
    [[nodiscard]] std::optional<QString> whole(const QString& text) const { return fill(text, Use::Whole); }
    /// The same, but the log's text is percent-encoded.
    [[nodiscard]] std::optional<QString> address(const QString& text) const { return fill(text, Use::Address); }
    /// An ellipsis stands for a capture that is missing. Other braces stay as they are.
    [[nodiscard]] QString prose(const QString& text) const { return fill(text, Use::Prose).value_or(text).trimmed(); }

private:
    enum class Use { Whole, Address, Prose };

    [[nodiscard]] std::optional<QString> fill(const QString& source, Use use) const
    {
        // Install {package}, see {code:lower} or {2}, but leave ${HOME} alone.
        static const Pattern placeholder(R"((?<!\$)\{([A-Za-z]+|\d+)(:lower)?\})");
        const std::string bytes = source.toStdString();
        std::string_view rest = bytes;
        QString text;
        bool codeIsSound = true;
        while (const Match found = placeholder.match(rest)) {
            const auto value = valueFor(found, use);
            if (!value)
                return std::nullopt;
            text += toQString(rest.substr(0, found.begin()));
            const bool fromLog = !isDigit(found[1].front()) && *value != toQString(found[0]);
            if (fromLog
                && (text.count(u'`') % 2 == 1 ? !PlainWord.matches(value->toStdString()) : value->contains(u'`')))
                codeIsSound = false;
            text += *value;
            rest = found.rest();
        }
        text += toQString(rest);
        // What is between backticks is offered for copying, so a log must not be able to write a command there.
        return codeIsSound ? text : text.remove(u'`');
    }

    [[nodiscard]] std::optional<QString> valueFor(const Match& placeholder, Use use) const
    {
        const std::string_view name = placeholder[1];
        const bool isCell = isDigit(name.front());
        if (isCell && m_entry.tableKey.empty())
            return toQString(placeholder[0]);
        const auto value = m_values.find(name);
        if (value == m_values.end() || value->second.empty() || (!isCell && value->second.size() > MaxValueBytes)) {
            if (use != Use::Prose)
                return std::nullopt;
            return isCell ? QString() : captures(name) ? u"…"_s : toQString(placeholder[0]);
        }
        const QString text = toQString(placeholder[2].empty() ? value->second : inLowerCase(value->second));
        return use == Use::Address && !isCell ? QString::fromLatin1(QUrl::toPercentEncoding(text)) : text;
    }

    [[nodiscard]] bool captures(std::string_view name) const
    {
        return std::ranges::any_of(m_entry.signatures, [&](const Signature& signature) {
            return std::ranges::count(signature.text.names(), name) > 0;
        });
    }

    const CatalogueEntry& m_entry;
    const Captures& m_values;
};

/// What the environment, or else a line near the failure, says of a package's version.
std::optional<EnvironmentFact> versionShown(const QString& package, const FindingText& text)
{
    const auto fact = std::ranges::find(text.environment, package, &EnvironmentFact::key);
    if (fact != text.environment.end())
        return *fact;
    // numpy==2.1.0  numpy-2.1.0  NumPy version: 2.1.0
    const Pattern named(R"((?i)(?<![\w-]))" + escapedForPattern(package.toStdString())
                        + R"((?:==|-|(?: version)?:? v?)(\d+(?:\.\d+)+))");
    for (const NormalisedText* part : text.parts(FindingText::Reach::Background)) {
        if (const Match found = named.match(part->text()))
            return EnvironmentFact{.key = package, .label = package, .value = toQString(found[1])};
    }
    return std::nullopt;
}

/// The log's version of a package, beside the one at which an issue began or ended.
struct VersionComparison
{
    EnvironmentFact shown;
    QString boundary;
    bool older;
};

std::optional<VersionComparison> compareVersions(const QJsonValue& boundary, const Filler& filler,
                                                 const FindingText& text)
{
    const QString package = filler.prose(boundary["package"_L1].toString());
    const QString version = filler.prose(boundary["version"_L1].toString());
    const QVersionNumber theirs = QVersionNumber::fromString(version);
    const auto shown = package.isEmpty() || theirs.isNull() ? std::nullopt : versionShown(package, text);
    if (!shown)
        return std::nullopt;
    const QVersionNumber ours = QVersionNumber::fromString(shown->value);
    // "1.1" may be on either side of 1.1.6.
    if (ours.isNull() || (ours.isPrefixOf(theirs.normalized()) && ours != theirs.normalized()))
        return std::nullopt;
    return VersionComparison{*shown, version, ours < theirs.normalized()};
}

/// A fix is not confirmed for a version that should not have the issue.
void addVersions(KnownIssue& issue, const QJsonObject& entry, const Filler& filler, const FindingText& text)
{
    QStringList sentences{filler.whole(entry["versions"_L1].toString()).value_or(entry["versions"_L1].toString())};
    const auto add = [&](const VersionComparison& compared, bool affected, const QString& sentence) {
        sentences.append(sentence.arg(compared.shown.label, compared.shown.value, compared.boundary));
        issue.confirmedFix = issue.confirmedFix && affected;
    };
    if (const auto fix = compareVersions(entry["fixedIn"_L1], filler, text)) {
        add(*fix, fix->older,
            fix->older ? Versions::tr("This log shows %1 %2; the fix is newer, in %3.")
                       : Versions::tr(
                           "This log shows %1 %2, which should have the fix from %3, so the cause may be another."));
    }
    if (const auto start = compareVersions(entry["since"_L1], filler, text)) {
        add(*start, !start->older,
            start->older
                ? Versions::tr("This log shows %1 %2, older than %3 where this began, so the cause may be another.")
                : Versions::tr("This log shows %1 %2, and this began with %3."));
    }
    sentences.removeAll(QString());
    issue.versions = sentences.join(u' ');
}

/// An array's items, or a lone value.
QJsonArray itemsOf(const QJsonValue& value)
{
    return value.isArray() ? value.toArray() : value.isString() ? QJsonArray{value} : QJsonArray();
}

/// A string, or the \a field of an object.
QString textOf(const QJsonValue& item, QLatin1StringView field)
{
    return (item.isString() ? item : item[field]).toString();
}

bool applies(const QJsonValue& advice, const FindingText& text)
{
    const auto foundIn = [&text](FindingText::Reach reach) {
        return [&text, reach](const Phrase& phrase) {
            Captures unused;
            return text.has(phrase, reach, unused);
        };
    };
    return std::ranges::all_of(phrasesOf(advice["with"_L1]), foundIn(FindingText::Reach::Failure))
        && std::ranges::none_of(phrasesOf(advice["unless"_L1]), foundIn(FindingText::Reach::Background));
}

} // namespace

bool addCells(const CatalogueEntry& entry, Captures& captures)
{
    const auto key = Filler(entry, captures).whole(toQString(entry.tableKey));
    if (!key)
        return false;
    auto row = entry.rows.find(*key);
    for (auto other = entry.rows.begin(); row == entry.rows.end() && other != entry.rows.end(); ++other) {
        if (other.key().compare(*key, Qt::CaseInsensitive) == 0)
            row = other;
    }
    if (row == entry.rows.end())
        return false;
    int number = 0;
    for (const QJsonValue cell : itemsOf(*row))
        captures[std::to_string(++number)] = cell.toString().toStdString();
    return true;
}

KnownIssue describeEntry(const CatalogueEntry& entry, Captures captures, const FindingText& text)
{
    addLookedUpValues(entry.json["lookups"_L1].toObject(), captures);
    const Filler filler(entry, captures);
    KnownIssue issue{
        .id = entry.id,
        .title = filler.prose(entry.json["title"_L1].toString()),
        .cause = filler.prose(entry.json["cause"_L1].toString()),
        .confirmedFix = entry.json["evidence"_L1].toString() == "confirmed"_L1,
    };
    addVersions(issue, entry.json, filler, text);
    for (const QJsonValue advice : itemsOf(entry.json["advice"_L1])) {
        const QString line = filler.whole(textOf(advice, "text"_L1)).value_or(QString());
        if (!line.isEmpty() && applies(advice, text))
            issue.advice.append(line);
    }
    for (const QJsonValue link : itemsOf(entry.json["links"_L1])) {
        if (const auto address = filler.address(textOf(link, "url"_L1)); address && isWebLink(*address))
            issue.links.push_back({*address, filler.prose(link["title"_L1].toString())});
    }
    return issue;
}

} // namespace tracefold
