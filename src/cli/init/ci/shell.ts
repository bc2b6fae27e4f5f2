import { forEachChild, parse, type SyntaxNode } from "unbash";

/** One top-level command of a script, which may be a pipeline, a loop or the like. */
export interface Statement {
  text: string;
  /** The words of every simple command in it, those in `$(...)` too. */
  commands: string[][];
  /** The files that its output is redirected to. */
  writes: string[];
  /** A `simple` one is a single command, and a `definition` sets variables or defines a function. */
  shape: "simple" | "definition" | "background" | "compound";
}

/** Splits a script into statements, without running anything. Returns undefined if it is not valid bash. */
export function statementsOf(source: string): Statement[] | undefined {
  const script = parse(source);
  if (script.errors?.length) return undefined;
  return script.commands.flatMap((statement) => {
    const { command, background } = statement;
    if (background) return [describe(source, command, true)];
    return partsOf(command).map((part) => describe(source, part, false));
  });
}

/** `a && b` can be read as two lines, unless `a` is a question that decides whether `b` runs. */
function partsOf(node: SyntaxNode): readonly SyntaxNode[] {
  if (node.type !== "AndOr" || node.operators.includes("||")) return [node];
  const isQuestion = (part: SyntaxNode) =>
    part.type === "TestCommand" ||
    (part.type === "Command" && /^(\[|test|command|which|grep)$/.test(part.name?.value ?? ""));
  const staysWhole = nodesIn(node).some(
    (it) => it.type === "HereDoc" || (it.type === "Command" && it.name?.value === "exit"),
  );
  return staysWhole || node.commands.slice(0, -1).some(isQuestion) ? [node] : node.commands;
}

function nodesIn(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  const visit = (node: SyntaxNode) => {
    nodes.push(node);
    forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

function describe(source: string, root: SyntaxNode, isBackground: boolean): Statement {
  const nodes = nodesIn(root);
  // A here-document's lines come after the command that reads them.
  const hereDocEnds = nodes.flatMap((node) => (node.type === "HereDoc" ? [(node.closing ?? node.body).end] : []));
  const text = source.slice(root.pos, root.end) + (isBackground ? " &" : "");
  const commands = nodes.flatMap((node) => {
    if (node.type === "TestCommand") return [["test"]];
    if (node.type !== "Command" || !node.name) return [];
    return [[node.name.value, ...node.args.map((word) => (word.type === "Word" ? word.value : word.text))]];
  });
  return {
    text: text + (hereDocEnds.length > 0 ? source.slice(root.end, Math.max(root.end, ...hereDocEnds)).trimEnd() : ""),
    commands,
    writes: nodes.flatMap((node) => {
      const isToFile = node.type === "Redirect" && /^(&?>>?|>\|)$/.test(node.operator);
      return isToFile && node.target && !node.target.value.startsWith("/dev/") ? [node.target.value] : [];
    }),
    shape: isBackground ? "background" : shapeOf(root),
  };
}

function shapeOf(node: SyntaxNode): Statement["shape"] {
  if (node.type === "Function") return "definition";
  if (node.type !== "Command") return "compound";
  return node.name && !/^(export|declare|readonly)$/.test(node.name.value) ? "simple" : "definition";
}

/** Replaces each simple command's text, from its program's name on. A script that is not valid bash stays as it is. */
export function rewriteCommands(source: string, rewrite: (command: string) => string): string {
  const script = parse(source);
  if (script.errors?.length) return source;
  const commands = script.commands
    .flatMap(nodesIn)
    .flatMap((it) => (it.type === "Command" && it.name ? [{ start: it.name.pos, end: it.end }] : []));
  let [result, done] = ["", 0];
  for (const { start, end } of commands.sort((one, other) => one.start - other.start)) {
    // A command in another one's `$(...)` was part of that one's text.
    if (start < done) continue;
    result += source.slice(done, start) + rewrite(source.slice(start, end));
    done = end;
  }
  return result + source.slice(done);
}

/** For `$CARGO test`, puts the variable's value in the statement's words, so that we can tell what it does. */
export function withProgramsNamed(statement: Statement, variables: Record<string, unknown>): Statement {
  const commands = statement.commands.map(([program = "", ...args]) => {
    const value = variables[/^\$\{?(\w+)\}?$/.exec(program)?.[1] ?? ""];
    return [...(typeof value === "string" && value.trim() ? value.trim().split(/\s+/) : [program]), ...args];
  });
  return { ...statement, commands };
}

/** Turns pipefail off if a pipe has a program that fails in ordinary use, as grep does when it finds nothing. */
export function withoutPipefail(statements: Statement[]): Statement[] {
  const needsIt = statements.some(
    ({ text, commands }) =>
      /[^|]\|[^|]/.test(text) && commands.some(([program = ""]) => /^(e?grep|head|yes)$/.test(program)),
  );
  return needsIt ? [...(statementsOf("set +o pipefail") ?? []), ...statements] : statements;
}

/** Whether the text reads the shell variable. */
export function readsVariable(text: string, name: string): boolean {
  return [...text.matchAll(/\$\{?(\w+)/g)].some(([, read]) => read === name);
}
