import picomatch from "picomatch";
import { parse, YAMLParseError } from "yaml";
import * as z from "zod";
import { Unreadable } from "../file-reader.ts";
import type { CiEvent } from "./expressions.ts";

/** GitHub reads a number, a boolean or a missing value as text wherever it expects text. */
const text = z.union([z.string(), z.number(), z.boolean(), z.null()]).transform((value) => String(value ?? ""));
const list = z.union([z.array(text), text.transform((one) => (one ? [one] : []))]);
const orEmpty = <T extends z.ZodType>(schema: T) => z.preprocess((value) => value ?? {}, schema);
const values = orEmpty(z.record(z.string(), text));
/** An expression may stand in place of the whole mapping. */
const variables = values.catch({});
const inputs = orEmpty(z.record(z.string(), orEmpty(z.object({ default: z.unknown().optional() }))));

const runSettings = { shell: text.optional(), "working-directory": text.optional() };
const defaults = orEmpty(z.object({ run: orEmpty(z.object(runSettings)) }));
const conditions = { if: text.optional(), "continue-on-error": text.optional() };

const step = z.object({
  id: text.optional(),
  name: text.optional(),
  uses: text.optional(),
  run: text.optional(),
  with: values,
  env: variables,
  ...runSettings,
  ...conditions,
});

const service = z.preprocess(
  (value) => (typeof value === "string" ? { image: value } : value),
  z.object({
    image: text.default(""),
    env: variables,
    ports: list.default([]),
    volumes: list.default([]),
    options: text.optional(),
    command: text.optional(),
    entrypoint: text.optional(),
  }),
);

const job = z.object({
  name: text.optional(),
  "runs-on": z.unknown().optional(),
  needs: list.default([]),
  environment: z.unknown().optional(),
  container: service.nullish(),
  services: orEmpty(z.record(z.string(), service)),
  strategy: z.object({ matrix: z.unknown().optional() }).catch({}),
  env: variables,
  defaults,
  uses: text.optional(),
  with: orEmpty(z.record(z.string(), z.unknown())),
  steps: z.array(step).default([]),
  ...conditions,
});

const trigger = z.object({
  types: list.optional(),
  branches: list.optional(),
  "branches-ignore": list.optional(),
  tags: list.optional(),
  "tags-ignore": list.optional(),
  paths: list.optional(),
  inputs,
});

/** `on` may be one event's name, a list of names, or a mapping from each name to its settings. */
const triggers = z.preprocess(
  (on) => {
    const names = on ? list.safeParse(on).data : undefined;
    return names ? Object.fromEntries(names.map((name) => [name, {}])) : on;
  },
  z.record(z.string(), orEmpty(trigger).catch({ inputs: {} })),
);

const workflow = z.object({
  name: text.optional(),
  on: triggers,
  env: variables,
  defaults,
  jobs: orEmpty(z.record(z.string(), job)),
});

const action = z.object({ inputs, runs: z.object({ using: text, steps: z.array(step).default([]) }) });

export type Workflow = z.output<typeof workflow>;
export type Job = z.output<typeof job>;
export type Step = z.output<typeof step>;
export type Service = z.output<typeof service>;
export type DeclaredInputs = z.output<typeof inputs>;

export const parseWorkflow = (source: string): Workflow => parseAs(workflow, source);
export const parseAction = (source: string): z.output<typeof action> => parseAs(action, source);

/** The messages give a place and never quote the file, since the line may hold a password. */
function parseAs<T extends z.ZodType>(schema: T, source: string): z.output<T> {
  let value: unknown;
  try {
    value = parse(source.replace(/\r\n?/g, "\n"), { logLevel: "error", merge: true });
  } catch (error) {
    const line = error instanceof YAMLParseError ? error.linePos?.[0].line : undefined;
    throw new Unreadable(`it is not valid YAML${line ? ` at line ${line}` : ""}`);
  }
  refuseOddValues(value);
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const key = parsed.error.issues[0]?.path.join(".");
  throw new Unreadable(key ? `"${key}" is missing, or is not what GitHub expects there` : "it holds no workflow");
}

function refuseOddValues(value: unknown): void {
  let json: string;
  try {
    json = JSON.stringify(value) ?? "";
  } catch {
    throw new Unreadable("an alias in it refers to itself");
  }
  // YAML 1.1 takes these for line breaks, so a value that holds one could add a step to the workflow that we write.
  if (/[\u0085\u2028\u2029]/.test(json)) throw new Unreadable("it holds a Unicode line separator");
}

/** The events by which GitHub runs the workflow for the commits of a task's pull request. */
export function eventsOfPullRequest({ on }: Workflow, defaultBranch: string | undefined): CiEvent[] {
  const { pull_request: pull, push } = on;
  const isForCommits = !pull?.types || pull.types.some((type) => /^(opened|synchronize|ready_for_review)$/.test(type));
  const onPull = pull && isForCommits && (!defaultBranch || coversBranch(pull, defaultBranch));
  const isForTagsOnly = !!(push?.tags ?? push?.["tags-ignore"]) && !(push?.branches ?? push?.["branches-ignore"]);
  const onPush = push && !isForTagsOnly && ["a-change", "loop/a-change"].some((branch) => coversBranch(push, branch));
  return [...(onPull ? ["pull_request" as const] : []), ...(onPush ? ["push" as const] : [])];
}

function coversBranch(filter: z.output<typeof trigger>, branch: string): boolean {
  const matches = (pattern: string) => !!pattern && pattern.length < 1000 && picomatch.isMatch(branch, pattern);
  // The last pattern that matches decides, and one that begins with "!" excludes.
  const last = filter.branches?.findLast((pattern) => matches(pattern.replace(/^!/, "")));
  if (filter.branches) return !!last && !last.startsWith("!");
  return !filter["branches-ignore"]?.some(matches);
}
