import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { Remote } from "../../src/git/remote.ts";
import { Repository } from "../../src/git/repository.ts";
import type { Ledger, Task } from "../../src/ledger/format.ts";
import { LedgerStore, TASKS } from "../../src/ledger/store.ts";
import { freeze } from "../../src/plan/items.ts";
import { parsePlan } from "../../src/plan/parse-plan.ts";
import { localProject } from "../support/local-project.ts";
import { scratchFolder, until } from "../support/scratch.ts";

const NUMBERS = Array.from({ length: 40 }, (_, at) => at + 1);
const PLAN = NUMBERS.map((number) => `- [ ] Part ${number}\n${number > 30 ? `  - needs: ${number - 30}\n` : ""}`).join(
  "",
);

test("eight processes race for 40 items, two are killed, and every item is closed exactly once", async () => {
  const { dir, env, git } = localProject({ "tasks.md": PLAN });
  const folder = scratchFolder({ clock: "2030-01-01T00:00:00Z" });
  const [origin, clock, script] = [join(folder, "origin.git"), join(folder, "clock"), join(folder, "racer.mjs")];
  git("clone", "-q", "--bare", dir, origin);
  await build({
    entryPoints: [join(import.meta.dirname, "racer.ts")],
    outfile: script,
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  });

  const repo = await Repository.open(dir, env);
  onTestFinished(() => repo.close());
  const where = { branch: "loop/race", base: "main", start: git("rev-parse", "HEAD"), directory: "" };
  const task: Task = { id: "race", kind: "text", title: "Race", text: "", settings: {}, ...where };
  const store = LedgerStore.create(repo, task, new Remote(repo, origin, async () => "dummy"));
  store.ledger.plan = freeze("tasks.md", "1", parsePlan("tasks.md", Buffer.from(PLAN)), undefined, true);
  await store.save("Freeze the plan");

  const racers = NUMBERS.slice(0, 8).map((number) => {
    const owner = `racer-${number}`;
    const cwd = join(folder, owner);
    git("clone", "-q", origin, cwd);
    const child = spawn(process.execPath, [script, owner, origin, clock, number <= 2 ? "doomed" : ""], { cwd, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    const racer = { owner, child, said: "", errors: "", ended: once(child, "close") };
    child.stdout.on("data", (chunk) => (racer.said += chunk));
    child.stderr.on("data", (chunk) => (racer.errors += chunk));
    return racer;
  });
  const [doomed, survivors] = [racers.slice(0, 2), racers.slice(2)];
  for (const racer of racers) await until(() => racer.said.includes("holds") || racer.errors);
  for (const { child } of doomed) child.kill("SIGKILL");
  for (const { ended } of doomed) expect(await ended).toEqual([null, "SIGKILL"]);
  // The survivors' first claims expire too, so they compete for items that a live process is about to close.
  writeFileSync(`${clock}.next`, "2030-01-01T01:00:00Z");
  renameSync(`${clock}.next`, clock);
  await Promise.all(survivors.map(async (racer) => expect([(await racer.ended)[0], racer.errors]).toEqual([0, ""])));

  const history = git("-C", origin, "rev-list", "--reverse", `${TASKS}race`)
    .split("\n")
    .map((commit) => ({
      author: git("-C", origin, "log", "-1", "--format=%s", commit).split(" ")[0],
      items: (JSON.parse(git("-C", origin, "show", `${commit}:ledger.json`)) as Ledger).plan?.items ?? [],
    }));
  const closings = history.slice(1).flatMap(({ author, items }, at) => {
    const before = history[at]?.items ?? [];
    const changed = items.filter(({ number, closed }) => closed !== before[number - 1]?.closed);
    for (const { number, needs } of changed) {
      expect(before[number - 1]?.claim?.owner).toBe(author);
      for (const need of needs) expect(before[need - 1]?.closed).toBe("proven");
    }
    return changed.map(({ number }) => ({ number, author }));
  });
  expect(closings.map(({ number }) => number).sort((one, other) => one - other)).toEqual(NUMBERS);
  expect(history.at(-1)?.items.filter(({ closed, claim }) => closed === "proven" && !claim)).toHaveLength(40);
  for (const { owner, said } of racers) {
    const recorded = closings.filter(({ author }) => author === owner).map(({ number }) => `closed ${number}`);
    expect(said.match(/closed \d+/g) ?? []).toEqual(recorded);
  }
  const allBegun = history[8]?.items ?? [];
  for (const { owner } of doomed) expect(allBegun.filter(({ claim }) => claim?.owner === owner)).toHaveLength(2);
  expect(racers.some(({ said }) => said.includes("lost"))).toBe(true);
}, 600_000);
