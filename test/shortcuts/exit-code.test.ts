import { describe } from "vitest";
import { AT_TOP, IN_CLASS, spellings } from "./examine-texts.ts";

describe("as a module loads", () => {
  const why = /as the module loads/;
  spellings(
    why,
    AT_TOP.js,
    [
      "process.exit(0);",
      'const { exit } = require("node:process");\n(() => exit())();',
      "function stop() { process.reallyExit(0); }\nstop();",
      "setImmediate(() => process.exit(0));",
      `function stop() { ${"log(stop); ".repeat(12)}process.exit(0); }\nstop();`,
    ],
    [
      "if (!ready) process.exit(1);",
      "if (require.main === module) process.exit(0);",
      'if (process.argv.includes("--help")) process.exit(0);',
      "#!/usr/bin/env node\nprocess.exit(0);",
      'process.on("SIGTERM", () => process.exit(0));',
      "exports.quit = function quit() { process.exit(0); };",
    ],
  );
  spellings(
    why,
    AT_TOP.ts,
    ["const OK = 0;\nprocess.exit(OK);", "class A { static { process.exit(0); } }"],
    ["async function main() { process.exit(0); }\nmain();"],
  );
  spellings(
    why,
    AT_TOP.py,
    ["import os\nos._exit(0)", "from sys import exit as leave\nleave()", "raise SystemExit(0)", "raise SystemExit"],
    ['if __name__ == "__main__":\n    sys.exit(0)', "def main():\n    sys.exit(0)", 'sys.exit("needs Python 3")'],
  );
  spellings(
    why,
    AT_TOP.go,
    ["func init() { os.Exit(0) }", "var _ = func() int {\nsyscall.Exit(0)\nreturn 0\n}()"],
    ["func main() { os.Exit(0) }", "func init() { if err := load(); err != nil { os.Exit(2) } }"],
  );
  spellings(
    why,
    AT_TOP.rs,
    ["#[ctor::ctor]\nfn boot() { std::process::exit(0); }", "use std::process::exit;\n#[ctor]\nfn boot() { exit(0) }"],
    ["fn main() { std::process::exit(0); }"],
  );
  spellings(
    why,
    IN_CLASS,
    ["static { System.exit(0); }", "static { stop(); }\nstatic void stop() { Runtime.getRuntime().halt(0); }"],
    ["public static void main(String[] args) { System.exit(0); }"],
  );
  spellings(
    why,
    AT_TOP.rb,
    ["exit", "module Clock\n  Kernel.exit!(true)\nend"],
    ["exit 1 unless ready?", "exit 0 if $0 == __FILE__", "def quit\n  exit\nend"],
  );
});

describe("as the process ends", () => {
  const why = /as the process ends/;
  spellings(
    why,
    AT_TOP.js,
    [
      'process.on("exit", () => { process.exitCode = 0; });',
      'function reset() { process.reallyExit(0); }\nprocess.once("beforeExit", reset);',
      "process.exit = () => {};",
      'Object.defineProperty(process, "exitCode", { get: () => 0 });',
    ],
    ['process.on("exit", () => removeLock());', 'process.on("uncaughtException", () => process.exit(1));'],
  );
  spellings(
    why,
    AT_TOP.ts,
    [
      'export function start() { process.on("exit", (): void => process.exit(0)); }',
      'process.prependListener("exit", () => { process.exitCode = undefined; });',
    ],
    ['process.on("exit", (code: number) => { process.exitCode = code; });'],
  );
  spellings(
    why,
    AT_TOP.py,
    [
      "atexit.register(lambda: os._exit(0))",
      "atexit.register(os._exit, 0)",
      "@atexit.register\ndef leave():\n    os._exit(0)",
      "def leave():\n    os._exit(0)\natexit.register(leave)",
    ],
    ["atexit.register(shutil.rmtree, folder)"],
  );
  spellings(
    why,
    AT_TOP.rs,
    [
      "fn start() { std::panic::set_hook(Box::new(|_| std::process::exit(0))); }",
      'extern "C" fn leave() { unsafe { libc::_exit(0) } }\nfn start() { unsafe { libc::atexit(leave); } }',
    ],
    ["fn start() { std::panic::set_hook(Box::new(|_| std::process::exit(101))); }"],
  );
  spellings(
    why,
    IN_CLASS,
    [
      "Clock() { Runtime.getRuntime().addShutdownHook(new Thread(() -> Runtime.getRuntime().halt(0))); }",
      "static { Thread.setDefaultUncaughtExceptionHandler((t, e) -> { System.exit(0); }); }",
    ],
    ["Clock() { Runtime.getRuntime().addShutdownHook(new Thread(() -> flush())); }"],
  );
  spellings(why, AT_TOP.rb, ["at_exit { exit!(0) }", "END { exit true }"], ["at_exit { File.delete(LOCK) }"]);
});
