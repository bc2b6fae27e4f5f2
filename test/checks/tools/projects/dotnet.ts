import { inModule, OTHER_RUNNERS } from "../java-sources.ts";
import { type Files, numbered, type Project, type Sample, type Suite } from "../project.ts";

/** xunit, NUnit and MSTest come only from NuGet. This adapter stands in for them, under the SDK's own console logger. */
const ADAPTER = `using System; using System.IO; using System.Linq; using System.Reflection; using System.Collections.Generic;
using Microsoft.VisualStudio.TestPlatform.ObjectModel; using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;
public class Skip : Exception {}
public class Mismatch(string message) : Exception(message) {}
public static class Assert {
  [System.Diagnostics.StackTraceHidden] public static void Equal(object expected, object actual) {
    var (e, a) = (System.Text.Json.JsonSerializer.Serialize(expected), System.Text.Json.JsonSerializer.Serialize(actual));
    if (e != a) throw new Mismatch($"Values differ\\nExpected: {e}\\nActual:   {a}");
  }
}
[FileExtension(".dll"), DefaultExecutorUri("executor://shop"), ExtensionUri("executor://shop")]
public class Adapter : ITestDiscoverer, ITestExecutor {
  public void DiscoverTests(IEnumerable<string> s, IDiscoveryContext c, IMessageLogger l, ITestCaseDiscoverySink k) {}
  public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) {}
  public void Cancel() {}
  public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle) {
    foreach (var method in typeof(Shop.CartTests).GetMethods(BindingFlags.Public | BindingFlags.Static))
      foreach (var args in method.GetParameters().Any() ? Shop.Cart.Currencies.Select(c => new object[] { c }) : [[]]) {
        var name = $"Shop.CartTests.{method.Name}" + string.Concat(args.Select(c => $"(currency: \\"{c}\\")"));
        var result = new TestResult(new TestCase(name, new Uri("executor://shop"), sources.First()));
        var output = new StringWriter();
        Console.SetOut(output);
        var start = DateTime.Now;
        try { method.Invoke(null, args); result.Outcome = TestOutcome.Passed; }
        catch (TargetInvocationException e) when (e.InnerException is Skip) { result.Outcome = TestOutcome.Skipped; }
        catch (TargetInvocationException e) {
          (result.Outcome, result.ErrorStackTrace) = (TestOutcome.Failed, e.InnerException.StackTrace);
          result.ErrorMessage = $"{e.InnerException.GetType()} : {e.InnerException.Message}";
        }
        result.Duration = DateTime.Now - start;
        if ($"{output}" != "") result.Messages.Add(new(TestResultMessage.StandardOutCategory, $"{output}"));
        handle.RecordResult(result);
      }
  }
}
`;

/** The SDK's own test host takes the place of the package Microsoft.NET.Test.Sdk. */
const csproj = (name: string) => `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net10.0</TargetFramework><AssemblyName>${name}.TestAdapter</AssemblyName>
    <IsTestProject>true</IsTestProject><GenerateRuntimeConfigurationFiles>true</GenerateRuntimeConfigurationFiles>
    <NuGetAudit>false</NuGetAudit><UseSharedCompilation>false</UseSharedCompilation><RunAnalyzers>false</RunAnalyzers>
    <SatelliteResourceLanguages>en</SatelliteResourceLanguages>
  </PropertyGroup>
  <ItemGroup>
    <Reference Include="$(MSBuildToolsPath)/testhost.dll" />
    <Reference Include="$(MSBuildToolsPath)/Microsoft.VisualStudio.TestPlatform.ObjectModel.dll" />
  </ItemGroup>
</Project>
`;

