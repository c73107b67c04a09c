// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>

/// The parts of time-view. Those that give an int give the exit code.
namespace tracefold::test {

/// Prints a made-up log of about 24 bytes a line, with as many folds as a log can have.
int printShortLines(std::int64_t lines);

/// Starts the program several times, empty and with \a log, and prints how soon it has painted.
int timeStartUp(const char* self, const char* log);
/// Is the program, until it has painted; then it prints the time and ends.
int runUntilPainted(int argc, char** argv);

/// Opens \a log in the window and prints how long the GUI thread is kept busy, and the memory in use. With \a use, it
/// also scrolls, folds, filters and searches.
int timeSession(char* self, const char* log, bool use);

} // namespace tracefold::test
