import { isWriter } from "../../github/permissions.ts";
import type { Ledger } from "../../ledger/format.ts";
import type { Actor } from "../../model/timeline.ts";
import type { Job } from "./job.ts";
import { isListed } from "./requests/our-comments.ts";
import { isResponse, type Request } from "./requests/requests.ts";

// Each look-up costs a request, and a popular issue has hundreds of commenters. So of those who gave no command, only
// the few who are most likely to be writers are looked up.

/** On each wake-up, for an answer or an approval. */
const MOST_RESPONDERS = 3;
/** At the start of a round, for remarks and review threads. */
const MOST_COMMENTERS = 8;

/** Knows who may give orders. It looks each person's permission up once. */
export class Writers {
  readonly #known = new Map<string, Promise<boolean>>();

  constructor(private readonly job: Pick<Job, "github" | "bots">) {}

  mayCommand(actor: Actor): Promise<boolean> {
    if (actor.bot) return Promise.resolve(isListed(actor, this.job.bots));
    const known = this.#known.get(actor.login) ?? isWriter(this.job.github, actor);
    this.#known.set(actor.login, known);
    // A look-up that failed is made again.
    known.catch(() => this.#known.delete(actor.login));
    return known;
  }

  /** Anyone who can read the repository can open a pull request from one of its branches. A bot needs to be installed. */
  async mayOwnPull(author: Actor | null): Promise<boolean> {
    return !!author && (author.bot || (await this.mayCommand(author)));
  }

  /** Those of the requests that come from a writer or a listed bot. */
  async allowed(requests: readonly Request[], ledger?: Ledger): Promise<Request[]> {
    const responders = await this.among(requests.filter(isResponse), ledger, MOST_RESPONDERS);
    const allowed: Request[] = [];
    for (const request of requests) {
      const { actor } = request;
      if (isResponse(request) ? responders.has(actor.login) : await this.mayCommand(actor)) allowed.push(request);
    }
    return allowed;
  }

  /** The logins of the writers among the authors of these texts, which are oldest first. */
  async among(
    texts: readonly { actor: Actor | null }[],
    ledger?: Ledger,
    most = MOST_COMMENTERS,
  ): Promise<Set<string>> {
    const newestFirst = texts.flatMap(({ actor }) => (actor && !actor.bot ? actor : [])).reverse();
    const isLikely = ({ login, isMember }: Actor) => isMember || ledger?.conversation?.askedBy.includes(login);
    const logins = new Set([...newestFirst.filter(isLikely), ...newestFirst].map(({ login }) => login));
    const writers = new Set<string>();
    for (const [place, login] of [...logins].entries()) {
      if ((place < most || this.#known.has(login)) && (await this.mayCommand({ login, bot: false })))
        writers.add(login);
    }
    return writers;
  }
}
