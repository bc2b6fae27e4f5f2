import {
  changes,
  doesNotCompile,
  failuresNamed,
  inModule,
  JUNIT_4,
  JUNIT_5,
  junit5Sources,
  OTHER_RUNNERS,
  testClass,
  testPath,
} from "../java-sources.ts";
import type { Files, Project, Sample, Suite } from "../project.ts";

const JUNIT_4_JARS = ["junit4", "hamcrest"];
const JUNIT_5_JARS = [
  ...["api", "engine", "params"].map((part) => `junit-jupiter-${part}`),
  ...["commons", "engine", "launcher"].map((part) => `junit-platform-${part}`),
  ...["opentest4j", "apiguardian-api", "univocity-parsers"],
];

const build = (jars: string[], settings: string): Files => ({
  "build.gradle": `plugins { id "java" }
dependencies { testImplementation files(${jars.map((jar) => `"/usr/share/java/${jar}.jar"`).join(", ")}) }
test { ${settings} }
`,
});
export const junit4Build = (settings = "") => build(JUNIT_4_JARS, settings);
const junit5Build = (settings = "") => build(JUNIT_5_JARS, `useJUnitPlatform(); ${settings}`);

/** The JVM takes its home folder from the user's account and not from HOME, so Gradle is told where to write. */
export function gradleProject(program: "gradle" | "$GRADLE", flags: string, files: Files): Project {
  return {
    tools: ["gradle"],
    env: { GRADLE: "gradle" },
    command: `${program} -g "$HOME/.gradle" --offline --no-daemon test ${flags}`,
    files: {
      ".gitignore": "build/\n.gradle/\n",
      "settings.gradle": 'rootProject.name = "shop"\n',
      "gradle.properties": "org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n",
      ...files,
    },
  };
}
const withReports = (files: Files, flags = "") => gradleProject("gradle", flags, files);
/** The command does not name Gradle, so no report is looked for. */
const consoleOnly = (files: Files, flags = "") => gradleProject("$GRADLE", flags, files);

export const suites: Record<string, Suite> = {
  reports: {
    ...withReports({ ...junit5Build(), ...junit5Sources }),
    colours: { command: withReports({}, "--console=colored").command },
    failures: failuresNamed((method) => `shop.CartTest > ${method} in GBP`),
    ran: 125,
    skipped: 2,
    names: "all",
    ...changes,
  },
};

const passes = "@Test public void opens() {}";
const fails = (actual: number) => `@Test public void addsTheTax() { assertEquals(42, ${actual}); }\n${passes}`;
const connect = 'public static void connect() { throw new IllegalStateException("no database"); }';
const close = 'public static void close() { throw new IllegalStateException("still in use"); }';

const modules = (logging: string) => ({
  "settings.gradle": 'include "api", "web"\n',
  ...inModule("api", {
    ...junit4Build(),
    ...testClass(JUNIT_4, "CartTest", fails(41)),
    ...testClass(JUNIT_4, "ShelfTest", `@BeforeClass ${connect}\n${passes}`),
  }),
  ...inModule("web", {
    ...junit5Build(logging),
    ...testClass(JUNIT_5, "CartTest", `\n${fails(40)}\n@Disabled @Test void later() {}`),
    ...testClass(JUNIT_5, "ShelfTest", `@BeforeAll ${connect}\n${passes}`),
    ...testClass(JUNIT_5, "TillTest", `@AfterAll ${close}\n${passes}`),
  }),
});
const inModules = {
  failing: 5,
  findings: [
    `api/${testPath("CartTest")}:3`,
    `api/${testPath("ShelfTest")}:3`,
    `web/${testPath("CartTest")}:4`,
    `web/${testPath("ShelfTest")}:3`,
    `web/${testPath("TillTest")}:3`,
  ],
};
const FULL = 'testLogging { events "passed", "skipped", "failed"; exceptionFormat = "full" }';

