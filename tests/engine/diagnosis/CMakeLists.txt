# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_diagnosis engine)
tracefold_add_test(tst_decision engine)
tracefold_add_test(tst_incident engine)
