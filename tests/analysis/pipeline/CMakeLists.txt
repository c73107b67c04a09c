# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(../../benchmarks benchmarks)
tracefold_add_test(tst_analyse analysis workloads)
tracefold_add_test(tst_linescanner analysis)
tracefold_add_test(tst_logdocument analysis workloads)
tracefold_add_test(tst_laterpasses analysis)
tracefold_add_test(tst_tracereader analysis tracerig)