const written = (printed: string) => ({ files: junit5Sources, command: "./ci.sh", printed });
const failedTry = (method: string) =>
  `CartTest > ${method}() FAILED\n    java.lang.AssertionError at CartTest.java:3\n`;

/** The retry plugin cannot be installed offline. It lists each try as a test case of its own. */
function retried(tries: [name: string, actual?: number][], exit: number) {
  const cases = tries.map(([name, actual]) => {
    const trace = `java.lang.AssertionError: ${name} got ${actual}\n\tat shop.CartTest.check(CartTest.java:3)`;
    return `<testcase name="${name}" classname="shop.CartTest">${actual ? `<failure>${trace}</failure>` : ""}</testcase>`;
  });
  return {
    files: { "saved.xml": `<testsuite name="shop.CartTest">${cases.join("\n")}</testsuite>` },
    command: `cp saved.xml report.xml; exit ${exit}`,
    junit: "report.xml",
  };
}

export const samples: Record<string, Sample> = {
  "modules-reports": {
    ...withReports(modules(""), "--continue"),
    ...inModules,
    shows: ["<41>", "<40>", "no database", "still in use"],
    count: 5,
    names: ["shop.CartTest > addsTheTax", "shop.CartTest > addsTheTax()"],
  },
  "modules-console": {
    ...consoleOnly(modules(FULL), "--continue"),
    ...inModules,
    shows: ["java.lang.AssertionError at CartTest.java:3", "<40>", "no database", "still in use"],
  },
  "compile-error": {
    ...withReports({ ...junit4Build(), ...doesNotCompile }),
    failing: 2,
    shows: ["cannot find symbol", "variable tax", "String cannot be converted to int"],
    findings: ["src/main/java/shop/Cart.java:3", "src/main/java/shop/Cart.java:4"],
  },
  "other-runners": {
    ...withReports({
      ...junit4Build("testLogging.showStandardStreams = true"),
      ...testClass(JUNIT_4, "CartTest", `@Test public void prints() { System.out.println(${OTHER_RUNNERS}); }`),
    }),
    failing: 0,
    shows: [],
    count: 1,
    names: ["shop.CartTest > prints"],
  },
  crash: {
    ...withReports({
      ...junit4Build(),
      ...testClass(JUNIT_4, "CartTest", "@Test public void exits() { System.exit(3); }"),
    }),
    shows: ["finished with non-zero exit value 3"],
  },
  "retried-report": {
    ...retried([["connects()", 1], ["pays()", 41], ["connects()"], ["pays()", 41], ["[1] EUR", 7], ["[1] EUR"]], 1),
    failing: 2,
    shows: ["pays() got 41", "[1] EUR got 7"],
    count: 4,
    names: ["shop.CartTest > connects()", "shop.CartTest > pays()"],
  },
  "flaky-report": {
    ...retried([["connects at last", 1], ["connects at last"]], 0),
    failing: 0,
    shows: [],
    count: 1,
    names: ["shop.CartTest > connects at last"],
  },
  "retried-console": {
    ...written(`> Task :test\n${failedTry("pays").repeat(3)}3 tests completed, 3 failed\nBUILD FAILED in 4s`),
    shows: ["FAILED CartTest > pays()"],
    findings: [`${testPath("CartTest")}:3`],
  },
  "flaky-console": {
    ...written(`> Task :test\n${failedTry("connects")}2 tests completed, 1 failed\nBUILD SUCCESSFUL in 4s`),
    failing: 0,
    shows: [],
  },
  kotlin: {
    files: { "src/main/kotlin/Cart.kt": "\nval total = tax\n" },
    command: "./gradlew test",
    printed:
      "> Task :compileKotlin FAILED\ne: file:///scratch/project/src/main/kotlin/Cart.kt:2:13 Unresolved reference 'tax'.",
    shows: ["Unresolved reference 'tax'"],
    findings: ["src/main/kotlin/Cart.kt:2"],
  },
};
