// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/json.h"

#include "core/commandstatus.h"
#include "core/text.h"
#include "engine/export/comparisonjson.h"
#include "engine/export/jobjson.h"
#include "engine/export/metricsjson.h"
#include "engine/export/runnercommands.h"
#include "engine/export/runphrases.h"
#include "engine/model/comparison.h"
#include "engine/model/history.h"
#include "engine/model/phrases.h"
#include "engine/model/snapshot.h"
#include "engine/model/timetext.h"
#include "engine/runs/runstatus.h"
#include "engine/view/errorcount.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/timestamp.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

// Past these, the earliest and the latest entries are kept and "truncated" is set.
constexpr std::size_t MaxChains = 2'000;
constexpr std::size_t MaxFolds = 10'000;

QJsonValue numberOf(LineNumber line)
{
    return static_cast<qint64>(oneBased(line));
}

template <typename Items, typename Convert>
QJsonArray arrayOf(const Items& items, Convert convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

QJsonValue rangeOf(LineRange range)
{
    return QJsonArray{numberOf(range.begin), numberOf(range.end - 1)};
}

double inPercentSteps(double probability)
{
    return std::round(probability * 100) / 100;
}

QString nameOf(Confidence confidence)
{
    if (confidence == Confidence::High)
        return u"high"_s;
    return confidence == Confidence::Medium ? u"medium"_s : u"guess"_s;
}

QString nameOf(Outcome outcome)
{
    if (outcome == Outcome::Failed)
        return u"failed"_s;
    return outcome == Outcome::Succeeded ? u"succeeded"_s : u"no-failure-found"_s;
}

QString nameOf(KnownIssue::Origin origin)
{
    if (origin == KnownIssue::Origin::Catalogue)
        return u"catalogue"_s;
    return origin == KnownIssue::Origin::Tracker ? u"tracker"_s : u"remembered"_s;
}

QJsonValue frameOf(const Frame& frame)
{
    QJsonObject object{{u"file"_s, toQString(frame.file)},
                       {u"line"_s, frame.line},
                       {u"function"_s, toQString(frame.function)},
                       {u"user"_s, frame.role == FrameRole::User}};
    if (!frame.module.empty())
        object.insert("module"_L1, toQString(frame.module));
    return object;
}

QJsonValue knownIssueOf(const KnownIssue& issue)
{
    return QJsonObject{{u"id"_s, issue.id},
                       {u"title"_s, issue.title},
                       {u"links"_s, arrayOf(issue.links, [](const IssueLink& link) { return link.address; })},
                       {u"link_titles"_s, arrayOf(issue.links, [](const IssueLink& link) { return link.title; })},
                       {u"related"_s, issue.related},
                       {u"versions"_s, issue.versions},
                       {u"score"_s, issue.score},
                       {u"origin"_s, nameOf(issue.origin)},
                       {u"cause"_s, issue.cause},
                       {u"advice"_s, QJsonArray::fromStringList(issue.advice)},
                       {u"confirmed_fix"_s, issue.confirmedFix}};
}

QJsonValue timeOf(std::optional<std::int64_t> time)
{
    if (!time)
        return {};
    return precisionOf(*time) < 2 ? clockText(*time)
                                  : QDateTime::fromMSecsSinceEpoch(*time, QTimeZone::UTC).toString(Qt::ISODateWithMs);
}

QJsonValue sharedValueOf(const SharedValue& shared)
{
    return QJsonObject{{u"field"_s, shared.field},
                       {u"value"_s, shared.value},
                       {u"share"_s, inPercentSteps(shared.share)},
                       {u"share_of_others"_s, inPercentSteps(shared.shareOfOthers)}};
}

void appendItem(QByteArray& list, const QJsonObject& item)
{
    list.append(list.isEmpty() ? "\n        " : ",\n        ")
        .append(QJsonDocument(item).toJson(QJsonDocument::Compact));
}

QJsonObject commandJson(const CommandStatus& command)
{
    return {{u"line"_s, command.commandLine},
            {u"exit_status"_s, command.exitStatus ? QJsonValue(*command.exitStatus) : QJsonValue()},
            {u"signal"_s, command.signal != 0 ? QJsonValue(command.signal) : QJsonValue()}};
}

class Writer
{
public:
    explicit Writer(const Snapshot& snapshot)
        : m_snapshot(snapshot)
        , m_analysis(*snapshot.analysis)
        , m_truncated(m_analysis.truncated || m_analysis.diagnosis.truncated || !snapshot.unread().isEmpty())
    {
    }

    QByteArray bytes()
    {
        // As one tree, these lists would take ten times the memory of their text.
        const QByteArray foldList = folds();
        const QByteArray traceList = traces();
        QByteArray json = QJsonDocument(allButLongLists()).toJson();
        json.truncate(json.lastIndexOf("\n}"));
        return QByteArrayList{json,      ",\n    \"folds\": [", foldList, "\n    ],\n    \"traces\": [",
                              traceList, "\n    ]\n}\n"}
            .join();
    }

private:
    QJsonObject allButLongLists()
    {
        const Diagnosis& diagnosis = m_analysis.diagnosis;
        const auto findingOf = [this](const Finding& found) { return finding(found); };
        const qint64 lines = m_snapshot.reader.lineCount();
        const std::string format = m_snapshot.decoder ? m_snapshot.decoder->style().format : std::string();
        QJsonObject object{
            {u"version"_s, JsonVersion},
            {u"lines"_s, lines},
            {u"rows"_s, lines - m_analysis.hiddenByDefault.count()},
            {u"encoding"_s, m_snapshot.source.encoding},
            {u"format"_s, format.empty() ? u"text"_s : QString::fromStdString(format)},
            {u"levels"_s,
             QJsonObject{{u"error"_s, qint64{errorCount(m_snapshot)}},
                         {u"warning"_s, qint64{m_analysis.warnings.count()}}}},
            {u"environment"_s, environment()},
            {u"streams"_s, QJsonArray::fromStringList(m_analysis.streams)},
            {u"failure_probability"_s, inPercentSteps(diagnosis.failureProbability)},
            {u"service"_s, diagnosis.service},
            {u"ends_in_errors"_s, diagnosis.outcome == Outcome::EndsInErrors},
            {u"outcome"_s, lacksVerdict(m_snapshot) ? u"read-in-part"_s : nameOf(diagnosis.outcome)},
            {u"failures"_s, arrayOf(diagnosis.failures, findingOf)},
            {u"survived"_s, arrayOf(diagnosis.survived, findingOf)},
            {u"notices"_s, QJsonArray::fromStringList(noticesOf(m_snapshot))},
        };
        const RunStatus status = statusOf(m_snapshot);
        object.insert("state"_L1, keyOf(status.state));
        object.insert("progress"_L1, arrayOf(status.claims(), [this](const Claim& each) { return claim(each); }));
        if (!m_snapshot.unread().isEmpty())
            object.insert("unread"_L1, m_snapshot.unread());
        if (!diagnosis.evidence.text.isEmpty() && !lacksVerdict(m_snapshot))
            object.insert("evidence"_L1, claim(diagnosis.evidence));
        if (!diagnosis.failedStep.text.isEmpty())
            object.insert("failed_step"_L1, claim(diagnosis.failedStep));
        if (const auto& command = m_snapshot.source.command)
            object.insert("command"_L1, commandJson(*command));
        if (m_analysis.page)
            object.insert("issue"_L1, issue(*m_analysis.page));
        if (const QJsonObject job = jobJson(m_snapshot); !job.isEmpty())
            object.insert("job"_L1, job);
        if (m_snapshot.metrics)
            object.insert("metrics"_L1, metricsJson(*m_snapshot.metrics));
        if (const auto& comparison = m_snapshot.comparison) {
            object.insert("comparison"_L1, comparisonJson(*comparison));
            m_truncated = m_truncated || comparison->truncated;
        }
        object.insert("truncated"_L1, m_truncated);
        return object;
    }

    /// Adds the member of a folder or archive that holds \a line.
    [[nodiscard]] QJsonObject located(LineNumber line, QJsonObject object) const
    {
        return withSource(std::move(object), m_snapshot.source, line);
    }

    template <typename Item>
    std::vector<Item> capped(std::vector<Item> items, std::size_t limit)
    {
        if (items.size() > limit) {
            const auto kept = static_cast<std::ptrdiff_t>(limit / 2);
            items.erase(items.begin() + kept, items.end() - kept);
            m_truncated = true;
        }
        return items;
    }

    [[nodiscard]] QJsonObject environment() const
    {
        QJsonObject object;
        for (const EnvironmentFact& fact : m_analysis.environment)
            object.insert(fact.key, fact.value);
        return object;
    }

    QByteArray traces()
    {
        QByteArray list;
        int chainNumber = 0;
        for (const auto& chain : capped(m_analysis.chains, MaxChains)) {
            ++chainNumber;
            for (const Trace& trace : chain->traces) {
                m_truncated = m_truncated || trace.truncated;
                const QJsonObject object = located(trace.extent().begin,
                                                   {{u"kind"_s, toQString(kindName(trace.kind))},
                                                    {u"chain"_s, chainNumber},
                                                    {u"first_line"_s, numberOf(trace.extent().begin)},
                                                    {u"last_line"_s, numberOf(trace.extent().end - 1)},
                                                    {u"type"_s, toQString(trace.type)},
                                                    {u"message"_s, toQString(trace.message)},
                                                    {u"frames"_s, arrayOf(trace.frames, frameOf)}});
                appendItem(list, object);
            }
        }
        return list;
    }

    QByteArray folds()
    {
        std::vector<const Fold*> closed;
        for (const Fold& fold : m_analysis.folds) {
            if (fold.closedByDefault)
                closed.push_back(&fold);
        }
        QByteArray list;
        for (const Fold* fold : capped(std::move(closed), MaxFolds)) {
            appendItem(list,
                       located(fold->head,
                               {{u"head"_s, numberOf(fold->head)},
                                {u"hidden"_s, arrayOf(fold->hidden, rangeOf)},
                                {u"reason"_s, toQString(reasonName(fold->reason))},
                                {u"badge"_s, fold->badge}}));
        }
        return list;
    }

    [[nodiscard]] QJsonObject claim(const Claim& claim) const
    {
        const QJsonObject object{{u"text"_s, claim.text}, {u"lines"_s, arrayOf(claim.lines, numberOf)}};
        return claim.lines.empty() ? object : located(claim.lines.front(), object);
    }

    [[nodiscard]] QJsonObject finding(const Finding& found) const
    {
        const auto claimOf = [this](const Claim& each) { return claim(each); };
        QJsonObject object{
            {u"line"_s, numberOf(found.line)},
            {u"type"_s, found.type},
            {u"title"_s, titleOf(found)},
            {u"message"_s, found.message},
            {u"details"_s, QJsonArray::fromStringList(found.details)},
            {u"fingerprint"_s, found.fingerprint},
            {u"count"_s, qint64{found.count}},
            {u"first_line"_s, numberOf(found.firstLine)},
            {u"last_line"_s, numberOf(found.lastLine)},
            {u"streams"_s, QJsonArray::fromStringList(found.streams)},
            {u"probability"_s, inPercentSteps(found.probability)},
            {u"confidence"_s, nameOf(found.confidence)},
            {u"chosen_by_user"_s, m_analysis.diagnosis.chosenByUser && &found == m_analysis.diagnosis.failures.data()},
            {u"reasons"_s, arrayOf(found.reasons, [](const Claim& reason) { return reason.text; })},
            {u"user_frame"_s, found.userFrame ? frameOf(*found.userFrame) : QJsonValue()},
            {u"effects"_s, arrayOf(found.effects, claimOf)},
            {u"observations"_s, arrayOf(found.observations, claimOf)},
            {u"known_issues"_s, arrayOf(found.knownIssues, knownIssueOf)},
        };
        const History none;
        const History& history = found.history ? *found.history : none;
        object.insert("first_time"_L1, timeOf(history.firstTime));
        object.insert("last_time"_L1, timeOf(history.lastTime));
        object.insert("new"_L1, history.novelty == Novelty::New);
        object.insert("surging"_L1, history.novelty == Novelty::Surging);
        if (m_analysis.diagnosis.service) {
            object.insert("trend"_L1, arrayOf(history.trend, [](std::int64_t count) { return qint64{count}; }));
            object.insert("before"_L1, arrayOf(history.before, claimOf));
            object.insert("in_common"_L1, arrayOf(history.inCommon, sharedValueOf));
        }
        return located(found.line, std::move(object));
    }

    [[nodiscard]] QJsonObject issue(const IssuePage& page) const
    {
        const auto replyOf = [this](const IssueReply& reply) {
            return located(reply.line,
                           {{u"line"_s, numberOf(reply.line)},
                            {u"gives"_s,
                             reply.kind == IssueReply::Kind::Fix         ? u"fix"_s
                                 : reply.kind == IssueReply::Kind::Cause ? u"cause"_s
                                                                         : u"still-fails"_s},
                            {u"author"_s, toQString(reply.author)},
                            {u"text"_s, toQString(reply.text)}});
        };
        return {{u"site"_s, toQString(page.site)},
                {u"title"_s, toQString(page.title)},
                {u"replies"_s, arrayOf(page.replies, replyOf)}};
    }

    const Snapshot& m_snapshot;
    const Analysis& m_analysis;
    bool m_truncated;
};

} // namespace

QByteArray toJson(const Snapshot& snapshot)
{
    return jsonWithoutRunnerCommands(Writer(snapshot).bytes());
}

} // namespace tracefold
