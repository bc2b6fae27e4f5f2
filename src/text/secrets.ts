import { maskVaryingText } from "./varying-text.ts";

const SECRET_NAME = /(^|[_-])(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|(API|ACCESS|PRIVATE)[_-]?KEY|KEY)$/i;
/** Anything shorter is too likely to be an ordinary word, and masking it would garble the logs. */
const SHORTEST_SECRET = 8;
/** A generated key or token is at least this long. */
const SHORTEST_TOKEN = 16;
/** Fewer characters from the start of a secret give nothing away. */
const SHORTEST_START = 4;

/** The secret values that this process knows of, so that they can be kept out of what it stores or shows. */
export class Secrets {
  /** The GitHub token and the model keys, which may not even be committed. */
  readonly keys: string[] = [];
  /** The long values of other variables with a secret's name. */
  readonly #tokens: string[] = [];
  /** Their short values, many of which are ordinary words, such as the password "postgres". */
  readonly #others: string[] = [];

  constructor(env: Record<string, string | undefined>, keyNames: readonly string[]) {
    for (const [name, value = ""] of Object.entries(env)) {
      if (keyNames.includes(name)) this.addKey(value);
      else if (SECRET_NAME.test(name) && value.length >= SHORTEST_TOKEN) this.#tokens.push(...formsOf(value));
      else if (SECRET_NAME.test(name)) this.#others.push(...formsOf(value));
    }
  }

  addKey(key: string): void {
    this.keys.push(...formsOf(key));
  }

  /** For a word that may be a secret. It is masked in what is stored, but not in prompts. */
  addPossibleSecret(word: string): void {
    this.#others.push(word);
  }

  /** For text that is stored or published. */
  mask(text: string): string {
    return replaceAll(text, [...this.keys, ...this.#tokens, ...this.#others]);
  }

  /** For an agent's prompt. */
  maskKeysAndTokens(text: string): string {
    return replaceAll(text, [...this.keys, ...this.#tokens]);
  }
}

function formsOf(secret: string): string[] {
  const base64 = (text: string) => Buffer.from(text).toString("base64").replace(/=+$/, "");
  // A key of several lines may be printed a line at a time.
  const lines = secret
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_SECRET && !line.startsWith("-----"));
  // A test's name loses its ports and times before it is masked, so a secret in it would no longer match.
  const inNames = lines.map(maskVaryingText).filter((line) => line.length >= SHORTEST_SECRET && !lines.includes(line));
  return [...lines.flatMap((line) => [line, base64(line), base64(`x-access-token:${line}`)]), ...inNames];
}

function replaceAll(text: string, secrets: string[]): string {
  const longestFirst = secrets.sort((a, b) => b.length - a.length);
  const masked = longestFirst.reduce((soFar, secret) => soFar.replaceAll(secret, "***"), text);
  // Text is shortened before it is masked, which can leave the start of a secret in front of the ellipsis.
  const pieces = masked.split("…");
  return pieces.map((piece, at) => (at < pieces.length - 1 ? secrets.reduce(maskCutEnd, piece) : piece)).join("…");
}

function maskCutEnd(text: string, secret: string): string {
  const start = secret.slice(0, SHORTEST_START);
  for (let at = text.indexOf(start, text.length - secret.length); at !== -1; at = text.indexOf(start, at + 1)) {
    if (secret.startsWith(text.slice(at))) return `${text.slice(0, at)}***`;
  }
  return text;
}
