# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(../../benchmarks benchmarks)
tracefold_add_test(tst_analyse engine workloads)
tracefold_add_test(tst_logdocument engine workloads)
tracefold_add_test(tst_logsession engine workloads)
tracefold_add_test(tst_laterpasses engine)
tracefold_add_test(tst_recordcases engine)
