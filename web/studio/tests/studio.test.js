import assert from "node:assert/strict";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { zipSync } from "fflate";
import { corpus, dist, footwork, lacksCorpus, launch } from "./studio.js";

const text = (file) => readFileSync(file, "utf8");

let site;
before(async () => (site = await launch()));
after(() => site.close());

/** A test on a first visit, which must end with no error in the console. */
function visiting(name, body, options) {
  test(name, { skip: lacksCorpus }, async () => {
    const studio = await site.visit(options);
    try {
      await body(studio, studio.page);
    } finally {
      await studio.leave();
    }
  });
}

async function openPenguin(studio, settings) {
  const folder = studio.copy("phaser-ourcade");
  if (settings) writeFileSync(join(folder, "game.footwork.toml"), settings);
  await studio.drop(folder);
  await studio.sees("Opened game.tmx");
  return folder;
}

/** For how many ticks the native program finds a replay to be the same. */
function verifiedTicks(replay) {
  const { status, stdout, stderr } = footwork("replay", replay);
  assert.equal(status, 0, stdout + stderr);
  return Number(/the same for all (\d+) ticks/.exec(stdout)[1]);
}

const isQuickBuild = process.env.FOOTWORK_QUICK === "1" && "a quick link is not made small";

test("the page is under 1.5 MB with Brotli, before sound", { skip: isQuickBuild }, (context) => {
  const bytes = readdirSync(dist, { recursive: true })
    .filter((name) => /\.(?!ogg)\w+$/.test(name))
    .map((name) => brotliCompressSync(readFileSync(join(dist, name))).length)
    .reduce((sum, size) => sum + size);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 1_500_000);
});

