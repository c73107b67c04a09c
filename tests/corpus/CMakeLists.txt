# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_reference analysis)
tracefold_add_test(tst_scores analysis)
tracefold_add_test(tst_pairs analysis)
