/** Each prefix has readers of its own, so their number is bounded. Further packages' lines are read together. */
const MOST_PREFIXES = 1000;

/** A line in which a workspace tool introduces a prefix. Without one, "web:test: " could be anybody's words. */
const INTRODUCTIONS: [pattern: RegExp, prefixOf: (match: RegExpExecArray) => string][] = [
  // pnpm: "packages/web test$ vitest run"
  [/^(\S+ [\w:.-]+)\$ /, ([, script]) => `${script}:`],
  // turbo: "web:test: cache miss, executing 1a2b"
  [/^(\S+:[\w.-]+:) cache (?:miss|hit|bypass)\b/, ([, task = ""]) => task],
  // nx: "> nx run web:test"
  [/^> nx run ([^\s:]+):/, ([, project]) => `${project}:`],
];

/** pnpm's prefix for a package in a folder, and docker compose's for a numbered container, need no introduction. */
const UNMISTAKABLE = /^(?:[\w@.-]+(?:\/[\w@.-]+)+ [a-z][\w:.-]*:|[\w.-]+[-_]\d+ +\|)(?= |$)/;
const CANDIDATE = /^(?:\S+:|\S+ \S+:|\S+ +\|)(?= |$)/;
/** A quick test that every prefix and every introduction passes, and most other lines do not. */
const MAY_MATTER = /[:|$]|^Attaching to /;

/** Takes the prefixes of pnpm, turbo, nx and docker compose off the lines of one log. */
export class Prefixes {
  readonly #introduced = new Set<string>();
  readonly #seen = new Set<string>();

  /** `source` names the package or the container, and is "" for a line that has no prefix. */
  split(line: string): { source: string; text: string } {
    if (!MAY_MATTER.test(line)) return { source: "", text: line };
    const prefix = CANDIDATE.exec(line)?.[0];
    if (!prefix || !this.#introduced.has(prefix.replace(/ +\|$/, " |"))) {
      this.#learnFrom(line);
      if (!prefix || !(this.#introduced.has(prefix) || UNMISTAKABLE.test(line))) return { source: "", text: line };
    }
    const source = prefix.replace(/(?::| +\|)$/, "");
    if (this.#seen.size < MOST_PREFIXES) this.#seen.add(source);
    return { source: this.#seen.has(source) ? source : "", text: line.slice(prefix.length + 1) };
  }

  #learnFrom(line: string): void {
    if (this.#introduced.size >= 10 * MOST_PREFIXES) return;
    if (line.startsWith("Attaching to "))
      for (const name of line.slice(13).split(", ")) this.#introduced.add(`${name} |`);
    for (const [pattern, prefixOf] of INTRODUCTIONS) {
      const match = pattern.exec(line);
      if (match) this.#introduced.add(prefixOf(match));
    }
  }
}
