import { addDetail, addPlace, draftFailure, explainWith, type Failure } from "../failure.ts";
import { explainCrash } from "../node-crash.ts";
import { type Format, isScriptPath, nameOf, type Reader, type Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const POINT = /^( *)(not )?ok (\d+)( -(?= |$))?(?: (.*))?$/;
const PLAN = /^1\.\.(\d{1,9})(?: *#.*)?$/;
const SUBTEST = /^( *)# Subtest: (.*)/;
const OPENS_BRACES = / # time=\S+ \{$/;
const EXCUSE = /(?:^|\s)# (?:skip|todo)/i;
const EXPECTED_FAILURE = / # EXPECTED FAILURE/;
/** node-tap adds the time to a name, and bats the limit that a test ran into. */
const MEASURE = / # (?:time=\S+|timeout after \d+s)$/;
/** The totals of tape, node:test and mocha. They are not used, since they count assertions or files too. */
const TOTAL = /^# (?:ok|(?:tests|suites|pass|fail|cancelled|skip|skipped|todo|duration_ms) +[\d.]+)$/;
/** bats reports a hook only if it fails. */
const FAILED_HOOK = /^(?:setup|teardown)_(?:file|suite)(?: failed)?$/;
/** How bats and Perl name a place. */
const PLACE_IN_WORDS = /(?:in (?:test )?file|\bat) (\S{1,300}?),? line (\d{1,9})/;

const PLACE_KEYS = /^(?:at|stack)$/;
const QUIET_KEYS =
  /^(?:duration_ms|type|location|failureType|code|name|signal|source|compare|tapCaught|stdio|cwd|externalID|command|args)$/;
const BLOCK_HEADER = /^(?:error|message|diff): [|>]-?$/;
const MOST_LEVELS = 50;
const MOST_OPEN = 20;

/** tape prints a test's name as a comment, and then a point for each of its assertions. */
interface TapeTest {
  name: string;
  at: number;
  /** Absent until it has a point, because it may be a mere comment. */
  status?: "passed" | "skipped";
  failure?: Failure;
}

const isExcusedTest = ({ name }: TapeTest) => /^(?:SKIP|TODO) /.test(name);

/** One TAP document. */
interface Document {
  run: SuiteRun;
  hasVersion: boolean;
  /** The number of top-level points, if the plan came first. */
  planned?: number;
  points: number;
  lastNumber: number;
  suites: string[];
  /** The indent of the last failed point, until its parent has been reported. */
  failedIndent: number;
  /** vitest puts the subtests in braces after their parent, and not before it. */
  isInBraces?: boolean;
  test?: TapeTest;
}

/** An "ok" or "not ok" line. What it stands for is known only after the lines that explain it. */
interface Point {
  document: Document;
  at: number;
  title: string;
  path: string[];
  status: "passed" | "failed" | "skipped";
  /** A fault is a point that a green run would not have. An assertion belongs to a test of tape's. */
  kind: "test" | "suite" | "file" | "fault" | "assertion";
  /** Whether it failed only because a subtest did. */
  failedThroughSubtest: boolean;
  explanation: Failure;
  /** Where the test is declared. It is the last place, because that of the failed assertion is more useful. */
  declared?: string;
  yaml?: { indent: number; keyIndent?: number; key: string };
}

function readYaml(point: Point, yaml: NonNullable<Point["yaml"]>, text: string, at: number): void {
  // tape indents its keys under the dashes, and node:test does not.
  yaml.keyIndent ??= text.search(/\S/);
  const own = text.slice(Math.min(yaml.keyIndent, text.search(/\S/)));
  const key = /^(\w+):/.exec(own)?.[1];
  yaml.key = key ?? yaml.key;
  if (own === "type: 'suite'") point.kind = "suite";
  else if (key === "failureType") point.failedThroughSubtest = own.endsWith("'subtestsFailed'");
  else if (key === "location") point.declared = own;
  // node-tap reports a thrown error or a timeout as one more assertion.
  else if ((key === "tapCaught" || key === "expired") && point.status === "failed") point.kind = "fault";
  if (PLACE_KEYS.test(yaml.key)) addPlace(point.explanation, own.replace('"', ""));
  else if (!QUIET_KEYS.test(yaml.key) && !BLOCK_HEADER.test(own)) addDetail(point.explanation, own, at);
}

function readRemark({ explanation }: Point, text: string, at: number): void {
  const [, path, line] = PLACE_IN_WORDS.exec(text) ?? [];
  if (path) addPlace(explanation, `${path}:${line}`);
  addDetail(explanation, text.replace(/^ *#/, ""), at);
}

function explain(failure: Failure, { explanation, declared = "", failedThroughSubtest }: Point): void {
  if (failedThroughSubtest) addDetail(failure, "a subtest failed");
  else {
    explainWith(failure, explanation);
    addPlace(failure, declared);
  }
}

function recordAssertion(run: SuiteRun, test: TapeTest, point: Point): void {
  if (point.status === "failed") {
    test.failure ??= isExcusedTest(test) ? run.broke(test.name, point.at) : run.failed(test.name, point.at);
    addDetail(test.failure, point.title, point.at);
    explain(test.failure, point);
  } else if (test.status !== "passed") test.status = point.status;
}

function record(point: Point): void {
  const { document, kind, status, at } = point;
  const { run, test } = document;
  const name = nameOf(...point.path, point.title);
  if (kind === "assertion" && test) recordAssertion(run, test, point);
  else if (status !== "failed") {
    if (kind === "test") run[status](name, at);
  } else if (kind === "test") explain(run.failed(name, at), point);
  else if (!point.failedThroughSubtest) explain(run.broke(name, at), point);
}

function endTapeTest(document: Document): void {
  const { run, test } = document;
  if (test && isExcusedTest(test)) run.skipped(test.name.slice("SKIP ".length), test.at);
  else if (test?.status && !test.failure) run[test.status](test.name, test.at);
  document.test = undefined;
}

/** `rest` is what follows the point's number. */
function parseDescription(rest: string, isOk: boolean): Pick<Point, "title" | "status"> {
  const excuse = EXCUSE.exec(rest) ?? (isOk ? EXPECTED_FAILURE.exec(rest) : null);
  const title = rest.slice(0, excuse?.index).replace(MEASURE, "");
  return {
    title: title.replace(/\\([#\\])/g, "$1") || "unnamed test",
    status: excuse ? "skipped" : isOk ? "passed" : "failed",
  };
}

class TapReader implements Reader {
  /** The documents that have not ended. A test may print one of its own, so the innermost is last. */
  #open: Document[] = [];
  #point: Point | undefined;
  /** The run that has just ended, while its totals follow. */
  #ended: SuiteRun | undefined;
  /** A plan inside a test of tape's. The next line tells whether the test printed it. */
  #plan: { count: number; at: number } | undefined;
  #hasSeenTap = false;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    if (this.#point && this.#explains(this.#point, text, at)) return true;
    this.#endPoint();
    const point = POINT.exec(text);
    this.#settlePlan(point?.[3] === "1");
    const plan = PLAN.exec(text)?.[1];
    const subtest = SUBTEST.exec(text);
    if (this.#ended && TOTAL.test(text)) this.#readTotal(this.#ended, text);
    else if (point) this.#readPoint(point, at);
    else if (plan && this.#current?.test) this.#plan = { count: Number(plan), at };
    else if (plan) this.#readPlan(Number(plan), at);
    else if (subtest) this.#readSubtest(subtest, at);
    else if (/^TAP version \d/.test(text)) this.#start(this.recorder.begin(at), true);
    else if (text === "}") this.#closeBraces(at);
    else if (text.startsWith("Bail out!")) this.#bailOut(text, at);
    else if (text.startsWith("# ")) this.#readComment(text.slice(2), at);
    if (!TOTAL.test(text) && !plan) this.#ended = undefined;
    return this.#point !== undefined || this.#plan !== undefined;
  }

  end(): void {
    this.#endPoint();
    this.#settlePlan(false);
    for (const document of this.#open) endTapeTest(document);
  }

  /** The core drops a tentative run when its lines turn out to be another runner's. */
  get #current(): Document | undefined {
    return this.#open.findLast(({ run }) => run === this.recorder.current);
  }

  #start(run: SuiteRun, hasVersion: boolean): Document {
    const document = { run, hasVersion, points: 0, lastNumber: 0, suites: [], failedIndent: -1 };
    const [oldest] = this.#open;
    if (this.#open.push(document) > MOST_OPEN && oldest) this.#close(oldest);
    return document;
  }

  #close(document: Document): void {
    endTapeTest(document);
    this.#open = this.#open.filter((other) => other !== document);
  }

  #finish(document: Document, at: number): void {
    this.#close(document);
    this.#ended = this.recorder.finish(at);
  }

  /** Reads a line that belongs to the point before it. Returns false for any other line. */
  #explains(point: Point, text: string, at: number): boolean {
    const [trimmed, indent] = [text.trim(), text.search(/\S|$/)];
    const { yaml } = point;
    if (yaml) {
      if (trimmed && indent < yaml.indent) return false;
      if (trimmed === "..." && indent === yaml.indent) this.#endPoint();
      else if (trimmed) readYaml(point, yaml, text, at);
    } else if (trimmed === "---") point.yaml = { indent, key: "" };
    // bats and Perl explain a failure in comments, and mocha in indented lines.
    else if (point.status === "failed" && !point.document.hasVersion && isRemark(text)) readRemark(point, text, at);
    else return false;
    return true;
  }

  #readPoint([, spaces = "", not, number, dash, rest = ""]: RegExpExecArray, at: number): void {
    this.#hasSeenTap ||= number === "1" || this.#current !== undefined;
    if (!this.#hasSeenTap) return;
    const document = this.#current ?? this.#start(this.recorder.tentative(at), false);
    const indent = spaces.length;
    if (indent === 0 && number === "1") this.recorder.recognise(at);
    const { title, status } = parseDescription(rest, !not);
    const kind = kindOf(document, title, indent, Boolean(dash));
    const opensBraces = OPENS_BRACES.test(rest);
    if (indent === 0) document.isInBraces = opensBraces;
    const failedThroughSubtest = document.isInBraces ? opensBraces : document.failedIndent > indent;
    if (status === "failed" || failedThroughSubtest) document.failedIndent = status === "failed" ? indent : -1;
    if (indent === 0 && kind !== "fault")
      [document.points, document.lastNumber] = [document.points + 1, Number(number)];

    const explanation = draftFailure(title, at, status === "failed");
    if (kind === "file" && status === "failed") explainCrash(explanation, this.recorder.linesBefore(40));
    const path = document.suites.slice(0, indent >> 2);
    this.#point = { document, at, title, path, status, kind, failedThroughSubtest, explanation };
  }

  #endPoint(): void {
    const point = this.#point;
    if (!point) return;
    this.#point = undefined;
    record(point);
    this.#finishIfComplete(point.document, point.at);
  }

  #finishIfComplete(document: Document, at: number): void {
    const isComplete = document.points === document.planned && !document.isInBraces;
    if (isComplete && document === this.#current) this.#finish(document, at);
  }

  #closeBraces(at: number): void {
    const document = this.#current;
    if (document?.isInBraces)
      this.#finishIfComplete(Object.assign(document, { isInBraces: false, failedIndent: -1 }), at);
  }

  #settlePlan(isFirstPointNext: boolean): void {
    if (!this.#plan) return;
    const { count, at } = this.#plan;
    this.#plan = undefined;
    if (isFirstPointNext) this.#start(this.recorder.begin(at), false).planned = count;
    else this.#readPlan(count, at);
  }

  /** A plan stands before all the points of its document, or after them all. */
  #readPlan(count: number, at: number): void {
    const document = this.#current;
    const isOwn = document && document.planned === undefined;
    if (isOwn && (count === document.points || count === document.lastNumber)) this.#finish(document, at);
    else if (isOwn && document.points === 0 && !document.test) document.planned = count;
    else if (count > 0)
      this.#start(document ? this.recorder.begin(at) : this.recorder.tentative(at), false).planned = count;
  }

  #readSubtest([, spaces = "", title = ""]: RegExpExecArray, at: number): void {
    const { suites } = this.#current ?? this.#start(this.recorder.tentative(at), false);
    suites.splice(Math.min(spaces.length >> 2, MOST_LEVELS), MOST_LEVELS + 1, title.trimEnd());
  }

  #readComment(name: string, at: number): void {
    const document = this.#current;
    if (!document?.hasVersion) return;
    endTapeTest(document);
    document.test = { name, at };
  }

  /** tape says "ok" if no assertion failed. Then each "not ok" was only something that a test printed. */
  #readTotal(run: SuiteRun, text: string): void {
    if (text === "# ok" && run.reported.failed > 0)
      for (const { name, at } of run.withdrawFailures("test")) run.passed(name, at);
  }

  #bailOut(text: string, at: number): void {
    const document = this.#current;
    if (!document) return;
    if (document.run.failureCount === 0) document.run.broke(text, at);
    this.#finish(document, at);
  }
}

function isRemark(text: string): boolean {
  return /^(?:#| +\S)/.test(text) && ![POINT, SUBTEST, TOTAL, /^ +1\.\.\d/].some((pattern) => pattern.test(text));
}

function kindOf({ test }: Document, title: string, indent: number, hasDash: boolean): Point["kind"] {
  if (indent > 0) return "test";
  if (test && !hasDash) return "assertion";
  if (FAILED_HOOK.test(title)) return "fault";
  return isScriptPath(title) ? "file" : "test";
}

export const tap: Format = {
  name: "TAP",
  opens: /TAP version \d|1\.\.\d| *(?:(?:not )?ok \d|# Subtest: )|# |Bail out!|\}$/,
  reader: (recorder) => new TapReader(recorder),
};
