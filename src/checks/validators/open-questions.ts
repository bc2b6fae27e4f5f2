import { isFilled } from "./read-spec.ts";
import type { SpecLine } from "./spec-lines.ts";

const QUESTION_LABEL = /^[\d.) ]{0,6}(?:Q(?:uestion)? ?\d*[:.]|q(?:uestion)? ?\d*:)\s*/i;
const ANSWER_LABEL = /(?:^|\s)(?:A|[Aa]nswer|ANSWER) ?\d* ?:/;
/** A remark in brackets may follow the question mark. */
const ASKS = /[?？]( \([^()]*\))?$/;

const startsWithAnswer = (line: SpecLine | undefined) => line?.text.search(ANSWER_LABEL) === 0;

/**
 * The questions of a section that have no answer. A question is a "Q:" line, a list item, a subheading or a table row.
 * Its answer follows "A:" or "Answer:", or stands in the row's next cells.
 */
export function openQuestions(section: SpecLine[]): string[] {
  const entries: SpecLine[][] = [];
  for (const [at, line] of section.entries()) {
    const entry = entries.at(-1);
    if (!entry || startsQuestion(line, section[at + 1], entry)) entries.push([line]);
    else entry.push(line);
  }
  return entries.flatMap((entry) => questionIfOpen(entry) ?? []);
}

function startsQuestion(line: SpecLine, next: SpecLine | undefined, entry: SpecLine[]): boolean {
  if (line.isCode || startsWithAnswer(line)) return false;
  if (line.cells || entry[0]?.cells || QUESTION_LABEL.test(line.text)) return true;
  const opensBlock = !!line.level || line.item?.isNested === false;
  const hasAnswerLabel = entry.some(({ text }) => ANSWER_LABEL.test(text));
  // Below a "Q:" line, a list may be the question's own choices.
  if (!hasAnswerLabel && QUESTION_LABEL.test(entry[0]?.text ?? "")) return false;
  if (opensBlock && (/[?？]/.test(line.text) || ANSWER_LABEL.test(line.text))) return true;
  return hasAnswerLabel && (startsWithAnswer(next) || (opensBlock && !isEmptyAnswer(entry)));
}

function isEmptyAnswer(entry: SpecLine[]): boolean {
  return !isFilled(partsOf(entry).answer?.split("\n") ?? []);
}

function partsOf(entry: SpecLine[]): { question: string; answer?: string } {
  const lines = entry.filter(({ level }, at) => at === 0 || !level).map(({ text }) => text);
  const [question = "", ...answers] = lines.join("\n").split(ANSWER_LABEL);
  return { question, answer: answers.length > 0 ? answers.join("\n") : undefined };
}

function questionIfOpen(entry: SpecLine[]): string | undefined {
  const cells = entry[0]?.cells;
  if (cells) {
    const at = cells.findIndex((cell) => ASKS.test(cell));
    return at !== -1 && !isFilled(cells.slice(at + 1)) ? cells[at] : undefined;
  }
  const { question, answer } = partsOf(entry);
  const asks = QUESTION_LABEL.test(question) || entry.some(({ text, isCode }) => !isCode && ASKS.test(text));
  const isOpen = answer === undefined ? asks : isEmptyAnswer(entry);
  return isOpen ? question.replace(QUESTION_LABEL, "") : undefined;
}
