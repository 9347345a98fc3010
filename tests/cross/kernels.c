/* Tests the NEON kernel, for `make test-arm`. Debian has no libcheck for its cross compiler. */
#include "support/oracle.h"

#include <stdio.h>

int main(void)
{
    const struct queens_problem problem = queens_problem_of_size(13);
    struct queens_tally tally = {0};
    queens_count(&problem, NULL, &tally);
    const int failed = (queens_best_kernel() != QUEENS_KERNEL_NEON) + (tally.all != 73712) +
                       (kernel_disagreements(QUEENS_KERNEL_NEON, 120) > 0) +
                       (kernel_disagreements(QUEENS_KERNEL_PORTABLE, 20) > 0);
    printf("arm: %d passed, %d failed\n", 4 - failed, failed);
    return failed > 0;
}
