# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_metricfields analysis)
tracefold_add_test(tst_metrics analysis)
tracefold_add_test(tst_activity analysis)
