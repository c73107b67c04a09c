# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    report/addresses.cpp
    report/redactor.cpp
    report/reportimport.cpp
    report/secrets.cpp
)
