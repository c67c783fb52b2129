// Phaser owns the tile map, the sprite, the keys and the loop. Footwork moves the hero.
import { type Button, Clock, Controls, Hero, init, Tuning, World } from "footwork";
import type { Character, Platform, Surface, TileFill } from "footwork";
import Phaser from "phaser";

import heroFrames from "../../../assets/art/hero.json";
import heroImage from "../../../assets/art/hero.png";
import tilesImage from "../../../assets/levels/blockout.png";

const tile = 32;
const start = { x: 2.5 * tile, y: 15 * tile };
const rows = [
  "#                            #",
  "#                            #",
  "#                            #",
  "#                            #",
  "#                            #",
  "#                            #",
  "#                            #",
  "####  ---               ##H###",
  "###                       H  #",
  "#                         H  #",
  "#                         H  #",
  "#        ----             H  #",
  "#                         H  #",
  "#                         H  #",
  "#       /####             H  #",
  "#############^^^##~~~~~#######",
  "##############################",
];
const tileIndices: Record<string, number> = { "#": 0, "-": 1, H: 2, "^": 3, "/": 4, "~": 10 };
const fills: Record<number, TileFill | Surface<TileFill>> = {
  0: "solid",
  1: "one_way",
  2: "ladder",
  3: "hazard",
  4: "slope_up_right",
  10: { friction: 0.1 },
};
const keys: Record<string, Button> = {
  LEFT: "left",
  RIGHT: "right",
  UP: "up",
  DOWN: "down",
  SPACE: "jump",
};

/** All that joins the two: a Footwork world with the cells of a Phaser map. */
function worldOf(map: Phaser.Tilemaps.Tilemap): World {
  const fillAt = (column: number, row: number) => fills[map.getTileAt(column, row)?.index ?? -1];
  return new World({
    pixelsPerTile: map.tileWidth,
    columns: map.width,
    rows: map.height,
    tileAt(column, row) {
      const fill = fillAt(column, row) ?? "empty";
      return fill === "ladder" && fillAt(column, row - 1) !== "ladder" ? "ladder_top" : fill;
    },
  });
}

class Cave extends Phaser.Scene {
  readonly clock = new Clock();
  readonly controls = new Controls();
  ticks = 0;
  hero!: Hero;
  before!: Character;
  sprite!: Phaser.GameObjects.Sprite;
  lift!: Platform;
  liftPicture!: Phaser.GameObjects.Rectangle;

  preload(): void {
    this.load.image("tiles", tilesImage);
    const frames = heroFrames.frames.map((frame, index) => ({ ...frame, filename: `${index}` }));
    this.load.aseprite("hero", heroImage, {
      ...heroFrames,
      frames: Object.fromEntries(frames.map((frame) => [frame.filename, frame])),
    });
  }

  create(): void {
    const data = rows.map((row) => [...row].map((letter) => tileIndices[letter] ?? -1));
    const map = this.make.tilemap({ data, tileWidth: tile, tileHeight: tile });
    map.createLayer(0, map.addTilesetImage("tiles")!);

    const world = worldOf(map);
    this.hero = new Hero(world, start, new Tuning({ values: { "jump.height": 3.25 } }));
    this.before = this.hero.read();
    const size = { width: 3 * tile, height: 10 };
    this.lift = world.addPlatform({ ...this.liftAt(0), ...size }, "one_way");
    this.liftPicture = this.add.rectangle(0, 0, size.width, size.height, 0xf5d06f).setOrigin(0);

    this.anims.createFromAseprite("hero");
    this.sprite = this.add.sprite(0, 0, "hero").setScale(this.before.height / 91);
    this.add.text(48, 16, "Arrows to run and climb, Space to jump", { font: "18px sans-serif" });
    for (const [name, button] of Object.entries(keys)) {
      const key = this.input.keyboard!.addKey(name);
      key.on("down", () => this.controls.set(button, true));
      key.on("up", () => this.controls.set(button, false));
    }
    this.game.events.on("blur", () => this.controls.releaseAll());
  }

  liftAt(ticks: number) {
    return { x: (15 + 5 * Math.sin(ticks / 80)) * tile, y: 7 * tile };
  }

  override update(_time: number, milliseconds: number): void {
    for (let due = this.clock.advance(milliseconds / 1000); due > 0; due--) {
      if (this.hero.isInHazard()) this.hero.teleport(start);
      this.before = this.hero.read();
      this.lift.moveTo(this.liftAt(++this.ticks));
      this.hero.step(this.controls.take());
    }

    // Drawn between the last two ticks, it is smooth at any frame rate.
    const { blend } = this.clock;
    const now = this.hero.read();
    const lift = this.liftAt(this.ticks - 1 + blend);
    this.liftPicture.setPosition(lift.x, lift.y);
    this.sprite.x = Phaser.Math.Linear(this.before.x, now.x, blend);
    this.sprite.y = Phaser.Math.Linear(this.before.y, now.y, blend);
    const clip = this.anims.exists(now.state) ? now.state : now.grounded ? "idle" : "air";
    this.sprite.setFlipX(now.facing < 0).play({ key: clip, repeat: clip === "air" ? 0 : -1 }, true);
  }
}

await init();
const game = new Phaser.Game({
  width: rows[0]!.length * tile,
  height: rows.length * tile,
  backgroundColor: "#a8568c",
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Cave,
});
// For the browser's console.
Object.assign(window, { game });
