import type { Chance } from "../../../support/chance.ts";
import type { ActionsModel } from "./actions-model.ts";
import type { Clock } from "./clock.ts";
import { type GitHubModel, ISSUE, WRITERS } from "./github-model.ts";

const READER = "rita";
const KINDS = ["feedback", "feedback", "review", "review", "help", "status", "stop", "label"] as const;

export interface Asked {
  id: string;
  kind: (typeof KINDS)[number];
  writer: boolean;
  /** Unique in its history. Only feedback and reviews say it. */
  text: string;
}

/** Two writers and a reader, who ask for things on the issue and, once it is there, on the pull request. */
export class People {
  readonly asked: Asked[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly chance: Chance,
    private readonly github: GitHubModel,
    private readonly actions: ActionsModel,
  ) {}

  plan(): void {
    const { clock, chance } = this;
    let at = 0;
    const later = (act: () => void) => {
      at += chance.between(0, chance.oneOf([1000, 10_000, 60_000]));
      clock.after(at, act);
    };
    const anyone = () => later(() => this.#ask(chance.oneOf(KINDS), chance.oneOf([...WRITERS, ...WRITERS, READER])));
    if (chance.happens(0.3)) anyone();
    later(() => this.#ask(chance.oneOf(["label", "feedback"]), "wanda"));
    for (let left = chance.between(3, 10); left > 0; left--) anyone();
    // A stop holds earlier feedback back until a writer asks again, so after one, somebody always does.
    clock.after(at + chance.between(1000, 30_000), () => {
      if (this.asked.some(({ kind, writer }) => writer && kind === "stop")) this.#ask("feedback", "walt");
    });
  }

  #ask(wanted: Asked["kind"], login: string): void {
    const { github, chance } = this;
    const pull = github.pulls[0]?.number;
    const kind = wanted === "review" && !pull ? "feedback" : wanted;
    const on = pull && kind !== "label" && (kind === "review" || chance.happens(0.5)) ? pull : ISSUE;
    const text = `mind point ${this.asked.length + 1} of ${login}`;
    const remarks = () => Array.from({ length: chance.between(0, 2) }, (_, at) => `remark ${at + 1}`);
    const id =
      kind === "label"
        ? github.label(login)
        : kind === "review"
          ? github.review(on, login, text, remarks())
          : github.comment(on, login, `/loop ${kind === "feedback" ? text : kind}`);
    this.asked.push({ id, kind, text, writer: login !== READER });
    this.clock.note(`${login} on #${on}: ${kind} ${id}`);
    this.actions.send(on);
  }
}
