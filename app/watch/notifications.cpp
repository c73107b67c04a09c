// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/watch/notifications.h"

#include "app/tabs/logtab.h"
#include "app/tabs/logtabs.h"
#include "app/workspace/workspace.h"
#include "core/displaytext.h"
#include "engine/document/knowledgebase.h"
#include "engine/document/logdocument.h"
#include "engine/redaction/logredactor.h"
#include "engine/runs/runwatcher.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype MaxLength = 200;

struct Notification
{
    QString summary;
    QString body;
};

QString oneLine(const QString& text)
{
    return shortened(text, MaxLength).removeIf(isUnprintable);
}

/// A lock screen may show it, so the log is not quoted unless all of the user's patterns have been applied.
Notification notificationOf(const RunAlert& alert, const Snapshot& snapshot, const UserFolders& folders)
{
    const Result<RedactionRules> rules = loadRedactionRules(folders);
    if (!rules)
        return {alert.title()};
    Redactor redactor = redactorFor(snapshot, *rules, RedactionScope::Everything);
    const Notification full{oneLine(u"%1: %2"_s.arg(alert.title(), redactor.redact(snapshot.source.name))),
                            oneLine(redactor.redact(alert.text))};
    return redactor.checkPatterns() ? full : Notification{alert.title()};
}

void send(const Notification& notification)
{
    const QString service = u"org.freedesktop.Notifications"_s;
    QDBusMessage call
        = QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
    const QString program = QGuiApplication::desktopFileName();
    // The body may hold markup, unlike the summary. Not every desktop knows the entity for a quote.
    const QString body = notification.body.toHtmlEscaped().replace("&quot;"_L1, "\""_L1);
    call << u"Tracefold"_s << 0U << program << notification.summary << body << QStringList()
         << QVariantMap{{u"desktop-entry"_s, program}} << -1;
    QDBusConnection::sessionBus().send(call);
}

} // namespace

void addNotifications(Workspace& workspace)
{
    // Connecting to the bus may take long.
    const auto sending = std::make_shared<Job>(&workspace);
    QObject::connect(&workspace.tabs(), &LogTabs::tabAdded, &workspace, [&workspace, sending](const LogTab* tab) {
        QObject::connect(&tab->watcher(), &RunWatcher::happened, tab,
                         [&workspace, sending, tab](const RunAlert& alert) {
                             if (QApplication::activeWindow())
                                 return;
                             QApplication::alert(workspace.window());
                             sending->start([alert, snapshot = tab->document().snapshot(),
                                             folders = workspace.knowledge()->folders()](const JobContext&) {
                                 send(notificationOf(alert, *snapshot, folders));
                             });
                         });
    });
}

} // namespace tracefold
