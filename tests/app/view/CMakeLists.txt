# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_finding app)
tracefold_add_test(tst_reading app)
tracefold_add_test(tst_wholerun app)
tracefold_add_test(tst_querybox app)
