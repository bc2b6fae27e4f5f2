// Hidden marks in what we write on GitHub. Anyone can type one, so each counts only in a comment of our own.

export const STATUS_MARKER = "<!-- untilgreen:status -->";

/** In a pull request's body. It is only a guess at the task, which the ledger must bear out. */
export const taskMarker = (id: string) => `<!-- untilgreen:task ${id} -->`;
export const taskIn = (body: string) => /<!-- untilgreen:task ([\w-]+) -->/.exec(body)?.[1];

export const answerMarker = (request: string) => `<!-- untilgreen:answer ${request} -->`;
export const answeredIn = (body: string) =>
  [...body.matchAll(/<!-- untilgreen:answer (\S+) -->/g)].map(([, id = ""]) => id);

export const replyMarker = (round: number) => `<!-- untilgreen:reply ${round} -->`;
export const isReply = (body: string) => /<!-- untilgreen:reply \d+ -->/.test(body);

/** In the comment with which the app records a button: who pressed it, and on which commit. */
export const pressMarker = (login: string, commit: string) => `<!-- untilgreen:pressed ${login} ${commit} -->`;
export function pressIn(body: string): { login: string; commit: string } | undefined {
  const [, login, commit] = /<!-- untilgreen:pressed ([\w-]+) ([0-9a-f]+) -->/.exec(body) ?? [];
  return login && commit ? { login, commit } : undefined;
}
