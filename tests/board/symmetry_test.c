#include "support/suites.h"

enum { SIZE = 8 };

/* Its eight images all differ, so a symmetry is known by what it does to this one placement. */
static const int32_t probe[SIZE] = {0, 4, 7, 5, 2, 6, 1, 3};

/* First `one`, then `other`; -1 if that is not among the eight. */
static int compose(int one, int other)
{
    int32_t once[SIZE];
    int32_t twice[SIZE];
    queens_transform(one, SIZE, probe, once);
    queens_transform(other, SIZE, once, twice);
    for (int symmetry = 0; symmetry < QUEENS_SYMMETRY_COUNT; symmetry++) {
        queens_transform(symmetry, SIZE, probe, once);
        if (queens_compare(SIZE, once, twice) == 0)
            return symmetry;
    }
    return -1;
}

START_TEST(the_symmetries_form_a_group)
{
    ck_assert_int_eq(compose(_i, QUEENS_IDENTITY), _i);
    ck_assert_int_eq(compose(QUEENS_IDENTITY, _i), _i);
    ck_assert_int_eq(compose(_i, queens_inverse(_i)), QUEENS_IDENTITY);
    for (int second = 0; second < QUEENS_SYMMETRY_COUNT; second++) {
        ck_assert_int_ge(compose(_i, second), 0);
        for (int third = 0; third < QUEENS_SYMMETRY_COUNT; third++)
            ck_assert_int_eq(compose(compose(_i, second), third),
                             compose(_i, compose(second, third)));
    }
}
END_TEST

START_TEST(the_group_is_that_of_the_square)
{
    ck_assert_int_eq(compose(QUEENS_QUARTER_TURN, QUEENS_QUARTER_TURN), QUEENS_HALF_TURN);
    ck_assert_int_eq(compose(QUEENS_HALF_TURN, QUEENS_QUARTER_TURN), QUEENS_THREE_QUARTER_TURN);
    ck_assert_int_eq(compose(QUEENS_MIRROR, QUEENS_FLIP), QUEENS_HALF_TURN);
    ck_assert_int_eq(compose(QUEENS_QUARTER_TURN, QUEENS_MIRROR), QUEENS_TRANSPOSE);
    ck_assert_int_eq(compose(QUEENS_MIRROR, QUEENS_QUARTER_TURN), QUEENS_ANTITRANSPOSE);
    int32_t image[SIZE];
    queens_transform(QUEENS_MIRROR, SIZE, probe, image);
    assert_columns(SIZE, image, COLUMNS(7, 3, 0, 2, 5, 1, 6, 4));
}
END_TEST

START_TEST(every_image_leads_back_to_its_unique_solution)
{
    const struct queens_problem problem = queens_problem_of_size(_i);
    struct solutions unique = oracle_solutions(&problem, true);
    struct solutions all = oracle_solutions(&problem, false);
    size_t members = 0;
    for (size_t index = 0; index < unique.count; index++) {
        members += queens_class_size(_i, solution(&unique, index));
        for (int symmetry = 0; symmetry < QUEENS_SYMMETRY_COUNT; symmetry++) {
            int32_t image[16];
            int32_t smallest[16];
            int32_t again[16];
            queens_transform(symmetry, _i, solution(&unique, index), image);
            ck_assert(oracle_is_solution(_i, image));
            queens_transform(queens_smallest_image(_i, image, smallest), _i, image, again);
            assert_columns(_i, smallest, solution(&unique, index));
            assert_columns(_i, again, smallest);
        }
    }
    ck_assert_uint_eq(members, all.count);
    free_solutions(&unique);
    free_solutions(&all);
}
END_TEST

void add_symmetry_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_symmetries_form_a_group, 0, QUEENS_SYMMETRY_COUNT);
    tcase_add_test(tests, the_group_is_that_of_the_square);
    tcase_add_loop_test(tests, every_image_leads_back_to_its_unique_solution, 1, 10);
}
