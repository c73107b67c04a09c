# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(parsers PRIVATE lines/ansi.cpp lines/linedecoder.cpp lines/lineformats.cpp)
