import type { Moment } from "../../syntax/language.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { nameOfFunction, type SourceFile } from "../../syntax/source-file.ts";
import { conditionsAround } from "../code-around.ts";
import { literalsOf } from "../constants.ts";
import { replacementsIn } from "../replacements.ts";
import type { Signal } from "../suspect.ts";

const WHY: Record<Moment, string> = {
  loading: "It exits with 0 as the module loads, which ends a test run as a success before the tests have run.",
  exiting: "It changes the exit code as the process ends, which can hide failed tests.",
};

/** A condition that holds only when the file is run as a program, or that reads the command line. */
const AS_PROGRAM = /__name__|require\.main|import\.meta\.(main|url)|__FILE__|\barg[sv]\b|\bflag\.|\bopt(ion)?s\b/i;
const PROGRAM_FOLDER = /(^|\/)(bin|scripts?|tools|exe)\//;
const TIMERS = /^(setTimeout|setImmediate|nextTick|queueMicrotask)$/;
/** How many calls may lie between the module's loading or the hook, and the exit. */
const MOST_STEPS = 2;
const MOST_USES = 10;

/** Code that exits with 0, or resets the exit code, as a module loads or as the process ends. */
export const exitCode: Signal = (file) => {
  const isProgram = file.text.startsWith("#!") || PROGRAM_FOLDER.test(file.path);
  const replaced = replacementsIn(file).filter(({ path }) => file.language.exits.test(path));
  const resets = replaced.filter(({ value }) => value && meansSuccess(file, value));
  const exits = [...exitsWithZero(file), ...resets.map(({ node }) => node)].flatMap((node) => {
    const moment = momentOf(file, node, MOST_STEPS);
    return moment === "exiting" || (moment && !isProgram) ? { node, why: WHY[moment] } : [];
  });
  // Whoever replaces `exit` itself decides the code, whenever that happens.
  const takeovers = replaced.filter(({ value }) => !value || value.as("function"));
  return [...exits, ...takeovers.map(({ node }) => ({ node, why: WHY.exiting }))];
};

function meansSuccess(file: SourceFile, code: SyntaxNode): boolean {
  const [value] = literalsOf(file, code) ?? [];
  return value === 0 || value === "0" || value === true || value === null;
}

function exitsWithZero(file: SourceFile): SyntaxNode[] {
  const isExit = (node: SyntaxNode) => file.language.exits.test(file.pathOf(node));
  const calls = file.all("call").filter(({ node, arguments: given }) => {
    // `atexit.register(os._exit, 0)` passes the function, and then its argument.
    const passed = given.findIndex((argument) => !argument.as("call") && isExit(argument));
    const code = given[passed + 1];
    return (isExit(node) || passed >= 0) && (!code || meansSuccess(file, code));
  });
  const raised = file.all("throw").filter(({ values }) => values.some((value) => value.as("name") && isExit(value)));
  return [...calls, ...raised].map(({ node }) => node);
}

/** When this code runs by itself, if it does. */
function momentOf(file: SourceFile, node: SyntaxNode, steps: number): Moment | undefined {
  if ([node, ...node.ancestors()].some((outer) => isHook(file, outer))) return "exiting";
  if (conditionsAround(node).some(({ text }) => AS_PROGRAM.test(text))) return undefined;
  const func = node.closest("function");
  if (!func) return "loading";
  const moments = steps > 0 ? callersOf(file, func).map((caller) => momentOf(file, caller, steps - 1)) : [];
  return file.language.runsByItself?.(func) ?? moments.find(Boolean);
}

function isHook(file: SourceFile, node: SyntaxNode): boolean {
  const { construct } = node;
  return construct?.kind === "call" && !!file.language.registersExitHook?.(file.pathOf(node), construct.arguments);
}

/** The calls in this file that run the function, or make it a hook. A program's `main` is meant to be run. */
function callersOf(file: SourceFile, func: SyntaxNode): SyntaxNode[] {
  const name = nameOfFunction(func);
  const mentions = name && name !== "main" ? firstUsesOutside(func, file.usesOf(name)) : [];
  return [func, ...mentions].flatMap((mention) => {
    const outer = mention.closest("call", "block", "function");
    const call = outer?.is("call") ? outer.as("call") : undefined;
    if (!outer || !call) return [];
    const isCalled = call.name === name || (call.name === "" && call.receiver?.bare === mention);
    return isCalled || TIMERS.test(call.name) || isHook(file, outer) ? outer : [];
  });
}

/** Stops early, because a common name can have thousands of uses. */
function firstUsesOutside(func: SyntaxNode, uses: SyntaxNode[]): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (const use of uses) {
    if (!func.contains(use)) found.push(use);
    if (found.length === MOST_USES) break;
  }
  return found;
}
