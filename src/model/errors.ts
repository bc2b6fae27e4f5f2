/** Something that the user can fix. Its message is one line with the cause and the fix; no stack is shown. */
export class UsageError extends Error {
  override name = "UsageError";

  /** By name, since each of the CLI's bundles has its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "UsageError";
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
