# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_floors)
tracefold_add_test(tst_sourcepatterns core)
