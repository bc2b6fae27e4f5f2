import { scratchFolder } from "../../support/scratch.ts";
import { type Answer, KEY, startProvider } from "./provider.ts";

const CALL = `const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = process.env;
const response = await fetch(url + "/v1/messages", { method: "POST", headers: { "x-api-key": key }, body: "{}" });
await response.text();
process.exit(response.ok ? 0 : 1);`;

/**
 * A shell script under the name `claude`, and a stand-in provider for it. In the script, `call` calls the model and fails
 * if that is refused, `say` ends the turn with a message, and `reviews` tells whether it runs as the reviewer.
 */
export async function standInCli(script: string, answer: Answer) {
  const provider = await startProvider(answer);
  const folder = scratchFolder({
    "call.mjs": CALL,
    claude: `#!/bin/bash
call() { "${process.execPath}" "$(dirname "$0")/call.mjs"; }
say() { echo '{"type":"result","subtype":"success","result":"'"$1"'"}'; }
flags="$*"; reviews() { [[ $flags == *dontAsk* ]]; }
${script}\n`,
  });
  const env = { PATH: `${folder}:/usr/bin:/bin`, ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: provider.url };
  return { provider, env };
}
