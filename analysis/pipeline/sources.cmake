# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE pipeline/analyse.cpp pipeline/knowledge.cpp pipeline/logdocument.cpp pipeline/logdocument.h)
