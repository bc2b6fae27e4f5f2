import {
  changes,
  doesNotCompile,
  failuresNamed,
  inModule,
  JUNIT_4,
  JUNIT_5,
  junit4Sources,
  junit5Sources,
  OTHER_RUNNERS,
  testClass,
  testPath,
} from "../java-sources.ts";
import { type Files, numbered, type Sample, type Suite } from "../project.ts";

const coordinates = (group: string, artifact: string, version: string) =>
  `<groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version>`;
const dependency = (...id: [string, string, string]) =>
  `<dependency>${coordinates(...id)}<scope>test</scope></dependency>`;
const plugin = (name: string, version: string) =>
  `<plugin>${coordinates("org.apache.maven.plugins", `maven-${name}-plugin`, version)}</plugin>`;

const JUNIT_4_JARS = dependency("junit", "junit", "4.x");
const JUNIT_5_JARS = ["engine", "params"]
  .map((part) => dependency("org.junit.jupiter", `junit-jupiter-${part}`, "debian"))
  .join("");

const pom = (jars: string, name = "shop", more = ""): Files => ({
  ".gitignore": "target/\n",
  "pom.xml": `<project><modelVersion>4.0.0</modelVersion>${coordinates("shop", name, "1")}${more}
<properties>
  <maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target>
  <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
</properties>
<dependencies>${jars}</dependencies>
<build><plugins>${plugin("resources", "3.3.0")}${plugin("compiler", "3.10.1")}${plugin("surefire", "2.22.3")}</plugins></build>
</project>`,
});

