import { lstatSync } from "node:fs";
import { SaxesParser } from "saxes";
import { messageOf } from "../../../model/errors.ts";
import { forEachPiece, plainText } from "../../../process/read-output.ts";
import { addDetail, addPlace, type Failure } from "../failure.ts";
import { addJvmLine, hasJvmFrame, isOutsideTest, WHOLE_CLASS } from "../jvm-trace.ts";
import { addTracebackLine } from "../python-trace.ts";
import { isScriptPath, nameOf } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const MOST_MIB = 128;
const MOST_LEVELS = 100;
const MOST_TEXT = 20_000;
const OUTPUT_LINES = 15;

/** How pytest and jest report a file that failed as a whole. */
const NOT_LOADED = /^(?:collection failure|Test suite failed to run)/;
/** Gradle's name for one call of a parameterised or repeated test. Several methods of a class can share it. */
const NUMBERED_CALL = /^(?:\[\d+\]|repetition \d+ of )/;

interface Case {
  attributes: Record<string, string>;
  isSkipped: boolean;
  fault?: { message: string; text: string };
  /** What it printed. */
  output: string;
}

/**
 * The JVM tests of one suite that have failed, by name. A test is listed again for each of Gradle's retries, and if its
 * @After fails too. A green run lists it once, so it must count once.
 */
type FailedBefore = Map<string, { failure: Failure; isMethod: boolean }>;

function record(run: SuiteRun, suites: string[], testCase: Case, failedBefore: FailedBefore): void {
  const { attributes, isSkipped, fault } = testCase;
  const { name = "", classname = "", status } = attributes;
  // Leave out names that carry no information: the suites of pytest and ctest, and node:test's class name "test".
  const parents = suites.filter((suite) => suite !== "pytest" && suite !== "(empty)");
  const whole = plainText(nameOf(...parents, [...parents, name, "test"].includes(classname) ? "" : classname, name));
  const isFile = isScriptPath(name) && (suites.length === 0 || classname === name);
  // ctest and GoogleTest mark a disabled test with this attribute alone.
  if (isSkipped || (!fault && /^(?:disabled|notrun|skipped)$/.test(status ?? ""))) run.skipped(whole);
  else if (fault && failedBefore.has(whole)) explainAgain(failedBefore.get(whole)?.failure, fault.text);
  else if (fault) {
    const isJvm = hasJvmFrame(fault.text);
    const isClass = WHOLE_CLASS.test(name) || (isJvm && (name === classname || isOutsideTest(fault.text)));
    const isTest = !isFile && !isClass && !NOT_LOADED.test(fault.message);
    const failure = isTest ? run.failed(whole) : run.broke(whole);
    explain(failure, testCase);
    const isMethod = name.endsWith("()") || fault.text.includes(`.${name}(`);
    if (isJvm && isTest && !NUMBERED_CALL.test(name)) failedBefore.set(failure.name, { failure, isMethod });
  } else if (!isFile) {
    const earlier = failedBefore.get(whole);
    failedBefore.delete(whole);
    // A display name may be another test's too, so that failure is still shown.
    if (earlier?.isMethod) run.withdraw(earlier.failure);
    else if (earlier) run.turnIntoFault(earlier.failure);
    run.passed(whole);
  }
}

/** Adds a test's further failure to its first, unless it failed in the same way. */
function explainAgain(failure: Failure | undefined, trace: string): void {
  const lines = plainText(trace).trim().split("\n");
  if (failure?.details[0]?.text !== lines[0]) for (const line of lines) addJvmLine(failure, line);
}

function explain(failure: Failure, { attributes: { file, line }, fault, output }: Case): void {
  const [message, text] = [plainText(fault?.message ?? ""), plainText(fault?.text ?? "")];
  const isPython = /^E /m.test(text);
  const whole = isPython || text.includes(message.slice(0, 80)) ? text : `${message}\n${text}`;
  const add = isPython ? addTracebackLine : hasJvmFrame(text) ? addJvmLine : addDetail;
  // Surefire 2 can leave out the newline between a message and the first frame.
  for (const each of whole.split(/\n|(?<=\S)(?=\tat )/)) add(failure, each);
  // ctest says only that a test failed. The reason is in what the test printed.
  if (!text.trim())
    for (const each of plainText(output).trim().split("\n").slice(-OUTPUT_LINES)) addDetail(failure, each);
  if (file && line) addPlace(failure, `${file}:${line}`);
}

/** Keeps both ends of a long text: a Python traceback ends with the error, and most others begin with it. */
function joined(text: string, more: string): string {
  const all = text + more;
  return all.length > MOST_TEXT ? `${all.slice(0, MOST_TEXT / 2)}\n${all.slice(-MOST_TEXT / 2)}` : all;
}

function parserFor(run: SuiteRun): SaxesParser {
  // saxes knows only XML's five entities and fetches nothing, so a declared entity is an error.
  const parser = new SaxesParser();
  const suites: string[] = [];
  const elements: string[] = [];
  const failedBefore: FailedBefore = new Map();
  let current: Case | undefined;
  const addText = (text: string) => {
    const element = elements.at(-1);
    if (!current) return;
    if (current.fault && (element === "failure" || element === "error"))
      current.fault.text = joined(current.fault.text, text);
    else if (element === "system-out" || element === "system-err") current.output = joined(current.output, text);
  };
  parser.on("opentag", ({ name, attributes }) => {
    if (elements.length === 0 && !name.startsWith("testsuite")) throw new Error("it holds no test suite");
    if (elements.push(name) > MOST_LEVELS) throw new Error("it is nested too deeply");
    if (name === "testsuite") suites.push(attributes.name ?? "");
    else if (name === "testcase") current = { attributes, isSkipped: false, output: "" };
    else if (current && name === "skipped") current.isSkipped = true;
    else if (current && (name === "failure" || name === "error"))
      current.fault ??= { message: (attributes.message ?? "").slice(0, MOST_TEXT), text: "" };
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", ({ name }) => {
    elements.pop();
    if (name === "testsuite") {
      suites.pop();
      failedBefore.clear();
    }
    if (name !== "testcase" || !current) return;
    record(run, suites, current, failedBefore);
    current = undefined;
  });
  return parser;
}

/** Reads a JUnit file into `run`. Returns what is wrong with it, if anything. */
export function readJunit(path: string, run: SuiteRun): string | undefined {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return "is missing";
    if (stats.size > MOST_MIB * 2 ** 20) return `is over ${MOST_MIB} MiB`;
    const parser = parserFor(run);
    if (!forEachPiece(path, (text) => parser.write(text))) return "is not a plain, readable file";
    parser.close();
    return undefined;
  } catch (error) {
    return `is broken (${messageOf(error)})`;
  }
}
