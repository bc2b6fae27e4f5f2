import { messageOf } from "../model/errors.ts";
import type { Listener } from "../model/events.ts";

/** Runs a step of clean-up. Its failure is only a notice, because it must never change a round's outcome. */
export async function cleanUp(emit: Listener, step: () => unknown): Promise<void> {
  try {
    await step();
  } catch (error) {
    await emit({ kind: "notice", text: `could not clean up: ${messageOf(error)}` });
  }
}
