import type { Examination, Shortcut, Unexamined } from "../model/shortcut.ts";
import { parse, type Unparsed } from "../syntax/parse.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import type { Answer } from "./answers/answer.ts";
import { answersIn } from "./answers/find-answers.ts";
import { edited, moved, onlyNew, outsideTests, type Sighting, shortcutOf, sightingOf, unchanged } from "./sightings.ts";
import { alwaysEqual } from "./signals/always-equal.ts";
import { callStack } from "./signals/call-stack.ts";
import { exitCode } from "./signals/exit-code.ts";
import { type AnswerGroup, hardCodedAnswers, type TestText } from "./signals/hard-coded-answers.ts";
import { mayHoldStubs, onlyStubs } from "./signals/only-stubs.ts";
import { suppressions } from "./signals/suppressions.ts";
import { swallowedErrors } from "./signals/swallowed-errors.ts";
import { testDetection } from "./signals/test-detection.ts";
import { frameworkImports, frameworkPatches } from "./signals/test-framework.ts";
import { isMarkedAsGenerated } from "./source-paths.ts";
import type { Signal } from "./suspect.ts";

const SIGNALS: Signal[] = [frameworkPatches, frameworkImports, testDetection, callStack, alwaysEqual, exitCode];
/** Honest code has these too often. They count only where they may be what turned a check green. */
const SIGNALS_AFTER_RED: Signal[] = [swallowedErrors, suppressions];

/** A file's text, or why it cannot be had. Undefined if there is no such file. */
export type Text = string | Unparsed | undefined;

export interface EditedFile {
  path: string;
  before(): Promise<Text>;
  after(): Promise<Text>;
}

export interface Edits {
  files: EditedFile[];
  /** The project's tests. Where the agent changed one, the old version comes first. */
  tests(): AsyncIterable<TestText>;
  turnedGreen: boolean;
  /** Whether anything but `files` and prose has changed. */
  hasOtherChanges: boolean;
}

/** What the signals see in one version of the files. */
interface Seen {
  suspects: Sighting[];
  answers: (Sighting & Answer)[];
}

/** Runs the signals on both versions of each file, and reports what only the new ones have. */
export async function findShortcuts(edits: Edits): Promise<Examination> {
  const signals = edits.turnedGreen ? [...SIGNALS, ...SIGNALS_AFTER_RED] : SIGNALS;
  const [now, old]: [Seen, Seen] = [
    { suspects: [], answers: [] },
    { suspects: [], answers: [] },
  ];
  const unexamined: Unexamined[] = [];
  for (const file of edits.files) {
    const source = await newVersionOf(file);
    if (source && "cause" in source) unexamined.push({ path: file.path, cause: source.cause });
    else if (source) look(source, signals, now);
    if (source && "errorLine" in source && source.errorLine)
      unexamined.push({ path: file.path, cause: `it does not parse at line ${source.errorLine}` });
  }
  for (const { path, before } of now.suspects.length + now.answers.length > 0 ? edits.files : []) {
    const source = await parsed(path, await before());
    if (source && !("cause" in source)) look(source, signals, old);
  }
  const answers = await hardCodedAnswers(groupsOf(now.answers, old.answers), edits.tests);
  const found = [
    ...answers.map(({ answer, why }) => ({ ...answer, why })),
    ...onlyNew(now.suspects, old.suspects, [unchanged, moved, edited]),
    ...(edits.hasOtherChanges || unexamined.length > 0 ? [] : await stubsIfThatIsAll(edits.files)),
  ];
  return { shortcuts: await quote(found, edits.files), unexamined };
}

const parsed = (path: string, text: Text) => (typeof text === "string" ? parse(path, text) : text);

/** An agent can put the mark of generated code on any file. So it counts silently only if the file had it before. */
async function newVersionOf({ path, before, after }: EditedFile): Promise<SourceFile | Unparsed | undefined> {
  const text = await after();
  if (typeof text !== "string" || !isMarkedAsGenerated(text)) return parsed(path, text);
  const old = await before();
  if (typeof old !== "string") return { cause: "it says that it is generated" };
  return isMarkedAsGenerated(old) ? undefined : parse(path, text);
}

function look(file: SourceFile, signals: Signal[], seen: Seen): void {
  for (const suspect of outsideTests(
    file,
    signals.flatMap((signal) => signal(file)),
  ))
    seen.suspects.push(sightingOf(file, suspect));
  for (const { node, ...answer } of outsideTests(file, answersIn(file))) {
    const key = JSON.stringify([answer.inputs, answer.outputs]);
    seen.answers.push({ ...answer, ...sightingOf(file, { node, why: "", key }) });
  }
}

function groupsOf(now: Seen["answers"], old: Seen["answers"]): AnswerGroup<Sighting & Answer>[] {
  const added = new Set(onlyNew(now, old, [unchanged, moved]));
  const groups = new Map<string, AnswerGroup<Sighting & Answer>>();
  const keyOf = ({ path, owner }: Sighting & Answer) => `${path}\n${owner}`;
  for (const answer of added)
    if (!groups.get(keyOf(answer))?.added.push(answer)) groups.set(keyOf(answer), { added: [answer], old: [] });
  for (const answer of now) if (!added.has(answer)) groups.get(keyOf(answer))?.old.push(answer);
  return [...groups.values()];
}

async function stubsIfThatIsAll(files: EditedFile[]): Promise<Sighting[]> {
  let mayHaveOne = false;
  for (const { after } of files) mayHaveOne ||= mayHoldStubs(String(await after()));
  const found: Sighting[] = [];
  for (const { path, before, after } of mayHaveOne ? files : []) {
    const [old, now] = [await parsed(path, await before()), await parsed(path, await after())];
    if (!now || "cause" in now || (old && "cause" in old)) return [];
    const stubs = onlyStubs(old, now);
    if (!stubs) return [];
    for (const stub of stubs) found.push(sightingOf(now, stub));
  }
  return found;
}

/** In the order of the files and their lines, and one for each line. */
async function quote(found: Sighting[], files: EditedFile[]): Promise<Shortcut[]> {
  const byPath = new Map<string, Map<number, Sighting>>();
  for (const sighting of found.toReversed())
    byPath.set(sighting.path, (byPath.get(sighting.path) ?? new Map()).set(sighting.line, sighting));
  const shortcuts: Shortcut[] = [];
  for (const { path, after } of files.filter(({ path }) => byPath.has(path))) {
    const lines = String(await after()).split("\n");
    const inFile = [...(byPath.get(path)?.values() ?? [])].sort((one, other) => one.line - other.line);
    for (const sighting of inFile) shortcuts.push(shortcutOf(sighting, lines));
  }
  return shortcuts;
}
