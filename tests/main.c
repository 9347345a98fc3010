#include "support/suites.h"

#include <stdlib.h>

enum { TIMEOUT_SECONDS = 120 }; /* generous, for the sanitizers */

static void add_suite(SRunner *runner, const char *name, void (*add_tests)(TCase *))
{
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    suite_add_tcase(suite, tests);
    srunner_add_suite(runner, suite);
}

int main(void)
{
    SRunner *runner = srunner_create(NULL);
#define ADD_SUITE(name) add_suite(runner, #name, add_##name##_tests);
    EACH_SUITE(ADD_SUITE)
    srunner_run_all(runner, CK_ENV);
    /* libcheck itself passes a run that selects no test. */
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
