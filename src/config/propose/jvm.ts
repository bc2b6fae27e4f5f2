import type { Project } from "../detect-project.ts";
import { buildFileText, firstPresent, type ToolProposal } from "./proposal.ts";

// Neither tool needs a setup or a `junit`: each fetches its own dependencies, and its reports are found in their usual
// folders.

const GRADLE_FILES = ["build.gradle.kts", "build.gradle", "settings.gradle.kts", "settings.gradle"];

/** A project that has both tools uses the one whose wrapper it has committed. */
export async function proposeJvm(project: Project): Promise<ToolProposal | undefined> {
  const [maven, gradle] = [await proposeMaven(project), proposeGradle(project)];
  return firstPresent(project, "mvnw", "gradlew") === "gradlew" ? (gradle ?? maven) : (maven ?? gradle);
}

async function proposeMaven(project: Project): Promise<ToolProposal | undefined> {
  const from = firstPresent(project, "pom.xml");
  if (!from) return undefined;
  const program = project.names.includes("mvnw") ? "./mvnw" : "mvn";
  // Signing is part of the verify phase, and needs a maintainer's key.
  const signs = (await buildFileText(project, from)).includes("maven-gpg-plugin");
  const run = `${program} -B verify${signs ? " -Dgpg.skip" : ""}`;
  return { tool: "maven", setup: [], checks: [{ name: "test", run, from }] };
}

function proposeGradle(project: Project): ToolProposal | undefined {
  const from = firstPresent(project, ...GRADLE_FILES);
  if (!from) return undefined;
  const program = project.names.includes("gradlew") ? "./gradlew" : "gradle";
  // "check" runs the tests and the project's linters. With --continue, every module reports its failures.
  const run = `${program} check --continue --no-daemon`;
  return { tool: "gradle", setup: [], checks: [{ name: "test", run, from }] };
}

const JAVA_VERSIONS = [
  /<(?:java\.version|maven\.compiler\.(?:release|source|target)|release)>\s*(\d\d)\s*</g,
  /(?:JavaLanguageVersion\.of\(|jvmToolchain\(|JavaVersion\.VERSION_|sourceCompatibility ?= ?["']?)(\d\d)\b/g,
];

/** The newest Java release that the root build file names. */
export async function javaVersionOf(project: Project): Promise<number | undefined> {
  const texts = await Promise.all(["pom.xml", ...GRADLE_FILES].map((name) => buildFileText(project, name)));
  const named = JAVA_VERSIONS.flatMap((pattern) => [...texts.join("\n").matchAll(pattern)]);
  return named.map(([, version]) => Number(version)).sort((a, b) => b - a)[0];
}
