# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_screenreader app)
target_sources(tst_screenreader PRIVATE linksink.cpp)
tracefold_add_test(tst_walk app)
target_sources(tst_walk PRIVATE invariants.cpp linksink.cpp)