const OFFLINE = "-o -Dmaven.repo.local=/usr/share/maven-repo";
const env = { MAVEN_OPTS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC", MVN: "mvn" };
const withReports = (flags = "") => ({ env, command: `mvn ${OFFLINE} -B ${flags} test` });
/** The command does not name Maven, so no report is looked for. */
const consoleOnly = (flags = "") => ({ env, command: `$MVN ${OFFLINE} -B ${flags} test` });
const inColour = ({ command }: { command: string }) => ({ command: command.replace("-B", "-Dstyle.color=always") });

export const suites: Record<string, Suite> = {
  reports: {
    ...withReports(),
    files: { ...pom(JUNIT_5_JARS), ...junit5Sources },
    colours: inColour(withReports()),
    failures: failuresNamed((method) => `shop.CartTest > ${method}{String}[2]`, { isTrimmed: true }),
    ran: 125,
    skipped: 2,
    names: "all",
    ...changes,
  },
  console: {
    ...consoleOnly(),
    files: { ...pom(JUNIT_4_JARS), ...junit4Sources },
    colours: inColour(consoleOnly()),
    failures: failuresNamed((method) => `shop.CartTest > ${method}[GBP]`, { isTrimmed: true, isJunit4: true }),
    ran: 125,
    skipped: 2,
    names: "failures",
    ...changes,
  },
};

const passes = "@Test public void opens() {}";
const fails = (actual: number) => `@Test public void addsTheTax() { assertEquals(42, ${actual}); }\n${passes}`;

const modules = {
  ...pom("", "all", "<packaging>pom</packaging><modules><module>api</module><module>web</module></modules>"),
  ...inModule("api", { ...pom(JUNIT_4_JARS, "api"), ...testClass(JUNIT_4, "CartTest", fails(41)) }),
  ...inModule("web", { ...pom(JUNIT_5_JARS, "web"), ...testClass(JUNIT_5, "CartTest", `\n${fails(40)}`) }),
};
const inModules = {
  files: modules,
  failing: 2,
  shows: ["<41>", "<40>"],
  findings: [`api/${testPath("CartTest")}:3`, `web/${testPath("CartTest")}:4`],
  count: 4,
};

const hooks = (jars: string, imports: string, before: string, after: string) => ({
  files: {
    ...pom(jars),
    ...testClass(
      imports,
      "CartTest",
      `${before} public static void connect() { throw new IllegalStateException("no database"); }\n${passes}`,
    ),
    ...testClass(
      imports,
      "ShelfTest",
      `${after} public static void close() { throw new IllegalStateException("still in use"); }\n${passes}`,
    ),
    ...testClass(
      imports,
      "TillTest",
      `@Test public void pays() { fail("no change"); }\n${after.replace("Class", "").replace("All", "Each")} public void lock() { fail("no key"); }`,
    ),
  },
  failing: 3,
  shows: ["no database", "still in use", "no change"],
  findings: ["CartTest", "ShelfTest", "TillTest"].map((name) => `${testPath(name)}:3`),
  count: 2,
});
const junit4Hooks = hooks(JUNIT_4_JARS, JUNIT_4, "@BeforeClass", "@AfterClass");
const junit5Hooks = hooks(JUNIT_5_JARS, JUNIT_5, "@BeforeAll", "@AfterAll");

const RERUN = "-Dsurefire.rerunFailingTestsCount=2";
const flaky = "static int tries; @Test public void connects() { assertEquals(2, ++tries); }";
const junit4 = (members: string) => ({ ...pom(JUNIT_4_JARS), ...testClass(JUNIT_4, "CartTest", members) });

const written = (printed: string) => ({ files: junit4Sources, command: "./ci.sh", printed });

export const samples: Record<string, Sample> = {
  "modules-console": { ...consoleOnly("-fae"), ...inModules },
  "compile-error": {
    ...withReports(),
    files: { ...pom(""), ...doesNotCompile },
    failing: 2,
    shows: ["cannot find symbol", "variable tax", "String cannot be converted to int"],
    findings: ["src/main/java/shop/Cart.java:3", "src/main/java/shop/Cart.java:4"],
  },
  "junit4-hooks-reports": {
    ...withReports(),
    ...junit4Hooks,
    shows: [...junit4Hooks.shows, "no key"],
    names: ["shop.TillTest > pays"],
  },
  "junit5-hooks-console": { ...consoleOnly(), ...junit5Hooks },
  "flaky-reports": {
    ...withReports(RERUN),
    files: junit4(`${flaky}\n${passes}`),
    failing: 0,
    shows: [],
    count: 2,
    names: ["shop.CartTest > connects"],
  },
  "flaky-console": { ...consoleOnly(RERUN), files: junit4(`${flaky}\n${passes}`), failing: 0, shows: [], count: 2 },
  "rerun-console": {
    ...consoleOnly(RERUN),
    files: junit4(`${fails(41)}\n${flaky}`),
    shows: ["FAILED shop.CartTest > addsTheTax", "<41>"],
    findings: [`${testPath("CartTest")}:3`],
    count: 3,
  },
  quiet: {
    ...consoleOnly("-q"),
    files: junit4(fails(41)),
    shows: ["FAILED shop.CartTest > addsTheTax", "<41>"],
    findings: [`${testPath("CartTest")}:3`],
  },
  crash: {
    ...withReports(),
    files: junit4("@Test public void exits() { System.exit(0); }"),
    shows: ["The forked VM terminated", "Crashed tests:\n  shop.CartTest"],
  },
  "other-runners": {
    ...withReports(),
    files: junit4(`@Test public void prints() { System.out.println(${OTHER_RUNNERS}); }`),
    failing: 0,
    shows: [],
    count: 1,
    names: ["shop.CartTest > prints"],
  },
  "surefire-3": {
    ...written(`[INFO] --- surefire:3.5.2:test (default-test) @ shop ---
[INFO]  T E S T S
[INFO] Running shop.CartTest
[ERROR] Tests run: 5, Failures: 2, Errors: 2, Skipped: 0, Time elapsed: 0.212 s <<< FAILURE! -- in shop.CartTest
[ERROR] shop.CartTest.findsTheRate(String)[2] -- Time elapsed: 0.004 s <<< ERROR!
java.lang.IllegalStateException: no rate for GBP
${numbered(40, (n) => `\tat org.springframework.aop.Proxy.invoke(Proxy.java:${n + 1})`)}
\tat shop.Cart.rate(Cart.java:10)
\tat shop.CartTest.findsTheRate(CartTest.java:6)

[ERROR] shop.CartTest.connects -- Time elapsed: 0.001 s <<< FAILURE!
org.opentest4j.AssertionFailedError: expected: <2> but was: <1>
\tat shop.CartTest.connects(CartTest.java:8)

[ERROR] shop.CartTest.listsTheLines -- Time elapsed: 0.031 s <<< FAILURE!
java.lang.AssertionError:

Expecting actual:
  ["green"]
to contain:
  ["red"]
\tat shop.CartTest.listsTheLines(CartTest.java:5)

[ERROR] shop.CartTest.addsTheTax(String) -- Time elapsed: 0 s <<< ERROR!
java.lang.IllegalStateException: no currencies
\tat shop.Cart.currencies(Cart.java:4)
\tat org.junit.jupiter.params.provider.MethodArgumentsProvider.provideArguments(MethodArgumentsProvider.java:59)

[INFO] Running shop.ShelfTest
[ERROR] Tests run: 1, Failures: 0, Errors: 1, Skipped: 0, Time elapsed: 0.003 s <<< FAILURE! -- in shop.ShelfTest
[ERROR] shop.ShelfTest -- Time elapsed: 0.003 s <<< ERROR!
java.lang.IllegalStateException: no database
\tat shop.ShelfTest.connect(ShelfTest.java:3)

[INFO] Results:
[WARNING] Flakes:
[WARNING] shop.CartTest.connects
[ERROR]   Run 1: CartTest.connects:8 expected: <2> but was: <1>
[INFO]   Run 2: PASS
[ERROR] Tests run: 6, Failures: 1, Errors: 3, Skipped: 0, Flakes: 1`),
    failing: 4,
    shows: ["FAILED shop.CartTest > findsTheRate(String)[2] (", '["green"]', '["red"]', "no currencies", "no database"],
    findings: [
      ...[4, 10].map((line) => `src/main/java/shop/Cart.java:${line}`),
      `${testPath("CartTest")}:5`,
      `${testPath("ShelfTest")}:3`,
    ],
    count: 4,
  },
  "surefire-2.12": {
    ...written(` T E S T S
Running shop.CartTest
Tests run: 3, Failures: 1, Errors: 1, Skipped: 0, Time elapsed: 0.05 sec <<< FAILURE!
addsTheTax(shop.CartTest)  Time elapsed: 0.01 sec  <<< FAILURE!
java.lang.AssertionError: expected:<42> but was:<41>
\tat shop.CartTest.addsTheTax(CartTest.java:3)

addsTheTax(shop.CartTest)  Time elapsed: 0.011 sec  <<< ERROR!
java.lang.NullPointerException
\tat shop.CartTest.close(CartTest.java:9)

Results :

Tests run: 3, Failures: 1, Errors: 1, Skipped: 0`),
    shows: ["FAILED shop.CartTest > addsTheTax", "<41>"],
    findings: [`${testPath("CartTest")}:3`],
    count: 2,
  },
  "modules-at-once": {
    ...written(`[INFO]  T E S T S
[INFO]  T E S T S
[INFO] Results:
[INFO] Results:
[INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0
[WARNING] Tests run: 5, Failures: 0, Errors: 0, Skipped: 1`),
    failing: 0,
    shows: [],
    count: 7,
  },
  "prints-a-maven-run": {
    ...written(`[INFO]  T E S T S
[INFO] Running shop.PluginTest
[INFO]  T E S T S
[ERROR] fails(demo.DemoTest)  Time elapsed: 0.01 s  <<< FAILURE!
[INFO] Results:
[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0
[INFO] Results:
[INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0`),
    failing: 0,
    shows: [],
    // It cannot be told from a module that ran at the same time, and is counted in every run alike.
    count: 5,
  },
};
