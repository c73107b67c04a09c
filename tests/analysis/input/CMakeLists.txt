# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_openlog analysis External::Archive)
tracefold_add_test(tst_merging analysis)
