# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE service/changes.cpp service/commonvalues.cpp service/novelty.cpp service/servicelog.cpp)
