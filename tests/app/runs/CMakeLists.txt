# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_runspage app)
tracefold_add_test(tst_watching app)
add_dependencies(tst_watching tracefold)
