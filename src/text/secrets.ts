const SECRET_NAME = /(^|[_-])(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|(API|ACCESS|PRIVATE)[_-]?KEY|KEY)$/i;
/** Anything shorter is too likely to be an ordinary word, and masking it would garble the logs. */
const SHORTEST = 8;

/** The secret values that this process knows of, so that they can be kept out of what it stores or shows. */
export class Secrets {
  readonly #values = new Set<string>();

  /** The GitHub token and the model keys, which may not even be committed. */
  readonly keys: string[] = [];

  constructor(env: Record<string, string | undefined>, keyNames: readonly string[]) {
    for (const [name, value] of Object.entries(env)) {
      if (value && keyNames.includes(name)) this.addKey(value);
      else if (value && SECRET_NAME.test(name)) this.#add(value);
    }
  }

  addKey(key: string): void {
    this.keys.push(...this.#add(key));
  }

  #add(secret: string): string[] {
    const base64 = (text: string) => Buffer.from(text).toString("base64").replace(/=+$/, "");
    // A key of several lines may be printed a line at a time.
    const lines = secret
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => line.length >= SHORTEST && !line.startsWith("-----"));
    const forms = lines.flatMap((line) => [line, base64(line), base64(`x-access-token:${line}`)]);
    for (const form of forms) this.#values.add(form);
    return forms;
  }

  /** A copy of plain data with every string in it masked. */
  maskAll<T>(data: T): T {
    return JSON.parse(JSON.stringify(data), (_, value) => (typeof value === "string" ? this.mask(value) : value));
  }

  mask(text: string): string {
    const longestFirst = [...this.#values].sort((a, b) => b.length - a.length);
    return longestFirst.reduce((masked, value) => masked.replaceAll(value, "***"), text);
  }
}
