import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as shlex from "shlex";
import { CLIS } from "../agents/clis/index.ts";
import { DecoyGit } from "../git/decoy.ts";
import { literalPaths } from "../git/patterns.ts";
import type { Repository } from "../git/repository.ts";
import { createClassifier, type FileClassifier } from "../guard/file-kinds/classifier.ts";
import { referenceTree } from "../guard/reference.ts";
import type { Ledger } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import type { Loop } from "../model/loop.ts";
import type { Ending } from "../model/outcome.ts";
import type { RoundContext } from "../round/context.ts";
import { Enclosure } from "../round/enclosure.ts";
import { checksOfItems } from "../round/items.ts";
import { documentPath, ISSUE } from "../round/plan-file.ts";
import { runRound } from "../round/run-round.ts";
import { salvageTurn } from "../round/turn-record.ts";
import { IgnoredFileTracker } from "../workspace/ignored-files.ts";
import { openSandbox } from "../workspace/sandbox/open-sandbox.ts";
import { makeScratch, removeScratch } from "../workspace/scratch.ts";
import type { Equipment } from "./find-tools.ts";

export type Workplace = Equipment &
  Pick<
    RoundContext,
    "loop" | "store" | "repo" | "workTree" | "commit" | "secrets" | "signal" | "emit" | "share" | "leavesConclusion"
  >;

/** The CLI's bundle, which lies beside the action's. */
const CLI = fileURLToPath(new URL("cli.js", import.meta.url));

/** Runs the ledger's last round on the task's branch, which must be checked out. */
export async function work(place: Workplace): Promise<Ending> {
  const { repo, loop, emit } = place;
  const { ledger } = place.store;
  clearScratch(place);
  const scratch = makeScratch(repo.stateDir);
  const exposure = new IgnoredFileTracker(repo.root, repo.stateDir, ledger.task.id);
  try {
    const folders = layOut(scratch);
    const enclosure = new Enclosure(
      { ...place, ledger },
      place.sandbox.usable ? await wallsFor(place, folders) : undefined,
    );
    if (place.sandbox.notice) await emit({ kind: "notice", text: place.sandbox.notice });
    const judge = await classifierFor(repo, ledger, loop);
    const cwd = join(repo.root, ledger.task.directory);
    const plan =
      ledger.plan && ledger.plan.source !== ISSUE && !loop.writesPlan
        ? ledger.plan.source
        : await documentPath(repo, ledger, loop, "tasks.md");
    const documents = { spec: await documentPath(repo, ledger, loop, "spec.md"), plan };
    return await runRound({
      ...place,
      documents,
      round: currentRound(ledger),
      cwd,
      folders,
      judge,
      enclosure,
      exposure,
    });
  } finally {
    exposure.close();
    clearScratch(place);
  }
}

/** After a kill or an error, the folder holds the only word of what the last agent spent. */
function clearScratch(place: Workplace): void {
  salvageTurn(place);
  removeScratch(place.repo.stateDir);
}

export async function classifierFor(repo: Repository, ledger: Ledger, loop: Loop): Promise<FileClassifier> {
  const reference = await referenceTree(repo, ledger);
  const agentSettings = Object.values(CLIS).flatMap(({ settings }) => settings);
  const { plan } = ledger;
  const frozen = plan && plan.source !== ISSUE && !loop.writesPlan ? [plan.source.replace(/[^\w/.-]/g, "\\$&")] : [];
  // A spec that validators judge by may not be widened by the stage that they judge.
  if (loop.validators.length > 0 && !loop.writesPlan && ledger.rounds.some((round) => round.loop !== loop.name)) {
    frozen.push(`.dmx/jobs/${ledger.task.id}/spec.md`);
  }
  const widened = {
    ...loop,
    protect: [...loop.protect, ...frozen],
    checks: [...loop.checks, ...checksOfItems(plan?.items ?? [])],
  };
  return createClassifier(widened, ledger.task.directory, (path) => repo.objects.file(reference, path), agentSettings);
}

function layOut(scratch: string): RoundContext["folders"] {
  const [loop = "", logs = "", bin = "", checkCache = ""] = ["loop", "logs", "bin", "cache"].map((name) =>
    join(scratch, name),
  );
  for (const folder of [loop, logs, bin, checkCache]) mkdirSync(folder);
  // So that the agent can run `untilgreen check`, however we were started.
  writeFileSync(join(bin, "untilgreen"), `#!/bin/sh\nexec ${shlex.join([process.execPath, CLI])} "$@"\n`, {
    mode: 0o755,
  });
  return { loop, logs, bin, checkCache, output: scratch };
}

async function wallsFor({ repo, loop, store, env, agents, reviewer }: Workplace, folders: RoundContext["folders"]) {
  const guarded = [".github/workflows", ".github/actions", ...literalPaths(loop.protect, store.ledger.task.directory)];
  const sandbox = openSandbox({
    root: repo.root,
    gitDir: repo.gitDir,
    commonDir: repo.commonDir,
    scratch: folders.output,
    loopDir: folders.loop,
    binDir: folders.bin,
    checkCache: folders.checkCache,
    ownCode: [dirname(CLI)],
    readOnly: guarded.map((path) => join(repo.root, path)),
    agentHome: [...agents, reviewer].flatMap((agent) => agent?.cli?.home ?? []),
    env,
  });
  return { sandbox, decoy: await DecoyGit.create(repo, join(folders.output, "git")) };
}
