# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Bash completion. The options come from --help, so the two cannot drift apart. Anything else is a file.
_tracefold() {
    local words=
    if [[ " ${COMP_WORDS[*]:0:${COMP_CWORD:-0}} " == *" --exec "*"-- "* ]]; then
        # The program, and then files.
        COMPREPLY=()
        [[ $3 != -- ]] || mapfile -t COMPREPLY < <(compgen -c -- "$2" | sort -u)
        return
    elif [[ $3 == --theme ]]; then
        words="light dark"
    elif [[ $3 == --format ]]; then
        words="html md pdf"
    elif [[ $3 == --group-by ]]; then
        words="level stream message pattern"
    elif [[ $3 == --date-order ]]; then
        words="dmy mdy ymd"
    elif [[ $3 == --encoding ]]; then
        words="UTF-8 UTF-16LE UTF-16BE GB18030 Big5 Shift_JIS EUC-KR windows-1251 windows-1252"
    elif [[ $2 == -* ]]; then
        words=$("${1/#\~/"$HOME"}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*' | sort -u)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _tracefold tracefold
