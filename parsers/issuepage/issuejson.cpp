// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/issuepage/issuejson.h"

#include "core/pattern.h"
#include "parsers/issuepage/postfields.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

// {"author":{"login":"ada"},"body":"It crashes.","comments":[],"title":"Crash"}
const Pattern ObjectStart(R"(^(?:\xEF\xBB\xBF)?\s*\{\s*")");
const Pattern BodyKey(R"re("body": ?"|"iid": ?\d)re");
const Pattern IssueKey(R"re("title": ?"|"comments": ?\[|"login": ?")re");
// The end of one record of a JSON-lines log, and more.
const Pattern NextRecord(R"(\}\r?\n[^\s\]}])");

/// The byline is worded as on GitHub, and is not translated, because it is read again.
QString textOfPost(const QJsonObject& post, QLatin1StringView action)
{
    const QString author = authorNameOfPost(post);
    const QString date = firstField(post, {"createdAt", "created_at"}).toString().left(10);
    const QString byline = u"%1 %2 %3"_s.arg(author.isEmpty() ? u"someone"_s : author, action,
                                             date.isEmpty() ? QString() : "on "_L1 + date);
    return byline.trimmed() + "\n\n"_L1 + bodyOfPost(post).replace("\r\n"_L1, "\n"_L1).trimmed() + u'\n';
}

} // namespace

bool isIssueJson(std::string_view start)
{
    return ObjectStart.matches(start) && BodyKey.matches(start) && IssueKey.matches(start)
        && !NextRecord.matches(start);
}

Result<std::string> textOfIssueJson(std::string_view json)
{
    json.remove_prefix(std::min(json.find('{'), json.size()));
    QJsonParseError syntax;
    const QJsonObject issue
        = QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), std::ssize(json)), &syntax).object();
    if (syntax.error != QJsonParseError::NoError)
        return Error{QCoreApplication::translate("IssueJson", "This looks like an issue, but its JSON is broken: %1.")
                         .arg(syntax.errorString())};
    if (bodyOfPost(issue).isEmpty() && issue["title"_L1].toString().isEmpty() && !issue["comments"_L1].isArray())
        return Error{QCoreApplication::translate("IssueJson", "This JSON has no title, body or comments of its own.")};

    QString text;
    if (const QString title = issue["title"_L1].toString().simplified(); !title.isEmpty())
        text += "# "_L1 + title + "\n\n"_L1;
    if (const QString url = linkOfPost(issue); !url.isEmpty())
        text += url + u'\n';
    text += textOfPost(issue, "opened this issue"_L1);
    for (const QJsonValue comment : issue["comments"_L1].toArray())
        text += u'\n' + textOfPost(comment.toObject(), "commented"_L1);
    return text.toStdString();
}

} // namespace tracefold
