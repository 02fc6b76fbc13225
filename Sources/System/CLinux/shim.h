#pragma once
#include <execinfo.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/vfs.h>

// Glibc declares these only under _GNU_SOURCE, which Swift does not define.
int memfd_create(const char *name, unsigned int flags);
int pipe2(int descriptors[2], int flags);
int prlimit(int process, int resource, const struct rlimit *limit, struct rlimit *old);
int tgkill(int process, int thread, int signal);

// Swift 6 refuses to read `stdout`, which is a mutable global.
static inline void buffer_standard_output_by_line(void) { setvbuf(stdout, NULL, _IOLBF, 0); }
