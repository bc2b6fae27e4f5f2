import { createHash } from "node:crypto";
import { maskVaryingText } from "../../text/varying-text.ts";

/** Hashes lines in batches, since a call for each line would take most of the time on a large log. */
export class Signature {
  private readonly hash = createHash("sha256");
  private batch = "";

  constructor(private readonly relativize: (text: string) => string) {}

  add(line: string): void {
    this.batch += `${line}\n`;
    if (this.batch.length > 16_384) this.flush();
  }

  finish(): string {
    this.flush();
    return this.hash.digest("hex");
  }

  private flush(): void {
    this.hash.update(maskVaryingText(this.relativize(this.batch)));
    this.batch = "";
  }
}
