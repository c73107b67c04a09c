// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/weblink.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {

QString pageTitleFrom(const QUrl& url)
{
    static const QRegularExpression numbered(uR"(^/([^/]+/[^/]+)/(?:-/)?(?:issues|pull|discussions)/(\w+)$)"_s);
    static const QRegularExpression suffix(uR"((?:\.(?:html?|md|rst|txt))+$)"_s);
    if (const QRegularExpressionMatch issue = numbered.match(url.path()); issue.hasMatch())
        return u"%1 #%2"_s.arg(issue.captured(1), issue.captured(2));
    const QString name = url.path().section(u'/', -1, -1, QString::SectionSkipEmpty).remove(suffix).replace(u'_', u' ');
    return name.isEmpty() ? url.host(QUrl::EncodeUnicode) : name;
}

} // namespace tracefold
