// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/runsjson.h"

#include "engine/export/json.h"
#include "engine/export/redactedjson.h"
#include "engine/export/runnercommands.h"
#include "engine/metrics/metricphrases.h"
#include "engine/model/snapshot.h"
#include "engine/runs/runtable.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::size_t SurvivedOfRun = 3;

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue orNull(std::optional<double> number)
{
    if (!number)
        return {};
    return std::isfinite(*number) ? QJsonValue(*number) : metricValueText(*number);
}

QJsonObject runJson(const RunRow& run, const QStringList& differing)
{
    QJsonObject settings;
    for (const QString& name : differing) {
        if (run.settings.contains(name))
            settings.insert(name, run.settings[name]);
    }
    return {{u"name"_s, run.files.name},
            {u"paths"_s, QJsonArray::fromStringList(run.files.paths)},
            {u"state"_s, keyOf(run.status.state)},
            {u"cause"_s, orNull(run.cause.isEmpty() ? run.status.divergence.text : run.cause)},
            {u"error"_s, orNull(run.error)},
            {u"line"_s, run.line ? QJsonValue(qint64{oneBased(*run.line)}) : QJsonValue()},
            {u"last_step"_s, orNull(run.status.step)},
            {u"total_steps"_s, orNull(run.status.totalSteps)},
            {u"final_loss"_s, orNull(run.status.loss)},
            {u"checkpoint"_s, orNull(run.checkpoint)},
            {u"duration"_s, run.duration ? QJsonValue(static_cast<double>(*run.duration) / 1000) : QJsonValue()},
            {u"settings"_s, settings},
            {u"unread"_s, orNull(run.unread)}};
}

QJsonObject groupJson(const RunGroup& group, const RunTable& table)
{
    QJsonArray names;
    for (const std::size_t run : group.runs)
        names.append(table.runs[run].files.name);
    QJsonObject settings;
    for (const GroupSetting& setting : group.settings)
        settings.insert(setting.name, setting.values.join(u", "_s));
    return {{u"title"_s, group.title},
            {u"state"_s, keyOf(group.state)},
            {u"runs"_s, names},
            {u"settings"_s, settings},
            {u"text"_s, group.settingsText()}};
}

/// One list of all the runs' \a field, by group. Each item names its run and its file.
QJsonArray gathered(const RunTable& table, QLatin1StringView field)
{
    QJsonArray all;
    for (const RunGroup& group : table.groups) {
        for (const std::size_t at : group.runs) {
            const RunRow& run = table.runs[at];
            for (const QJsonValue value : run.analysis[field].toArray()) {
                QJsonObject item = value.toObject();
                item.insert("run"_L1, run.files.name);
                if (item.contains("chain"_L1))
                    item.insert("chain"_L1, static_cast<qint64>(at) + 1);
                if (!item.contains("source"_L1)) {
                    const QString file = QFileInfo(run.files.paths.first()).fileName();
                    item.insert("source"_L1, run.files.name.endsWith(file) ? run.files.name : file);
                    item.insert("source_line"_L1, item.value(item.contains("line"_L1) ? "line"_L1 : "first_line"_L1));
                }
                all.append(item);
            }
        }
    }
    return all;
}

QString outcomeOf(const RunTable& table)
{
    if (table.anyFailed())
        return u"failed"_s;
    if (!table.firstUnread().isEmpty())
        return u"read-in-part"_s;
    const bool succeeded = std::ranges::all_of(table.runs, [](const RunRow& run) {
        return run.status.state == RunState::Finished && run.analysis["outcome"_L1] == "succeeded"_L1;
    });
    return succeeded ? u"succeeded"_s : u"no-failure-found"_s;
}

/// The one that most lines are in.
QString commonFormat(const RunTable& table)
{
    QMap<QString, qint64> lines;
    for (const RunRow& run : table.runs)
        lines[run.analysis["format"_L1].toString(u"text"_s)] += run.analysis["lines"_L1].toInteger();
    return lines.isEmpty() ? u"text"_s : lines.key(*std::max_element(lines.cbegin(), lines.cend()));
}

