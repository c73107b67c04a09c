// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/recordjson.h"

#include "core/logsource.h"
#include "core/text.h"
#include "engine/document/logdecoder.h"
#include "engine/export/recordsecrets.h"
#include "engine/export/runnercommands.h"
#include "engine/query/fieldkey.h"
#include "engine/query/valuecounts.h"
#include "engine/redaction/redactor.h"
#include "parsers/lines/ansi.h"
#include "parsers/lines/timestamp.h"
#include "parsers/records/recordreader.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTimeZone>

#include <numeric>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// A redactor remembers every secret that it has met. After so many more than the head has, it starts afresh.
constexpr std::size_t MaxRememberedSecrets = 20'000;
constexpr std::size_t MaxCommandBytes = 1'000;
/// A shorter name of a field is no token.
constexpr std::size_t ShortestSecretName = 20;

QJsonValue nameOf(Level level)
{
    return level == Level::None ? QJsonValue() : QJsonValue(toQString(levelName(level)));
}

/// \a text is the field's value, perhaps with secrets hidden.
QJsonValue jsonOf(const Field& field, const QString& text)
{
    if (field.kind == Field::Kind::Text)
        return text;
    const QJsonArray one = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    return one.size() == 1 ? one.first() : QJsonValue(text);
}

} // namespace

struct RecordWriter::Hiding
{
    Hiding(RedactionRules ownRules, std::string_view start, std::shared_ptr<const LogSource> source)
        : rules(std::move(ownRules))
        , head(start)
        , log(std::move(source))
    {
    }

    RedactionRules rules;
    std::string head;
    std::shared_ptr<const LogSource> log;
    RecordSecrets secrets{log, rules};
    std::optional<Redactor> current;
    std::size_t inHead = 0;
    Result<void> checked;
    /// The latest messages, if they end in a backslash.
    std::string command;

    Redactor& redactor()
    {
        if (!current || current->found().size() > inHead + MaxRememberedSecrets) {
            if (current && checked)
                checked = current->checkPatterns();
            current.emplace(rules, RedactionScope::Secrets).learn(head);
            inHead = current->found().size();
        }
        return *current;
    }

    /// A command may go on over several records, and their fields must not come between its lines.
    void learn(std::string_view message)
    {
        command += message;
        redactor().learn(command);
        if (message.ends_with('\\')) {
            command.erase(0, command.size() - std::min(command.size(), MaxCommandBytes));
            command += '\n';
        } else {
            command.clear();
        }
    }
};

RecordWriter::RecordWriter(const RedactionRules* rules, const std::shared_ptr<const LogSource>& log,
                           std::int64_t written)
    : m_written(written)
{
    if (!rules)
        return;
    const std::string head = log ? startOf(*log, LineDecoder::HeadBytes) : std::string();
    std::string buffer;
    m_hiding = std::make_unique<Hiding>(*rules, withoutAnsi(head, buffer), log);
}

RecordWriter::~RecordWriter() = default;

std::optional<std::int64_t> RecordWriter::datedTime(std::optional<std::int64_t> time)
{
    if (!time || (precisionOf(*time) == 0 && !m_lastTime))
        return std::nullopt;
    // completed() looks half a year each way.
    return m_lastTime = completed(*time, m_lastTime.value_or(m_written - 182 * Day));
}

Redactor* RecordWriter::redactor()
{
    return m_hiding ? &m_hiding->redactor() : nullptr;
}

QByteArray RecordWriter::lineOf(const Record& record)
{
    return jsonLineOf(objectOf(record)) + '\n';
}

