/**
 * Erases the cursor's row and all below it. The second part starts one column in, because tmux takes an erase from the
 * top left corner for a clearing of the screen, and copies each frame into its history.
 */
export const ERASE = "\r\x1b[K\x1b[C\x1b[J\r";
const [WRAP_OFF, WRAP_ON] = ["\x1b[?7l", "\x1b[?7h"];

export const canRedraw = (stream: NodeJS.WriteStream) => stream.isTTY && process.env.TERM !== "dumb";

/**
 * The text that replaces the last frame with these rows. It leaves the cursor at the start of the first row, so the next
 * frame need not know how many rows a resize has made of this one. Wrapping is off meanwhile, since a terminal may draw
 * a character wider than we measured it.
 */
export function frame(rows: readonly string[]): string {
  const up = rows.length > 1 ? `\x1b[${rows.length - 1}A` : "";
  return `${ERASE}${WRAP_OFF}${rows.join("\r\n")}${WRAP_ON}\r${up}`;
}
