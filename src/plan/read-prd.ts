import { isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument, type YAMLMap } from "yaml";
import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import type { Splice } from "../text/decode.ts";
import { oneLine } from "../text/format.ts";
import { addEntry, type Entry, refusal } from "./entry.ts";

const EXAMPLE = '{"userStories": [{"title": "Parse offsets"}]}';

const reference = z.union([z.string().trim(), z.number().transform(String)], 'an id, such as "US-001"');
const numeral = z.string().regex(/^\s*-?\d+(\.\d+)?\s*$/, "a number");
const filled = (what: string) => z.string(what).trim().min(1, what);
const oneOrMore = <T>(one: z.ZodType<T>, what: string) =>
  z.union([z.array(one), one.transform((only) => [only])], what).nullish();

const storySchema = z.object({
  id: reference.nullish(),
  title: filled("text that says what is to be done"),
  description: z.string("text").nullish(),
  acceptanceCriteria: oneOrMore(z.string(), "a list of texts"),
  notes: z.string().nullish().catch(undefined),
  priority: z.union([z.number(), numeral.transform(Number)], "a number").nullish(),
  passes: z.union([z.boolean(), z.stringbool()], "true or false").nullish(),
  check: filled("one command").nullish(),
  needs: oneOrMore(reference, "a list of ids"),
});

/** Reads prd.json with the YAML parser, because JSON is valid YAML and that parser reports lines and positions. */
export function readPrd(path: string, text: string): Entry[] {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const lineOf = (node: unknown) => lineAt(rangeOf(node)[0]);
  const document = parseDocument(blankComments(text), { schema: "json", lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const problem = `this is not valid JSON (${oneLine(error.message, 100)})`;
    throw refusal(path, lineAt(error.pos[0]), `${problem}; check the quotes, commas and brackets here`);
  }
  const root = document.contents;
  const stories = isMap(root) ? pairOf(root, "userStories")?.value : root;
  if (!isSeq(stories) || stories.items.length === 0) {
    throw new UsageError(`${path}: the plan has no items; list them as in ${EXAMPLE}`);
  }

  const entries: Entry[] = [];
  for (const node of stories.items) {
    const name = `story ${entries.length + 1}`;
    if (!isMap(node) || !node.flow || node.items.some(({ value }) => !value)) {
      throw refusal(path, lineOf(node), `${name} is not a JSON object; write it as in ${EXAMPLE}`);
    }
    const lineOfKey = (key: string) => lineOf(pairOf(node, key)?.key ?? node);
    const fields = Object.keys(storySchema.shape).map((key) => {
      const value = pairOf(node, key)?.value;
      return [key, isNode(value) ? value.toJSON() : undefined];
    });
    const { data: story, error } = storySchema.safeParse(Object.fromEntries(fields));
    if (!story) {
      const key = String(error.issues[0]?.path[0]);
      throw refusal(path, lineOfKey(key), `${name} has no usable "${key}"; make it ${error.issues[0]?.message}`);
    }
    const criteria = story.acceptanceCriteria?.map((criterion) => `- ${criterion}`).join("\n");
    addEntry(path, entries, {
      line: lineOf(node),
      label: story.id ?? undefined,
      title: story.title.replace(/[\s\p{Cc}]+/gu, " ").trim(),
      detail: [story.description, criteria && `Acceptance criteria:\n${criteria}`, story.notes]
        .filter(Boolean)
        .join("\n\n"),
      ...(story.check && { check: story.check }),
      ...(typeof story.priority === "number" && { priority: story.priority }),
      needs: (story.needs ?? []).map((need) => ({ text: need, line: lineOfKey("needs") })),
      ticked: story.passes ?? false,
      ticks: story.passes ? [] : [tickOf(node, text)],
    });
  }
  return entries;
}

/** Replaces comments and a pasted code fence with spaces, so that all positions stay the same. */
function blankComments(text: string): string {
  return text.replace(/"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|```\w*/g, (found) =>
    found.startsWith('"') ? found : found.replace(/./g, " "),
  );
}

function pairOf(map: YAMLMap, name: string): Pair | undefined {
  const plain = (key: unknown) => String(key).toLowerCase().replace(/[-_ ]/g, "");
  return map.items.find(({ key }) => isScalar(key) && plain(key.value) === plain(name));
}

function rangeOf(node: unknown): [number, number, ...number[]] {
  return (isNode(node) && node.range) || [0, 0];
}

function tickOf(story: YAMLMap, text: string): Splice {
  const passes = pairOf(story, "passes");
  if (passes?.value) {
    const [from, to] = rangeOf(passes.value);
    return { from, to, text: "true" };
  }
  const last = story.items.at(-1);
  const [, end] = rangeOf(last?.value ?? last?.key);
  const gap = /^\r?\n[ \t]*/.exec(text.slice(rangeOf(story)[0] + 1))?.[0] ?? " ";
  return { from: end, to: end, text: `,${gap}"passes": true` };
}
