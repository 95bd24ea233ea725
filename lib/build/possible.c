#include "build/problem.h"

fi_truth fi_build_is_possible(fi_arena *scratch, const fi_format *format, const fi_tally *pool)
{
    if (pool->size < format->size.min)
        return FI_FALSE;
    const fi_build_options options = {.pool = pool};
    const fi_problem problem = fi_problem_new(scratch, format, &options);
    long work = FI_SOLVER_WORK;
    return fi_problem_solve(scratch, &problem, &work, NULL);
}
