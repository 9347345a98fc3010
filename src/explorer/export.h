#ifndef EXPLORER_EXPORT_H
#define EXPLORER_EXPORT_H

#include <stdbool.h>

struct explorer;

/* Writes what the view shows, in the format that the extension of the typed name calls for. A file
 * that exists is replaced only with `overwrite`, and a failure leaves it as it was. */
void export_view(struct explorer *explorer, const char *typed, bool overwrite);

bool export_would_overwrite(const char *typed);

#endif
