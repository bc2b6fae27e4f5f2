import { styleText } from "node:util";

export function heading(text: string): void {
  console.log(`\n${styleText("bold", text)}`);
}

export function detail(text: string): void {
  console.log(text.replace(/^(?=.)/gm, "  "));
}

/** Says what is real in a demo and what is not. `noSandbox` is the reason why the sandbox cannot run here. */
export function describeSetUp(agent: string, noSandbox: string | undefined): void {
  detail("The repository is minimist 1.2.7 with the tests of 1.2.8, which show its real bugs.");
  detail(`The agent is ${agent}`);
  detail(
    noSandbox
      ? `The demo turns the sandbox off, because ${noSandbox}.`
      : "The agent and the checks run in the sandbox, under bubblewrap.",
  );
}

/** A line of the job's log as GitHub would show it. Undefined for a command that is meant only for the runner. */
function visible(line: string): string | undefined {
  const command = /^::([\w-]+)(?: .*?)?::(.*)$/.exec(line);
  if (!command) return line === "" ? undefined : line;
  const [, name = "", message = ""] = command;
  if (!["group", "notice", "warning", "error"].includes(name)) return undefined;
  const text = message.replace(/%(25|0A|0D)/g, (escaped) => decodeURIComponent(escaped));
  return name === "group" ? text : `${name}: ${text}`;
}

/** Returns a listener that prints a job's output as it comes, in whole lines. */
export function liveLog(): (chunk: string) => void {
  let unfinished = "";
  return (chunk) => {
    const lines = (unfinished + chunk).split(/\r?\n/);
    unfinished = lines.pop() ?? "";
    for (const line of lines.flatMap((it) => visible(it) ?? [])) detail(line);
  };
}
