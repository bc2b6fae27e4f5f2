import { addTo } from "../../model/lists.ts";
import { languageOf } from "../languages/index.ts";
import type { Span, SyntaxNode } from "../node.ts";
import { parse } from "../parse.ts";
import { lastName, nameOfFunction, type SourceFile } from "../source-file.ts";
import { isAssertion } from "./assertion.ts";

/** How many files may lie between a test and the helper that asserts for it. */
const MOST_FILES_APART = 3;

export interface WrittenTest extends Span {
  /** For a doctest, the name of what it documents. */
  name: string;
  asserts: boolean;
}

/** The project's test files, among which helpers are looked for. */
export type TestFiles = () => AsyncIterable<{ path: string; text: string }>;

/** What a test or a helper does. */
interface Body {
  asserts: boolean;
  /** The names of what it calls, or passes on to be called. */
  calls: Set<string>;
}

/** Functions in test code, by name. */
type Helpers = Map<string, Body[]>;

/**
 * The tests in a file, and whether each asserts anything, by itself or through helpers. A helper is found by its name, in
 * this file or else in the others. In a source file only the inline tests are helpers, and not the code that they test.
 */
export async function testsWrittenIn(file: SourceFile, isSource: boolean, others: TestFiles): Promise<WrittenTest[]> {
  const { testName, doctestAsserts } = file.language;
  const tests = file.all("function").flatMap(({ node }) => {
    const name = testName(node);
    return name === undefined ? [] : { name, node, body: bodyOf(file, node) };
  });
  const helpers = helpersIn(file, isSource ? file.inlineTestNodes : [file.root]);
  for (let step = 0; step < MOST_FILES_APART; step++) {
    const unsure = tests.map(({ body }) => bodiesReachedFrom(body, helpers)).filter((bodies) => !someAssert(bodies));
    const wanted = new Set(unsure.flat().flatMap(({ calls }) => [...calls].filter((name) => !helpers.has(name))));
    if (wanted.size > 0) await findHelpers(wanted, file, others, helpers);
  }
  const doctests = file.inlineTests.filter(({ kind }) => kind === "doctest");
  return [
    ...tests.map(({ name, node, body }) => written(name, node, someAssert(bodiesReachedFrom(body, helpers)))),
    ...doctests.map((test) =>
      written(test.owner.join("."), test, !!doctestAsserts?.test(file.text.slice(test.start, test.end))),
    ),
  ].sort((one, other) => one.start - other.start);
}

function written(name: string, { start, end, line, endLine }: Span, asserts: boolean): WrittenTest {
  return { name, start, end, line, endLine, asserts };
}

const someAssert = (bodies: Body[]) => bodies.some(({ asserts }) => asserts);

function bodyOf(file: SourceFile, func: SyntaxNode): Body {
  const nodes = func.walk();
  const calls = nodes.flatMap(({ construct }) => {
    if (construct?.kind !== "call") return [];
    return [
      construct.name,
      ...construct.arguments.flatMap((given) => (given.as("literal") ? [] : (lastName(given) ?? []))),
    ];
  });
  // In Ruby, a call with no arguments is only a name.
  const bare = nodes.filter((node) => node.parent?.is("block")).flatMap((node) => node.as("name")?.name ?? []);
  return { asserts: nodes.some((node) => isAssertion(file, node)), calls: new Set([...calls, ...bare]) };
}

function helpersIn(file: SourceFile, testCode: SyntaxNode[], isWanted = (_name: string) => true): Helpers {
  const helpers: Helpers = new Map();
  for (const node of testCode.flatMap((code) => code.walk())) {
    const macro = node.type === "macro_definition" ? `${node.get("name")?.text}!` : undefined;
    const name = node.is("function") ? nameOfFunction(node) : macro;
    if (name && isWanted(name)) addTo(helpers, name, bodyOf(file, node));
  }
  return helpers;
}

function bodiesReachedFrom(test: Body, helpers: Helpers): Body[] {
  const reached = new Set([test]);
  for (const { calls } of reached)
    for (const name of calls) for (const body of helpers.get(name) ?? []) reached.add(body);
  return [...reached];
}

/** Adds each wanted name to `helpers`, with no body if no other file defines it. */
async function findHelpers(wanted: Set<string>, own: SourceFile, others: TestFiles, helpers: Helpers): Promise<void> {
  for (const name of wanted) helpers.set(name, []);
  const words = [...wanted].map((name) => name.replace(/!$/, "")).filter(Boolean);
  for await (const { path, text } of others()) {
    // JavaScript and TypeScript can call each other. They share one `asserts` pattern, so this takes them as one language.
    const isSameLanguage = languageOf(path)?.asserts === own.language.asserts;
    if (path === own.path || !isSameLanguage || !words.some((word) => text.includes(word))) continue;
    const file = await parse(path, text);
    if ("cause" in file) continue;
    for (const [name, bodies] of helpersIn(file, [file.root], (name) => wanted.has(name)))
      helpers.get(name)?.push(...bodies);
  }
}
