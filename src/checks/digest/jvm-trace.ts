import { addDetail, type Failure } from "./failure.ts";

const SOURCE_FRAME = /\sat [^(\n]{1,400}\([\w$-]+\.(?:java|kt|groovy|scala):\d+\)/;
/** Frameworks put dozens of frames between a test and the code under test. */
const FRAMEWORK_FRAME =
  /^\s+at (?:\S{0,100}\/)?(?:worker\.org\.gradle|com\.sun|kotlinx|scala|groovy|net\.bytebuddy|org\.(?:testng|mockito|springframework|spockframework|codehaus\.groovy))\./;
const OMITTED_FRAMES = /^\s+\.\.\. \d+ (?:more|common frames omitted)$/;
/** A failure while JUnit 5 collects a method's arguments, or in one of TestNG's hooks. */
const OUTSIDE_A_TEST = /\borg\.junit\.jupiter\.params\.provider\.\w+Provider\.|\.invokeConfigurationMethod\(/;

/** The names that JUnit and Gradle give to the failure of a whole class or test process, which they list as a test. */
export const WHOLE_CLASS = /^(?:initializationError|executionError|classMethod|failed to execute tests|)$/;

export const hasJvmFrame = (text: string) => SOURCE_FRAME.test(text);

/** Whether these lines of a stack trace show that what failed is no test, although it is listed as one. */
export const isOutsideTest = (text: string) => OUTSIDE_A_TEST.test(text);

/** Adds a line of an exception's message or stack trace to a failure. */
export function addJvmLine(failure: Failure | undefined, text: string, at?: number): void {
  if (!FRAMEWORK_FRAME.test(text) && !OMITTED_FRAMES.test(text)) addDetail(failure, text, at);
}
