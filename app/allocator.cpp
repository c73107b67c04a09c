// SPDX-License-Identifier: GPL-3.0-or-later

// jemalloc's settings. Freed pages go back to the system soon, so that closing a tab frees its memory, and
// what one pass has freed does not add to the peak of the next.
// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage): the library looks for this name.
const char* malloc_conf = "background_thread:true,max_background_threads:1,dirty_decay_ms:200";
