// Asks ESLint what its configs make of some paths. That can only be done asynchronously, and a rule cannot wait, so this
// runs in a process of its own. The answers go to descriptor 3, because a config may print.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type * as ESLintModule from "eslint";
import { asGlobs } from "../internals.js";
import type { Settings } from "../settings.js";
import type { Answer, Question } from "./inquiry.js";

interface Config {
  readonly settings?: Partial<Record<string, Settings>>;
  readonly processor?: ESLintModule.Linter.Processor;
}

const SAMPLE = "---\nname: sample\n---\n";

const { root, paths, namespace, flags } = JSON.parse(readFileSync(0, "utf8")) as Question;
const require = createRequire(import.meta.url);
const searchPaths = [root, fileURLToPath(new URL(".", import.meta.url))];
const { ESLint } = require(require.resolve("eslint", { paths: searchPaths })) as typeof ESLintModule;

const { cwd, ignore, ignorePatterns } = flags;
const finder = new ESLint({ cwd: root, overrideConfigFile: flags.configFile, flags: flags.features });
const instances = new Map<string, ESLintModule.ESLint>();
const topConfig = await finder.findConfigFile();

/** Absent only if the path is ignored. */
async function configOf(path: string, configFile: string, ignores = ignorePatterns): Promise<Config | undefined> {
  const key = JSON.stringify([configFile, ignores]);
  const overrideConfig = [{ files: asGlobs([() => true]) }, { basePath: cwd, ignores }];
  const base = flags.configFile === undefined ? dirname(configFile) : cwd;
  const eslint =
    instances.get(key) ?? new ESLint({ cwd: base, overrideConfigFile: configFile, overrideConfig, ignore });
  instances.set(key, eslint);
  return (await eslint.calculateConfigForFile(path)) as Config | undefined;
}

/** A config in a folder that the config above it ignores is never reached, and must not be run. */
async function isReached(configFile: string): Promise<boolean> {
  const folder = dirname(configFile);
  const outer = configFile === topConfig ? undefined : await finder.findConfigFile(folder);
  return outer === undefined || ((await isReached(outer)) && (await configOf(join(folder, "_"), outer)) !== undefined);
}

async function answer(path: string): Promise<Answer> {
  const configFile = (await finder.findConfigFile(path)) ?? "";
  const isInUse = await isReached(configFile);
  const config = isInUse ? await configOf(path, configFile) : undefined;
  const settings = config?.settings?.[namespace];
  const isCovered = settings?.cacheKey !== undefined;
  const processor = isCovered ? config?.processor : undefined;
  const isHandedOn = processor?.preprocess?.(SAMPLE, path).includes(SAMPLE) ?? true;
  return {
    configFile,
    isIgnored: !config,
    isIgnoredByFlag: isInUse && !config && (await configOf(path, configFile, [])) !== undefined,
    kinds: settings && Object.keys(settings.kinds ?? {}),
    isCovered,
    hidingProcessor: isHandedOn ? undefined : (processor?.meta?.name ?? "unnamed"),
  };
}

const answers: Answer[] = [];
for (const path of paths) answers.push(await answer(path));
writeFileSync(3, JSON.stringify(answers));
// A plugin may have started workers that would keep the process alive.
process.exit(0);
