#pragma once

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread that takes no signals, so that the main thread can hold them back. Returns false
 * if the system refuses. */
bool thread_start(pthread_t *thread, void *(*work)(void *argument), void *argument);
