// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/program.h"

#include "analysis/report/reportoptions.h"
#include "app/cli/commandline.h"
#include "app/cli/headless.h"
#include "app/cli/terminal.h"
#include "app/window/launch.h"

#include <QApplication>
#include <QFile>

#include <csignal>
#include <cstdlib>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Program
{
    Q_DECLARE_TR_FUNCTIONS(Program)
};

/// Without a display, Qt prints a page about plugins and aborts.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString&)
{
    if (type != QtFatalMsg)
        return;
    const QString display = qEnvironmentVariable("WAYLAND_DISPLAY", qEnvironmentVariable("DISPLAY"));
    const QString reason = display.isEmpty() ? Program::tr("there is no display")
                                             : Program::tr("display %1 cannot be used").arg(display);
    std::_Exit(fail({Program::tr("Cannot open a window: %1. --summary and --json need none.").arg(reason)}));
}

bool exportsPdf(const Invocation& invocation)
{
    const Result<ReportFormat> format = reportFormatFor(invocation.operand);
    return invocation.mode == Invocation::Mode::Export && format && *format == ReportFormat::Pdf;
}

} // namespace

int runProgram(int argc, char** argv)
{
    // A limit on the size of files then makes a write fail, with a message, instead of killing the program.
    std::signal(SIGXFSZ, SIG_IGN);
    QCoreApplication::setApplicationName(u"tracefold"_s);
    QCoreApplication::setApplicationVersion(QString::fromLatin1(TRACEFOLD_VERSION));

    QStringList arguments;
    for (const char* argument : std::span(argv, argc).subspan(1))
        arguments.append(QFile::decodeName(argument));
    const Result<Invocation> invocation = parseCommandLine(arguments);
    if (!invocation)
        return fail(invocation.error());

    // Qt would read options of its own out of the arguments, and a file may be called "-style".
    int programNameOnly = 1;
    if (invocation->mode == Invocation::Mode::Window) {
        const QtMessageHandler usualHandler = qInstallMessageHandler(explainMissingDisplay);
        const QApplication application(programNameOnly, argv);
        qInstallMessageHandler(usualHandler);
        return runWindow(*invocation);
    }
    if (exportsPdf(*invocation)) {
        // A PDF needs fonts, but neither a display nor the theme of a desktop.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        QGuiApplication::setDesktopSettingsAware(false);
        const QGuiApplication application(programNameOnly, argv);
        return runHeadless(*invocation);
    }
    const QCoreApplication application(programNameOnly, argv);
    return runHeadless(*invocation);
}

} // namespace tracefold
