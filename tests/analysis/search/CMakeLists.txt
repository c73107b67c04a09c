# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_filter analysis)
tracefold_add_test(tst_rowmodel analysis)
tracefold_add_test(tst_search analysis)
