import assert from "node:assert/strict";
import { test } from "node:test";

import { Clock, Controls, Hero, init, type Input, Tuning, World } from "footwork";

assert.throws(() => new Tuning(), /await init\(\) first/);
await init();

const floor = 19 * 16;
const room = () =>
  new World({
    pixelsPerTile: 16,
    columns: 40,
    rows: 20,
    tileAt: (column, row) => (row === 19 || column === 39 ? "solid" : "empty"),
  });

function hold(hero: Hero, ticks: number, input: Input = {}) {
  return Array.from({ length: ticks }, () => (hero.step(input), hero.read()));
}

function near(actual: number, expected: number, slack: number) {
  assert.ok(Math.abs(actual - expected) <= slack, `${actual} is not near ${expected}`);
}

test("a hero lands on tiles, and stops at a wall", () => {
  const hero = new Hero(room(), { x: 500, y: 200 });
  const { x, y, width, grounded, facing } = hold(hero, 200, { right: true }).at(-1)!;
  near(x + width / 2, 39 * 16, 0.001);
  assert.deepEqual([y, grounded, facing], [floor, true, 1]);
  assert.ok(hold(hero, 20, { stickX: -1 }).at(-1)!.vx < 0);
});

test("a jump is as high as the tuning says, however that is given", () => {
  for (const options of [
    { values: { "jump.height": 4 } },
    { preset: "classic", values: { "jump.height": 4 }, hertz: 120 },
    { toml: 'units = "pixels"\n[jump]\nheight = 64', pixelsPerTile: 16 },
  ]) {
    const tuning = new Tuning(options);
    assert.equal(tuning.fields().find(({ key }) => key === "jump.height")?.value, 4);
    const hero = new Hero(room(), { x: 100, y: floor }, tuning);
    hold(hero, 2);
    hero.step({ jump: true });
    assert.deepEqual(
      hero.events().map(({ kind }) => kind),
      ["jump"],
    );
    near(Math.min(...hold(hero, 120, { jump: true }).map(({ y }) => y)), floor - 64, 0.5);
  }
});

test("slopes, ladders and hazards work as tiles", () => {
  const world = room();
  world.setTile(10, 18, "slope_up_right");
  world.setTile(11, 18, "solid");
  const walker = new Hero(world, { x: 130, y: floor });
  const walk = hold(walker, 40, { right: true });
  assert.equal(Math.min(...walk.map(({ y }) => y)), floor - 16);

  for (const row of [16, 17, 18]) world.setTile(2, row, row === 16 ? "ladder_top" : "ladder");
  const climber = new Hero(world, { x: 40, y: floor });
  hold(climber, 120, { up: true });
  assert.equal(hold(climber, 30).at(-1)!.y, floor - 48);

  assert.equal(climber.isInHazard(), false);
  world.setTile(2, 15, "hazard");
  assert.equal(climber.isInHazard(), true);
});

test("a polygon holds a hero until it is removed", () => {
  const world = room();
  const corners = [
    [50, 100],
    [150, 100],
    [150, 50],
    [200, 50],
    [200, 150],
    [50, 150],
  ];
  const ledge = world.addPolygon(corners.map(([x, y]) => ({ x: x!, y: y! })));
  const heroes = [100, 175].map((x) => new Hero(world, { x, y: 20 }));
  const heights = () => heroes.map((hero) => hold(hero, 90).at(-1)!.y);
  assert.deepEqual(heights(), [100, 50]);
  ledge.remove();
  assert.deepEqual(heights(), [floor, floor]);
});

test("a conveyor carries at its speed in pixels", () => {
  const world = room();
  world.addBox({ x: 0, y: 100, width: 600, height: 8 }, { conveyorSpeed: 60 });
  const ride = hold(new Hero(world, { x: 100, y: 100 }), 90);
  near(ride[89]!.x - ride[29]!.x, 60, 0.1);
});

