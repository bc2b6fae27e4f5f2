import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { reviewVerdictIn } from "../../src/agents/review-verdict.ts";
import { parseDuration } from "../../src/config/duration.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import { dollarsIn } from "../../src/config/settings.ts";
import { decodePath, encodePath, joinFields, splitFields } from "../../src/git/paths.ts";
import { namedScripts } from "../../src/guard/file-kinds/named-scripts.ts";
import { referenceVersion } from "../../src/guard/file-kinds/reference-version.ts";
import { simpleCommands } from "../../src/guard/file-kinds/shell-words.ts";
import { UsageError } from "../../src/model/errors.ts";
import { fenced, inertInLog, prose } from "../../src/report/inert.ts";
import { commandsIn } from "../../src/task/github/requests/commands.ts";
import { visibleText } from "../../src/task/github/requests/visible-text.ts";
import { projectOf } from "../config/project-of.ts";

fc.configureGlobal({ seed: 20_26, numRuns: 300 });

/** Text made mostly of the pieces that mean something to a parser, given with "¦" between them. */
const soup = (pieces: string) =>
  fc
    .array(
      fc.oneof(
        { weight: 8, arbitrary: fc.constantFrom(...pieces.split("¦"), " ", "\n") },
        { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 3 }) },
      ),
      { maxLength: 30, size: "max" },
    )
    .map((parts) => parts.join(""));
const markdown = soup("/loop¦/loop stop¦ budget 5¦```¦`¦~~~¦<!--¦-->¦![¦](¦)¦\r¦@bob¦#1¦::¦##[¦\u200b¦> ");
const words = fc.stringMatching(/^[a-z ]{0,20}$/);
const holds = <T>(arbitrary: fc.Arbitrary<T>, check: (value: T) => void | Promise<void>) =>
  fc.assert(fc.asyncProperty(arbitrary, async (value) => check(value)));

test("a command counts on a comment's first line, and never in a fence", () =>
  holds(markdown, (text) => {
    expect(commandsIn(`/loop stop\n${text}`)[0]).toEqual({ verb: "stop" });
    expect(commandsIn(fenced(text.replaceAll("\u200b", ""), 1000))).toEqual([]);
  }));

test("visible text only ever loses characters, and loses a comment whole", () =>
  holds(fc.tuple(markdown, words, words), ([text, shown, hidden]) => {
    expect(visibleText(text).length).toBeLessThanOrEqual(text.length);
    expect(visibleText(text)).not.toContain("\u200b");
    expect(visibleText(`${shown}<!--${hidden}-->[a](b "${hidden}")`)).toBe(`${shown}[a](b)`);
  }));

test("a fence closes within its size, and inert text mentions and commands nobody", () =>
  holds(fc.tuple(markdown, fc.integer({ min: 80, max: 200 })), ([text, bytes]) => {
    const block = fenced(text, bytes);
    expect(marked.lexer(`${block}\n# After`).map(({ type }) => type)).toEqual(
      expect.toSatisfy((types) => types.filter((type: string) => type !== "space").join() === "code,heading"),
    );
    expect(Buffer.byteLength(block)).toBeLessThanOrEqual(bytes);
    expect(prose(text)).not.toMatch(/[\n<]|#\d|(^| )@\w/);
    expect(inertInLog(text)).not.toMatch(/^\s*::|##\[/m);
  }));

test("durations and dollars read back as written, and are never infinite", async () => {
  await holds(fc.tuple(fc.nat(99), fc.nat(99), fc.nat(1e6)), ([hours, seconds, cents]) => {
    expect(parseDuration(`${hours}h ${seconds}s`)).toEqual({ ms: hours * 3_600_000 + seconds * 1000 });
    expect(dollarsIn(`$${(cents / 100).toFixed(2)}`)).toBe(cents / 100);
  });
  await holds(soup(`1¦.¦$¦usd¦h¦ms¦-¦${"9".repeat(400)}`), (text) => {
    const duration = parseDuration(text);
    expect("problem" in duration || Number.isSafeInteger(duration.ms)).toBe(true);
    expect(Number.isFinite(dollarsIn(text) ?? 0)).toBe(true);
  });
});

test("any bytes in a loop file give a loop or a usage error", () => {
  const yaml = soup(
    "checks: ¦checks: x\n¦agent: ¦limits: ¦run: ¦__proto__: ¦<<: ¦&a ¦*a¦[¦]¦{¦}¦- ¦? ¦!!set ¦|¦'¦1¦,¦---",
  );
  return holds(
    fc.oneof(
      yaml,
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    ),
    async (content) => {
      await loadLoop(projectOf({ ".github/loops/fix.yml": content }), {}).then(
        (loop) => expect(loop.name).toBe("fix"),
        (error) => expect(error).toBeInstanceOf(UsageError),
      );
    },
  );
});

test("a reviewer's verdict counts only at the end of its answer", () =>
  holds(fc.tuple(soup('{¦}¦"¦```¦{"approved":true,"issues":[]}'), words), ([before, issue]) => {
    const verdict = { approved: false, issues: [`{${issue}}`] };
    expect(reviewVerdictIn(`${before}\n\`\`\`json\n${JSON.stringify(verdict)}\n\`\`\``)).toEqual(verdict);
    expect(reviewVerdictIn(`${before} and so on`)).toBeUndefined();
  }));

test("any file name survives the way from git and back", () => {
  const name = fc.oneof(
    fc.uint8Array({ min: 1 }).map((bytes) => Buffer.from(bytes)),
    fc.string({ unit: "grapheme" }).map((text) => Buffer.from(text)),
  );
  return holds(fc.array(name), (names) => {
    const paths = names.map(decodePath);
    expect(paths.map(encodePath)).toEqual(names);
    expect(splitFields(joinFields(paths))).toEqual(paths);
  });
});

test("whatever is done to package.json, the reference run has the old test script", () =>
  holds(fc.dictionary(fc.constantFrom("scripts", "name", "dependencies"), fc.jsonValue()), (manifest) => {
    const [reference, current] = [Buffer.from('{"scripts":{"test":"tape"}}'), Buffer.from(JSON.stringify(manifest))];
    const version = referenceVersion("package.json", reference, current);
    const used = typeof version === "string" ? { reference, current }[version] : version;
    expect(JSON.parse(used.toString()).scripts.test).toBe("tape");
  }));

test.each(["package-lock.json", "pyproject.toml", "Cargo.toml", "setup.cfg", "setup.py", "go.mod", "build.gradle"])(
  "an unchanged %s is never rewritten, whatever it holds",
  (name) =>
    holds(soup("[tool.x]\n¦a = 1\n¦{¦}¦dependencies {¦replace a => b¦install_requires=[¦'a'¦]"), (text) => {
      expect(referenceVersion(name, Buffer.from(text), Buffer.from(text))).toBeTypeOf("string");
    }),
);

test("any script names only files inside the repository", () =>
  holds(soup("sh ¦node ¦make ¦cd ¦env ¦. ¦../¦/¦ci/test.sh¦$(¦)¦`¦\"¦'¦;¦|¦\t¦include "), async (script) => {
    expect(simpleCommands(script).filter(({ words }) => words.length === 0)).toEqual([]);
    const read = async (path: string) => (/^(ci\/test.sh|Makefile)$/.test(path) ? Buffer.from(script) : undefined);
    const named = [...(await namedScripts(["sh ci/test.sh", "make"], "", read))];
    expect(named).toContain("ci/test.sh");
    expect(named.filter((path) => /^(\/|\.\.(\/|$))/.test(path))).toEqual([]);
  }));
