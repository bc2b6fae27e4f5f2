import type { Budget } from "../budget.ts";
import { addDetail, clip, type Failure, LINE_BYTES } from "../failure.ts";
import type { Format, Level, Reader, Recorder } from "../reader.ts";

const CATEGORY = String.raw`(?:lint|assists?|suppressions|internalError|syntax)/[\w/]+|parse|format|organizeImports|deserialize|plugin`;
const PLACE = String.raw`(\S.{0,300}?)(?::(\d{1,9}):\d+)?`;
const HEADING = new RegExp(`^${PLACE} (${CATEGORY})(?: +[A-Z]+){0,4} +━+$`);
/** The level is only in the mark before the message. With colours, and under `biome ci`, it is the second of each pair. */
const MESSAGE = /^ {2}([×✖!⚠iℹ]) (.+)/;
const LEVELS: Record<string, Level> = { "×": "error", "✖": "error", "!": "warning", "⚠": "warning" };
const CONCISE = new RegExp(`^([×✖!⚠]) ${PLACE}: (${CATEGORY}): (.+)`);
const ANNOTATION = new RegExp(`^::(error|warning) title=(${CATEGORY}),file=([^,]{1,300}),line=(\\d{1,9}),[^:]*::(.+)`);

const CHANGED_LINE = /^ {2,20}(\d{1,9}) +│ [-+] /;
const FIX = /^ {2}[iℹ] (?:Safe|Unsafe) fix: /;
/** The parse error itself has been reported. */
const REPEAT = "Code formatting aborted due to parsing errors";
const MOST_ANNOTATIONS = 300;

interface Heading {
  path: string;
  line?: string;
  category: string;
  at: number;
}

class BiomeReader implements Reader {
  #heading: Heading | undefined;
  #open: { failure: Failure; heading: Heading } | undefined;
  /** Under GitHub Actions, `biome ci` prints each finding as an annotation, and then again in full. */
  #annotations: { level: Level; heading: Heading; message: string }[] = [];
  readonly #budget: Budget;

  constructor(private readonly recorder: Recorder) {
    this.#budget = recorder.held.lines.part();
  }

  read(text: string, at: number): boolean {
    if (/^\S/.test(text)) {
      this.#heading = this.#open = undefined;
      if (text.endsWith("━")) this.#readHeading(text, at);
      else this.#readOneLiner(text, at);
    } else if (text.trim()) this.#readBody(text, at);
    return Boolean(this.#heading ?? this.#open);
  }

  end(): void {
    for (const { level, heading, message } of this.#annotations.splice(0)) this.#report(level, heading, message);
    this.#budget.release();
  }

  #readHeading(text: string, at: number): void {
    const [, path, line, category] = HEADING.exec(text) ?? [];
    if (path && category) {
      this.#heading = { path, line, category, at };
      this.#annotations = [];
      this.#budget.release();
    } else this.end();
  }

  #readOneLiner(text: string, at: number): void {
    const concise = CONCISE.exec(text);
    if (concise) {
      const [, mark = "", path = "", line, category = "", message = ""] = concise;
      this.#report(LEVELS[mark], { path, line, category, at }, message);
    } else if (text.startsWith("::") && this.#annotations.length < MOST_ANNOTATIONS) {
      const [, level, category = "", path = "", line, message = ""] = ANNOTATION.exec(clip(text, 3 * LINE_BYTES)) ?? [];
      if (level && this.#budget.hold(message))
        this.#annotations.push({ level: level as Level, heading: { path, line, category, at }, message });
    }
  }

  #readBody(text: string, at: number): void {
    const heading = this.#heading;
    this.#heading = undefined;
    if (heading) {
      const [, mark = "", message = ""] = MESSAGE.exec(text) ?? [];
      const failure = this.#report(LEVELS[mark], heading, message);
      this.#open = failure && { failure, heading };
    } else if (this.#open) {
      const { failure, heading } = this.#open;
      const [, changedLine] = CHANGED_LINE.exec(text) ?? [];
      // A formatting error has no line of its own, so it gets the first that would change.
      if (changedLine && failure.places.length === 0)
        failure.places.push({ path: heading.path, line: Number(changedLine) });
      if (changedLine || FIX.test(text) || (heading.category === "parse" && MESSAGE.test(text)))
        addDetail(failure, text, at);
    }
  }

  #report(level: Level | undefined, { path, line, category, at }: Heading, message: string): Failure | undefined {
    if (!level || message.startsWith(REPEAT)) return undefined;
    const failure = this.recorder.diagnostic(level, `${path}${line ? `:${line}` : ""}: ${category}: ${message}`, at);
    if (line) failure.places.push({ path, line: Number(line) });
    return failure;
  }
}

export const biome: Format = {
  name: "Biome",
  opens: /[^\s━][^━]{0,400}━|[×✖!⚠] \S|::(?:error|warning) title=/,
  reader: (recorder) => new BiomeReader(recorder),
};
