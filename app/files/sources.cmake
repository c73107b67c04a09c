# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE files/droptarget.cpp files/filecommands.cpp)
tracefold_add_resources(app samples samples/build.log samples/diverged.log samples/ranks.log samples/service.log
    samples/train.log)
