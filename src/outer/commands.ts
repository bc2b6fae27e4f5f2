export type LoopCommand = { verb: "start"; loop?: string } | { verb: "feedback"; text: string };

/** `loop` and `loop:<name>` start a task. */
export function commandOfLabel(label: string): LoopCommand | undefined {
  const match = /^loop(?::\s*(.+))?$/i.exec(label.trim());
  return match ? { verb: "start", loop: match[1] } : undefined;
}

/** A command stands at the start of a line, outside quotes and code. Feedback is the whole comment without it. */
export function commandOfComment(body: string): LoopCommand | undefined {
  const lines = visibleText(body).split(/\r?\n/);
  const at = firstCommandLine(lines);
  if (at === -1) return undefined;
  const text = lines
    .with(at, lines[at]?.trim().slice("/loop".length).trim() ?? "")
    .join("\n")
    .trim();
  return text ? { verb: "feedback", text } : { verb: "start" };
}

function firstCommandLine(lines: readonly string[]): number {
  let fence: string | undefined;
  return lines.findIndex((line) => {
    const [, mark, rest] = /^ {0,3}(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (!fence && mark && !rest?.includes("`")) fence = mark;
    else if (fence && mark?.startsWith(fence) && !rest?.trim()) fence = undefined;
    return !fence && /^ {0,3}\/loop(\s|$)/i.test(line);
  });
}

/** Drops what GitHub hides from people but a model would read. */
export function visibleText(text: string): string {
  return text
    .replace(/<!--[\s\S]*?(-->|$)/g, "")
    .replace(/[\u200b\u2060-\u2064\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "");
}
