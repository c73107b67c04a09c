# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Bash completion. The options come from --help, so the two cannot drift apart.
_tracefold() {
    local words=
    if [[ $3 == --theme ]]; then
        words="light dark"
    elif [[ $2 == -* ]]; then
        words=$(tracefold --help | grep -oE -- '--[a-z-]+' | sort -u)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _tracefold tracefold
