import { oneLine } from "../text/format.ts";

/** A line in which push protection found a secret. */
export interface SecretPlace {
  commit: string;
  path: string;
  line: number;
}

/** Why a push failed. */
export interface Refusal {
  /**
   * - "workflows": the commit has a workflow file that no branch has, and the token may not write those.
   * - "timeout": GitHub could not finish that test in time. Another try usually works.
   * - "secret": push protection found a secret.
   * - "rule": GitHub rejected a ref for another reason, such as a ruleset.
   * - "stale": a ref has moved meanwhile.
   * - "connection": the push did not get as far as the refs.
   */
  cause: "workflows" | "timeout" | "secret" | "rule" | "stale" | "connection";
  /** GitHub's own words, in one line. */
  text: string;
  secrets: SecretPlace[];
}

const SECRET_PLACE = /commit: ([0-9a-f]{7,64})\s+(?:remote: )?\s*path: (.+):(\d+)\s*$/gm;

/** Reads the output of a `git push --porcelain` that failed. */
export function readRefusal(stdout: string, stderr: string): Refusal {
  const rejections = stdout.match(/(?<=^!\t.*\t).*/gm) ?? [];
  const said = [...(stderr.match(/(?<=^(?:remote|fatal): ).*/gm) ?? []), ...rejections];
  const whole = [...new Set(said)].join(" ") || stderr;
  const secrets = Array.from(stderr.matchAll(SECRET_PLACE), ([, commit = "", path = "", line]) => ({
    commit,
    path,
    line: Number(line),
  }));
  return { cause: rejections.length > 0 ? causeIn(whole) : "connection", text: oneLine(whole, 600), secrets };
}

function causeIn(said: string): Refusal["cause"] {
  if (/Push cannot contain secrets|GH009/.test(said)) return "secret";
  if (/Unable to determine if workflow can be created or updated/.test(said)) return "timeout";
  if (/refusing to allow .* to create or update workflow/.test(said)) return "workflows";
  return said.includes("[remote rejected]") ? "rule" : "stale";
}
