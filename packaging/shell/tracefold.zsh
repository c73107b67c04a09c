#compdef tracefold
# SPDX-License-Identifier: GPL-3.0-or-later
local modes='(--summary --json --brief --export --count --records --import)'
local dashes=${words[(i)--]}
if ((dashes < CURRENT && ${words[(i)--exec]} < dashes)); then
    shift $dashes words
    ((CURRENT -= dashes))
    _normal
    return
fi
_arguments -S \
    '--new-window[do not use a window that is already running]' \
    '--theme=[override the theme]:theme:(light dark)' \
    $modes'--summary[print the diagnosis and the folded trace]' \
    $modes'--json[print the whole analysis as JSON]' \
    $modes'--brief[print a short redacted report in Markdown]' \
    '--format=[the format of the exported report]:format:(html md pdf)' \
    '(--runs)--watch[wait until the run ends or stalls]' \
    '(--join)--runs[read the paths as a table of runs]' \
    '--check[exit with 1 if the run failed]' \
    $modes'--export=[write a report]:report:_files -g "*.(html|md|pdf)(-.)"' \
    '--no-redact[keep secrets in the summary, JSON or report]' \
    $modes'--count=[print the number of lines that match]:regular expression: ' \
    $modes'--records[print each record as a line of JSON]' \
    '--where=[take only the records that pass a query]:query: ' \
    '--group-by=[count the records by a field]:field:(level stream message pattern)' \
    '--stats=[give the percentiles of a field]:field: ' \
    '--date-order=[read dates in this order]:order:(dmy mdy ymd)' \
    $modes'--import=[add issues to your library]:file or URL:_files' \
    '--baseline=[compare with the log of a good run]:good run:_files' \
    '(--runs)--exec[read the output of the program after --]' \
    '--local[take no path for an ssh address]' \
    '(--runs)--join[read all the paths as one job]' \
    '--encoding=[read the log in this encoding]:encoding:(UTF-8 UTF-16LE UTF-16BE GB18030 Big5 Shift_JIS EUC-KR windows-1251 windows-1252)' \
    '(- *)'{-h,--help}'[print the options]' \
    '(- *)'{-v,--version}'[print the version]' \
    '*:log:_files'
