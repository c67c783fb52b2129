// FOOTWORK_BUDGET=20000000 searches as far as the program does by default.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { mock, test } from "node:test";

import create from "../wasm/command.js";
import { corpus, nativeProgram, root, run, withoutCorpus, withoutProgress } from "./support.ts";

const budget = process.env.FOOTWORK_BUDGET ?? "20000";
const command = await create();

/** In this process, since starting Node for each file would take most of the time. */
function runModule(words: string[]) {
  const written: Buffer[][] = [[], [], []];
  const capture = mock.method(fs, "writeSync", (descriptor: number, bytes: Int8Array) => {
    written[descriptor]!.push(Buffer.from(bytes));
    return bytes.length;
  });
  const status = command.run(words, join(root, "assets"));
  capture.mock.restore();
  const [, stdout, stderr] = written.map((parts) => Buffer.concat(parts).toString());
  return { status, stdout, stderr: withoutProgress(stderr!) };
}

test("info and solve say what the native program says", { skip: withoutCorpus }, async (t) => {
  // Tilesets and sprite sheets are among them, and must be refused in the same words.
  const files = fs.globSync("**/*.{tmx,tmj,json,ldtk,world}", { cwd: `${corpus}/` }).sort();
  assert.ok(files.length > 90);
  const verdicts = new Set();
  for (const file of files) {
    await t.test(file, () => {
      const info = ["info", join(corpus, file), "--json"];
      assert.deepEqual(runModule(info), run(nativeProgram, info));
      const solve = ["solve", join(corpus, file), "--json", "--budget", budget];
      const solved = runModule(solve);
      assert.deepEqual(solved, run(nativeProgram, solve));
      verdicts.add(solved.status);
    });
  }
  assert.ok(
    [0, 2, 3].every((status) => verdicts.has(status)),
    "some were solved, refused and undecided",
  );
});