/// The versions that no two runs disagree on.
QJsonObject sharedEnvironment(const RunTable& table)
{
    QJsonObject shared;
    QStringList differing;
    for (const RunRow& run : table.runs) {
        const QJsonObject own = run.analysis["environment"_L1].toObject();
        for (auto fact = own.begin(); fact != own.end(); ++fact) {
            if (shared.contains(fact.key()) && shared.value(fact.key()) != fact.value())
                differing.append(fact.key());
            shared.insert(fact.key(), fact.value());
        }
    }
    for (const QString& key : std::as_const(differing))
        shared.remove(key);
    return shared;
}

} // namespace

QJsonObject shortJson(const Snapshot& snapshot, Redactor* redactor)
{
    const auto analysis = std::make_shared<Analysis>(*snapshot.analysis);
    Diagnosis& diagnosis = analysis->diagnosis;
    diagnosis.failures.resize(std::min<std::size_t>(diagnosis.failures.size(), 1));
    diagnosis.survived.resize(std::min(diagnosis.survived.size(), SurvivedOfRun));
    analysis->folds.clear();
    analysis->chains.clear();
    analysis->job = nullptr;
    if (!diagnosis.failures.empty() && diagnosis.failures.front().chain)
        analysis->chains.push_back(diagnosis.failures.front().chain);
    Snapshot shown = snapshot;
    shown.analysis = analysis;
    shown.metrics = nullptr;
    return QJsonDocument::fromJson(redactor ? toRedactedJson(shown, *redactor) : toJson(shown)).object();
}

QByteArray toJson(const RunTable& table)
{
    QJsonArray runs;
    QStringList encodings;
    QStringList streams;
    double failureProbability = 0;
    bool endsInErrors = false;
    for (const RunRow& run : table.runs) {
        runs.append(runJson(run, table.settings));
        encodings.append(run.analysis["encoding"_L1].toString());
        streams += run.analysis["streams"_L1].toVariant().toStringList();
        failureProbability = std::max(failureProbability, run.analysis["failure_probability"_L1].toDouble());
        endsInErrors = endsInErrors || run.analysis["ends_in_errors"_L1].toBool();
    }
    encodings.removeAll(QString());
    encodings.removeDuplicates();
    streams.removeDuplicates();
    QJsonArray groups;
    for (const RunGroup& group : table.groups)
        groups.append(groupJson(group, table));
    const auto sum = [&table](QLatin1StringView field, QLatin1StringView inner = {}) {
        qint64 total = 0;
        for (const RunRow& run : table.runs)
            total += (inner.isEmpty() ? run.analysis[field] : run.analysis[field][inner]).toInteger();
        return total;
    };
    QJsonObject object{
        {u"version"_s, JsonVersion},
        {u"runs"_s, runs},
        {u"groups"_s, groups},
        {u"outcome"_s, outcomeOf(table)},
        {u"failure_probability"_s, failureProbability},
        {u"service"_s, false},
        {u"ends_in_errors"_s, endsInErrors && !table.anyFailed()},
        {u"lines"_s, sum("lines"_L1)},
        {u"rows"_s, sum("rows"_L1)},
        {u"levels"_s,
         QJsonObject{{u"error"_s, sum("levels"_L1, "error"_L1)}, {u"warning"_s, sum("levels"_L1, "warning"_L1)}}},
        {u"encoding"_s, encodings.join(u", "_s)},
        {u"format"_s, commonFormat(table)},
        {u"streams"_s, QJsonArray::fromStringList(streams)},
        {u"environment"_s, sharedEnvironment(table)},
        {u"failures"_s, gathered(table, "failures"_L1)},
        {u"survived"_s, gathered(table, "survived"_L1)},
        {u"traces"_s, gathered(table, "traces"_L1)},
        {u"folds"_s, QJsonArray()},
        {u"metrics"_s, QJsonArray()},
        {u"notices"_s, QJsonArray::fromStringList(table.notices())},
        {u"truncated"_s, !table.firstUnread().isEmpty()},
    };
    if (const QString unread = table.firstUnread(); !unread.isEmpty())
        object.insert("unread"_L1, unread);
    return jsonWithoutRunnerCommands(QJsonDocument(object).toJson());
}

} // namespace tracefold
