# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_opening app)
tracefold_add_test(tst_commands app)
tracefold_add_test(tst_source app)
tracefold_add_test(tst_program app)
add_dependencies(tst_program tracefold)
