# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE input/documents.cpp input/openlog.cpp)
