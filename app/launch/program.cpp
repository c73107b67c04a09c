// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/launch/program.h"

#include "app/cli/arguments.h"
#include "app/cli/commandline.h"
#include "app/cli/exportcommand.h"
#include "app/cli/headless.h"
#include "app/cli/terminal.h"
#include "app/language/language.h"
#include "app/launch/launch.h"
#include "app/settings/preferences.h"
#include "core/posix/system.h"
#include "core/userfolders.h"

#include <QApplication>

#include <cstdlib>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Program
{
    Q_DECLARE_TR_FUNCTIONS(Program)
};

/// As it starts, Qt remarks on a plain C locale; without a display it prints a page about plugins, and aborts.
void handleStartMessage(QtMsgType type, const QMessageLogContext&, const QString&)
{
    if (type != QtFatalMsg)
        return;
    const QString display = qEnvironmentVariable("WAYLAND_DISPLAY", qEnvironmentVariable("DISPLAY"));
    const QString reason = display.isEmpty() ? Program::tr("there is no display")
                                             : Program::tr("display %1 cannot be used").arg(display);
    std::_Exit(fail({Program::tr("Cannot open a window: %1. --summary and --json need none.").arg(reason)}));
}

/// Scripts read the JSON, so it is the same in every language.
QString languageOf(const Invocation& invocation)
{
    if (invocation.mode != Invocation::Mode::Window)
        return invocation.mode == Invocation::Mode::Json ? u"en"_s : QString();
    return storedLanguage(UserFolders::standard().config + u'/' + Preferences::FileName);
}

/// Qt sees only \a qtArguments. It would read options of its own out of the user's, and a file may be called "-style".
template <typename Application>
int runUnder(QByteArrayList qtArguments, const std::function<int(const Invocation&)>& work,
             const Invocation& invocation)
{
    std::vector<char*> argv;
    for (QByteArray& argument : qtArguments)
        argv.push_back(argument.data());
    auto argc = static_cast<int>(argv.size());
    argv.push_back(nullptr);

    const QtMessageHandler usualHandler = qInstallMessageHandler(handleStartMessage);
    Application application(argc, argv.data());
    qInstallMessageHandler(usualHandler);
    speak(languageOf(invocation), application);
    return work(invocation);
}

/// Qt 6.8 learns of GNOME's dark mode only through the desktop portal, which it does not ask by itself.
QByteArrayList desktopOptions()
{
    if (qEnvironmentVariableIsSet("QT_QPA_PLATFORMTHEME") || !qgetenv("XDG_CURRENT_DESKTOP").contains("GNOME"))
        return {};
    return {"-platformtheme", "xdgdesktopportal"};
}

bool exportsPdf(const Invocation& invocation)
{
    const Result<ReportTarget> target = targetOf(invocation);
    return invocation.mode == Invocation::Mode::Export && target && target->format == ReportFormat::Pdf;
}

} // namespace

int runProgram(int argc, char** argv)
{
    surviveFileSizeLimit();
    QCoreApplication::setApplicationName(u"tracefold"_s);
    QCoreApplication::setApplicationVersion(QString::fromLatin1(TRACEFOLD_VERSION));

    const Arguments arguments(std::span(argv, argc).subspan(1));
    Result<Invocation> invocation = parseCommandLine(arguments.list());
    const QByteArrayList program{argv[0]};
    if (!invocation) {
        // Parsed again, since texts can be translated only once there is an application.
        const auto complain = [&](const Invocation&) { return fail(parseCommandLine(arguments.list()).error()); };
        return runUnder<QCoreApplication>(program, complain, {.mode = Invocation::Mode::Help});
    }
    if (!invocation->commands.isEmpty() && !arguments.isExact()) {
        const auto refuse
            = [](const Invocation&) { return fail({Program::tr("--exec takes only arguments in UTF-8.")}); };
        return runUnder<QCoreApplication>(program, refuse, *invocation);
    }
    if (invocation->mode == Invocation::Mode::Window) {
        // The links would be gone before another window opened them.
        invocation->newWindow = invocation->newWindow || arguments.hasLinks();
        return runUnder<QApplication>(program + desktopOptions(), runWindow, *invocation);
    }
    if (!exportsPdf(*invocation))
        return runUnder<QCoreApplication>(program, runHeadless, *invocation);

    // A PDF needs fonts, but neither a display nor the theme of a desktop. A command would inherit variables.
    const QByteArrayList offscreen{"-platform", "offscreen", "-platformtheme", "offscreen"};
    QGuiApplication::setDesktopSettingsAware(false);
    return runUnder<QGuiApplication>(program + offscreen, runHeadless, *invocation);
}

} // namespace tracefold
