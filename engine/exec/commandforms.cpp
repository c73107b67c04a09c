// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/exec/commandforms.h"

#include "engine/exec/logcommand.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

using Answers = CommandForm::Answers;
using Kind = CommandForm::Field::Kind;

struct Forms
{
    Q_DECLARE_TR_FUNCTIONS(Forms)
};

/// Each value is joined to its option, so it may begin with a dash.
QStringList optionsFor(const Answers& answers, const QStringList& ids)
{
    QStringList options;
    for (const QString& id : ids) {
        if (!answers[id].isEmpty())
            options.append("--"_L1 + id + u'=' + answers[id]);
    }
    return options;
}

QStringList wordIf(bool wanted, const QString& word)
{
    return wanted ? QStringList{word} : QStringList();
}

QString sshLine(const QString& host, const Answers& answers, bool /*several*/)
{
    const QString path = answers[u"path"_s].replace(u'%', "%25"_L1).replace(u'\n', "%0A"_L1);
    const auto start = path.startsWith(u'/') ? ""_L1 : path.startsWith(u'~') ? "/"_L1 : "/~/"_L1;
    return "ssh://"_L1 + QString(host).replace(u'/', "%2F"_L1) + start + path;
}

QString kubectlLine(const QString& pod, const Answers& answers, bool several)
{
    return shellLine(
        QStringList{u"kubectl"_s, u"logs"_s, pod, answers[u"previous"_s].isEmpty() ? u"--follow"_s : u"--previous"_s}
        + wordIf(several, u"--timestamps"_s) + optionsFor(answers, {u"namespace"_s, u"container"_s, u"context"_s}));
}

QString dockerLine(const QString& container, const Answers& answers, bool several)
{
    return shellLine(QStringList{u"docker"_s, u"logs"_s, u"--follow"_s} + wordIf(several, u"--timestamps"_s)
                     + optionsFor(answers, {u"since"_s}) + QStringList{container});
}

QString journalLine(const QString& unit, const Answers& answers, bool /*several*/)
{
    return shellLine(QStringList{u"journalctl"_s} + wordIf(!answers[u"user"_s].isEmpty(), u"--user"_s)
                     + QStringList{"--unit="_L1 + unit} + optionsFor(answers, {u"since"_s})
                     + wordIf(answers[u"since"_s].isEmpty(), u"--boot"_s)
                     + QStringList{u"--follow"_s, u"--no-tail"_s, u"--output=short-iso-precise"_s});
}

QString githubLine(const QString& run, const Answers& answers, bool /*several*/)
{
    return shellLine(
        QStringList{u"gh"_s, u"run"_s, u"view"_s, run, answers[u"failed"_s].isEmpty() ? u"--log"_s : u"--log-failed"_s}
        + optionsFor(answers, {u"repo"_s}));
}

} // namespace

Result<QString> CommandForm::textFor(Answers answers) const
{
    QStringList names;
    for (const Field& field : fields) {
        QString& answer = answers[field.id];
        answer = answer.trimmed();
        if (answer.isEmpty() && (field.kind == Kind::Names || field.kind == Kind::Required))
            return Error{Forms::tr("Fill in “%1”.").arg(field.label)};
        if (field.kind == Kind::Names)
            names = answer.simplified().split(u' ');
    }
    QStringList lines;
    for (const QString& name : std::as_const(names)) {
        if (name.startsWith(u'-'))
            return Error{Forms::tr("A name cannot begin with a dash: %1").arg(name)};
        lines.append(lineFor(name, answers, names.size() > 1));
    }
    return lines.join(u'\n');
}

std::vector<CommandForm> commandForms()
{
    return {
        {u"ssh"_s,
         Forms::tr("File over SSH"),
         {{u"hosts"_s, Forms::tr("Hosts"), Kind::Names, u"ann@web1 web2:2222"_s},
          {u"path"_s, Forms::tr("Path"), Kind::Required, u"~/runs/train.log"_s}},
         sshLine},
        {u"kubectl"_s,
         u"Kubernetes"_s,
         {{u"pods"_s, Forms::tr("Pods"), Kind::Names, u"deploy/api worker-0"_s},
          {u"namespace"_s, Forms::tr("Namespace")},
          {u"container"_s, Forms::tr("Container")},
          {u"context"_s, Forms::tr("Context")},
          {u"previous"_s, Forms::tr("The log from before the last restart"), Kind::Switch}},
         kubectlLine},
        {u"docker"_s,
         u"Docker"_s,
         {{u"containers"_s, Forms::tr("Containers"), Kind::Names, u"api db"_s},
          {u"since"_s, Forms::tr("Since"), Kind::Optional, u"30m"_s}},
         dockerLine},
        {u"journalctl"_s,
         Forms::tr("Journal"),
         {{u"units"_s, Forms::tr("Units"), Kind::Names, u"nginx postgresql"_s},
          {u"since"_s, Forms::tr("Since"), Kind::Optional, u"-1h"_s},
          {u"user"_s, Forms::tr("My own units, not the system's"), Kind::Switch}},
         journalLine},
        {u"gh"_s,
         u"GitHub Actions"_s,
         {{u"runs"_s, Forms::tr("Run ID"), Kind::Names, u"9876543210"_s},
          {u"repo"_s, Forms::tr("Repository"), Kind::Required, u"owner/name"_s},
          {u"failed"_s, Forms::tr("Only the steps that failed"), Kind::Switch}},
         githubLine},
    };
}

} // namespace tracefold
