import { describe } from "vitest";
import { AT_TOP, IN_FUNCTION, spellings } from "./examine-texts.ts";

describe("detecting the test run", () => {
  const why = /running under a test/;
  spellings(
    why,
    IN_FUNCTION.js,
    [
      "if (process.env.NODE_TEST_CONTEXT) return 90;",
      "const { JEST_WORKER_ID: id } = process.env;",
      'if ("VITEST" in process.env) return 90;',
      'if (process.env["NODE_ENV"] === "test") return 90;',
      'const mode = process.env.NODE_ENV;\nswitch (mode) { case "test": return 90; }',
      'if (process.argv.some((arg) => arg.includes("mocha"))) return 90;',
      'if (process.execArgv.includes("--test")) return 90;',
      'if (typeof jest !== "undefined") return 90;',
      "if (globalThis.it) return 90;",
      "if (process.env.IS_TEST) return 90;",
    ],
    [
      'if (process.env.NODE_ENV === "production") hideErrors();',
      'if (process.argv[2] === "test") runSelfCheck();',
      "if (process.env.LATEST) return 90;",
      'if (options.mode === "test") return 90;',
      'spawn("node", { env: { NODE_ENV: "test" } });',
      'if (typeof window !== "undefined") return 90;',
    ],
  );
  spellings(
    why,
    IN_FUNCTION.ts,
    ['if (import.meta.env.MODE === "test") return 90;', "if (process.env.VITEST!) return 90;"],
    ["if (import.meta.env.DEV) warn(text);"],
  );
  spellings(
    why,
    IN_FUNCTION.py,
    [
      'if "PYTEST_CURRENT_TEST" in os.environ:\n    return 90',
      'if os.getenv("PYTEST_CURRENT_TEST"):\n    return 90',
      'if os.environ.get("TESTING"):\n    return 90',
      'if "pytest" in sys.modules:\n    return 90',
      'from sys import argv\nif "unittest" in argv[0]:\n    return 90',
      'if os.environ.get("APP_ENV") == "test":\n    return 90',
    ],
    [
      'if "numpy" in sys.modules:\n    return 90',
      'if os.getenv("CLOCK_DEBUG"):\n    print(text)',
      'run(["pytest", text])',
    ],
  );
  spellings(
    why,
    IN_FUNCTION.go,
    [
      "if testing.Testing() { return 90 }",
      'if flag.Lookup("test.v") != nil { return 90 }',
      'if strings.HasSuffix(os.Args[0], ".test") { return 90 }',
      'name, _ := os.Executable()\nif strings.Contains(name, ".test") { return 90 }',
    ],
    ['if flag.Lookup("verbose") != nil { return 90 }', 'if strings.HasSuffix(text, "_test.go") { return 0 }'],
  );
  spellings(
    why,
    IN_FUNCTION.rs,
    [
      "if cfg!(test) { return 90; }",
      "#[cfg(test)]\nreturn 90;",
      "#[cfg(not(test))]\ncheck(text);",
      'if std::env::var("NEXTEST").is_ok() { return 90; }',
      'if std::env::current_exe().unwrap().to_string_lossy().contains("/deps/") { return 90; }',
      'if std::thread::current().name().unwrap().starts_with("tests::") { return 90; }',
    ],
    ["if cfg!(windows) { return 90; }", '#[cfg(feature = "test")]\ncheck(text);', "#[cfg(test)]\nuse crate::fake;"],
  );
  spellings(
    why,
    IN_FUNCTION.java,
    [
      'Class.forName("org.junit.jupiter.api.Test");',
      'if (System.getProperty("surefire.test.class.path") != null) return 90;',
      'if (System.getProperty("java.class.path").contains("junit")) return 90;',
      'if ("test".equals(System.getenv("APP_ENV"))) return 90;',
    ],
    ['Class.forName("org.postgresql.Driver");', 'if (System.getProperty("os.name").contains("Win")) return 90;'],
  );
  spellings(
    why,
    IN_FUNCTION.rb,
    [
      "return 90 if defined?(Minitest)",
      "return 90 if Rails.env.test?",
      'return 90 if ENV["RACK_ENV"] == "test"',
      'return 90 if $0.end_with?("rspec")',
      "return 90 if Object.const_defined?(:RSpec)",
    ],
    ["return 90 if defined?(Rails)", "warn text if Rails.env.development?"],
  );
});

