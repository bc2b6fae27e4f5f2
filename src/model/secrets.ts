const SECRET_NAME = /(^|[_-])(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|(API|ACCESS|PRIVATE)[_-]?KEY|KEY)$/i;
/** Anything shorter is too likely to be an ordinary word, and masking it would garble the logs. */
const SHORTEST = 8;

/** The secret values that this process knows of, so that they can be kept out of what it stores or shows. */
export class Secrets {
  readonly #values = new Set<string>();

  constructor(env: Record<string, string | undefined>) {
    for (const [name, value] of Object.entries(env)) if (value && SECRET_NAME.test(name)) this.add(value);
  }

  add(secret: string): void {
    // A key of several lines may be printed a line at a time.
    const lines = secret.split(/\r?\n/).filter((line) => !line.startsWith("-----"));
    for (const line of lines.map((text) => text.trim()).filter((text) => text.length >= SHORTEST)) {
      this.#values.add(line);
      this.#values.add(Buffer.from(line).toString("base64").replace(/=+$/, ""));
      this.#values.add(Buffer.from(`x-access-token:${line}`).toString("base64").replace(/=+$/, ""));
    }
  }

  mask(text: string): string {
    const longestFirst = [...this.#values].sort((a, b) => b.length - a.length);
    return longestFirst.reduce((masked, value) => masked.replaceAll(value, "***"), text);
  }
}
