import { stripVTControlCharacters } from "node:util";
import { isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument, type YAMLMap } from "yaml";
import * as z from "zod";
import type { Splice } from "../text/decode.ts";
import { oneLine } from "../text/format.ts";
import { type Notice, refusal } from "./entry.ts";

// What the readers of prd.json and Task Master's tasks.json share.

export const reference = z.union([z.string().trim(), z.number().transform(String)], 'an id, such as "US-001"');
export const filled = (what: string) => z.string(what).trim().min(1, what);
export const title = filled("text that says what is to be done").transform((text) =>
  stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim(),
);
export const oneOrMore = <T>(one: z.ZodType<T>, what: string) =>
  z.union([z.array(one), one.transform((only) => [only])], what).nullish();

/** What an unknown key may be about, by a word in its name, with what we say about it. */
const IGNORED_KEYS: [RegExp, string][] = [
  [
    /depend|^deps$|block(s|ed|er)|^requires$|prereq|^(after|before)$|order$|sequence|^waves?$|priorit/,
    "change the order of the items",
  ],
  [
    /^(status|state|done|completed?|passes|passed|skip(ped)?|optional|deferred|cancell?ed|disabled)$/,
    "close or skip an item",
  ],
  [/command|cmd|gates?$|^verif|^validation|^checks?$|^tests?$/, "run as a check"],
];

const plainKey = (key: unknown) => String(key).toLowerCase().replace(/[-_ ]/g, "");

export function pairOf(map: YAMLMap, name: string): Pair | undefined {
  return map.items.find(({ key }) => isScalar(key) && plainKey(key.value) === plainKey(name));
}

/** The entries of the list under this key. Empty if there is no such list. */
export function listIn(map: unknown, key: string): unknown[] {
  const list = isMap(map) && pairOf(map, key)?.value;
  return isSeq(list) ? list.items : [];
}

function rangeOf(node: unknown): [number, number, ...number[]] {
  return (isNode(node) && node.range) || [0, 0];
}

/** A JSON file, read with the YAML parser, because JSON is valid YAML and that parser reports lines and positions. */
export class JsonPlan {
  readonly root: unknown;
  readonly #lines = new LineCounter();

  constructor(
    readonly path: string,
    private readonly text: string,
  ) {
    const document = parseDocument(blankComments(text), {
      schema: "json",
      lineCounter: this.#lines,
      prettyErrors: false,
    });
    const [error] = document.errors;
    if (error) {
      const problem = `this is not valid JSON (${oneLine(error.message, 100)})`;
      throw refusal(
        path,
        this.#lines.linePos(error.pos[0]).line,
        `${problem}; check the quotes, commas and brackets here`,
      );
    }
    this.root = document.contents;
  }

  /** The line of the node, or of its key of that name. */
  lineOf(node: unknown, key?: string): number {
    const place = (key && isMap(node) && pairOf(node, key)?.key) || node;
    return this.#lines.linePos(rangeOf(place)[0]).line;
  }

  /** Reads the schema's keys from an object, whatever their letter case. `name` and `example` are for the error. */
  read<Schema extends z.ZodObject>(node: unknown, schema: Schema, name: string, example: string) {
    if (!isMap(node) || !node.flow || node.items.some(({ value }) => !value))
      throw refusal(this.path, this.lineOf(node), `${name} is not a JSON object; write it as in ${example}`);
    const fields = Object.keys(schema.shape).map((key) => {
      const value = pairOf(node, key)?.value;
      return [key, isNode(value) ? value.toJSON() : undefined];
    });
    const { data, error } = schema.safeParse(Object.fromEntries(fields));
    if (data) return { map: node, fields: data };
    const key = String(error?.issues[0]?.path[0]);
    const problem = `${name} has no usable "${key}"; make it ${error?.issues[0]?.message}`;
    throw refusal(this.path, this.lineOf(node, key), problem);
  }

  /** A notice for each key that is not among `known`, has a value, and sounds as if it decides something. */
  ignoredKeys(map: unknown, known: readonly string[]): Notice[] {
    if (!isMap(map)) return [];
    return map.items.flatMap(({ key, value }) => {
      const name = isScalar(key) ? String(key.value) : "";
      const isEmpty = isScalar(value) ? !value.value : (isSeq(value) || isMap(value)) && value.items.length === 0;
      if (isEmpty || known.some((other) => plainKey(other) === plainKey(name))) return [];
      const effect = IGNORED_KEYS.find(([pattern]) => pattern.test(plainKey(name)))?.[1];
      const text = `the key "${oneLine(name, 40)}" is ignored, so it does not ${effect}`;
      return effect ? { line: this.lineOf(key), text } : [];
    });
  }

  /** The edit that gives the key this JSON value. A missing key is added at the end, in the object's own layout. */
  setting(map: YAMLMap, key: string, value: string): Splice {
    const present = pairOf(map, key)?.value;
    if (present) {
      const [from, to] = rangeOf(present);
      return { from, to, text: value };
    }
    const last = map.items.at(-1);
    const [, end] = rangeOf(last?.value ?? last?.key);
    const gap = /^\r?\n[ \t]*/.exec(this.text.slice(rangeOf(map)[0] + 1))?.[0] ?? " ";
    return { from: end, to: end, text: `,${gap}"${key}": ${value}` };
  }
}

/** Replaces comments and a pasted code fence with spaces, so that all positions stay the same. */
function blankComments(text: string): string {
  return text.replace(/"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|```\w*/g, (found) =>
    found.startsWith('"') ? found : found.replace(/./g, " "),
  );
}
