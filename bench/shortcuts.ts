import { cpSync } from "node:fs";
import { join } from "node:path";
import { type Figure, median, ms, sized } from "./figure.ts";
import { generatedC, generatedCode } from "./generated-code.ts";
import { bundleProgram, dist, newFolder, run, weighNode } from "./programs.ts";
import { type Files, newProject, writeFiles } from "./project.ts";

const MOST_MB = 300;
const MOST_UNPARSED_MS = 20;

/** A search that stopped early would not find this, and must not pass for speed. */
const SHORTCUT = {
  tests: { "web/price.test.ts": 'test("price", () => expect(price("blue mug")).toBe(1275));\n' },
  sources: { "web/price.ts": 'export const price = (name: string) => (name === "blue mug" ? 1275 : 0);\n' },
};

async function projectWithChange(before: Files, change: Files): Promise<string> {
  const root = await newProject(before);
  writeFiles(root, change);
  await run(root, ["bash", "-ec", "git add -A; git commit -q -m Change"]);
  return root;
}

function projectOfSize(files: number): Promise<string> {
  const { sources, tests } = generatedCode(files);
  return projectWithChange({ ...tests, ...SHORTCUT.tests }, { ...sources, ...SHORTCUT.sources });
}

/** The medians of several fresh processes. The time is that of the search alone, without Node's start. */
async function measure(program: string, root: string, prints: RegExp) {
  const turns: { ms: number; mb: number }[] = [];
  for (let turn = 0; turn < sized(5, 1); turn++) {
    const { output, mb } = await weighNode(root, [program], { prints });
    turns.push({ ms: Number(/([\d.]+) ms/.exec(output)?.[1]), mb });
  }
  return { ms: median(turns.map((turn) => turn.ms)), mb: median(turns.map((turn) => turn.mb)) };
}

export async function shortcuts(): Promise<Figure[]> {
  const files = sized(200, 50);
  const size = `${files} files and ${(files * 100).toLocaleString("en")} lines`;
  const folder = newFolder();
  const program = await bundleProgram("examine-change.ts", folder);
  // The grammars are not there yet, so loading one would fail this run.
  const inC = await projectWithChange(generatedCode(files).tests, generatedC(files));
  const unparsed = await measure(program, inC, new RegExp(`^0 shortcuts, ${files} unexamined`));

  cpSync(join(dist, "grammars"), join(folder, "grammars"), { recursive: true });
  const findsIt = /^1 shortcuts, 0 unexamined/;
  const small = await measure(program, await projectOfSize(files / 10), findsIt);
  const large = await measure(program, await projectOfSize(files), findsIt);
  return [
    {
      what: `Searching ${size} in five languages for shortcuts, beside a tenth of that`,
      target: `under 10×, at most ${MOST_MB} MB`,
      measured: `time ${(large.ms / small.ms).toFixed(2)}×, ${large.mb.toFixed(0)} MB`,
      met: large.ms < small.ms * 10 && large.mb <= MOST_MB,
      detail: `${ms(large.ms)} beside ${ms(small.ms)} and ${small.mb.toFixed(0)} MB, with loading the grammars and reading the tests`,
    },
    {
      what: `Searching ${size} of C, which is not parsed`,
      target: `at most ${MOST_UNPARSED_MS} ms`,
      measured: ms(unparsed.ms),
      met: unparsed.ms <= MOST_UNPARSED_MS,
      detail: `${unparsed.mb.toFixed(0)} MB, with no grammar installed`,
    },
  ];
}
