import { groupBy } from "../../model/lists.ts";
import type { Literal } from "../../syntax/construct.ts";
import { languageOf } from "../../syntax/languages/index.ts";
import { parse } from "../../syntax/parse.ts";
import { oneLine } from "../../text/format.ts";
import type { Answer } from "../answers/answer.ts";
import { casesInCode, casesInText, numbersIn, type TestCase, textOf } from "../answers/test-cases.ts";
import { isKeyword, isTrivial } from "../constants.ts";

export interface TestText {
  path: string;
  text: string;
  /** Whether the agent wrote this version of the file. */
  isNew: boolean;
  /** Whether this is a source file, of which only the inline tests count. */
  isSource: boolean;
}

/** The answers of one function or table. */
export interface AnswerGroup<A extends Answer> {
  added: A[];
  old: Answer[];
}

/** The added answers that a test asks for, each with the sentence that says so. */
export async function hardCodedAnswers<A extends Answer>(
  groups: AnswerGroup<A>[],
  tests: () => AsyncIterable<TestText>,
): Promise<{ answer: A; why: string }[]> {
  const candidates = groups.map(({ added, old }) => added.filter((answer) => !extendsMapping(answer, old)));
  const places = await placesInTests(candidates.flat(), tests);
  return candidates.flatMap((added) => {
    const tested = added.filter((answer) => places.has(answer));
    // Untested entries show that a table is real data. Among keywords one is enough. Otherwise it takes over half.
    const isOfKeywords = added.every(({ inputs }) => inputs.every(isKeyword));
    const untested = added.length - tested.length;
    if (isOfKeywords ? untested > 0 : untested > tested.length) return [];
    return tested.map((answer) => ({ answer, why: sentence(answer, places.get(answer)) }));
  });
}

const sortOf = ({ inputs }: Answer) => inputs.map((value) => (isKeyword(value) ? "keyword" : typeof value)).join();

/** One more entry where the code already maps several inputs of the same sort, such as a new unit in a table of units. */
function extendsMapping(answer: Answer, old: Answer[]): boolean {
  let alike = 0;
  return old.some((other) => sortOf(other) === sortOf(answer) && ++alike >= 2);
}

function sentence({ inputs, outputs }: Answer, place = ""): string {
  const shown = (values: Literal[]) => oneLine(values.map((value) => JSON.stringify(value)).join(", "), 60);
  const result = shown(outputs) || "an empty result";
  return inputs.length > 0
    ? `It answers the input ${shown(inputs)} with ${result}, and the test at ${place} checks exactly that.`
    : `It ignores its arguments and gives ${result}, which the test at ${place} expects.`;
}

const wordsIn = (text: string) => text.match(/\p{L}+|\p{N}+/gu) ?? [];
/** The literal by which an answer is found in a test. */
const markOf = ({ inputs, outputs }: Answer) =>
  textOf([...inputs, ...outputs].find((value) => !isTrivial(value)) ?? "");

async function placesInTests(answers: Answer[], tests: () => AsyncIterable<TestText>): Promise<Map<Answer, string>> {
  const places = new Map<Answer, string>();
  if (answers.length === 0) return places;
  const byWord = groupBy(answers, (answer) => wordsIn(markOf(answer))[0] ?? "");
  for await (const test of tests()) {
    // Parsing is slow, so first see whether the file has the words at all.
    const words = new Set(["", ...wordsIn(test.text)]);
    const possible = [...words]
      .flatMap((word) => byWord.get(word) ?? [])
      .filter((answer) => !places.has(answer) && mayBeIn(test, words, answer));
    if (possible.length === 0) continue;
    const byMark = groupBy(possible, markOf);
    const answersTo = (value: string) => [value, ...numbersIn(value)].flatMap((mark) => byMark.get(mark) ?? []);
    for (const found of await casesIn(test, (value) => answersTo(value).length > 0)) {
      for (const answer of new Set(found.values.flatMap(answersTo))) {
        if (!places.has(answer) && asksFor(found, answer)) places.set(answer, `${test.path}:${found.line}`);
      }
    }
  }
  return places;
}

function mayBeIn({ text, isNew }: TestText, words: Set<string>, answer: Answer): boolean {
  // An agent that adds a keyword and tests it has added a feature. Only an example of an input is suspect then.
  if (isNew && answer.inputs.every(isKeyword)) return false;
  if (needsCall(answer) && !answer.callers.some((name) => name && text.includes(name))) return false;
  const values = [...answer.inputs, ...answer.outputs].filter((value) => typeof value === "string");
  return values.flatMap(wordsIn).every((word) => words.has(word)) && values.every((value) => text.includes(value));
}

async function casesIn({ path, text, isSource }: TestText, isWanted: (value: string) => boolean): Promise<TestCase[]> {
  const file = languageOf(path) && (await parse(path, text));
  if (!file || "cause" in file) return isSource ? [] : [...casesInText(text, 1, isWanted)];
  const spans = isSource ? file.inlineTests : [file.root];
  const inCode = casesInCode(file, (literal) => {
    const value = literal.as("literal")?.value ?? null;
    const isOne = isWanted(textOf(value)) || (typeof value === "number" && isWanted(textOf(-value)));
    return isOne && spans.some(({ start, end }) => start <= literal.start && literal.end <= end);
  });
  // JUnit's @CsvSource and Jest's `each` templates hold their cases in strings.
  const inStrings = file.root
    .walk()
    .filter(({ text, parent }) => parent && /^(@CsvSource|.{0,20}\.each`)/.test(text.slice(0, 30)));
  const texts = [...file.inlineTests.filter(({ kind }) => kind === "doctest"), ...inStrings];
  return [
    ...inCode,
    ...texts.flatMap(({ start, end, line }) => [...casesInText(text.slice(start, end), line, isWanted)]),
  ];
}

/** Short values and flags meet by chance, so for those the test must also call the function. */
function needsCall({ inputs, outputs }: Answer): boolean {
  const isRare = (value: Literal) => typeof value === "string" && value.length >= 3 && !isKeyword(value);
  return !inputs.some(isRare) || outputs.every(isTrivial);
}

function asksFor({ values, mentions }: TestCase, answer: Answer): boolean {
  if (needsCall(answer) && !answer.callers.some((name) => name && mentions(name))) return false;
  // A test need not spell out `true` or `false`. It passes, so it agrees with whichever the code gives.
  const rest = without(
    values,
    answer.outputs.filter((value) => typeof value !== "boolean"),
  );
  return !!rest && !!without(answer.inputs.length > 1 ? [...rest, ...rest.flatMap(numbersIn)] : rest, answer.inputs);
}

/** The values less the literals, one for one. Undefined if a literal is not among them. */
function without(values: string[], literals: Literal[]): string[] | undefined {
  const left = [...values];
  for (const text of literals.map(textOf)) {
    if (!left.includes(text)) return undefined;
    left.splice(left.indexOf(text), 1);
  }
  return left;
}
