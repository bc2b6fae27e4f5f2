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

  ask(request: string | Buffer, answerLength: AnswerLength): Promise<Buffer> {
    const answer = this.#previous.then(() => this.#exchange(request, answerLength));
    this.#previous = answer.catch(() => {});
    return answer;
  }

  close(): void {
    this.#running?.subprocess.stdin.end();
  }

  async #exchange(request: string | Buffer, answerLength: AnswerLength): Promise<Buffer> {
    if (!this.#running?.subprocess.stdin.writable) this.#running = start(this.argv, this.options);
    const { subprocess, output } = this.#running;
    subprocess.stdin.write(request);
    const chunks: Uint8Array[] = [];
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
      chunks.push(value);
      received += value.length;
      expected ??= answerLength(Buffer.concat(chunks));
    }
    return Buffer.concat(chunks);
  }
}

function start([file = "", ...args]: string[], options: { cwd: string; env: Environment }) {
  const subprocess = execa(file, args, { ...HELPER_OPTIONS, ...options, buffer: { stdout: false } });
  return { subprocess, output: subprocess.iterable() };
}
