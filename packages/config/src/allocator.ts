/**
 * Variables for starting the API and the worker, since glibc reads them only then. Without them it keeps about 60 MB
 * that large buffers and ended threads have freed. Other systems ignore them.
 */
export const ALLOCATOR_ENV = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '131072' };
