/* Loaded with LD_PRELOAD, this stands in for a drive that cannot sync. Each sync adds its file's path to the file
   that SYNC_LOG names, and fails with the error number in SYNC_ERRNO. */

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int fsync(int descriptor) {
    char link[64];
    char path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    if (readlink(link, path, sizeof path - 1) < 0) abort();
    FILE *log = fopen(getenv("SYNC_LOG"), "a");
    fprintf(log, "%s\n", path);
    fclose(log);
    errno = atoi(getenv("SYNC_ERRNO"));
    return -1;
}

int fdatasync(int descriptor) { return fsync(descriptor); }
