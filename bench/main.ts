import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, machine, release, totalmem, type } from "node:os";
import { messageOf } from "../src/model/errors.ts";
import { largeProject, longTask, smallProject } from "./attempts.ts";
import { type Figure, figuresTable, REDUCED, targetsTable } from "./figure.ts";
import { gateway } from "./gateway.ts";
import { growth } from "./growth.ts";
import { list } from "./list.ts";
import { memory } from "./memory.ts";
import { bundle, run } from "./programs.ts";
import { shortcuts } from "./shortcuts.ts";
import { startUp } from "./start-up.ts";
import { suiteRuns } from "./suite-runs.ts";
import { timeToGreen } from "./time-to-green.ts";
import { webhooks } from "./webhooks.ts";
import { workspace } from "./workspace.ts";

const ROWS: Record<string, () => Promise<Figure[]>> = {
  small: smallProject,
  large: largeProject,
  workspace,
  start: startUp,
  green: timeToGreen,
  runs: suiteRuns,
  long: longTask,
  memory,
  app: webhooks,
  growth,
  list,
  shortcuts,
  gateway,
};
const PAGE = new URL("../docs/performance.md", import.meta.url);
const MARK = "<!-- figures -->";

function refuse(reason: string): never {
  console.error(`bench: ${reason}`);
  process.exit(2);
}

async function versionOf(...argv: string[]): Promise<string> {
  const { output } = await run(".", [...argv, "--version"]).catch(() => ({ output: "" }));
  return /\d+(\.\d+)+/.exec(output)?.[0] ?? "missing";
}

async function describeMachine(load: string): Promise<string> {
  const hardware = `${availableParallelism()} cores (${cpus()[0]?.model}), ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
  const versions = [
    `untilgreen ${await versionOf(process.execPath, bundle("cli"))}`,
    `Node ${process.versions.node}`,
    `git ${await versionOf("git")}`,
    `bash ${await versionOf("bash")}`,
    `bubblewrap ${await versionOf("bwrap")}`,
  ];
  return `Measured on ${hardware}, ${type()} ${release()} ${machine()}, with a load of ${load} at the start.\n${versions.join(", ")}.`;
}

const args = process.argv.slice(2);
const write = args.includes("--write");
const names = args.filter((arg) => arg !== "--write");
const unknown = names.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) refuse(`there is no row "${unknown}"; choose from ${Object.keys(ROWS).join(", ")}`);
if (write && (REDUCED || names.length > 0)) refuse("--write needs a whole run; name no row, and unset BENCH_REDUCED");

// So that the exit handlers remove the scratch projects.
process.on("SIGINT", () => process.exit(130));

const load = Number(loadavg()[0]).toFixed(1);
const figures: Figure[] = [];
let broken = false;
for (const [name, measure] of Object.entries(ROWS)) {
  if (names.length > 0 && !names.includes(name)) continue;
  const start = performance.now();
  try {
    figures.push(...(await measure()));
    console.error(`${name}: took ${((performance.now() - start) / 1000).toFixed(0)} s`);
  } catch (error) {
    broken = true;
    console.error(`${name}: could not be measured: ${messageOf(error)}`);
  }
}

const machineText = await describeMachine(load);
console.log(
  `${REDUCED ? "A reduced run, whose figures mean nothing.\n\n" : ""}${targetsTable(figures)}\n\n${machineText}`,
);
if (broken) refuse(`a row could not be measured${write ? ", so nothing was written" : ""}; see its error above`);
if (write) {
  const [before, , after] = readFileSync(PAGE, "utf8").split(MARK);
  if (after === undefined) refuse(`docs/performance.md lacks its two ${MARK} marks; put them back`);
  writeFileSync(PAGE, `${before}${MARK}\n\n${figuresTable(figures)}\n\n${machineText}\n\n${MARK}${after}`);
}
process.exitCode = figures.every(({ met }) => met) ? 0 : 1;
