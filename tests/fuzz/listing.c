/* The whole of `queens check`. The input's length chooses the options. */
#include "cli/subcommands.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    char path[64];
    char *operands[] = {path};
    FILE *file = tmpfile();
    if (!file || fwrite(bytes, 1, length, file) != length || fflush(file) != 0)
        abort();
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    run_check(&(struct arguments){.operands = operands,
                                  .operand_count = 1,
                                  .size = length % 5 == 0 ? 4 : 0,
                                  .options = {.unique = length % 2, .threads = 1}});
    fclose(file);
    return 0;
}
