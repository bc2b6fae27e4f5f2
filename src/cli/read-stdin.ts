import { UsageError } from "../model/errors.ts";
import { plainText } from "../process/read-output.ts";
import { decodeText } from "../text/decode.ts";

const MOST_BYTES = 1 << 20;

/** The task's text for `run -`. */
export async function readTaskFromStdin(): Promise<string> {
  if (process.stdin.isTTY) process.stderr.write("Type the task, then press Ctrl-D on a line of its own.\n");
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES)
      throw new UsageError("the task on stdin is longer than 1 MiB; commit the details, and name that file");
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks)).replace(/\r\n?/g, "\n");
  if (text.includes("\0")) throw new UsageError("the task on stdin is not text; pipe in a text file");
  // It may be the output of a command, with colours.
  const task = plainText(text);
  if (!task.trim())
    throw new UsageError('the task on stdin is empty; pipe it in, or leave out "-" to make the checks pass');
  return task;
}
