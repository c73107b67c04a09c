// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QUrl>

namespace tracefold {

/// Whether \a link is an http or https address, the only kind that a known issue may carry.
[[nodiscard]] inline bool isWebLink(const QString& link)
{
    const QUrl url(link, QUrl::StrictMode);
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"https" || url.scheme() == u"http");
}

/// What an address says of a page without a title: "pytorch/audio #3069", "cann error cases".
[[nodiscard]] QString pageTitleFrom(const QUrl& url);

} // namespace tracefold
