# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

# start_xvfb WIDTHxHEIGHT: starts an X server on a free display, and sets DISPLAY. $! is its process.
start_xvfb() {
    local pipe number
    pipe=$(mktemp -d)/display
    mkfifo "$pipe"
    # It names its display once it is ready.
    Xvfb -displayfd 3 -screen 0 "$1x24" -dpi 96 -nolisten tcp -noreset 3>"$pipe" 2>/dev/null &
    read -r number <"$pipe"
    rm -r "${pipe%/*}"
    export DISPLAY=:$number
}
