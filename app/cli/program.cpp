// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/program.h"

#include "app/cli/commandline.h"
#include "app/cli/headless.h"
#include "app/cli/terminal.h"

#include <QFile>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace tracefold {

int runProgram(int argc, char** argv)
{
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
    const QCoreApplication application(programNameOnly, argv);
    return runHeadless(*invocation);
}

} // namespace tracefold
