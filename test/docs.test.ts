import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Ajv } from "ajv";
import { marked, type Token } from "marked";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { program } from "../src/cli/program.ts";
import { readmeWorkflow } from "./real/shipped-workflows.ts";
import { localProject } from "./support/local-project.ts";

const read = (path: string) => readFileSync(path, "utf8");
const below = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path));
const pages = [...readdirSync("."), ...below("docs"), ...below("examples")].filter((path) => path.endsWith(".md"));

function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void tokens.push(token));
  return tokens;
}

/** A block is a loop file unless it is a workflow, a part of one, or the list of shared sources. */
const isLoop = (text: string) => !/^(on|jobs|steps|permissions|with|env|shared_sources):|^\s*- uses:/m.test(text);

const loops = [
  ...[...below("examples"), ...below(".github")]
    .filter((path) => /\.github\/loops\/[^/]+\.ya?ml$/.test(path))
    .map((source) => ({ source, text: read(source) })),
  ...pages.flatMap((page) =>
    tokensOf(page)
      .flatMap((token) => (token.type === "code" && token.lang === "yaml" && isLoop(token.text) ? [token.text] : []))
      .map((text, index) => ({ source: `${page}, block ${index + 1}`, text })),
  ),
];

describe("loop files", () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read("loop.schema.json")));
  const schemaErrors = (text: string) => (validate(parse(text)) ? [] : validate.errors);

  test.each(loops)("$source passes lint and the JSON Schema", async ({ text }) => {
    const project = localProject({
      [`.github/loops/${parse(text).name ?? "fix"}.yml`]: text,
      "package.json": '{ "scripts": { "test": "node --test" } }',
      // What the examples take the reader's project to have.
      "tasks.md": "- [ ] Parse offsets\n",
      "migration.md": read("examples/migration/migration.md"),
      "validators/licences.py": "print('{}')\n",
    });
    const { exitCode, stdout, stderr } = await project.cli("lint");
    expect(exitCode, stdout + stderr).toBe(0);
    expect(schemaErrors(text)).toEqual([]);
  });

  test.each([
    "limits: { task_usd: 20, attempt_usd: $5 }",
    "agent: { version: 2.1, options: { max_turns: 30 } }",
    "on_complete: { on_failure: { trigger_loop: null } }",
  ])("an editor accepts %s", (text) => expect(schemaErrors(text)).toEqual([]));

  test.each(["limits: { attemps: 3 }", "limits: { attempt_time: 10 }", "sandbox: maybe"])(
    "an editor marks %s",
    (text) => expect(schemaErrors(text)).not.toEqual([]),
  );
});

test("docs/cli.md has every command and flag", () => {
  const root = program();
  const names = [
    ...root.commands.map((command) => `untilgreen ${command.name()}`),
    ...[root, ...root.commands].flatMap(({ options }) => options.flatMap(({ long }) => long ?? [])),
  ];
  const page = read("docs/cli.md");
  expect(names.filter((name) => !new RegExp(`${name}(?![\\w-])`).test(page))).toEqual([]);
});

test.each(pages)("the relative links in %s lead somewhere", (page) => {
  const anchorsOf = (path: string) =>
    tokensOf(path).flatMap((token) =>
      token.type === "heading"
        ? token.text
            .toLowerCase()
            .replace(/[^\w -]/g, "")
            .replaceAll(" ", "-")
        : [],
    );
  const broken = tokensOf(page)
    .flatMap((token): string[] => (token.type === "link" || token.type === "image" ? [token.href] : []))
    .filter((href) => {
      if (/^[a-z]+:/.test(href)) return false;
      const [path, anchor] = href.split("#");
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (!!anchor && target.endsWith(".md") && !anchorsOf(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});

test.each(below("examples").filter((path) => path.endsWith("workflows/untilgreen.yml")))(
  "%s is woken, queued and permitted like the README's workflow",
  (path) => {
    const frameOf = (text: string) => {
      const { jobs, ...top } = parse(text);
      return { ...top, concurrency: jobs.loop.concurrency, granted: jobs.loop.permissions };
    };
    expect(frameOf(read(path))).toEqual(frameOf(readmeWorkflow()));
  },
);
