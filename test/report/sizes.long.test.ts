import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";

test("ten attempts with long logs, emoji and backticks: every body fits, and every fence closes", async () => {
  const noise = (n: number) =>
    `yes "🎉🎉🎉 \\\`\\\`\\\`\\\` error ${n} $LOOP_ATTEMPT 🎉🎉🎉🎉🎉🎉🎉🎉" | head -5000 || true; exit 1`;
  const check = Array.from({ length: 20 }, (_, n) => noise(n)).join("\n");
  const steps = { "*": "echo $LOOP_ATTEMPT > answer.txt; yes '``` 🎉' | head -9000 > $LOOP_DIR/summary.md" };
  const { gh, label, statusComments } = await hostedProject(steps, { inputs: { check, "max-attempts": "10" } });
  const job = await label();
  expect(job.outputs).toMatchObject({ outcome: "max_attempts", attempts: "10" });
  expect(gh.checkRuns).toHaveLength(10);

  const comment = statusComments()[0].body;
  expect(comment).toMatch(/```mermaid.*🎉/s);
  for (const body of [
    comment,
    gh.pulls[0].body,
    job.summary,
    ...gh.checkRuns.map(({ output }) => output.summary ?? ""),
  ]) {
    expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_535);
    expect(body).not.toContain("\ufffd");
    const outside = body.replace(/^(`{3,})\w*\n[\s\S]*?^\1$/gm, "");
    expect(outside).not.toContain("```");
    expect(outside.split("<details>")).toHaveLength(outside.split("</details>").length);
  }
});
