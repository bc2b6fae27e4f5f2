import { lstatSync } from "node:fs";
import { SaxesParser } from "saxes";
import { messageOf } from "../../../model/errors.ts";
import { plainText, readStart } from "../../../process/read-output.ts";
import { addDetail, addPlace, type Evidence, isScriptPath } from "../evidence.ts";
import { addTracebackLine } from "./pytest.ts";

const mostBytes = 32 * 2 ** 20;
const mostText = 20_000;

interface Case {
  attributes: Record<string, string>;
  skipped: boolean;
  fault?: { message: string; text: string };
}

function record(evidence: Evidence, suites: string[], { attributes, skipped, fault }: Case): void {
  const { name = "", classname = "", file, line } = attributes;
  if (skipped) return;
  // Leave out names that carry no information: pytest's suite "pytest", and node:test's class name "test".
  const parents = suites.filter((suite) => suite !== "pytest");
  const path = [...parents, parents.includes(classname) || classname === "test" ? "" : classname, name];
  const isFile = isScriptPath(name) && (suites.length === 0 || classname === name);
  const unloaded = /^(?:collection failure|Test suite failed to run)/.test(fault?.message ?? "");
  if (!isFile && !unloaded) evidence.ran(path);
  const failure = fault && evidence.open("test", `FAILED ${plainText(path.filter(Boolean).join(" > "))}`);
  if (!fault || !failure) return;
  const text = plainText(fault.text);
  const python = /^E /m.test(text);
  const whole = python || text.includes(fault.message.slice(0, 80)) ? text : `${plainText(fault.message)}\n${text}`;
  for (const each of whole.split("\n")) if (each.trim()) (python ? addTracebackLine : addDetail)(failure, each);
  if (file && line) addPlace(failure, `${file}:${line}`);
}

function parse(xml: string, evidence: Evidence): void {
  // saxes knows only XML's five entities and fetches nothing, so a declared entity is an error.
  const parser = new SaxesParser();
  const suites: string[] = [];
  let current: Case | undefined;
  let [inFault, depth] = [false, 0];
  const addText = (text: string) => {
    if (!inFault || !current?.fault) return;
    const all = current.fault.text + text;
    // Keep both ends: a Python traceback ends with the error, and most others begin with it.
    current.fault.text = all.length > mostText ? `${all.slice(0, mostText / 2)}\n${all.slice(-mostText / 2)}` : all;
  };
  parser.on("opentag", ({ name, attributes }) => {
    if (depth === 0 && !name.startsWith("testsuite")) throw new Error("it holds no test suite");
    if (++depth > 100) throw new Error("it is nested too deeply");
    if (name === "testsuite") suites.push(attributes.name ?? "");
    else if (name === "testcase") current = { attributes, skipped: false };
    else if (current && name === "skipped") current.skipped = true;
    else if (current && (name === "failure" || name === "error")) {
      current.fault ??= { message: (attributes.message ?? "").slice(0, mostText), text: "" };
      inFault = true;
    }
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", ({ name }) => {
    depth--;
    inFault = false;
    if (name === "testsuite") suites.pop();
    if (name !== "testcase" || !current) return;
    record(evidence, suites, current);
    current = undefined;
  });
  parser.write(xml).close();
}

/** Reads a JUnit file into `evidence`. Returns what is wrong with it, if anything. */
export function readJunit(path: string, evidence: Evidence): string | undefined {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return "is missing";
    if (stats.size > mostBytes) return "is over 32 MiB";
    const xml = readStart(path, mostBytes);
    if (xml === undefined) return "is not a plain, readable file";
    parse(xml, evidence);
    return undefined;
  } catch (error) {
    return `is broken (${messageOf(error)})`;
  }
}
