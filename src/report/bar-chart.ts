interface BarChart {
  title: string;
  labels: string[];
  heights: number[];
  /** The top of the y-axis. */
  top: number;
  colour: string;
  /** Mermaid's `xyChart` settings, such as the size and the fonts. */
  layout: object;
}

/** A Mermaid bar chart. GitHub renders it in a comment and in a step summary, but is not known to in a check run. */
export function barChart({ title, labels, heights, top, colour, layout }: BarChart): string {
  const look = { xyChart: layout, themeVariables: { xyChart: { plotColorPalette: colour } } };
  return [
    "```mermaid",
    `%%{init: ${JSON.stringify(look)}}%%`,
    "xychart-beta",
    `  title "${title}"`,
    `  x-axis [${labels.map((label) => `"${label}"`).join(", ")}]`,
    `  y-axis 0 --> ${top}`,
    `  bar [${heights.join(", ")}]`,
    "```",
  ].join("\n");
}
