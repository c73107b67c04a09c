// SPDX-License-Identifier: GPL-3.0-or-later

// jemalloc's settings. Freed pages go back to the system within a second, so that closing a tab frees its memory.
// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage): the library looks for this name.
const char* malloc_conf = "background_thread:true,max_background_threads:1,dirty_decay_ms:1000";
