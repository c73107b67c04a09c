# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    fields/fieldspage.cpp
    fields/valuemodel.cpp
)
