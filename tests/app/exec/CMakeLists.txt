# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_exec app)
tracefold_add_test(tst_remotefiles app Qt6::Network)
tracefold_add_test(tst_commandtabs app)
add_dependencies(tst_exec tracefold)
add_dependencies(tst_remotefiles tracefold)
