/** Something that the user can fix. Its message is one line with the cause and the fix; no stack is shown. */
export class UsageError extends Error {
  override name = "UsageError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
