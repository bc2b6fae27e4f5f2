import type { Chance } from "../../../support/chance.ts";
import type { Clock } from "./clock.ts";
import { type GitModel, MAIN } from "./git-model.ts";
import type { Edits } from "./objects-model.ts";
import { brokenCode, CODE, failingFiles, LIBRARY, soundCode, WORKFLOW } from "./project.ts";

const MOST_COMMITS_DURING_RUNS_A_DAY = 3;

export type Landing = "harmless commit" | "breaking commit" | "mending commit" | "rival commit" | "workflow commit";

/** People who know nothing of the task. They commit to main, and lock the branches for a while. That wakes no workflow. */
export class Colleagues {
  readonly landed: { kind: Landing; at: number }[] = [];
  #commitsLeft = 0;

  constructor(
    private readonly clock: Clock,
    private readonly chance: Chance,
    private readonly git: GitModel,
  ) {
    // A push means that a run is at work, so these land during a round or while it is published.
    git.pushListeners.push(({ ref }) => {
      // GitHub can refuse work for its workflow only while the task has no branch that holds the old one.
      const isBeforeBranch = ref.endsWith("issue-1") && git.pushed.length <= 3;
      if (this.#commitsLeft === 0 || !chance.happens(isBeforeBranch ? 0.15 : 0.03)) return;
      this.#commitsLeft--;
      clock.after(chance.between(0, 4000), () => this.#land(isBeforeBranch ? "workflow commit" : this.#anyLanding()));
    });
  }

  planDay(): void {
    const { clock, chance, git } = this;
    this.#commitsLeft = MOST_COMMITS_DURING_RUNS_A_DAY;
    for (let commits = chance.between(0, 2); commits > 0; commits--)
      clock.after(chance.between(0, chance.oneOf([1000, 90_000])), () => this.#land(this.#anyLanding()));
    if (!chance.happens(0.3)) return;
    const lock = (isLocked: boolean) => () => {
      clock.note(isLocked ? "a ruleset locks the branches" : "the ruleset is lifted");
      git.isLocked = isLocked;
    };
    const from = chance.between(0, 40_000);
    clock.after(from, lock(true));
    clock.after(from + chance.between(40_000, 180_000), lock(false));
  }

  #anyLanding(): Landing {
    const isRed = failingFiles(this.git.objects, this.git.main).length > 0;
    if (isRed && this.chance.happens(0.5)) return "mending commit";
    return this.chance.oneOf(["harmless commit", "breaking commit", "rival commit", "workflow commit"]);
  }

  #land(kind: Landing): void {
    const { git } = this;
    const by = `commit ${this.landed.length + 1} on main`;
    const edits: Record<Landing, Edits> = {
      "harmless commit": { "README.md": by },
      "breaking commit": { [LIBRARY]: brokenCode(by) },
      "mending commit": Object.fromEntries(failingFiles(git.objects, git.main).map((path) => [path, soundCode(by)])),
      "rival commit": { [CODE]: soundCode(by) },
      "workflow commit": { [WORKFLOW]: `name: CI of ${by}\n` },
    };
    this.clock.note(`main gets a ${kind}, ${git.commitOn(MAIN, edits[kind]).slice(0, 7)}`);
    this.landed.push({ kind, at: Date.now() });
  }
}
