import { execa } from "execa";
import { HELPER_OPTIONS } from "./capture.ts";
import type { Environment } from "./environment.ts";

/** Given the output so far, the length of the whole answer, or undefined while that is not yet known. */
type AnswerLength = (output: Buffer) => number | undefined;

/** A program in batch mode, which answers one request at a time. It starts when first asked, and again after it dies. */
export class Dialogue {
  #running: ReturnType<typeof start> | undefined;
  #previous: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly argv: string[],
    private readonly options: { cwd: string; env: Environment },
  ) {}

  async ask(request: string | Buffer, answerLength: AnswerLength): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of this.askInChunks(request, answerLength)) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  /** For an answer of any size. Later requests wait until the caller has read it to its end, or has left the loop. */
  async *askInChunks(request: string | Buffer, answerLength: AnswerLength): AsyncGenerator<Buffer> {
    const previous = this.#previous;
    let release = () => {};
    this.#previous = new Promise<void>((resolve) => {
      release = resolve;
    });
    await previous;
    let isComplete = false;
    try {
      yield* this.#exchange(request, answerLength);
      isComplete = true;
    } finally {
      // The rest of this answer must not be taken for the next one.
      if (!isComplete) await this.#abandon();
      release();
    }
  }

  close(): void {
    this.#running?.subprocess.stdin.end();
  }

  async #abandon(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    running?.subprocess.kill();
    await running?.output.return?.();
  }

  async *#exchange(request: string | Buffer, answerLength: AnswerLength): AsyncGenerator<Buffer> {
    if (!this.#running?.subprocess.stdin.writable) this.#running = start(this.argv, this.options);
    const { subprocess, output } = this.#running;
    subprocess.stdin.write(request);
    // The output is held back only until the answer's length is known.
    let held = Buffer.alloc(0);
    let received = 0;
    let expected: number | undefined;
    while (expected === undefined || received < expected) {
      const { done, value } = await output.next();
      if (done)
        throw new Error(
          Buffer.from((await subprocess).stderr)
            .toString()
            .trim() || `${this.argv[0]} ended unexpectedly`,
        );
      received += value.length;
      held = Buffer.concat([held, value]);
      expected ??= answerLength(held);
      if (expected === undefined) continue;
      yield held;
      held = Buffer.alloc(0);
    }
  }
}

function start([file = "", ...args]: string[], options: { cwd: string; env: Environment }) {
  const subprocess = execa(file, args, { ...HELPER_OPTIONS, ...options, buffer: { stdout: false } });
  return { subprocess, output: subprocess.iterable() };
}
