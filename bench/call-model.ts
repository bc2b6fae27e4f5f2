// Stands in for an agent CLI: times its calls to the model, and writes the times to taken.json. It only counts the
// bytes that it gets, so that none of its own work hides the gateway's.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { median } from "./figure.ts";

const { ANTHROPIC_BASE_URL, ANTHROPIC_API_KEY = "", BENCH_BYTES } = process.env;
/** A prompt of about 50,000 tokens, as in the middle of an attempt. */
const prompt = "word ".repeat(40_000);

async function call(bytes: number) {
  const body = JSON.stringify({ model: "claude-sonnet-4-5", stream: true, bytes, prompt });
  const start = performance.now();
  const sent = request(`${ANTHROPIC_BASE_URL}/v1/messages`, {
    method: "POST",
    headers: { "x-api-key": ANTHROPIC_API_KEY },
  });
  const [answer] = await once(sent.end(body), "response");
  let firstByteMs = 0;
  let received = 0;
  answer.on("data", (chunk: Buffer) => {
    firstByteMs ||= performance.now() - start;
    received += chunk.length;
  });
  await once(answer, "end");
  if (answer.statusCode !== 200 || received < bytes) throw new Error(`got ${answer.statusCode} and ${received} bytes`);
  return { firstByteMs, ms: performance.now() - start };
}

const firstBytes: number[] = [];
for (let count = 0; count < 50; count++) firstBytes.push((await call(1000)).firstByteMs);
const { ms: streamMs } = await call(Number(BENCH_BYTES));
writeFileSync("taken.json", JSON.stringify({ firstByteMs: median(firstBytes), streamMs }));
console.log(JSON.stringify({ type: "result", subtype: "success", result: "Done." }));
