# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_rowforms widgets)
tracefold_add_test(tst_scrollmodel widgets)
tracefold_add_test(tst_shownline widgets)
