// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/redactedjson.h"

#include "core/text.h"
#include "engine/export/json.h"
#include "engine/export/runnercommands.h"
#include "engine/model/comparison.h"
#include "engine/model/fingerprint.h"
#include "engine/model/history.h"
#include "engine/model/snapshot.h"
#include "engine/redaction/redactor.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <unordered_map>

namespace tracefold {
namespace {

/// Scripts compare these, so not even a user's pattern may change them.
bool holdsOurCode(std::string_view key)
{
    constexpr std::array Keys{R"("confidence")", R"("encoding")", R"("fate")", R"("format")",
                              R"("gives")",      R"("id")",       R"("kind")", R"("origin")",
                              R"("outcome")",    R"("reason")",   R"("state")"};
    return std::ranges::find(Keys, key) != Keys.end();
}

/// Just past the string whose opening quote is at \a begin.
std::size_t endOfString(std::string_view json, std::size_t begin)
{
    std::size_t at = begin + 1;
    while (json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return at + 1;
}

/// \a literal has its quotes. The result is empty if nothing in it is hidden.
QByteArray redactedLiteral(std::string_view literal, Redactor& redactor)
{
    const QString text = contains(literal, "\\")
        ? QJsonDocument::fromJson('[' + QByteArray(literal) + ']').array().first().toString()
        : toQString(literal.substr(1, literal.size() - 2));
    const QString redacted = redactor.redact(text);
    if (redacted == text)
        return {};
    return jsonWithoutRunnerCommands(
        QJsonDocument(QJsonArray{redacted}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

/// A fingerprint is the start of the message with its numbers masked, which can leave a part of a secret that nothing
/// would recognise. Here a secret is masked as a number is.
QString fingerprintWithoutSecrets(const Finding& finding, Redactor& redactor)
{
    static const Pattern standIn(R"(<[a-z-]+-\d+>)");
    const std::string type = finding.type.toStdString();
    const std::string message = finding.message.toStdString();
    const std::string redacted = redactor.redact(message);
    if (redacted == message)
        return finding.fingerprint;
    const std::string safe = fingerprintOf(type, standIn.replaced(redacted, "0"));
    return safe == fingerprintOf(type, message) ? finding.fingerprint : toQString(safe);
}

} // namespace

QByteArray redactedJson(const QByteArray& json, Redactor& redactor)
{
    // Working on the text covers every field, and thousands of traces have few distinct strings.
    const std::string_view text(json.constData(), static_cast<std::size_t>(json.size()));
    std::unordered_map<std::string_view, QByteArray> done;
    QByteArray result;
    std::string_view key;
    std::size_t copied = 0;
    for (std::size_t begin = text.find('"'); begin != std::string_view::npos;) {
        const std::size_t end = endOfString(text, begin);
        const std::string_view literal = text.substr(begin, end - begin);
        if (text.substr(end).starts_with(':')) {
            key = literal;
        } else if (!holdsOurCode(key)) {
            const auto [entry, isNew] = done.try_emplace(literal);
            if (isNew)
                entry->second = redactedLiteral(literal, redactor);
            if (!entry->second.isEmpty()) {
                result.append(QByteArrayView(text.substr(copied, begin - copied))).append(entry->second);
                copied = end;
            }
        }
        begin = text.find('"', end);
    }
    return copied == 0 ? json : result.append(QByteArrayView(text.substr(copied)));
}

QByteArray toRedactedJson(const Snapshot& snapshot, Redactor& redactor)
{
    Snapshot shown = snapshot;
    const auto analysis = std::make_shared<Analysis>(*snapshot.analysis);
    for (auto* findings : {&analysis->diagnosis.failures, &analysis->diagnosis.survived}) {
        for (Finding& finding : *findings) {
            finding.fingerprint = fingerprintWithoutSecrets(finding, redactor);
            if (!finding.history || finding.history->inCommon.empty())
                continue;
            const auto history = std::make_shared<History>(*finding.history);
            for (SharedValue& shared : history->inCommon)
                shared.value = redactor.redactSetting(shared.field, shared.value);
            finding.history = history;
        }
    }
    shown.analysis = analysis;
    if (snapshot.comparison) {
        const auto comparison = std::make_shared<Comparison>(*snapshot.comparison);
        for (Difference& difference : comparison->differences) {
            difference.value = redactor.redactSetting(difference.name, difference.value);
            difference.goodValue = redactor.redactSetting(difference.name, difference.goodValue);
        }
        shown.comparison = comparison;
    }
    return redactedJson(toJson(shown), redactor);
}

} // namespace tracefold
