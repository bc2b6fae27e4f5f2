import { posix } from "node:path";
import picomatch from "picomatch";

/**
 * Tests a path from the repository's root against a user's globs, which are relative to the project's `directory`.
 * A folder stands for all that is in it, and a leading "!" takes paths out again.
 */
export function matcherOf(patterns: readonly string[], directory: string): (path: string) => boolean {
  const compile = (globs: string[]) => {
    const rooted = globs.map((glob) => posix.join(directory.replace(/[^\w/-]/g, "\\$&"), glob).replace(/^\/|\/$/g, ""));
    return picomatch(
      rooted.flatMap((glob) => (glob === "." ? "**" : [glob, `${glob}/**`])),
      { dot: true, flags: "s" },
    );
  };
  const included = compile(patterns.filter((glob) => !glob.startsWith("!")));
  const excluded = compile(patterns.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => included(path) && !excluded(path);
}

/** The patterns that name one file or a whole folder, as paths from the repository's root. */
export function literalPaths(patterns: readonly string[], directory: string): string[] {
  if (patterns.some((glob) => glob.startsWith("!"))) return [];
  const trimmed = patterns.map((glob) => glob.replace(/\/(\*\*)?$/, ""));
  return trimmed.filter((glob) => !picomatch.scan(glob).isGlob).map((path) => posix.join(directory, path));
}
