/** Holds a task's ledger. */
export const TASKS = "refs/untilgreen/tasks/";
/** Holds our copy of a ledger on GitHub, as last fetched. Nothing but a fetch writes here. */
export const FETCHED = "refs/untilgreen/fetched/";
/** Holds a task's latest commit, so that it is on GitHub even while the branch waits. */
export const WORK = "refs/untilgreen/work/";
/** Holds a commit while GitHub's API makes a signed copy of it. */
export const UNSIGNED = "refs/untilgreen/unsigned/";
/** Holds commits that lost a race or were undone, by their id. */
export const KEPT = "refs/untilgreen/kept/";
/** The author of the commits that only these refs hold. */
export const RUNNER = "untilgreen <untilgreen@localhost>";
