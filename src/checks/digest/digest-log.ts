import { createHash } from "node:crypto";
import type { Digest } from "../../model/digest.ts";
import { forEachLine, readEnds } from "../../process/read-output.ts";

export function digestLog(
  logPath: string,
  options: { failed: boolean; cwd: string; root: string; junit?: string[]; plainBytes?: number },
): Digest {
  const hash = createHash("sha256");
  let lines = 0;
  const bytes = forEachLine(logPath, 2000, (line) => {
    lines++;
    hash.update(line);
  });
  const ends = readEnds(logPath, (options.plainBytes ?? 3700) - 80) ?? "";
  const excerpt = options.failed ? `${lines} lines, ${bytes} bytes\n${ends}` : "";
  return { excerpt, findings: [], signature: hash.digest("hex") };
}
