# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_blockscan core)
tracefold_add_test(tst_datafile core)
tracefold_add_test(tst_filesource core)
tracefold_add_test(tst_job core)
tracefold_add_test(tst_linereader core)
tracefold_add_test(tst_lineset core)
tracefold_add_test(tst_literalset core)
tracefold_add_test(tst_pattern core)
