import type { Environment } from "./capture.ts";
import { Dialogue } from "./dialogue.ts";

const quote = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Starts short programs of our own from a long-lived shell, which forks in a fraction of the time that Node takes. */
export class ShellSession {
  readonly #shell: Dialogue;
  readonly #mark = crypto.randomUUID();

  constructor(options: { cwd: string; env: Environment }) {
    this.#shell = new Dialogue(["/bin/sh"], options);
  }

  /** The program's output, or undefined if it failed. It gets no input, and what it says on stderr is dropped. */
  async run(argv: readonly string[], env: Record<string, string>): Promise<Buffer | undefined> {
    const words = [...Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`), ...argv.map(quote)];
    const tail = this.#mark.length + 2;
    const output = await this.#shell.ask(
      `${words.join(" ")} </dev/null 2>/dev/null && echo ${this.#mark}0 || echo ${this.#mark}1\n`,
      (soFar) => (soFar.subarray(-tail, -2).toString("latin1") === this.#mark ? soFar.length : undefined),
    );
    return output.at(-2) === 0x30 ? output.subarray(0, -tail) : undefined;
  }

  close(): void {
    this.#shell.close();
  }
}
