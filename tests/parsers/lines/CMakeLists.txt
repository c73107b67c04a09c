# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_ansi parsers)
tracefold_add_test(tst_linedecoder parsers)
tracefold_add_test(tst_lineformats parsers)
