import type { Kind } from "./command-kinds.ts";
import type { Statement } from "./shell.ts";
import { kindOfStatement, type Surroundings } from "./statement-kinds.ts";
import { saysItChecks, saysItOnlyPrepares, saysItSends } from "./step-names.ts";

/** Statements of one step that serve one purpose. */
export interface Piece {
  purpose: "tool" | "install" | "check" | "files" | "server" | "publish" | "docker" | "mixed";
  /** With the earlier statements that set up the shell for them, such as `cd` and `export`. */
  statements: Statement[];
  /** Whether the command itself tells its purpose. If not, we have guessed it. */
  isRecognised: boolean;
}

const OUTSIDE_PROJECT = /(^|[\s"'=])(~|\$\{?(HOME|RUNNER_TEMP|GITHUB_PATH)\b|\/(usr|opt|etc|var|home)\/)/;

/** Splits a step that, say, installs a linter and then runs it. What only prints is dropped. */
export function splitScript(statements: Statement[], where: Surroundings): Piece[] {
  const pieces = splitByPurpose(statements, where);
  const [before, last] = [pieces.at(-2), pieces.at(-1)];
  if (last?.purpose === "check" && statements.some(steersExitCode)) {
    const start = statements.findLastIndex((it) => before?.statements.includes(it)) + 1;
    last.statements = statements.filter((it, at) => at >= start || last.statements.includes(it));
  }
  return withWholeTools(pieces, statements, where);
}

/** After such a statement even a line that only prints can decide the script's exit code, so no line may be dropped. */
const steersExitCode = ({ text, commands }: Statement) =>
  text.includes("&&") || commands.some(([program, flag]) => program === "exit" || (program === "set" && flag === "+e"));

/** A tool step runs before everything else, so it must bring along what downloads, verifies or builds its tool. */
function withWholeTools(pieces: Piece[], statements: Statement[], where: Surroundings): Piece[] {
  const lastTool = pieces.findLastIndex(({ purpose }) => purpose === "tool");
  const servesTool = ({ purpose, isRecognised }: Piece, at: number) => {
    if (purpose === "docker") return lastTool >= 0 && saysItOnlyPrepares(where.stepName);
    if (at > lastTool) return false;
    if (purpose === "check") return isRecognised ? saysItOnlyPrepares(where.stepName) : !saysItChecks(where.stepName);
    return purpose === "tool" || (purpose === "install" && !isRecognised);
  };
  const parts = pieces.filter(servesTool);
  const [first] = parts;
  if (!first) return pieces;
  const joined = statements.filter((statement) => parts.some((part) => part.statements.includes(statement)));
  return pieces.flatMap((piece) => {
    if (piece === first) return [{ purpose: "tool", statements: joined, isRecognised: true }];
    return parts.includes(piece) ? [] : [piece];
  });
}

function splitByPurpose(statements: Statement[], where: Surroundings): Piece[] {
  const pieces: Piece[] = [];
  const shell: Statement[] = [];
  let waiting: Statement[] = [];
  const waits = statements.some(({ commands }) => commands.some(([program]) => program === "wait"));
  const add = (piece: Piece, more: Statement[]) => {
    piece.statements = statements.filter((it) => piece.statements.includes(it) || more.includes(it));
    waiting = [];
  };
  for (const statement of statements) {
    const kind = kindOfStatement(statement, where);
    if (kind === "print") continue;
    if (kind === "shell") shell.push(statement);
    else if (kind === "files") waiting.push(statement);
    else {
      const last = pieces.at(-1);
      const isServer = statement.shape === "background" && !waits;
      const purpose = purposeOf(kind, statement, where.stepName, last, isServer);
      // Unknown commands before a check may set its variables, so they stay with it.
      if (purpose === "check" && last?.purpose === "install" && !last.isRecognised) last.purpose = "check";
      const piece = last?.purpose === purpose ? last : { purpose, statements: [], isRecognised: false };
      if (piece !== last) pieces.push(piece);
      piece.isRecognised ||= kind !== "unknown" && kind !== "assert";
      add(piece, [...shell, ...waiting, statement]);
    }
  }
  if (waiting.length === 0) return pieces;
  const isOutside = waiting.some(({ text }) => OUTSIDE_PROJECT.test(text));
  // A tool step runs in the workflow only, and a task's checkout would lack the files that it makes.
  const makesFiles = waiting.every(({ text }) => /^(mkdir|cmake -E|cp|touch) /.test(text));
  const previous = pieces.at(-1);
  const last: Piece =
    previous && !(previous.purpose === "tool" && makesFiles && !isOutside)
      ? previous
      : { purpose: isOutside ? "tool" : "files", statements: [], isRecognised: false };
  add(last, [...shell, ...waiting]);
  return last === previous ? pieces : [...pieces, last];
}

function purposeOf(
  kind: Kind | "mixed",
  statement: Statement,
  stepName: string,
  last: Piece | undefined,
  isServer: boolean,
): Piece["purpose"] {
  // Such a step installs only its uploader.
  if ((kind === "install" || kind === "tool") && saysItSends(stepName)) return "publish";
  if (kind === "publish" || kind === "docker" || kind === "tool" || kind === "mixed") return kind;
  if (isServer) return "server";
  // As in a step "Test the installer", which runs ./install.sh.
  if (kind === "install" && /^((ba)?sh )?\S*\.sh\b/.test(statement.text) && saysItChecks(stepName)) return "check";
  if (kind === "install" || kind === "check") return kind;
  if (saysItSends(stepName)) return "publish";
  // Any step that fails makes CI red, so an unknown command is a check unless the step's name says otherwise.
  if (!saysItOnlyPrepares(stepName)) return "check";
  return last?.purpose === "tool" || OUTSIDE_PROJECT.test(statement.text) ? "tool" : "install";
}
