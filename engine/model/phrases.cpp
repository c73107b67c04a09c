// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/phrases.h"

#include "core/commandstatus.h"
#include "core/pattern.h"
#include "core/text.h"
#include "engine/model/snapshot.h"

#include <QCoreApplication>

namespace tracefold {
namespace {

struct Phrases
{
    Q_DECLARE_TR_FUNCTIONS(Phrases)
};

} // namespace

QString confidenceText(Confidence confidence)
{
    if (confidence == Confidence::High)
        return Phrases::tr("High confidence");
    return confidence == Confidence::Medium ? Phrases::tr("Likely") : Phrases::tr("A guess");
}

std::string headlineOf(const std::string& type, const std::string& message)
{
    return type.empty() || message.empty() ? type + message : type + ": " + message;
}

QString headlineOf(const Finding& finding)
{
    return toQString(headlineOf(finding.type.toStdString(), finding.message.toStdString()));
}

QString titleOf(const Finding& finding)
{
    // A signal, or the exception that a line led to, says less than the title does.
    const bool secondary
        = finding.type.startsWith(u"SIG") || (finding.chain && !finding.chain->extent().contains(finding.line));
    // Titles come from the event rules, where scripts/lib/find-texts finds them.
    const QString title = QCoreApplication::translate("Rules", finding.title.toUtf8().constData());
    if (secondary && !title.isEmpty() && !finding.type.isEmpty())
        return Phrases::tr("%1 (%2)").arg(title, finding.type);
    if (!finding.type.isEmpty())
        return finding.type;
    return title.isEmpty() ? Phrases::tr("Error") : title;
}

QString placeOf(const Frame& frame)
{
    if (frame.file.empty())
        return toQString(frame.function.empty() ? baseName(frame.module) : frame.function);
    const QString file = toQString(baseName(frame.file));
    return frame.line > 0 ? file + u':' + QString::number(frame.line) : file;
}

std::string_view withoutParameters(std::string_view function)
{
    // c10::Dispatcher::call(c10::Stack*, void (*)()) const
    static const Pattern parameters(R"((?<=[\w>)])(\((?:[^()]++|(?1))*+\))(?: const)?$)");
    const Match match = parameters.match(function);
    return match ? function.substr(0, match.begin()) : function;
}

QString captionOf(const IssueLink& link)
{
    return link.isOpenPage ? Phrases::tr("%1 (the page that is open)").arg(link.title).trimmed() : link.title;
}

QString replyKindText(IssueReply::Kind kind)
{
    if (kind == IssueReply::Kind::StillFails)
        return Phrases::tr("Says that it still fails");
    return kind == IssueReply::Kind::Fix ? Phrases::tr("Suggests a fix") : Phrases::tr("Suggests a cause");
}

QString outcomeText(Outcome outcome)
{
    if (outcome == Outcome::Failed)
        return Phrases::tr("The run failed");
    if (outcome == Outcome::EndsInErrors)
        return Phrases::tr("The log ends in errors, with no verdict");
    return outcome == Outcome::Succeeded ? Phrases::tr("The run succeeded") : Phrases::tr("No failure found");
}

QString outcomeText(const Snapshot& snapshot)
{
    const Diagnosis& diagnosis = snapshot.analysis->diagnosis;
    if (lacksVerdict(snapshot))
        return unreadTitle(snapshot);
    if (!diagnosis.service)
        return outcomeText(diagnosis.outcome);
    if (diagnosis.outcome == Outcome::Failed)
        return Phrases::tr("The service has a fault");
    return diagnosis.outcome == Outcome::EndsInErrors ? Phrases::tr("The log ends in an error")
                                                      : Phrases::tr("Errors, but no incident");
}

QString survivedTitle(const Diagnosis& diagnosis)
{
    return diagnosis.service ? Phrases::tr("Steady, rare or brief errors")
                             : Phrases::tr("Errors that the run survived");
}

QString readInPartText()
{
    return Phrases::tr("The log was read in part");
}

QString unreadTitle(const Snapshot& snapshot)
{
    const auto& command = snapshot.source.command;
    if (!command || !command->wasCalledOff())
        return readInPartText();
    return command->verdict == CommandStatus::Verdict::Refused ? Phrases::tr("The log could not be read")
                                                               : Phrases::tr("The command was stopped");
}

bool lacksVerdict(const Snapshot& snapshot)
{
    if (snapshot.source.command && snapshot.source.command->decidesOutcome())
        return false;
    return !snapshot.unread().isEmpty() && snapshot.analysis->diagnosis.outcome != Outcome::Failed;
}

} // namespace tracefold
