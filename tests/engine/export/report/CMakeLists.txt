# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_report engine)
tracefold_add_test(tst_reportcontent engine)
