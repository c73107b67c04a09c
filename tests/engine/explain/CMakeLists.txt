# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_environment engine)
tracefold_add_test(tst_observations engine)
tracefold_add_test(tst_statement engine)
