import type { DecoyGit } from "../git/decoy.ts";
import type { Repository } from "../git/repository.ts";
import { watchSettings } from "../git/settings-watch.ts";
import type { Ledger } from "../ledger/format.ts";
import type { Listener } from "../model/events.ts";
import type { Environment } from "../process/capture.ts";
import type { Wrap } from "../process/run.ts";
import { listOf } from "../text/format.ts";
import type { Sandbox } from "../workspace/sandbox/open-sandbox.ts";

type Role = Parameters<Sandbox["wrapFor"]>[0];

/** All foreign code runs through this: in the sandbox if there is one, and else with git's settings put back after it. */
export class Enclosure {
  constructor(
    private readonly place: { repo: Repository; ledger: Ledger; env: Environment; emit: Listener },
    private readonly walls?: { sandbox: Sandbox; decoy: DecoyGit },
  ) {}

  get sandboxed(): boolean {
    return !!this.walls;
  }

  async run<T>(role: Role, foreign: (wrap?: Wrap) => Promise<T>): Promise<T> {
    const { repo, ledger, env, emit } = this.place;
    if (this.walls)
      return foreign(this.walls.sandbox.wrapFor(role, this.walls.decoy.refresh(ledger.task.branch, ledger.head)));
    const restore = watchSettings(repo, env);
    const base = `refs/heads/${ledger.task.base}`;
    const baseBefore = role === "agent" ? await repo.objects.commitId(base) : undefined;
    try {
      return await foreign();
    } finally {
      const undone = restore();
      if (undone.length > 0) await emit({ kind: "notice", text: `put back git's settings in ${listOf(undone)}` });
      if (baseBefore && baseBefore !== (await repo.objects.commitId(base))) {
        await emit({ kind: "notice", text: `${ledger.task.base} moved while the agent ran; it was at ${baseBefore}` });
      }
    }
  }
}
