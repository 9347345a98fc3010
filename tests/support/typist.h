/* Drives an explorer as a screen would, threads and all. */
#ifndef SUPPORT_TYPIST_H
#define SUPPORT_TYPIST_H

#include "explorer/explorer.h"

/* The explorer of the test in hand. The two functions are a libcheck fixture. */
extern struct explorer *explorer;
void create_explorer(void);
void destroy_explorer(void);

/* `type` lets all work finish after each key. `type_ahead` gives each key one slice. */
void type(const char *keys);
void type_ahead(const char *keys);
void press(int key);
void settle(void);

/* "Solution 4 of 92 [0, 6, 4, 7, 1, 3, 5, 2]" */
const char *shown(void);

/* Empty if there is none. */
const char *message(void);

#endif
