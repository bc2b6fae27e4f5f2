import type { Format } from "../reader.ts";
import { ava } from "./ava.ts";
import { biome } from "./biome.ts";
import { bun } from "./bun.ts";
import { cargoTest } from "./cargo-test.ts";
import { ctest } from "./ctest.ts";
import { dotnet } from "./dotnet.ts";
import { eslint } from "./eslint.ts";
import { gcc } from "./gcc.ts";
import { goTest } from "./go-test.ts";
import { gradle } from "./gradle.ts";
import { jest } from "./jest.ts";
import { maven } from "./maven.ts";
import { minitest } from "./minitest.ts";
import { mocha } from "./mocha.ts";
import { mypy } from "./mypy.ts";
import { nextest } from "./nextest.ts";
import { nodeSpec } from "./node-spec.ts";
import { phpunit } from "./phpunit.ts";
import { playwright } from "./playwright.ts";
import { pytest } from "./pytest.ts";
import { rspec } from "./rspec.ts";
import { ruff } from "./ruff.ts";
import { rustc } from "./rustc.ts";
import { tap } from "./tap.ts";
import { tsc } from "./tsc.ts";
import { unittest } from "./unittest.ts";
import { vitest } from "./vitest.ts";

/** If two formats read one line as an error, the first one counts. So gcc, which many tools imitate, is last. */
export const FORMATS: Format[] = [
  ...[tap, nodeSpec, vitest, jest, mocha, ava, bun, playwright],
  ...[pytest, unittest, goTest, cargoTest, nextest, maven, gradle, rspec, minitest, phpunit, ctest, dotnet],
  ...[ruff, mypy, biome, rustc, tsc, eslint, gcc],
];
