// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QObject>
#include <QUrl>

namespace tracefold::test {

/// Takes the links that QDesktopServices would open.
class LinkSink : public QObject
{
    Q_OBJECT

public slots:
    void ignore(const QUrl& url);
};

} // namespace tracefold::test
