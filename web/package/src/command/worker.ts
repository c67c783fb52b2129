import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { parentPort, workerData } from "node:worker_threads";

import create from "../../wasm/command.js";
import { toPosix, usePosixPaths } from "./windows.ts";

/** Tells the main thread of each file that is to be renamed into place, before it is made. */
function reportDrafts(): void {
  const open = fs.openSync;
  fs.openSync = (path, ...rest) => {
    if (/\.footwork-\d+\.tmp$/.test(String(path))) parentPort?.postMessage(path);
    return open(path, ...rest);
  };
}

/** A parent such as npx leaves a pipe in a mode where a write fails until its reader catches up. */
function waitForPipes(): void {
  const write = fs.writeSync as (...given: unknown[]) => number;
  const never = new Int32Array(new SharedArrayBuffer(4));
  fs.writeSync = (...given: unknown[]) => {
    for (;;) {
      try {
        return write(...given);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
        Atomics.wait(never, 0, 0, 1);
      }
    }
  };
}

reportDrafts();
waitForPipes();
const command = await create();
let words = workerData as string[];
let assets = fileURLToPath(new URL("../../assets", import.meta.url));
if (process.platform === "win32") {
  usePosixPaths(command.FS);
  words = words.map(toPosix);
  assets = toPosix(assets);
}
process.exit(command.run(words, assets));
