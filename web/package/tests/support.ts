import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "node:test";

export const root = join(import.meta.dirname, "../../..");
export const levels = join(root, "assets/levels");
export const corpus = join(root, "../shared/corpus");
export const nativeProgram = [join(root, "build/bin/footwork")];
export const packageProgram = [process.execPath, join(root, "web/package/dist/command/main.js")];

export const withoutCorpus = !existsSync(corpus) && !process.env.CI && "needs ../shared/corpus";

export function run([program, ...first]: string[], words: string[], cwd = root) {
  const { status, stdout, stderr, error } = spawnSync(program!, [...first, ...words], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (error) throw error;
  return { status, stdout, stderr: withoutProgress(stderr) };
}

/** Those lines go by the clock. */
export function withoutProgress(text: string): string {
  return text.replace(/^.*% of the budget.*\n/gm, "");
}

/** A new folder with a copy of the built-in levels. */
export function scratch(test: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), "footwork é "));
  test.after(() => rmSync(folder, { recursive: true }));
  cpSync(levels, folder, { recursive: true });
  return folder;
}