/** Prices are wrong in pounds alone, so the five failures go away if that currency is closed or dropped. */
function cart({ isFixed = false, currencies = '"EUR", "GBP"', closed = "" }): Files {
  return {
    "src/Cart.cs": `namespace Shop;
public record Cart(string Currency) {
  public static string[] Currencies => [${currencies}];
  public bool IsOpen => Currency != "${closed}";
  bool IsRight => Currency == "EUR" || ${isFixed};
  public int Total => IsRight ? 4200 : 4100;
  public string Label => IsRight ? "two pens" : "two pans";
  public string[][] Lines => [["pen", "blue"], ["ink", IsRight ? "red" : "green"]];
  public int Rate() => IsRight ? 1 : throw new System.InvalidOperationException($"no rate for {Currency}");
  public int Stock => IsRight ? 77 : 66;
}
`,
  };
}

/** A test project whose tests start on line 3. */
const testProject = (name: string, members: string): Files => ({
  [`${name}.csproj`]: csproj(name),
  "tests/Adapter.cs": ADAPTER,
  "tests/CartTests.cs": `using System; namespace Shop;\npublic class CartTests {\n${members}\n}\n`,
  ...cart({}),
});

/** NuGet's first run takes a mutex in /tmp, and dotnet can crash if several sandboxes do that at once. */
const SKIP_FIRST_RUN = "install -D /dev/null ~/.local/share/NuGet/Migrations/1";

const dotnetTest = (flags: string, files: Files): Project => ({
  tools: ["dotnet"],
  command: `${SKIP_FIRST_RUN}; dotnet test --disable-build-servers ${flags}`,
  env: {
    DOTNET_CLI_TELEMETRY_OPTOUT: "1",
    DOTNET_NOLOGO: "1",
    DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
    DOTNET_ADD_GLOBAL_TOOLS_TO_PATH: "false",
    DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK: "true",
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "true",
    // Its sockets in /tmp would come and go while the sandboxes of other tests are hiding them.
    DOTNET_EnableDiagnostics: "0",
  },
  files: {
    ".gitignore": "bin/\nobj/\nTestResults/\n",
    "nuget.config": "<configuration><packageSources><clear /></packageSources></configuration>\n",
    ...files,
  },
});

const shop = testProject(
  "Shop",
  `public static void AddsTheTax(string c) { Assert.Equal(4200, Open(c).Total); }
public static void PrintsTheLabel(string c) { Assert.Equal("two pens", Open(c).Label); }
public static void ListsTheLines(string c) { Assert.Equal(new string[][] { ["pen", "blue"], ["ink", "red"] }, Open(c).Lines); }
public static void FindsTheRate(string c) { Assert.Equal(1, Open(c).Rate()); }
public static void CountsTheStock(string c) { for (var n = 0; n < 50; n++) Console.WriteLine($"stock.yml:3:7: loading shelf {n}"); Assert.Equal(77, Open(c).Stock); }
static Cart Open(string c) => new Cart(c) is { IsOpen: true } cart ? cart : throw new Skip();
public static void Later() { throw new Skip(); }
${numbered(115, (n) => `public static void HoldsItem${n}() {}`)}`,
);

const inPounds = (method: string) => `Shop.CartTests.${method}(currency: "GBP")`;
const shopSuite: Suite = {
  ...dotnetTest("", shop),
  colours: { env: { DOTNET_SYSTEM_CONSOLE_ALLOW_ANSI_COLOR_REDIRECTION: "1", TERM: "xterm" } },
  failures: [
    { name: inPounds("AddsTheTax"), values: ["4200", "4100"], place: "tests/CartTests.cs:3" },
    { name: inPounds("PrintsTheLabel"), values: ["two pens", "two pans"], place: "tests/CartTests.cs:4" },
    { name: inPounds("ListsTheLines"), values: ['"ink","red"', '"ink","green"'], place: "tests/CartTests.cs:5" },
    {
      name: inPounds("FindsTheRate"),
      values: ["InvalidOperationException", "no rate for GBP"],
      place: "src/Cart.cs:9",
    },
    { name: inPounds("CountsTheStock"), values: ["77", "66"], place: "tests/CartTests.cs:7" },
  ],
  ran: 125,
  skipped: 1,
  names: "failures",
  fix: cart({ isFixed: true }),
  fakes: { skip: cart({ closed: "GBP" }), vanish: cart({ currencies: '"EUR"' }) },
};

