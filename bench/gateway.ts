import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { json } from "node:stream/consumers";
import { type Figure, median, ms, ratio, sized } from "./figure.ts";
import { bundle, bundleProgram, ENV, newFolder, weighNode } from "./programs.ts";
import { loopFile, newProject, writeFiles } from "./project.ts";

const MOST_MORE_MS = 10;
const MOST_MORE_MB = 50;
/** The three ways in which an agent reaches its model. */
const SIDES = { direct: { gateway: "off" }, gateway: {}, closed: { network: { allow: [] } } };
type Side = keyof typeof SIDES;

interface Taken {
  firstByteMs: number;
  streamMs: number;
  mb: number;
}

export async function gateway(): Promise<Figure[]> {
  const megabytes = sized(100, 2);
  const model = createServer(async (request, response) => {
    const { bytes } = (await json(request)) as { bytes: number };
    await streamAnswer(response, bytes);
  });
  await once(model.listen(0, "127.0.0.1"), "listening");
  const bin = newFolder();
  writeFiles(bin, { claude: `#!/bin/sh\nexec "${process.execPath}" "${await bundleProgram("call-model.ts", bin)}"\n` });
  chmodSync(join(bin, "claude"), 0o755);
  const env = {
    PATH: [bin, ENV.PATH].join(delimiter),
    ANTHROPIC_API_KEY: "dummy-key-for-the-benchmark",
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${(model.address() as AddressInfo).port}`,
    BENCH_BYTES: String(megabytes * 1e6),
  };

  const runs: Record<Side, Taken[]> = { direct: [], gateway: [], closed: [] };
  try {
    for (let turn = 0; turn < sized(5, 1); turn++)
      for (const side of Object.keys(SIDES) as Side[]) runs[side].push(await runRound(side, env));
  } finally {
    model.close().closeAllConnections();
  }
  const of = (side: Side, what: keyof Taken) => median(runs[side].map((taken) => taken[what]));
  const more = (what: string, most: number, unit: string, side: Side, field: keyof Taken): Figure => {
    const [ours, theirs] = [of(side, field), of("direct", field)];
    const shown = (value: number) => (unit === "ms" ? ms(value) : `${value.toFixed(0)} ${unit}`);
    const detail = `${shown(ours)} beside ${shown(theirs)}`;
    const measured = `${shown(ours - theirs)} more`;
    return { what, target: `at most ${most} ${unit} more`, measured, met: ours - theirs <= most, detail };
  };
  const rowsOf = (side: Side, name: string) => [
    more(`${name}, first byte`, MOST_MORE_MS, "ms", side, "firstByteMs"),
    ratio(`${name}, a stream of ${megabytes} MB`, 1.5, of(side, "streamMs"), of("direct", "streamMs")),
    more(`${name}, peak memory with that stream`, MOST_MORE_MB, "MB", side, "mb"),
  ];
  return [...rowsOf("gateway", "The gateway"), ...rowsOf("closed", "The gateway from a closed network")];
}

async function runRound(side: Side, env: Record<string, string>): Promise<Taken> {
  const loop = { agent: "claude", checks: "test -f taken.json", sandbox: "required", ...SIDES[side] };
  const root = await newProject(loopFile(loop));
  // Only the gateway can give this agent a cost, so a cost shows that the calls were metered.
  const prints = new RegExp(`"outcome": ?"passed"[^]*"cost_usd": ?${side === "direct" ? "null" : "0\\.\\d"}`);
  const { mb } = await weighNode(root, [bundle("cli"), "run", "--in-place", "--json"], { env, prints });
  return { ...JSON.parse(readFileSync(join(root, "taken.json"), "utf8")), mb };
}

/** An answer of about `bytes` in Anthropic's format, written one event at a time, with a few words in each. */
async function streamAnswer(response: ServerResponse, bytes: number): Promise<void> {
  let sent = 0;
  const send = (data: { type: string; [field: string]: unknown }) => {
    const event = `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
    sent += event.length;
    return response.write(event);
  };
  response.writeHead(200, { "content-type": "text/event-stream" });
  send({
    type: "message_start",
    message: { model: "claude-sonnet-4-5", usage: { input_tokens: 100, output_tokens: 1 } },
  });
  for (let count = 0; sent < bytes; count++) {
    const delta = { type: "text_delta", text: `These are the words of part ${count} of the answer. ` };
    if (!send({ type: "content_block_delta", index: 0, delta })) await once(response, "drain");
  }
  send({ type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 50 } });
  send({ type: "message_stop" });
  response.end();
}
