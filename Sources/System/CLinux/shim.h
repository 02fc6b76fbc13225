#pragma once
#include <execinfo.h>
#include <malloc.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>

// Glibc declares these only under _GNU_SOURCE, which Swift does not define.
int memfd_create(const char *name, unsigned int flags);
void *memmem(const void *bytes, size_t count, const void *word, size_t wordCount);
void *memrchr(const void *bytes, int byte, size_t count);
int pipe2(int descriptors[2], int flags);
int prlimit(int process, int resource, const struct rlimit *limit, struct rlimit *old);
int tgkill(int process, int thread, int signal);

// Swift 6 refuses to read `stdout`, which is a mutable global.
static inline void buffer_standard_output_by_line(void) { setvbuf(stdout, NULL, _IOLBF, 0); }

typedef ssize_t (*stream_writer)(void *cookie, const char *bytes, size_t count);
struct stream_functions { void *read; stream_writer write; void *seek; void *close; };
FILE *fopencookie(void *cookie, const char *mode, struct stream_functions functions);

static inline void divert_standard_output(stream_writer writer) {
    FILE *stream = fopencookie(NULL, "w", (struct stream_functions){NULL, writer, NULL, NULL});
    if (stream) stdout = stream;
}

// Swift cannot call functions that take a variable number of arguments.
static inline long system_call(long number, long a, long b, long c, long d) { return syscall(number, a, b, c, d); }
static inline int forgo_new_privileges(void) { return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); }
/// Swift hides `fork`, which is safe only while a process has one thread.
static inline pid_t fork_single_thread(void) { return fork(); }

// Where the function that this is written in will return to.
static inline __attribute__((always_inline)) unsigned long return_address(void) {
    return (unsigned long)__builtin_return_address(0);
}
