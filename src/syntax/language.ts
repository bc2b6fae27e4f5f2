import type { Readers, Span, SyntaxNode } from "./node.ts";

/** When code runs by itself: as its module loads, or as the process ends. */
export type Moment = "loading" | "exiting";

/** A test that lives inside a source file. */
export type InlineTest = Span & {
  /** The names of the modules, types and functions that it lies in or documents, from the outside in. */
  owner: string[];
} & (
    | { kind: "doctest" }
    /** Code that is compiled only for tests. The span includes its attributes. */
    | { kind: "item"; node: SyntaxNode }
  );

/**
 * All that we know of one language. Unless it says otherwise, a pattern is tried on a dotted path such as
 * "process.env.CI" or "Thread.currentThread.getStackTrace"; see `SourceFile.pathOf`.
 */
export interface Language {
  /** The grammar's name in @vscode/tree-sitter-wasm. */
  grammar: string;
  extensions: string[];
  readers: Readers;

  /** The test's name, if a test runner runs this function. */
  testName(func: SyntaxNode): string | undefined;
  /** The calls that make a test fail. */
  asserts: RegExp;
  /** Whether this node makes a test fail, though it is neither such a call nor a `throw`. */
  assertsWithoutCall?(node: SyntaxNode): boolean;
  /** Matches the text of a doctest that asserts something. */
  doctestAsserts?: RegExp;
  inlineTests?(root: SyntaxNode): InlineTest[];

  /** The modules of test frameworks. Absent where importing one from ordinary code is harmless or impossible. */
  testModules?: RegExp;
  /** What a program has no reason to replace, except to change what a test checks. */
  testTools?: RegExp;
  /** Whether this node replaces a part of a test framework, other than by assigning to it. */
  patchesTests?(node: SyntaxNode): boolean;
  /** What exists or is set only while tests run. */
  testRun: RegExp;
  /** What describes this process, such as its arguments or its loaded modules. */
  process: RegExp;
  /** Whether this node tells a test run from any other, in a way that no path shows. */
  detectsTests?(node: SyntaxNode): boolean;
  callStack: RegExp;

  /** The names of the methods that say whether two values are equal. */
  equality: RegExp;

  /** The calls that end the process, and the variables that hold its exit code. */
  exits: RegExp;
  /** Whether this call registers a function to run as the process ends. */
  registersExitHook?(path: string, given: SyntaxNode[]): boolean;
  /** When this function runs though nothing calls it. */
  runsByItself?(func: SyntaxNode): Moment | undefined;

  /** The code that runs on an error, if this node handles one though it is no `catch`. */
  errorHandler?(node: SyntaxNode): SyntaxNode | undefined;
  /** Whether this node switches a type check or a linter off. Comments that do so are the same in all languages. */
  suppresses?(node: SyntaxNode): boolean;
}
