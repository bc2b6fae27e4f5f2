import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { TASKS } from "../../src/git/own-refs.ts";
import { Remote } from "../../src/git/remote.ts";
import { Repository } from "../../src/git/repository.ts";
import { RemoteLedgerStore } from "../../src/ledger/remote-store.ts";
import { LeaseLost } from "../../src/ledger/store.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { ledgerOf } from "../support/ledger-of.ts";
import { localProject } from "../support/local-project.ts";
import { scratchFolder } from "../support/scratch.ts";

const secrets = new Secrets({}, []);

test("eight clones race to push 40 changes to one ledger, and each change lands exactly once", async () => {
  const { dir, env, git } = localProject({ "README.md": "" });
  const folder = scratchFolder();
  const origin = join(folder, "origin.git");
  git("clone", "-q", "--bare", dir, origin);
  async function clone(name: string) {
    git("clone", "-q", origin, join(folder, name));
    const repo = await Repository.open(join(folder, name), env);
    onTestFinished(() => repo.close());
    return [repo, secrets, new Remote(repo, origin, async () => "dummy")] as const;
  }
  const start = git("rev-parse", "HEAD");
  const ledger = ledgerOf([], { head: start, task: { start } });
  await new RemoteLedgerStore(...(await clone("first")), { ledger }).commitAndPush("Start");

  let lostRaces = 0;
  async function push(where: Awaited<ReturnType<typeof clone>>, id: string): Promise<void> {
    for (let lost = 1; ; lost++) {
      const store = await RemoteLedgerStore.fetch(...where, ledger.task.id);
      store?.record({ type: "requests-handled", ids: [id] });
      try {
        return await store?.commitAndPush(id);
      } catch (error) {
        if (!(error instanceof LeaseLost)) throw error;
        lostRaces++;
        await sleep(Math.random() * 400 * Math.min(lost, 5));
      }
    }
  }
  const idsByClone = [..."abcdefgh"].map((name) => [1, 2, 3, 4, 5].map((number) => `${name}${number}`));
  const clones = await Promise.all(idsByClone.map(([name]) => clone(name)));
  await Promise.all(
    clones.map(async (where, at) => {
      for (const id of idsByClone[at]) await push(where, id);
    }),
  );

  const { handled } = JSON.parse(git("-C", origin, "show", `${TASKS}${ledger.task.id}:ledger.json`));
  expect(handled.toSorted()).toEqual(idsByClone.flat());
  expect(lostRaces).toBeGreaterThan(0);
});
