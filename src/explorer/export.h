#ifndef EXPLORER_EXPORT_H
#define EXPLORER_EXPORT_H

#include <stdbool.h>

struct explorer;

/* Writes what the view shows, in the format that the file's extension names. Unless `overwrite` is
 * set, a file that exists makes it ask first. A failure leaves that file as it was. */
void export_view(struct explorer *explorer, const char *path, bool overwrite);

#endif