describe("Footwork Studio", () => {
  visiting(
    "arrive: keys, a gamepad and a finger play the built-in level, and the run verifies natively",
    async (studio, page) => {
      await page.evaluate(() => {
        const { start } = AudioBufferSourceNode.prototype;
        window.soundsStarted = 0;
        AudioBufferSourceNode.prototype.start = function (...words) {
          window.soundsStarted += 1;
          start.apply(this, words);
        };
      });
      await studio.hold("ArrowRight", 10);

      // No test can plug one in.
      await page.evaluate(() => (navigator.getGamepads = () => [{ axes: [-1, 0], buttons: [] }]));
      await studio.playsFor(10);
      await page.evaluate(() => (navigator.getGamepads = () => []));
      await studio.button("jump").tap();
      await studio.playsFor(10);
      await studio.button("Pause").tap();

      const replay = await studio.download("meadow.replay");
      assert.equal(verifiedTicks(replay), await studio.tick());
      for (const input of [/^\d+ right/m, /stick=-127/, /^\d+ jump/m])
        assert.match(text(replay), input);
      assert.ok((await page.evaluate(() => window.soundsStarted)) >= 3, "two loops and a jump");
      for (const name of ["Open", "Correct", "Tune", "Solve", "Keep"]) {
        await studio.tab(name);
        const overflows = (selector) =>
          page.$eval(selector, (it) => it.scrollWidth > it.clientWidth);
        assert.ok(!(await overflows("html")) && !(await overflows("#panel")), name);
      }
    },
    { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
  );

  visiting("open: missing files are named and taken, and a save reloads", async (studio, page) => {
    const melon = studio.copy("melonjs-platformer");
    await studio.pick("Choose files", join(melon, "map/map1.tmx"));
    await studio.sees("map1.tmx needs");
    await studio.sees("tileset.tsx");
    await studio.pick("Add the missing files", join(melon, "map/tileset.tsx"));
    await studio.sees("tileset.png");
    await studio.drop(join(melon, "img/tileset.png"));
    await studio.sees("Took tileset.png");
    assert.doesNotMatch(await page.locator("#panel").innerText(), /tileset\./);

    const samples = join(corpus, "ldtk-samples");
    const rooms = readdirSync(join(samples, "SeparateLevelFiles"));
    const names = ["SeparateLevelFiles.ldtk", ...rooms.map((name) => `SeparateLevelFiles/${name}`)];
    const zip = join(studio.folder, "project.zip");
    const packed = names.map((name) => [name, readFileSync(join(samples, name))]);
    writeFileSync(zip, zipSync(Object.fromEntries(packed)));
    await studio.drop(zip);
    await studio.sees("Opened SeparateLevelFiles.ldtk");
    assert.equal(await page.locator("header option").count(), 1 + rooms.length);

    const map = join(await openPenguin(studio), "game.tmx");
    const good = text(map);
    writeFileSync(map, good.replace('name="health"', 'name="&lt;img src=x&gt;"'));
    await studio.sees("Reloaded");
    writeFileSync(map, good.slice(0, 400));
    const message = footwork("info", map).stderr.trim().split("game.tmx: ").at(-1);
    await studio.sees(message);

    const huge = join(studio.folder, "huge.tmx");
    writeFileSync(huge, "");
    truncateSync(huge, 300 * 2 ** 20);
    await studio.drop(huge);
    await studio.sees(footwork("info", huge).stderr.trim().split("/").at(-1));
    await studio.tab("Correct");
    await studio.sees("object '<img src=x>'");
  });

  visiting("correct: roles, boxes, markers and edges, with undo and redo", async (studio, page) => {
    const folder = await openPenguin(studio);
    await studio.tab("Correct");
    assert.match(await page.locator(".item").first().innerText(), /penquin-spawn/);

    // That puts the spawn's cell in the middle.
    await page.locator(".item").first().click();
    await studio.button("Let go of it").click();
    const { x, y, tile } = await studio.middleOfStage();
    await studio.drag([x, y + tile / 2 + 22], [x + tile, y + tile / 2 + 22]);
    await page.mouse.click(x - 4 * tile, y - tile);
    await page.getByRole("heading", { name: "object 'star'" }).waitFor();
    await page.getByLabel("Role").selectOption("hazard");
    await studio.drag([x - 4 * tile, y - 1.5 * tile], [x - 4 * tile, y - tile]);
    await page.getByLabel("Right edge").selectOption("exit");
    await page.getByLabel("Top edge").selectOption("wall");
    await studio.button("Undo").click();
    await studio.button("Undo").click();
    assert.equal(await page.getByLabel("Right edge").inputValue(), "wall");
    await page.keyboard.press("Control+Shift+Z");

    const settings = text(await studio.download("game.footwork.toml", folder));
    assert.match(settings, /spawn = \[16\.5, 7\]/);
    assert.match(
      settings,
      /star = \{ role = "hazard", hitbox = \[0, 0, 1, 0\.(5|4[89]|51)\d*\] \}/,
    );
    assert.match(settings, /right = "exit"/);
    assert.doesNotMatch(settings, /top/);
    const { stdout } = footwork("info", join(folder, "game.tmx"));
    assert.match(stdout, /starts at 16\.5, 7/);
    assert.match(stdout, /hazard +3 +object 'star'/);
  });

  visiting("correct and tune by keyboard alone, in the game's own units", async (studio, page) => {
    const folder = await openPenguin(studio, '# Ours.\nunits = "pixels"\ntuning = "classic"\n');
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await studio.tabTo("#tab-Open");
    await press("ArrowRight");
    await studio.tabTo("button:text-is('Place the goal')");
    await press("Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Enter");
    await studio.sees("in layer 'ground'");
    await studio.tabTo("#tab-Correct");
    await press("ArrowRight");
    await studio.tabTo("[type=number][aria-label='jump.height']");
    await page.keyboard.type("210");
    await press("Enter", "Tab", "ArrowRight");
    await studio.tabTo("#stage", "Shift+Tab");
    await studio.hold("ArrowLeft", 3);
    await press("p");
    await page.locator("[aria-label=Feel][aria-busy=false] dd").first().waitFor();
    const figures = await page.locator(".figures dd").allInnerTexts();

    const settings = text(await studio.download("game.footwork.toml", folder));
    assert.match(settings, /# Ours\.[^]*height = 211\n/);
    assert.match(settings, /goal = \[1190, 490, 70, 70\]/);
    assert.match(settings, /preset = "classic"/);
    const feel = JSON.parse(footwork("feel", join(folder, "game.tmx"), "--json").stdout);
    assert.equal(figures[0], `${feel.jump_height.toFixed(2)} pixels`);
    assert.equal(figures[3], `${feel.widest_gap.toFixed(2)} pixels`);
  });

  visiting("solve: cancel, a blocked level, its fix, and taking over", async (studio, page) => {
    await page.waitForLoadState("networkidle");
    const requests = studio.requests.length;
    await studio.button("Playground").click();
    await studio.tab("Solve");
    await studio.button("Solve the level").click();
    await studio.sees(/: [1-9][\d,]+ ticks tried/);
    await studio.button("Cancel").click();

    const folder = studio.copy("flame-platformer");
    const map = join(folder, "tiles/Level1.tmx");
    const weak = "[tuning]\njump.height = 1.2\nhang.enabled = false\n";
    writeFileSync(join(folder, "tiles/Level1.footwork.toml"), weak);
    await studio.drop(
      map,
      join(folder, "tiles/Spritesheet.tsx"),
      map.replace("tmx", "footwork.toml"),
    );
    await studio.sees("Opened Level1.tmx");
    await studio.tab("Solve");
    await studio.button("Solve the level").click();
    await studio.sees("Blocked by");
    await studio.button("Apply jump.height").click();
    await studio.sees("This level can be won");

    await page.getByLabel("Tick").click();
    const scrubbed = await studio.tick();
    assert.ok(scrubbed > 10);
    await studio.button("Take over").click();
    await studio.hold("ArrowLeft", 5);
    await page.keyboard.press("p");
    await studio.download("Level1.footwork.toml", join(folder, "tiles"));
    const replay = await studio.download("Level1.replay", join(folder, "tiles"));
    assert.equal(verifiedTicks(replay), await studio.tick());
    assert.match(text(replay), /right jump[^]*\bleft\b/);
    assert.deepEqual(studio.requests.slice(requests), [], "nothing is requested after loading");
  });

  visiting("keep: the program's own files, a baseline, and a reload", async (studio, page) => {
    const folder = await openPenguin(studio);
    const [map, replay, svg] = ["game.tmx", "win.replay", "win.svg"].map((it) => join(folder, it));
    const native = footwork("solve", map, "--json", "--record", replay, "--map", svg);
    await studio.tab("Solve");
    await studio.button("Solve the level").click();
    await studio.sees("This level can be won");
    const baseline = await studio.download("game.baseline.json");
    assert.equal(text(baseline), native.stdout);
    assert.equal(text(await studio.download("game.svg")), text(svg));
    assert.equal(text(await studio.download("game.replay")), text(replay));

    await studio.drop(replay);
    await studio.sees("win.replay plays as recorded");
    await page.getByLabel("The settings file").fill("[objects]\nhealth = 'none'\n");
    await studio.button("Apply the text").click();
    await studio.drop(replay);
    await studio.sees(/win.replay differs from tick \d+; the level has changed/);
    await studio.pick("Choose a baseline", baseline);
    await studio.sees(/No longer in the level: pickup 'health'/);

    await studio.button("Restart").click();
    await studio.hold("ArrowRight", 5);
    await page.keyboard.press("p");
    const ticks = await studio.tick();
    await studio.tab("Keep");
    await studio.sees("Your work is stored");
    await page.reload();
    await studio.sees("Your levels");
    await studio.sees(`tick 0 of ${ticks}`);
    assert.equal(await studio.settings(), "[objects]\nhealth = 'none'\n");
    await studio.sees("compared with game.baseline.json");
  });
});
