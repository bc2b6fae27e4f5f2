import { readFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";
import { loopFileSchema } from "../src/config/schema.ts";

type Schema = z.core.JSONSchema.JSONSchema;

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** The files that are made from the code, as they should be. */
export function generatedFiles(): Map<string, string> {
  const schema = z.toJSONSchema(loopFileSchema, { io: "input", target: "draft-07" });
  const action = parse(read("action.yml"));
  const described = (entries: Record<string, { description: string }>) =>
    Object.entries(entries).map(([name, { description }]): [string, string] => [name, description]);
  return new Map([
    ["loop.schema.json", `${JSON.stringify({ title: "untilgreen loop file", ...schema }, null, 2)}\n`],
    withTables("docs/loop-files.md", { Key: [...new Map(keysOf(schema, ""))] }),
    withTables("docs/action.md", { Input: described(action.inputs), Output: described(action.outputs) }),
  ]);
}

function keysOf(schema: Schema | boolean | undefined, prefix: string): [string, string][] {
  // These have the keys of the agent itself.
  if (typeof schema !== "object" || /(fallback|escalate|review\.agent)\.$/.test(prefix)) return [];
  const below = Array.isArray(schema.items) ? undefined : schema.items;
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([name, value]): [string, string][] => [
      [prefix + name, (value as Schema).description ?? ""],
      ...keysOf(value, `${prefix}${name}.`),
    ]),
    ...(schema.anyOf ?? []).flatMap((branch) => keysOf(branch, prefix)),
    ...[below, schema.additionalProperties].flatMap((item) => keysOf(item, `${prefix}*.`)),
  ];
}

/** Replaces the rows of each table that is headed `| <heading> | Meaning |`. */
function withTables(path: string, tables: Record<string, [string, string][]>): [string, string] {
  let page = read(path);
  for (const [heading, rows] of Object.entries(tables)) {
    const head = `| ${heading} | Meaning |\n|---|---|\n`;
    const start = page.indexOf(head);
    if (start === -1) throw new Error(`${path} has no table headed ${heading}`);
    const body = rows.map(([name, meaning]) => `| \`${name}\` | ${meaning} |\n`).join("");
    page = page.slice(0, start) + head + body + page.slice(start).replace(/^(\|.*\n)+/, "");
  }
  return [path, page];
}
