import type { MemoKey } from "./memo-key.ts";
import type { CheckRun } from "./run-check.ts";
import type { Memo } from "./run-checks.ts";

/** The runner's memo: each check's last run. It lives in this process alone, where no agent can plant a verdict. */
export class RoundMemo {
  readonly #last = new Map<string, { key: string; ranOn?: string; run: CheckRun }>();

  /** With `strict`, a verdict counts only if it ran on this very tree, as a pass requires. */
  on(tree: string, keyOf: MemoKey, strict: boolean): Memo {
    return {
      recall: async (check, command) => {
        const last = this.#last.get(check.name);
        if (last?.key !== (await keyOf(check, command))) return undefined;
        if (last.ranOn === tree) return last.run;
        return strict ? undefined : { ...last.run, replayed: true };
      },
      remember: async (check, command, run, secondHand) => {
        this.#last.set(check.name, { key: await keyOf(check, command), ranOn: secondHand ? undefined : tree, run });
      },
    };
  }

  clear(): void {
    this.#last.clear();
  }
}
