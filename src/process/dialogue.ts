import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Environment } from "./capture.ts";

/** Given the output so far, the length of the whole answer, or undefined while that is not yet known. */
export type AnswerLength = (output: Buffer) => number | undefined;

export const lines =
  (amount: number): AnswerLength =>
  (output) => {
    let end = 0;
    for (let seen = 0; seen < amount; seen++) {
      end = output.indexOf(10, end) + 1;
      if (end === 0) return undefined;
    }
    return end;
  };

/** A long-lived program that answers one request at a time. It starts when first asked, and again after it dies. */
export class Dialogue {
  #child: ChildProcessWithoutNullStreams | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly argv: string[],
    private readonly options: { cwd: string; env: Environment },
  ) {}

  ask(request: string | Buffer, answerLength: AnswerLength = lines(1)): Promise<Buffer> {
    const answer = this.#turn.then(() => this.#exchange(request, answerLength));
    this.#turn = answer.catch(() => {});
    return answer;
  }

  close(): void {
    this.#child?.stdin.end();
    this.#child = undefined;
  }

  #exchange(request: string | Buffer, answerLength: AnswerLength): Promise<Buffer> {
    const child = this.#child ?? this.#start();
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let received = 0;
      let expected: number | undefined;
      let complaint = "";
      const onComplaint = (chunk: Buffer) => {
        complaint += chunk;
      };
      const onOutput = (chunk: Buffer) => {
        chunks.push(chunk);
        received += chunk.length;
        expected ??= answerLength(Buffer.concat(chunks));
        if (expected === undefined || received < expected) return;
        detach();
        resolve(Buffer.concat(chunks));
      };
      const onEnd = () => {
        detach();
        reject(new Error(complaint.trim() || `${this.argv[0]} ended unexpectedly`));
      };
      const detach = () => {
        child.stdout.off("data", onOutput);
        child.stderr.off("data", onComplaint);
        child.off("close", onEnd);
      };
      child.stdout.on("data", onOutput);
      child.stderr.on("data", onComplaint);
      child.on("close", onEnd);
      child.stdin.write(request);
    });
  }

  #start(): ChildProcessWithoutNullStreams {
    const [file = "", ...args] = this.argv;
    const child = spawn(file, args, { ...this.options, detached: true });
    // Both are followed by "close", which carries the failure to whoever is asking.
    child.on("error", () => {});
    child.stdin.on("error", () => {});
    child.on("close", () => {
      if (this.#child === child) this.#child = undefined;
    });
    this.#child = child;
    return child;
  }
}
