// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmarks/time-view/timeview.h"

#include <QFile>
#include <QTemporaryDir>

#include <cstdio>
#include <string_view>

using namespace tracefold::test;

namespace {

constexpr const char* Usage = R"(usage: time-view generate LINES   prints a log of short lines
       time-view start LOG        times the window's start, empty and with LOG
       time-view open LOG         times opening, stopping and closing LOG, and shows the memory in use
       time-view use LOG          does that, and times scrolling, folding, filtering and searching
The window is drawn off screen unless QT_QPA_PLATFORM says otherwise.
)";

} // namespace

int main(int argc, char** argv)
{
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if (mode == "until-painted")
        return runUntilPainted(argc - 1, argv + 1);

    // Nobody's settings, formats or library take part.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // That platform remarks on every change of a layout.
        qputenv("QT_LOGGING_RULES", "default.warning=false");
    }

    if (argc == 3 && mode == "generate" && QByteArray(argv[2]).toLongLong() > 0)
        return printShortLines(QByteArray(argv[2]).toLongLong());
    if (argc == 3 && mode == "start")
        return timeStartUp(argv[0], argv[2]);
    if (argc == 3 && (mode == "open" || mode == "use"))
        return timeSession(argv[0], argv[2], mode == "use");
    std::fputs(Usage, stderr);
    return 2;
}
