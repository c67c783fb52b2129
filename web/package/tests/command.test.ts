import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { fromPosix, toPosix } from "../src/command/windows.ts";
import { nativeProgram, packageProgram, run, scratch } from "./support.ts";

function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ name }) => [name, readFileSync(join(folder, name), "latin1")]),
  );
}

test("each command prints, writes and exits as the native program does", (t) => {
  const lines: [string, number][] = [
    ["--version", 0],
    ["info keep.world --map keep.svg", 0],
    ["init meadow.tmx", 0],
    ["init meadow.tmx", 2],
    ["run meadow.tmx --input é.txt --record run.replay --trace run.jsonl", 0],
    ["replay run.replay", 0],
    ["replay run.replay --tuning classic", 1],
    ["solve meadow.tmx --budget 60000 --threads 4 --record run.replay --map route.svg", 0],
    ["solve meadow.tmx --budget 50", 3],
    ["solve meadow.tmx --budget 60000 --tuning weak.toml", 1],
    ["feel --tuning precision --plot feel.svg", 0],
    ["info meadow.tmx --map meadow.tmx", 2],
    ["info absent.tmx", 2],
    ["slove", 2],
  ];
  const folders = [scratch(t), scratch(t)] as const;
  for (const folder of folders) {
    writeFileSync(join(folder, "é.txt"), "40 right\n30 right jump\n");
    writeFileSync(join(folder, "weak.toml"), 'preset = "basic"\n[jump]\nheight = 0.5\n');
  }
  for (const [line, status] of lines) {
    const ours = run(packageProgram, line.split(" "), folders[0]);
    assert.deepEqual(ours, run(nativeProgram, line.split(" "), folders[1]), line);
    assert.equal(ours.status, status, line);
    assert.deepEqual(filesIn(folders[0]), filesIn(folders[1]), line);
  }
});

test("what only the native program can do is refused by name", (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "script.txt"), "1 right\n");
  for (const [line, message] of [
    ["play meadow.tmx", /opens no window/],
    ["run --input script.txt --screenshot last.png", /--screenshot needs the native program/],
    ["run --input script.txt --game hammer", /needs Jolt Physics/],
    ["init isle.glb", /only the native program reads glTF/],
    ["solve meadow.tmx --memory 4096", /--memory.*2048/],
  ] as const) {
    const { status, stderr } = run(packageProgram, line.split(" "), folder);
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
});

test("a signal leaves every file as it was", async (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "script.txt"), "90000000 right\n");
  const before = filesIn(folder);
  const [node, main] = packageProgram as [string, string];
  const words = [main, "run", "meadow.tmx", "--input", "script.txt", "--trace", "run.jsonl"];
  const child = spawn(node, words, { cwd: folder });
  t.after(() => child.kill("SIGKILL"));
  const ended = once(child, "exit");
  const hasDraft = () => readdirSync(folder).some((name) => name.endsWith(".tmp"));
  while (child.exitCode === null && !hasDraft()) await setTimeout(20);
  child.kill("SIGINT");
  assert.deepEqual(await ended, [null, "SIGINT"]);
  assert.deepEqual(filesIn(folder), before);
});

test("a slow reader gets all of a long trace, through a parent that has used its pipe", (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "script.txt"), "3000 right\n");
  const parent = `process.stdout.write("");
    child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })`;
  const pipeline = '"$0" -e "$1" "$2" run --input script.txt --trace - | (sleep 1.5; wc -l)';
  const [node, main] = packageProgram as [string, string];
  const { stdout, stderr } = run(["sh", "-c", pipeline], [node, parent, main], folder);
  assert.deepEqual([Number(stdout), stderr], [3000, ""]);
});

test("Windows paths go to the module and back", () => {
  assert.equal(toPosix("D:\\my levels\\cave.tmx"), "/D:/my levels/cave.tmx");
  assert.equal(toPosix("--map=c:\\route.svg"), "--map=/c:/route.svg");
  assert.equal(toPosix(".\\cave.tmx"), "./cave.tmx");
  assert.equal(fromPosix("/D:/my levels/cave.tmx"), "D:/my levels/cave.tmx");
  assert.equal(fromPosix("/D:"), "D:/");
});
