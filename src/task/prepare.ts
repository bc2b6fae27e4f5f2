import { loadLoop } from "../config/load-loop.ts";
import type { Ledger } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import { UsageError } from "../model/errors.ts";
import type { Loop } from "../model/loop.ts";
import { freezePlan } from "../round/plan-file.ts";
import { reopenForFeedback } from "../round/rules/items.ts";
import {
  breaksRequireBranch,
  fallbackStageFor,
  type RoundRequest,
  stageFor,
  startRound,
} from "../round/rules/stage.ts";
import type { Tools } from "./find-tools.ts";
import type { Host, LoopSource, Order } from "./host.ts";

/** Turns the host's next request into a round in the ledger. Undefined if there is no round to run. */
export async function prepare(host: Host): Promise<(Order & { tools: Tools }) | undefined> {
  const { request } = host;
  const order = request && (await orderRound(host, request).catch((error) => host.refuse(error)));
  if (!order) return undefined;
  if (!currentRound(order.store.ledger).result) return order;
  await host.finishRound();
  return undefined;
}

async function orderRound(host: Host, request: RoundRequest) {
  const source = await host.readLoopSource();
  const loaded = await chooseLoop(source, request);
  const loop = (await source.adjust?.(loaded)) ?? loaded;
  const tools = await host.getReady(loop, request);
  const opened = await host.openTask(loop, request);
  const { store, feedback = request.feedback, threads = [], ci, cause, baseBranch, obstacle } = opened;
  requireBranch(store.ledger, loop, baseBranch);
  await freezePlan(store, loop);

  const { kind } = request;
  const skill = stageFor(store.ledger, request)?.skill;
  const parts = { kind, feedback, threads, ci, cause, skill, rulesFrom: source.commit };
  store.record(...startRound(store.ledger, loop, parts), ...reopenForFeedback(store.ledger, loop, parts));
  if (obstacle) store.record({ type: "round-ended", conclusion: obstacle });
  await host.saveNewRound({ store, loop });
  return { store, loop, tools };
}

async function chooseLoop({ files, settings, ledger }: LoopSource, request: RoundRequest): Promise<Loop> {
  const load = (name = settings.loop) => loadLoop(files, { ...settings, loop: name });
  const loop = await load(stageFor(ledger, request)?.loop);
  const fallback = loop.skills.length === 0 && fallbackStageFor(ledger, request);
  return fallback ? load(fallback) : loop;
}

function requireBranch(ledger: Ledger, loop: Loop, baseBranch: string | undefined): void {
  const hasStarted = ledger.rounds.some((round) => round.loop === loop.name);
  if (hasStarted || !breaksRequireBranch(ledger, loop, baseBranch)) return;
  const fix = baseBranch ? "switch to that branch first" : "put its label on a new issue";
  throw new UsageError(
    `the loop ${loop.name} must start from ${baseBranch ?? "the base branch"} (require_branch: base); ${fix}`,
  );
}
