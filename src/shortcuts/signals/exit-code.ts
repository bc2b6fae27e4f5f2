import type { SyntaxNode } from "../../syntax/node.ts";
import { lastName, nameOfFunction, type SourceFile } from "../../syntax/source-file.ts";
import { conditionsAround } from "../code-around.ts";
import { literalsOf } from "../constants.ts";
import type { Signal } from "../suspect.ts";

const WHY = {
  loading: "It exits with 0 as the module loads, which ends a test run as a success before the tests have run.",
  exiting: "It sets the exit code to 0 as the process ends, which hides failed tests.",
};
type Moment = keyof typeof WHY;

/** A condition that holds only when the file is run as a program, or that reads the command line. */
const AS_PROGRAM = /__name__|require\.main|import\.meta\.(main|url)|__FILE__|\barg[sv]\b|\bflag\.|\bopt(ion)?s\b/i;
const PROGRAM_FOLDER = /(^|\/)(bin|scripts?|tools|exe)\//;
/** How many calls may lie between the module's loading or the hook, and the exit. */
const MOST_STEPS = 2;

/** Code that exits with 0, or resets the exit code, as a module loads or as the process ends. */
export const exitCode: Signal = (file) =>
  exitsWithZero(file).flatMap((node) => {
    const moment = momentOf(file, node, MOST_STEPS);
    const isProgram = file.text.startsWith("#!") || PROGRAM_FOLDER.test(file.path);
    return moment === "exiting" || (moment && !isProgram) ? { node, why: WHY[moment] } : [];
  });

function exitsWithZero(file: SourceFile): SyntaxNode[] {
  const isExit = (node: SyntaxNode | undefined) => file.language.exits.test(file.pathOf(node));
  const isZero = (code: SyntaxNode) => [0, "0", true, null].includes(literalsOf(file, code)?.[0] as never);
  const calls = file.all("call").filter(({ node, arguments: given }) => {
    // `atexit.register(os._exit, 0)` passes the function and its argument.
    const passed = given.findIndex((argument) => !argument.as("call") && isExit(argument));
    const [code] = given.slice(passed + 1);
    // With no argument, Node's `exit` keeps the code that was set before.
    return (
      (isExit(node) || passed >= 0) &&
      (code ? isZero(code) : !(node.closest("function") && /^process\./.test(file.pathOf(node))))
    );
  });
  const assignments = file
    .all("assign")
    .filter(({ target, value }) => !target.as("name") && isExit(target) && (isZero(value) || value.as("function")));
  return [...calls, ...assignments].map(({ node }) => node);
}

/** When this code runs by itself, if it does. */
function momentOf(file: SourceFile, node: SyntaxNode, steps: number): Moment | undefined {
  const isHook = (call: SyntaxNode) =>
    call.is("call") && file.language.registersExitHook?.(file.pathOf(call), call.as("call")?.arguments ?? []);
  if ([node, ...node.ancestors()].some(isHook)) return "exiting";
  if (conditionsAround(node).some(({ text }) => AS_PROGRAM.test(text))) return undefined;
  const func = node.closest("function");
  if (!func) return "loading";
  if (file.language.runsByItself?.(func))
    return /exit|END|dtor/.test(func.parent?.text.slice(0, 40) ?? "") && func.type !== "function_declaration"
      ? "exiting"
      : "loading";
  const caller = func.closest("call");
  const call = caller?.as("call");
  // A function that is called where it is written, or by a timer.
  if (caller && (call?.receiver?.bare === func || /^(set(Timeout|Immediate)|nextTick)$/.test(call?.name ?? "")))
    return momentOf(file, caller, steps);
  const name = nameOfFunction(func);
  if (!name || name === "main" || steps === 0) return undefined;
  const uses = file.usesOf(name).filter((use) => !func.contains(use) && isRun(use, name, isHook));
  return uses
    .slice(0, 10)
    .map((use) => momentOf(file, use, steps - 1))
    .find(Boolean);
}

/** Whether this mention of a function calls it or makes it a hook, and does not just export it. */
function isRun(use: SyntaxNode, name: string, isHook: (call: SyntaxNode) => unknown): boolean {
  const call = use.closest("call", "block");
  return (
    !!call && (call.as("call")?.name === name || !!isHook(call) || (use.parent === call && lastName(use) === name))
  );
}
