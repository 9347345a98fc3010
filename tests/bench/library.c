/* Library calls, in this process, on one thread. */
#include "bench/bench.h"

#include "queens.h"

enum { SIZE = 13, SOLUTIONS = 73712, UNIQUE = 9233 };

static const struct queens_options one_thread = {.threads = 1};

static uint64_t iterate(enum queens_algorithm algorithm, bool unique, bool backwards)
{
    const struct queens_problem problem = queens_problem_of_size(SIZE);
    struct queens_iterator iterator;
    uint64_t found = 0;
    queens_iterator_init(&iterator, &problem,
                         &(struct queens_options){.algorithm = algorithm, .unique = unique});
    if (backwards)
        queens_seek_end(&iterator);
    while ((backwards ? queens_previous : queens_next)(&iterator, QUEENS_UNLIMITED) == QUEENS_FOUND)
        found++;
    return found;
}

static bool plain(void)
{
    return count_plainly(SIZE) == SOLUTIONS;
}
static bool next_fast(void)
{
    return iterate(QUEENS_FAST, false, false) == SOLUTIONS;
}
static bool previous_fast(void)
{
    return iterate(QUEENS_FAST, false, true) == SOLUTIONS;
}
static bool next_unique(void)
{
    return iterate(QUEENS_FAST, true, false) == UNIQUE;
}
static bool next_pruned(void)
{
    return iterate(QUEENS_PRUNED, false, false) == SOLUTIONS;
}

static bool count_one(void *context, const int32_t *columns)
{
    *(uint64_t *)context += columns != NULL;
    return true;
}

static bool list(void)
{
    const struct queens_problem problem = queens_problem_of_size(SIZE);
    uint64_t found = 0;
    return queens_list(&problem, &one_thread, NULL, count_one, &found) == QUEENS_OK &&
           found == SOLUTIONS;
}

static bool count(void)
{
    const struct queens_problem problem = queens_problem_of_size(SIZE);
    struct queens_tally tally;
    return queens_count(&problem, &one_thread, &tally) == QUEENS_OK && tally.all == SOLUTIONS;
}

static bool jump_and_back(void)
{
    const struct queens_problem problem = queens_problem_of_size(SIZE);
    int32_t columns[SIZE];
    uint64_t number = 0;
    return queens_solution_at(&problem, &one_thread, 50000, columns, NULL) == QUEENS_OK &&
           queens_number_of(&problem, &one_thread, columns, &number) == QUEENS_OK &&
           number == 50000;
}

static bool solve_nearly_empty(void)
{
    bool right = true;
    for (int size = 10; size <= QUEENS_MAX_CONSTRAINED; size++) {
        struct queens_problem problem = queens_problem_of_size(size);
        struct queens_attack attack;
        int32_t columns[QUEENS_MAX_CONSTRAINED];
        queens_pin(&problem, size - 1, size / 3);
        right &= queens_solve(&problem, NULL, NULL, columns) == QUEENS_OK &&
                 queens_find_attack(size, columns, &attack) == QUEENS_OK;
    }
    return right;
}

static double best_time(bool (*work)(void), bool *right)
{
    double best = 0;
    for (int run = 0; run < 5; run++) {
        const double began = seconds_now();
        *right &= work();
        const double seconds = seconds_now() - began;
        best = run == 0 || seconds < best ? seconds : best;
    }
    return best;
}

void bench_library(void)
{
    static const struct {
        const char *name;
        bool (*work)(void);
    } rows[] = {
        {"queens_count", count},
        {"queens_list", list},
        {"queens_next, to the end", next_fast},
        {"queens_previous, to the start", previous_fast},
        {"queens_next, unique", next_unique},
        {"queens_next, pruned, event by event", next_pruned},
        {"queens_solution_at 50000, then queens_number_of", jump_and_back},
    };
    bool right = true;
    const double yardstick = best_time(plain, &right);
    heading("Library: n = 13, beside the plain count");
    for (size_t row = 0; row < sizeof rows / sizeof *rows; row++) {
        const double seconds = best_time(rows[row].work, &right);
        report(rows[row].name, seconds, "", yardstick, right);
        right = true;
    }
    const double seconds = best_time(solve_nearly_empty, &right);
    report("queens_solve, one pin, each n from 10 to 64", seconds, "", 0, right);
}
