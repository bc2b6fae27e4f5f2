import { isSeq } from "yaml";
import * as z from "zod";
import { addEntry, type Entry, type Reading } from "./entry.ts";
import { filled, type JsonPlan, listIn, oneOrMore, reference, title } from "./json-plan.ts";

export const PRD_EXAMPLE = '{"userStories": [{"title": "Parse offsets"}]}';

/** Other tools' names for the stories that come first. */
const DEPENDENCY_KEYS = ["dependsOn", "dependencies", "blockedBy"] as const;

const numeral = z.string().regex(/^\s*-?\d+(\.\d+)?\s*$/, "a number");
/** A value of another shape gets a notice and no refusal, since plans with one have always run. */
const ids = oneOrMore(reference, "a list of ids").catch(undefined);

const criterion = z.union([z.string(), z.object({ text: z.string() }).transform(({ text }) => text)]);

const storySchema = z.object({
  id: reference.nullish(),
  title,
  description: z.string("text").nullish(),
  acceptanceCriteria: oneOrMore(criterion, "a list of texts"),
  notes: z.string().nullish().catch(undefined),
  priority: z.union([z.number(), numeral.transform(Number)], "a number").nullish(),
  passes: z.union([z.boolean(), z.stringbool()], "true or false").nullish(),
  check: filled("one command").nullish(),
  needs: oneOrMore(reference, "a list of ids"),
  dependsOn: ids,
  dependencies: ids,
  blockedBy: ids,
});

/** Reads prd.json, or a bare list of its stories. There are no entries if the file is neither. */
export function readPrd(plan: JsonPlan): Reading {
  const { path, root } = plan;
  const entries: Entry[] = [];
  const notices = plan.ignoredKeys(root, []);
  for (const node of isSeq(root) ? root.items : listIn(root, "userStories")) {
    const { map, fields: story } = plan.read(node, storySchema, `story ${entries.length + 1}`, PRD_EXAMPLE);
    const keysRead = Object.entries(story).flatMap(([key, value]) => (value === undefined ? [] : key));
    // Nothing depends on the other keys of a story that is done.
    if (!story.passes) {
      const inCriteria = listIn(map, "acceptanceCriteria").flatMap((other) => plan.ignoredKeys(other, []));
      notices.push(...plan.ignoredKeys(map, keysRead), ...inCriteria);
    }
    const criteria = story.acceptanceCriteria?.map((text) => `- ${text}`).join("\n");
    addEntry(path, entries, {
      line: plan.lineOf(map),
      label: story.id ?? undefined,
      title: story.title,
      detail: [story.description, criteria && `Acceptance criteria:\n${criteria}`, story.notes]
        .filter(Boolean)
        .join("\n\n"),
      ...(story.check && { check: story.check }),
      ...(typeof story.priority === "number" && { priority: story.priority }),
      needs: (story.needs ?? []).map((text) => ({ text, line: plan.lineOf(map, "needs") })),
      neededIds: DEPENDENCY_KEYS.flatMap((key) =>
        (story[key] ?? []).map((id) => ({ id, line: plan.lineOf(map, key) })),
      ),
      ticked: story.passes ?? false,
      ticks: story.passes ? [] : [plan.setting(map, "passes", "true")],
    });
  }
  // The first release ignored these keys, and the plans that it ran must still load.
  return { entries, notices, toleratesCycleOfIds: true };
}
