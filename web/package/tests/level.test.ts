import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test, type TestContext } from "node:test";

import { init, Level } from "footwork";

import { levels, nativeProgram, run, scratch } from "./support.ts";

await init();
const meadow = await Level.open(join(levels, "meadow.tmx"));
const budget = 60_000;
const report = meadow.solve({ budget });

async function serve(t: TestContext, folder: string): Promise<string> {
  const server = createServer((request, response) => {
    readFile(join(folder, decodeURIComponent(request.url!))).then(
      (contents) => response.end(contents),
      () => response.writeHead(404).end(),
    );
  });
  t.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function hashAfterPlay(level: Level): string {
  const game = level.play();
  game.run("90 right\n30 right jump");
  return game.hash();
}

test("a game is in its editor's pixels", () => {
  assert.deepEqual(meadow.bounds, { x: 0, y: 0, width: 72 * 32, height: 21 * 32 });
  const game = meadow.play();
  assert.deepEqual([game.hero().x, game.hero().y], [112, 544]);
  assert.deepEqual(
    game.enemies().map(({ kind, x }) => [kind, x]),
    [["snail", 416]],
  );
  const door = game.things().find(({ role }) => role === "door")!.bounds;
  assert.deepEqual([door.x + door.width / 2, door.y + door.height], [2160, 384]);
});

test("a world's hero is inside the room that it is in", async () => {
  const keep = await Level.open(join(levels, "keep.world"));
  const game = keep.play();
  const { bounds } = keep.rooms.find(({ name }) => name === game.progress().room)!;
  const { x, y } = game.hero();
  assert.ok(x > bounds.x && x < bounds.x + bounds.width);
  assert.ok(y > bounds.y && y <= bounds.y + bounds.height);
  assert.deepEqual([keep.bounds.y, keep.pixelsPerTile], [0, 32]);
});

test("the solver gives the native report, and its route wins", () => {
  const words = ["solve", "meadow.tmx", "--budget", `${budget}`];
  assert.equal(`${report.json}\n`, run(nativeProgram, [...words, "--json"], levels).stdout);
  assert.equal(report.text, run(nativeProgram, words, levels).stdout);
  const game = meadow.play();
  game.run(report.levels[0]!.route);
  assert.deepEqual([report.verdict, game.progress().won], ["solved", true]);
  assert.ok(game.events().some(({ kind }) => kind === "win"));
  assert.ok(game.things().every(({ role, present }) => role !== "orb" || !present));
});

test("a baseline shows what a weaker hero loses", async (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "weak.toml"), "[jump]\nheight = 0.5\n");
  const weak = await Level.open(join(folder, "meadow.tmx"), { tuning: "weak.toml" });
  assert.equal(weak.solve({ budget, baseline: report.json }).hasLosses, true);
  assert.equal(meadow.solve({ budget, baseline: report.json }).hasLosses, false);
});

test("a search can be given up, and what its callback throws comes out", async () => {
  const keep = await Level.open(join(levels, "keep.world"));
  let calls = 0;
  const { verdict } = keep.solve({ onProgress: () => ++calls !== 1 });
  assert.deepEqual([verdict, calls], ["not_found", 1]);
  assert.throws(() => keep.solve({ onProgress: () => assert.fail("mine") }), /mine/);
});

test("replays verify both ways", (t) => {
  const folder = scratch(t);
  const game = meadow.play();
  for (let tick = 0; tick < 400; tick++) game.step({ stickX: 0.8, jump: tick % 45 < 20 });
  writeFileSync(join(folder, "ours.replay"), game.replay());
  const checked = run(nativeProgram, ["replay", "ours.replay"], folder);
  assert.match(checked.stdout, /the same for all 400 ticks/);
  assert.equal(checked.status, 0);

  const solve = ["solve", "meadow.tmx", "--budget", `${budget}`, "--record", "theirs.replay"];
  run(nativeProgram, solve, folder);
  const theirs = readFileSync(join(folder, "theirs.replay"), "utf8");
  const { verified, won, ticks } = meadow.verify(theirs);
  assert.deepEqual([verified, won, ticks], [true, true, report.levels[0]!.ticks]);
});

test("a replay that does not fit is not verified", async () => {
  const game = meadow.play();
  game.run("200 right");
  const elsewhere = (await Level.open(join(levels, "grotto.tmx"))).verify(game.replay());
  assert.deepEqual([elsewhere.verified, elsewhere.firstDifference], [false, 1]);
  assert.match(elsewhere.changes.join(), /the level has changed/);
  const cut = meadow.verify(game.replay().replace(/end\n$/, ""));
  assert.ok(!cut.verified && cut.damage);
  assert.throws(() => meadow.watch("nonsense"), /the replay: line 1/);
});

test("a game rewinds, and plays on from there", () => {
  const game = meadow.play();
  game.run("50 right");
  const halfway = game.hash();
  game.run("50 right jump");
  game.seek(49);
  assert.deepEqual([game.advance(), game.hash(), game.ticks], [true, halfway, 100]);
  game.step({ left: true });
  assert.deepEqual([game.tick, game.ticks, game.advance()], [51, 51, false]);
  assert.equal(meadow.verify(game.replay()).verified, true);
  assert.throws(() => game.seek(52), /tick must be from 0 to 51/);
  assert.throws(() => game.run("5 rihgt"), /line 1.*did you mean 'right'/);
});

test("a level is the same from the disk, from a server and from memory", async (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "a #1.toml"), "[run]\nspeed = 5\n");
  writeFileSync(join(folder, "keep.footwork.toml"), 'tuning = "a #1.toml"\n');
  const address = await serve(t, folder);
  for (const name of ["keep.world", "playground.tmx"]) {
    const fetched = await Level.fetch(`${address}/${name}`);
    assert.deepEqual(fetched.warnings, []);
    assert.equal(hashAfterPlay(fetched), hashAfterPlay(await Level.open(join(folder, name))));
  }
  const names = ["meadow.tmx", "blockout.tsx", "blockout.png"];
  const files = Object.fromEntries(
    names.map((name) => [`a/${name}`, readFileSync(join(levels, name))]),
  );
  assert.equal(hashAfterPlay(Level.fromFiles(files, "a/meadow.tmx")), hashAfterPlay(meadow));

  rmSync(join(folder, "blockout.tsx"));
  const broken = await Level.fetch(`${address}/meadow.tmx`);
  assert.match(broken.warnings.join(), /blockout\.tsx/);
  assert.throws(() => broken.solve(), /blockout\.tsx/);
  await assert.rejects(Level.fetch(`${address}/absent.tmx`), /absent\.tmx: there is no such file/);
});

test("a bad file gets the program's message", async (t) => {
  const folder = scratch(t);
  for (const text of ["<map", "[".repeat(100_000), ""]) {
    writeFileSync(join(folder, "bad.tmx"), text);
    const message = run(nativeProgram, ["info", "bad.tmx"], folder).stderr.slice(10, -1);
    assert.throws(() => Level.fromFiles({ "bad.tmx": text }, "bad.tmx"), { message });
  }
  assert.throws(() => Level.fromFiles({ "../a.tsx": "" }, "a.tmx"), /holds all the files/);
  await assert.rejects(Level.open(join(folder, "absent.tmx")), /absent\.tmx: cannot open it/);
});
