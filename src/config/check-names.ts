import { RUNNER_CHECKS } from "../model/loop.ts";

/** A check's name is also a file name. It cannot be all digits, because JavaScript reorders such object keys. */
export const CHECK_NAME = /^(?!\d+$)[A-Za-z0-9][\w.-]{0,63}$/;

/** Names that untilgreen uses for its own logs and checks. */
export const RESERVED_NAMES = ["agent", "setup", "before_checks", "human_gate", ...RUNNER_CHECKS];

/** An item's own check is named `item-<number>`. */
export function isReserved(name: string): boolean {
  return RESERVED_NAMES.includes(name.toLowerCase()) || /^item-\d+$/i.test(name);
}

/** Launchers such as npm and make. The word after one makes a better name for the check. */
const RUNNERS = new Set(
  `npm npx pnpm pnpx yarn bun bunx deno node make just task rake go cargo dotnet mvn mvnw gradle gradlew swift mix
   python python3 uv uvx poetry pipenv bundle composer bash sh env time run run-script exec dlx`.split(/\s+/),
);
const OPTIONS_WITH_A_VALUE = new Set(["-C", "-f", "--prefix", "--filter", "--workspace", "--cwd", "--dir"]);
const INLINE_CODE = new Set(["-e", "-p", "--eval", "-c"]);

/** `npm run lint` gives `lint`, and `npx tsc --noEmit` gives `tsc`. */
export function nameOfCommand(command: string): string {
  const step = command.split(/&&|[;|\n]/).find((part) => !/^\s*((cd|set|export)\s|#|$)/.test(part)) ?? "";
  const words = step.trim().split(/\s+/);
  let name = "";
  for (const [index, word] of words.entries()) {
    if (INLINE_CODE.has(word)) break;
    if (word === "--test") return "test";
    if (/^(-|\w+=)/.test(word) || OPTIONS_WITH_A_VALUE.has(words[index - 1] ?? "")) continue;
    name = word.replace(/["']/g, "").replace(/^.*\/|\.\w+$|(?<=\w)@.*/g, "") || name;
    if (!RUNNERS.has(name)) break;
  }
  return name;
}

/** Returns a function that makes each name it is given file-safe, and unique even where file names ignore case. */
export function uniqueNamer(): (wanted: string) => string {
  const taken = new Set(RESERVED_NAMES);
  return (wanted) => {
    const safe = wanted
      .replace(/[^\w.-]+/g, "-")
      .slice(0, 40)
      .replace(/^[-_.]+|[-_.]+$/g, "");
    const stem = CHECK_NAME.test(safe) && !/^item(-\d+)?$/i.test(safe) ? safe : "check";
    let name = stem;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}-${count}`;
    taken.add(name.toLowerCase());
    return name;
  };
}