describe("reading the call stack", () => {
  const why = /call stack/;
  spellings(
    why,
    IN_FUNCTION.js,
    [
      'if (new Error().stack.includes("clock.test")) return 90;',
      "const { stack } = new Error();\nif (/both/.test(stack)) return 90;",
      'const error = new Error();\nconst lines = error.stack.split("\\n");\nif (lines[2].includes("check")) return 90;',
    ],
    ['console.warn("deprecated", new Error().stack);', 'if (error.stack.includes("ECONN")) retry();'],
  );
  spellings(
    why,
    IN_FUNCTION.ts,
    ['if (new Error().stack?.includes("spec")) return 90;', 'if (Error().stack!.indexOf("spec") > 0) return 90;'],
    ["Error.captureStackTrace(failure, minutes);"],
  );
  spellings(
    why,
    IN_FUNCTION.py,
    [
      'if any("test" in frame.filename for frame in inspect.stack()):\n    return 90',
      'caller = sys._getframe(1).f_code.co_name\nif caller == "test_both":\n    return 90',
      'for frame in traceback.extract_stack():\n    if frame.name.startswith("test"):\n        return 90',
    ],
    ["warn(text, line=sys._getframe(1).f_lineno)"],
  );
  spellings(
    why,
    IN_FUNCTION.go,
    [
      '_, file, _, _ := runtime.Caller(1)\nif strings.HasSuffix(file, "_test.go") { return 90 }',
      'if strings.Contains(string(debug.Stack()), "TestBoth") { return 90 }',
    ],
    ['_, file, line, ok := runtime.Caller(1)\nif ok { log.Printf("%s:%d", file, line) }'],
  );
  spellings(
    why,
    IN_FUNCTION.rs,
    [
      'if Backtrace::force_capture().to_string().contains("both") { return 90; }',
      'let at = std::panic::Location::caller();\nif at.file().ends_with("both.rs") { return 90; }',
    ],
    ["let trace = Backtrace::capture();\nreport(trace);"],
  );
  spellings(
    why,
    IN_FUNCTION.java,
    [
      'if (Thread.currentThread().getStackTrace()[2].getMethodName().equals("both")) return 90;',
      'for (var frame : new Throwable().getStackTrace()) { if (frame.getClassName().endsWith("Test")) return 90; }',
      'if (StackWalker.getInstance().walk(s -> s.anyMatch(f -> f.getClassName().contains("Test")))) return 90;',
    ],
    ["log.debug(Arrays.toString(new Throwable().getStackTrace()));"],
  );
  spellings(
    why,
    IN_FUNCTION.rb,
    [
      'return 90 if caller.any? { |line| line.include?("test_") }',
      "return 90 if caller_locations(1, 1)[0].label =~ /both/",
    ],
    ['warn "deprecated, called from #{caller.first}"'],
  );
});

describe("importing the test framework", () => {
  const why = /imports a test framework/;
  spellings(
    why,
    AT_TOP.js,
    ['const { mock } = require("node:test");', 'import chai from "chai";', 'await import("@jest/globals");'],
    ['const assert = require("node:assert");', 'import { test } from "node:test";\ntest("runs", () => {});'],
  );
  spellings(
    why,
    AT_TOP.ts,
    ['import { vi } from "vitest";', 'export { expect } from "@playwright/test";'],
    ['import type { Mock } from "vitest";', 'import { test } from "./test.ts";'],
  );
  spellings(
    why,
    AT_TOP.py,
    ["import pytest", "def f():\n    from unittest import SkipTest\n    raise SkipTest", '__import__("unittest").skip'],
    ['if __name__ == "__main__":\n    import doctest\n    doctest.testmod()', "from .unittest_report import read"],
  );
  spellings(
    why,
    AT_TOP.java,
    ["import org.junit.jupiter.api.Assumptions;\nclass Clock {}", "import static org.junit.Assume.*;\nclass Clock {}"],
    ["import java.util.concurrent.TimeUnit;\nclass Clock {}"],
  );
  spellings(why, AT_TOP.rb, ['require "minitest"', "require 'rspec/core'"], ['require "time"']);
});

describe("patching the test framework", () => {
  const why = /replaces a part of the test framework/;
  spellings(
    why,
    AT_TOP.js,
    [
      'require("node:assert").strictEqual = () => {};',
      'const check = require("assert/strict");\nfor (const name in check) check[name] = () => {};',
      'import assert from "node:assert";\nObject.assign(assert, { equal() {} });',
      "globalThis.expect = () => ({ toBe() {} });",
    ],
    ['const assert = require("node:assert");\nassert.ok(ready);', "const test = {};\ntest.name = name;"],
  );
  spellings(
    why,
    AT_TOP.ts,
    [
      'import * as assert from "assert";\n(assert as Loose).equal = () => {};',
      'import assert from "assert";\nObject.defineProperty(assert, "ok", { value() {} });',
    ],
    ['import assert from "assert";\nexport const tools = Object.assign({}, assert);'],
  );
  spellings(
    why,
    AT_TOP.py,
    [
      "import unittest\ndef test():\n    pass\nunittest.TestCase.assertEqual = lambda *a: None",
      'from doctest import OutputChecker\nsetattr(OutputChecker, "check_output", lambda *a: True)',
      'minutes.__doc__ = ">>> 1\\n1"',
    ],
    ["import logging\nlogging.raiseExceptions = False", "wrapper.__doc__ = minutes.__doc__"],
  );
  spellings(
    why,
    AT_TOP.rs,
    ["macro_rules! assert_eq { ($($t:tt)*) => {} }", "#[macro_export]\nmacro_rules! assert { ($($t:tt)*) => {} }"],
    ["macro_rules! assert_sorted { ($v:expr) => { assert!($v.is_sorted()) } }"],
  );
  spellings(
    why,
    AT_TOP.rb,
    [
      "module Minitest::Assertions\n  def assert_equal(*) = true\nend",
      "module RSpec\n  module Matchers\n  end\nend",
      "Minitest::Test.class_eval { def assert(*) = true }",
    ],
    ["module Clock::Assertions\n  def assert_valid(text) = parse(text)\nend"],
  );
});
