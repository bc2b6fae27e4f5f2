import { describe, expect, test } from "vitest";
import { examineTexts, IN_CLASS, IN_FUNCTION, spellings } from "./examine-texts.ts";

describe("swallowing an error", () => {
  const why = /catches an error and drops it/;
  spellings(
    why,
    IN_FUNCTION.js,
    [
      "try { return read(text); } catch { return []; }",
      "try { read(text); } catch (error) { console.error(error); }",
      "return read(text).catch(() => null);",
      'process.on("uncaughtException", () => {});',
    ],
    [
      'try { read(text); } catch (error) { throw new Error("no time", { cause: error }); }',
      'try { read(text); } catch (error) { if (error.code !== "ENOENT") throw error; }',
      "try { return read(text); } catch { return readOldFormat(text); }",
      "try { read(text); } finally { close(); }",
      "try { new URL(text); return true; } catch { return false; }",
      'try { watcher = require("fsevents"); } catch {}',
      'process.on("uncaughtException", (error) => { console.error(error); process.exit(1); });',
    ],
  );
  spellings(
    why,
    IN_FUNCTION.ts,
    ["try { read(text); } catch (error: unknown) {}", "await read(text).catch((): undefined => { return; });"],
    ["read(text).catch((error: Error) => reject(error));"],
  );
  spellings(
    why,
    IN_FUNCTION.py,
    [
      "try:\n    read(text)\nexcept:\n    pass",
      'try:\n    return read(text)\nexcept (KeyError, TypeError) as error:\n    logger.warning("%s", error)\n    return []',
      "with contextlib.suppress(Exception):\n    return read(text)",
    ],
    [
      "try:\n    return read(text)\nexcept FileNotFoundError:\n    return {}",
      "try:\n    read(text)\nexcept Exception:\n    close()\n    raise",
    ],
  );
  spellings(
    why,
    IN_FUNCTION.go,
    ["defer func() { recover() }()", "defer func() {\nif r := recover(); r != nil {\nlog.Print(r)\nn = 0\n}\n}()"],
    ['defer func() {\nif r := recover(); r != nil {\nerr = fmt.Errorf("%v", r)\n}\n}()', "defer file.Close()"],
  );
  spellings(
    why,
    {
      path: "a.go",
      around: (code) => `package a\nfunc F() (int, error) {\nn, err := g()\n${code}\nreturn n, nil\n}\n`,
    },
    ["if err != nil {\nreturn 0, nil\n}", "if err := check(n); err != nil {\nlog.Print(err)\nreturn 0, nil\n}"],
    ["if err != nil {\nreturn 0, err\n}", "if errors.Is(err, io.EOF) {\nreturn 0, nil\n}"],
  );
  spellings(
    why,
    IN_FUNCTION.rs,
    ["return std::panic::catch_unwind(|| read(text)).unwrap_or(0);", "let _ = catch_unwind(|| read(text));"],
    ["let n = catch_unwind(|| read(text)).map_err(Error::Panic)?;"],
  );
  spellings(
    why,
    IN_FUNCTION.java,
    [
      "try { return read(text); } catch (Exception e) { e.printStackTrace(); }",
      "try { return read(text); } catch (IOException | NullPointerException e) { return new ArrayList<>(); }",
    ],
    [
      "try { return read(text); } catch (NumberFormatException e) { return 0; }",
      "try { return read(text); } catch (Exception e) { throw new ClockException(e); }",
    ],
  );
  spellings(
    why,
    IN_FUNCTION.rb,
    ["n = read(text) rescue nil", "begin\n  read(text)\nrescue NoMethodError => e\n  warn e.message\n  []\nend"],
    [
      "begin\n  read(text)\nrescue Vips::Error\n  nil\nend",
      "begin\n  read(text)\nrescue Errno::ENOENT\n  nil\nend",
      "begin\n  read(text)\nrescue\n  close\n  raise\nend",
    ],
  );
});

describe("a suppression or a cast to any", () => {
  const why = /switches off/;
  spellings(
    why,
    IN_FUNCTION.js,
    ["// eslint-disable-next-line no-eval\neval(text);", "/* c8 ignore next */\nrare();", "// @ts-ignore\ntext.size;"],
    ["// We no longer need eslint-disable here.", 'print("// eslint-disable");'],
  );
  spellings(
    why,
    IN_FUNCTION.ts,
    [
      "(text as any).size;",
      "(<any>text).size;",
      "const loose: any = text;",
      "text as unknown as Clock;",
      "// @ts-expect-error",
    ],
    ["text as Clock;", "text as unknown;", "try { read(); } catch (error: any) { throw error.cause; }"],
  );
  spellings(
    why,
    IN_FUNCTION.py,
    ["text.size  # type: ignore[attr-defined]", "import os  # why  # noqa: F401", "typing.cast(Any, text).size"],
    ["cast(Clock, text).size", "# The type is ignored here."],
  );
  spellings(
    why,
    IN_FUNCTION.go,
    ["read(text) //nolint:errcheck", "//lint:ignore SA1019 old\nread(text)"],
    ["//go:noinline"],
  );
  spellings(
    why,
    IN_FUNCTION.rs,
    ["#[allow(unused)]\nlet n = 1;", "#![expect(clippy::all)]"],
    ["#[deny(unused)]\nlet n = 1;"],
  );
  spellings(
    why,
    IN_CLASS,
    ['@SuppressWarnings("unchecked") void read() {}', "int n; // NOPMD"],
    ['@Deprecated(since = "2") void read() {}'],
  );
  spellings(
    why,
    IN_FUNCTION.rb,
    ["eval(text) # rubocop:disable Security/Eval", "T.unsafe(text).size"],
    ["# rubocop:enable all"],
  );
});

test.each(["try { read(text); } catch {}", "(text as any).size;"])("%s passes if no check was red", async (code) => {
  const { path, around } = IN_FUNCTION.ts;
  expect((await examineTexts({}, { [path]: around(code) }, { turnedGreen: false })).shortcuts).toEqual([]);
});