test("a platform carries every rider once for each move, and not after its last", () => {
  const world = room();
  const lift = world.addPlatform({ x: 100, y: 200, width: 64, height: 8 });
  const riders = [120, 140].map((x) => new Hero(world, { x, y: 200 }));
  for (const rider of riders) hold(rider, 2);
  for (let tick = 1; tick <= 30; tick++) {
    lift.moveTo({ x: 100 + 2 * tick, y: 201 - tick });
    lift.moveTo({ x: 100 + 2 * tick, y: 200 - tick });
    for (const rider of riders) rider.step();
  }
  const places = riders.map((rider) => hold(rider, 30).at(-1)!).map(({ x, y }) => [x, y]);
  assert.deepEqual(places, [
    [180, 170],
    [200, 170],
  ]);
});

test("a restored hero plays the same again, even when its world is disposed of", () => {
  const world = room();
  const hero = new Hero(world, { x: 100, y: floor });
  hold(hero, 10, { right: true, jump: true });
  const snapshot = hero.copy();
  const first = hold(hero, 50, { left: true });
  world.dispose();
  hero.restore(snapshot);
  assert.deepEqual(hold(hero, 50, { left: true }), first);
  assert.throws(() => hero.restore(new Hero(room(), { x: 0, y: 0 })), /another world/);
});

test("a hero can be hit, thrown, moved and given a move", () => {
  const hero = new Hero(room(), { x: 300, y: floor });
  hold(hero, 2);
  assert.notEqual(hold(hero, 1, { dash: true })[0]!.state, "dash");
  hero.enable("dash");
  hold(hero, 30);
  assert.equal(hold(hero, 1, { dash: true })[0]!.state, "dash");
  hold(hero, 60);
  hero.teleport({ x: 200, y: 100 });
  hero.knockBack({ x: 32, y: -64 });
  const { x, y, vx, vy, health } = hero.read();
  assert.deepEqual([x, y, vx, vy], [200, 100, 32, -64]);
  hero.hit(1, { x: 220, y: 100 });
  assert.equal(hero.read().health, health - 1);
  assert.ok(hero.read().vx < 0);
});

test("a tap between two ticks is held for one, and frames become ticks", () => {
  const controls = new Controls();
  controls.set("jump", true);
  controls.set("jump", false);
  assert.deepEqual([controls.take(), controls.take()], [{ jump: true }, {}]);
  const clock = new Clock();
  assert.deepEqual([clock.advance(1 / 40), clock.blend, clock.advance(9)], [1, 0.5, 15]);
});

test("a bad argument is refused by name, and the module carries on", () => {
  const world = room();
  const hero = new Hero(world, { x: 100, y: floor });
  const refusals: [() => unknown, RegExp][] = [
    [() => new World({ pixelsPerTile: 0 }), /pixelsPerTile must be from 1 to 4096/],
    [() => new World({ pixelsPerTile: 16, columns: 1e9 }), /columns must be/],
    [() => world.setTile(40, 0, "solid"), /column must be from 0 to 39/],
    [() => world.setTile(0.5, 0, "solid"), /whole number/],
    [() => world.setTile(0, 0, "soild" as "solid"), /did you mean 'solid'/],
    [() => world.addBox({ x: 0, y: 0, width: -1, height: 1 }), /width must be/],
    [() => world.addPolygon([{ x: 0, y: 0 }]), /number of corners/],
    [() => new Hero(world, { x: NaN, y: 0 }), /x must be/],
    [() => hero.teleport({ x: 0, y: 1e12 }), /y must be/],
    [() => hero.enable("dashh"), /did you mean 'dash'/],
    [() => hero.step({ jmup: true } as Input), /unknown button 'jmup'/],
    [() => new Tuning({ preset: "clasic" }), /did you mean 'classic'/],
    [() => new Tuning({ values: { "jump.heigth": 3 } }), /did you mean 'jump.height'/],
    [() => new Tuning({ values: { "jump.height": -3 } }), /jump.height/],
    [() => new Tuning({ toml: "[jump" }), /line 1/],
    [() => new Clock(1), /hertz must be from 30 to 240/],
  ];
  for (const [call, message] of refusals) assert.throws(call, { name: "FootworkError", message });
  assert.equal(hold(hero, 5).at(-1)!.y, floor);
});