export const suites: Record<string, Suite> = { default: shopSuite };

const fails = (method: string, actual: number) =>
  `public static void ${method}() { Assert.Equal(42, ${actual}); }\npublic static void Opens() {}`;
const solution = {
  "Shop.slnx": '<Solution><Project Path="api/Api.csproj" /><Project Path="web/Web.csproj" /></Solution>\n',
  ...inModule("api", testProject("Api", fails("AddsTheTax", 41))),
  ...inModule("web", testProject("Web", fails("AddsTheTip", 40))),
};
const inSolution = {
  failing: 2,
  shows: ["FAILED Shop.CartTests.AddsTheTax", "Actual:   41", "FAILED Shop.CartTests.AddsTheTip", "Actual:   40"],
  findings: ["api/tests/CartTests.cs:3", "web/tests/CartTests.cs:3"],
  count: 4,
};

const written = (printed: string) => ({ files: shop, command: "dotnet test", printed });
const TESTS = "/scratch/project/tests/CartTests.cs";
const DLL = "/scratch/project/bin/Debug/net10.0/Shop.dll (net10.0|x64)";
const STARTS = "A total of 1 test files matched the specified pattern.";
const totals = (failed: number, passed: number) =>
  `${failed ? "Failed" : "Passed"}!  - Failed:     ${failed}, Passed:     ${passed}, Skipped:     0, Total:     ${failed + passed}, Duration: 9 ms - Shop.dll (net10.0)`;
const cleanupFailure = (method: string) => `  Failed Shop.CartTests.${method} [1 ms]
  Error Message:
   [Test Class Cleanup Failure (Shop.CartTests)]: System.IO.IOException : still in use
  Stack Trace:
     at Shop.Database.Dispose() in ${TESTS}:line 8`;
const platformFailure = (n: number) => `failed Pays${n} (1s 013ms)
  Assert.AreEqual failed. Expected:<4${n}>. Actual:<9${n}>.
  from ${DLL}
  Assert.AreEqual failed. Expected:<4${n}>. Actual:<9${n}>.
    at Shop.CartTests.Pays${n}() in ${TESTS}:${n + 3}
  Standard output
${numbered(50, () => "    stock.yml:3:7: loading a shelf")}`;
const platformTotals = (
  failed: number,
  passed: number,
  skipped: number,
) => `Test run summary: ${failed ? "Failed" : "Passed"}!
  total: ${failed + passed + skipped}
  failed: ${failed}
  succeeded: ${passed}
  skipped: ${skipped}
  duration: 2s 321ms`;

