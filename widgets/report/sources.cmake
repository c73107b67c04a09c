# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    report/exportreport.cpp
    report/pdfwriter.cpp
    report/redactionpage.cpp
    report/reportdialog.cpp
    report/reportdocument.cpp
)
