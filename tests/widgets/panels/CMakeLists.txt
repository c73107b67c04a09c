# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_panels widgets)
tracefold_add_test(tst_sidepanel widgets)
