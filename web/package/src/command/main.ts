#!/usr/bin/env node
// The module runs on a thread of its own, so that this one can hear a signal and clear up.
import { rmSync } from "node:fs";
import { Worker } from "node:worker_threads";

const worker = new Worker(new URL("worker.js", import.meta.url), {
  workerData: process.argv.slice(2),
  resourceLimits: { stackSizeMb: 16 },
  // It writes to the descriptors themselves.
  stdout: true,
  stderr: true,
});

const drafts: string[] = [];
worker.on("message", (draft: string) => drafts.push(draft));

function removeDrafts(): void {
  for (const draft of drafts) rmSync(draft, { force: true });
}

let stoppedBy: NodeJS.Signals | undefined;
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.once(signal, () => {
    stoppedBy = signal;
    void worker.terminate();
  });
}

const badInput = 2;
worker.on("error", (error: Error) => {
  console.error(`footwork: ${error.message}`);
  process.exitCode = badInput;
});

worker.on("exit", (code) => {
  removeDrafts();
  process.exitCode ??= code;
  if (stoppedBy) process.kill(process.pid, stoppedBy);
});
