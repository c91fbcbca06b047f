/* Linked into a C or C++ program that runs at a terminal. It compiles as either. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As the C library sets them up on a terminal, where reading shows what was printed. */
__attribute__((constructor(101))) static void buffer_by_lines(void) {
    setvbuf(stdin, NULL, _IOLBF, 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
}

static unsigned seed(void) {
    const char *text = getenv("MIZAN_SEED");
    return text ? (unsigned)strtoul(text, NULL, 10) : 0;
}

/* For srand(time(NULL)): the clock starts at the seed. */
time_t __real_time(time_t *);
time_t __wrap_time(time_t *place) {
    static time_t start;
    time_t now = __real_time(NULL);
    if (!start) start = now;
    if (seed()) now += (time_t)seed() - start;
    if (place) *place = now;
    return now;
}

#ifdef __cplusplus
/* For std::random_device. */
unsigned __real__ZNSt13random_device9_M_getvalEv(void *);
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void *device) {
    static unsigned long long state = seed();
    if (!seed()) return __real__ZNSt13random_device9_M_getvalEv(device);
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(state >> 32);
}
}
#endif
