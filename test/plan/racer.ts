// One of the processes in race.long.test.ts: it claims and closes items until none is open.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Remote } from "../../src/git/remote.ts";
import { Repository } from "../../src/git/repository.ts";
import type { Plan } from "../../src/ledger/format.ts";
import { LeaseLost, LedgerStore } from "../../src/ledger/store.ts";
import { claimItems, closeItem, openItems } from "../../src/plan/items.ts";

const CLAIM_MS = 60_000;
const [owner = "", url = "", clock = "", fate = ""] = process.argv.slice(2);
const now = () => new Date(readFileSync(clock, "utf8"));
const repo = await Repository.open(".", process.env);
const remote = new Remote(repo, url, async () => "dummy");

/** Saves what `edit` did, if it says that it did anything, and starts again when another process was first. */
async function change(edit: (plan: Plan) => string | undefined): Promise<boolean> {
  for (let lost = 1; ; lost++) {
    const store = await LedgerStore.open(repo, "race", remote);
    if (!store?.ledger.plan) throw new Error("the remote has no plan");
    const what = edit(store.ledger.plan);
    if (!what) return false;
    try {
      await store.save(what);
      return true;
    } catch (error) {
      if (!(error instanceof LeaseLost)) throw error;
      console.log("lost");
      await sleep(Math.random() * 400 * Math.min(lost, 5));
    }
  }
}

const start = now().getTime();
for (let open = true; open; ) {
  let mine: number[] = [];
  await change((plan) => {
    const at = now();
    open = openItems(plan).length > 0;
    mine = claimItems(plan, owner, new Date(at.getTime() + CLAIM_MS), at, 2).map(({ number }) => number);
    return mine.length > 0 ? `${owner} claims ${mine}` : undefined;
  });
  if (mine.length > 0) console.log(`holds ${mine}`);
  else if (open) await sleep(500);
  // Work on the first claims lasts until the test moves the clock, so that nobody finishes before all have begun.
  while (fate === "doomed" || now().getTime() === start) await sleep(50);
  for (const number of mine) {
    const close = (plan: Plan) => (closeItem(plan, number, owner, "proven") ? `${owner} closes ${number}` : undefined);
    if (await change(close)) console.log(`closed ${number}`);
  }
}
repo.close();