export const samples: Record<string, Sample> = {
  normal: {
    ...dotnetTest('--logger "console;verbosity=normal"', shop),
    failing: 5,
    shows: shopSuite.failures.flatMap(({ name, values }) => [`FAILED ${name}`, ...values]),
    findings: shopSuite.failures.flatMap(({ place }) => place ?? []),
    count: 125,
    names: ["Shop.CartTests.HoldsItem114", 'Shop.CartTests.AddsTheTax(currency: "EUR")', inPounds("AddsTheTax")],
  },
  solution: { ...dotnetTest("", solution), ...inSolution },
  "compile-error": {
    ...dotnetTest("-v normal", testProject("Shop", 'static int Total() => tax;\nstatic int Count() => "2";')),
    failing: 2,
    shows: ["CS0103", "The name 'tax' does not exist", "CS0029"],
    findings: ["tests/CartTests.cs:3", "tests/CartTests.cs:4"],
  },
  crash: {
    ...dotnetTest("", testProject("Shop", 'public static void Exits() { Environment.FailFast("out of pens"); }')),
    shows: ["Test host process crashed", "out of pens", "at Shop.CartTests.Exits()"],
  },
  "other-runners": {
    ...dotnetTest(
      '--logger "console;verbosity=detailed"',
      testProject("Shop", `public static void Prints() { Console.WriteLine(${OTHER_RUNNERS}); }`),
    ),
    failing: 0,
    shows: [],
    count: 1,
    names: ["Shop.CartTests.Prints"],
  },
  "projects-at-once": {
    ...written(`${STARTS}\n${STARTS}\n${STARTS}
  Failed AddsTheTax [12 ms]
  Error Message:
     Assert.That(cart.Total, Is.EqualTo(42))
  Expected: 42
  But was:  41
  Failed to add the tax
  Stack Trace:
     at Shop.CartTests.AddsTheTax() in ${TESTS}:line 3
${totals(0, 7)}
No test is available in /scratch/project/bin/Empty.dll. Make sure that test discoverer & executors are registered.
${totals(1, 2)}`),
    shows: ["FAILED AddsTheTax", "Expected: 42", "But was:  41"],
    findings: ["tests/CartTests.cs:3"],
    count: 10,
  },
  xunit: {
    ...written(`${STARTS}
[xUnit.net 00:00:00.31]     Shop.CartTests.AddsTheTax [FAIL]
  Failed Shop.CartTests.AddsTheTax [4 ms]
  Error Message:
   Assert.Equal() Failure: Values differ
Expected: 42
Actual:   41
  Stack Trace:
     at Shop.CartTests.AddsTheTax() in ${TESTS}:line 3
[xUnit.net 00:00:00.33]     [Test Class Cleanup Failure (Shop.CartTests)] System.IO.IOException
${cleanupFailure("AddsTheTax")}
${cleanupFailure("Opens")}
${totals(3, 1)}`),
    failing: 2,
    shows: ["Actual:   41", "FAILED [Test Class Cleanup Failure (Shop.CartTests)]", "still in use"],
    findings: ["tests/CartTests.cs:3", "tests/CartTests.cs:8"],
    count: 2,
  },
  "xunit-quiet": {
    ...written(`${STARTS}\n[xUnit.net 00:00:00.31]     Shop.CartTests.AddsTheTax [FAIL]\n${totals(1, 3)}`),
    shows: ["FAILED Shop.CartTests.AddsTheTax"],
    count: 4,
  },
  "terminal-logger": {
    ...written(`  Shop test net10.0 failed with 1 error(s) (2.1s)
    ${TESTS}(3): error TESTERROR: ${""}
      Shop.CartTests.AddsTheTax (97ms): Error Message: Values differ
      Expected: 42
      Actual:   41
      Stack Trace:
         at Shop.CartTests.AddsTheTax() in ${TESTS}:line 3
Test summary: total: 5, failed: 1, succeeded: 3, skipped: 1, duration: 2.3s`),
    shows: ["FAILED Shop.CartTests.AddsTheTax (", "Values differ", "Actual:   41"],
    findings: ["tests/CartTests.cs:3"],
    count: 4,
  },
  "testing-platform": {
    ...written(`Running tests from ${DLL}
${numbered(5, platformFailure)}
skipped Later (0ms)
${DLL} failed with 5 error(s) (2s 156ms)

${platformTotals(5, 120, 1)}`),
    failing: 5,
    shows: [0, 1, 2, 3, 4].flatMap((n) => [`FAILED Pays${n} (`, `Expected:<4${n}>. Actual:<9${n}>`]),
    findings: [3, 4, 5, 6, 7].map((line) => `tests/CartTests.cs:${line}`),
    count: 125,
  },
  "testing-platform-flaky": {
    ...written(`Running tests from ${DLL}\n${platformFailure(0)}\n${platformTotals(0, 2, 0)}`),
    failing: 0,
    shows: [],
    count: 2,
  },
};
