import { isMap, isScalar } from "yaml";
import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import { listOf, oneLine } from "../text/format.ts";
import { addEntry, type Entry, type Notice, type Reading } from "./entry.ts";
import { filled, type JsonPlan, listIn, oneOrMore, reference, title } from "./json-plan.ts";

export const TASK_MASTER_EXAMPLE = '{"master": {"tasks": [{"id": 1, "title": "Parse offsets"}]}}';
const DEFAULT_TAG = "master";

type State = "open" | "done" | "deferred" | "blocked" | "cancelled";

/** "review" means that the work is done, and waits for a person. */
const STATES = new Map<string, State>([
  ...["pending", "in-progress", "todo"].map((status) => [status, "open"] as const),
  ...["done", "completed", "review"].map((status) => [status, "done"] as const),
  ...["cancelled", "canceled"].map((status) => [status, "cancelled"] as const),
  ["deferred", "deferred"],
  ["blocked", "blocked"],
]);
const PRIORITIES = ["critical", "high", "medium", "low"];

const text = oneOrMore(z.string(), "text")
  .transform((parts) => parts?.join("\n").trim())
  .catch(undefined);
const word = reference.nullish().transform((given) => given?.toLowerCase().replace(/[_ ]/g, "-"));

const subtaskSchema = z.object({
  id: reference.nullish(),
  title,
  description: text,
  details: text,
  testStrategy: text,
  acceptanceCriteria: text,
  status: word,
});
const taskSchema = subtaskSchema.extend({
  priority: word,
  dependencies: oneOrMore(reference, "a list of ids"),
  check: filled("one command").nullish(),
});

type Subtask = z.infer<typeof subtaskSchema>;

/** The lists of tasks by tag. The older form has one list and no tag. Empty if this is not Task Master's file. */
export function taskListsIn({ root }: JsonPlan): Map<string, unknown[]> {
  const untagged = listIn(root, "tasks");
  if (untagged.length > 0) return new Map([[DEFAULT_TAG, untagged]]);
  const tagged = isMap(root) ? root.items : [];
  const lists = tagged.map(({ key, value }) => [String(isScalar(key) && key.value), listIn(value, "tasks")] as const);
  return new Map(lists.filter(([, tasks]) => tasks.length > 0));
}

/** Reads the tasks of one tag: `wanted`, or else "master", or else the only one that has any. */
export function readTaskMaster(plan: JsonPlan, wanted: string | undefined): Reading {
  const { path, root } = plan;
  const lists = taskListsIn(plan);
  const tags = [...lists.keys()];
  const tag = wanted ?? (tags.length === 1 ? tags[0] : undefined) ?? DEFAULT_TAG;
  const others = tags.filter((other) => other !== tag).map((other) => oneLine(other, 40));
  const choose = `name one after the path, as in ${path}#${others[0]}`;
  const tasks = lists.get(tag);
  if (!tasks)
    throw new UsageError(
      `${path}: the tag "${oneLine(tag, 40)}" has no tasks; those that have are ${listOf(others)}; ${choose}`,
    );

  const notices = plan.ignoredKeys(root, tags);
  if (!wanted && others.length > 0)
    notices.push({
      line: plan.lineOf(root, tag),
      text: `only the tag "${tag}" is read, not ${listOf(others)}; ${choose}`,
    });
  const entries: Entry[] = [];
  for (const node of tasks) addEntry(path, entries, entryOf(plan, node, `task ${entries.length + 1}`, notices));
  return { entries, notices };
}

/** A task is one item, and its subtasks are its detail. Adds to `notices`. */
function entryOf(plan: JsonPlan, node: unknown, name: string, notices: Notice[]): Entry {
  function unknownValue(map: unknown, key: string, value: string, instead: string): void {
    const said = `the ${key} "${oneLine(value, 40)}" is unknown, and counts as "${instead}"`;
    notices.push({ line: plan.lineOf(map, key), text: said });
  }
  function stateOf(map: unknown, { status }: Subtask): State {
    if (status && !STATES.has(status)) unknownValue(map, "status", status, "pending");
    return STATES.get(status ?? "") ?? "open";
  }

  const { map, fields: task } = plan.read(node, taskSchema, name, TASK_MASTER_EXAMPLE);
  const state = stateOf(map, task);
  const subtasks = listIn(map, "subtasks").map((subnode, at) => {
    const subtask = plan.read(subnode, subtaskSchema, `subtask ${at + 1} of ${name}`, '{"id": 1, "title": "Parse Z"}');
    const subState = stateOf(subtask.map, subtask.fields);
    return { ...subtask, state: subState, line: subtaskLine(subtask.fields, subState) };
  });
  const open = subtasks.filter((subtask) => subtask.state === "open");
  const ticked = state === "done" && open.length === 0;
  if (!ticked) notices.push(...plan.ignoredKeys(map, Object.keys(taskSchema.shape)));
  const priority = task.priority || "medium";
  if (!PRIORITIES.includes(priority)) unknownValue(map, "priority", priority, "medium");

  const listed = subtasks.map(({ line, fields, state }) =>
    state === "open" ? `${line}\n${detailOf(fields).replace(/^(?=.)/gm, "  ")}`.trimEnd() : line,
  );
  const toTick = [...(state === "done" ? [] : [map]), ...open.map((subtask) => subtask.map)];
  return {
    line: plan.lineOf(map),
    label: task.id ?? undefined,
    title: task.title,
    detail: [detailOf(task), listed.length > 0 && `Subtasks:\n${listed.join("\n")}`].filter(Boolean).join("\n\n"),
    ...(task.check && { check: task.check }),
    priority: PRIORITIES.indexOf(PRIORITIES.includes(priority) ? priority : "medium"),
    needs: [],
    // "3.2" is a subtask of task 3, and is closed with that task.
    neededIds: (task.dependencies ?? [])
      .map((id) => ({ id: id.replace(/^(\d+)\.\d+$/, "$1"), line: plan.lineOf(map, "dependencies") }))
      .filter(({ id }) => id !== task.id),
    ticked,
    ...(open.length > 0 && { openSubtasks: open.map(({ line }) => line) }),
    ...(state !== "open" && state !== "done" && { leftOut: state }),
    ticks: toTick.map((done) => plan.setting(done, "status", '"done"')),
  };
}

function subtaskLine({ id, title }: Subtask, state: State): string {
  const name = id ? `${id}. ${title}` : title;
  if (state === "open") return `- [ ] ${name}`;
  return state === "done" ? `- [x] ${name}` : `- ${name} (${state}, so leave it out)`;
}

function detailOf({ description, details, acceptanceCriteria, testStrategy }: Subtask): string {
  return [
    description,
    details,
    acceptanceCriteria && `Acceptance criteria:\n${acceptanceCriteria}`,
    testStrategy && `Test strategy:\n${testStrategy}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
