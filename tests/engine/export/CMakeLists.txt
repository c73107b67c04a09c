# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_leaks engine)
tracefold_add_test(tst_output engine)
tracefold_add_test(tst_saverecords engine)
