// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>

/// The fields of an issue or a comment, which GitHub, GitLab, Gitee and `gh` name in different ways.
namespace tracefold {

/// The first of \a names that is there and not null.
[[nodiscard]] inline QJsonValue firstField(const QJsonObject& json, std::initializer_list<const char*> names)
{
    for (const char* name : names) {
        if (const QJsonValue value = json[QLatin1StringView(name)]; !value.isUndefined() && !value.isNull())
            return value;
    }
    return {};
}

[[nodiscard]] inline QString bodyOfPost(const QJsonObject& post)
{
    return firstField(post, {"body", "description"}).toString();
}

[[nodiscard]] inline QString linkOfPost(const QJsonObject& post)
{
    return firstField(post, {"html_url", "web_url", "url"}).toString();
}

[[nodiscard]] inline QJsonObject authorOfPost(const QJsonObject& post)
{
    return firstField(post, {"user", "author"}).toObject();
}

[[nodiscard]] inline QString authorNameOfPost(const QJsonObject& post)
{
    return firstField(authorOfPost(post), {"login", "username"}).toString();
}

} // namespace tracefold