std::vector<QJsonValue> RecordWriter::valuesOf(std::string_view name, const std::vector<ValueGroup>& groups)
{
    std::vector<HiddenTexts> hidden(groups.size());
    if (m_hiding) {
        std::vector<std::size_t> order(groups.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::ranges::sort(order, {}, [&groups](std::size_t index) { return groups[index].firstRecord.begin; });
        RecordSecrets secrets(m_hiding->log, m_hiding->rules);
        // What gives one value away as a secret may stand beside another.
        for (const std::size_t index : order) {
            hidden[index] = secrets.in(groups[index].firstRecord, m_hiding->redactor());
            m_hiding->redactor().learn(groups[index].context);
        }
    }
    std::vector<QJsonValue> values;
    values.reserve(groups.size());
    for (std::size_t index = 0; index < groups.size(); ++index) {
        Record record{.message = groups[index].context};
        record.fields.add({}, name, groups[index].value.toStdString(), groups[index].kind);
        const QJsonObject fields = objectOf(record, std::move(hidden[index])).value("fields"_L1).toObject();
        values.push_back(fields.begin().value());
    }
    return values;
}

QJsonObject RecordWriter::objectOf(const Record& record)
{
    const bool hasFieldsToHide = m_hiding && !record.fields.empty();
    return objectOf(record, hasFieldsToHide ? m_hiding->secrets.in(record.lines, m_hiding->redactor()) : HiddenTexts());
}

QJsonObject RecordWriter::objectOf(const Record& record, HiddenTexts hidden)
{
    Redactor* const redactor = this->redactor();
    const auto shown = [redactor](std::string_view text) {
        return redactor && !text.empty() ? toQString(redactor->redact(text)) : toQString(text);
    };
    // A secret that only the message or a later field gives away must be known before any value is written.
    if (m_hiding)
        m_hiding->learn(record.message);
    // The name and the value of each field.
    std::vector<std::pair<QString, QString>> texts;
    for (std::size_t known = std::string_view::npos; known != (redactor ? redactor->found().size() : 0);) {
        known = redactor ? redactor->found().size() : 0;
        texts.clear();
        for (std::size_t index = 0; index < record.fields.size(); ++index) {
            const Field field = record.fields[index];
            const QString name = field.name.size() < ShortestSecretName ? toQString(field.name) : shown(field.name);
            const QString value = toQString(field.value);
            texts.emplace_back(name, redactor ? redactor->redactSetting(name, value) : value);
        }
    }
    const QJsonValue stream = record.stream.empty() ? QJsonValue() : QJsonValue(shown(record.stream));
    const QString message = redactor && !record.message.empty() ? toQString(redactor->redact(record.message, hidden))
                                                                : toQString(record.message);
    QJsonObject fields;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const Field field = record.fields[index];
        QString& value = texts[index].second;
        if (!hidden.empty())
            value = toQString(hideInField(field.name, field.value, value.toStdString(), hidden));
        fields.insert(texts[index].first, jsonOf(field, value));
    }
    const std::optional<std::int64_t> time = datedTime(record.time);
    return {
        {u"line"_s, qint64{oneBased(record.lines.begin)}},
        {u"time"_s,
         time ? QDateTime::fromMSecsSinceEpoch(*time, QTimeZone::UTC).toString(Qt::ISODateWithMs) : QJsonValue()},
        {u"level"_s, nameOf(record.level)},
        {u"stream"_s, stream},
        {u"message"_s, message},
        {u"fields"_s, fields},
    };
}

Result<void> RecordWriter::check() const
{
    if (!m_hiding || !m_hiding->current)
        return {};
    return m_hiding->checked ? m_hiding->current->checkPatterns() : m_hiding->checked;
}

QByteArray jsonLineOf(const QJsonObject& object)
{
    QByteArray json = jsonWithoutRunnerCommands(QJsonDocument(object).toJson(QJsonDocument::Compact));
    // JSON escapes only the control characters below the space. The others are DEL, and U+0080 to U+009F.
    json.replace('\x7f', "\\u007f");
    for (qsizetype at = json.indexOf('\xc2'); at >= 0; at = json.indexOf('\xc2', at + 1)) {
        if (static_cast<unsigned char>(json[at + 1]) < 0xa0)
            json.replace(at, 2, "\\u00" + json.sliced(at + 1, 1).toHex());
    }
    return json;
}

QString plainTextOf(const QJsonValue& value)
{
    if (value.isString() || value.isNull())
        return value.toString();
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

std::int64_t lastWritten(const SourceInfo& log)
{
    const QFileInfo file(log.path);
    return (file.isFile() ? file.lastModified() : QDateTime::currentDateTimeUtc()).toMSecsSinceEpoch();
}

} // namespace tracefold
