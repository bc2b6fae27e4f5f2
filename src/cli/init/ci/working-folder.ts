import { posix } from "node:path";
import { fillIn, type Scope, Unknown, WORKSPACE } from "./expressions.ts";
import type { Statement } from "./shell.ts";

interface Place {
  /** The step's `working-directory`, as it is written. */
  written: string;
  /** The checkout's `path`, as it is written. */
  checkoutPath: string;
  scope: Scope;
}

/** The folder that a script works in, from the repository's root. A `cd` at its start counts, and is taken out. */
export function workingFolder(statements: Statement[], place: Place): { folder: string; statements: Statement[] } {
  const [first, ...rest] = statements;
  const [program, target = ""] = (first?.shape === "simple" && first.commands[0]) || [];
  const movesFirst = program === "cd" && /^[\w.][\w./ -]*$/.test(target);
  const inWorkspace = (path: string) => posix.join(fillIn(path, place.scope).replace(WORKSPACE, "."), ".");
  // The checkout's path may hold a value that we do not know, such as the repository's name.
  const isBelow = place.checkoutPath.includes("${{") && place.written.startsWith(place.checkoutPath);
  const [written, checkoutPath] = isBelow
    ? [`.${place.written.slice(place.checkoutPath.length)}`, ""]
    : [place.written, place.checkoutPath];
  const absolute = posix.join(inWorkspace(written), movesFirst ? target : "");
  if (/^(\/|\.\.|~)|\$/.test(absolute)) throw new Unknown(`the folder ${absolute}`);
  const inCheckout = posix.relative(`/${inWorkspace(checkoutPath)}`, `/${absolute}`);
  // A step outside the checkout, such as one that installs a tool, runs at the root.
  return { folder: inCheckout.startsWith("..") ? "" : inCheckout, statements: movesFirst ? rest : statements };
}
