// Serves the built page from a subfolder, and works it in Chromium as a user would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";

const root = resolve(import.meta.dirname, "..");
export const dist = join(root, "dist");
export const corpus = resolve(root, "../../../shared/corpus");
const program = process.env.FOOTWORK ?? resolve(root, "../../build/bin/footwork");

/** For a test's `skip` option. */
export const lacksCorpus = !existsSync(corpus) && !process.env.CI && `${corpus} is absent`;

export function footwork(...words) {
  return spawnSync(program, words, { encoding: "utf8" });
}

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM ?? onPath.find(existsSync);
}

export async function launch() {
  const server = await preview({
    configFile: false,
    root,
    base: "/tools/studio/",
    appType: "mpa",
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  return {
    /** A first visit, by someone with nothing stored. */
    async visit(options = {}) {
      const page = await browser.newPage({ viewport: { width: 1000, height: 640 }, ...options });
      const studio = new Studio(page);
      await page.goto(server.resolvedUrls.local[0]);
      await studio.ready();
      return studio;
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

class Studio {
  errors = [];
  requests = [];
  folder = mkdtempSync(join(tmpdir(), "footwork-studio-"));

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    const complain = (text) => {
      console.error(text);
      this.errors.push(text);
    };
    page.on("pageerror", (error) => complain(error.stack ?? String(error)));
    page.on("console", (line) => line.type() === "error" && complain(line.text()));
    page.on("request", (request) => {
      if (request.url().startsWith("http")) this.requests.push(request.url());
    });
  }

  async leave() {
    await this.page.close();
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.errors, []);
  }

  ready() {
    return this.sees("Built-in levels");
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** Copies one of the corpus's folders to where a test may change it. */
  copy(name) {
    const copy = join(this.folder, basename(name));
    cpSync(join(corpus, name), copy, { recursive: true });
    return copy;
  }

  /** As from the desktop's file manager. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }

  /** With the size of a tile there, once the view has closed in on a part. */
  async middleOfStage() {
    const { x, y, width, height } = await this.page.locator("#stage").boundingBox();
    return { x: x + width / 2, y: y + height / 2, tile: height / 12 };
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 2 });
    await this.page.mouse.up();
  }

  async tabTo(selector, key = "Tab") {
    const focused = this.page.locator(`${selector}:focus`);
    for (let presses = 0; (await focused.count()) === 0; presses += 1) {
      assert.ok(presses < 60, `${key} never comes to ${selector}`);
      await this.page.keyboard.press(key);
    }
  }

  async pick(button, ...files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    await (await chooser).setFiles(files);
  }

  async download(name, folder = this.folder) {
    await this.tab("Keep");
    const download = this.page.waitForEvent("download");
    await this.button(`Download ${name}`).click();
    await (await download).saveAs(join(folder, name));
    return join(folder, name);
  }

  async settings() {
    await this.tab("Keep");
    return this.page.getByLabel("The settings file").inputValue();
  }

  async tick() {
    return Number(await this.page.getByLabel("Tick").inputValue());
  }

  async playsFor(ticks) {
    const until = (await this.tick()) + ticks;
    const hasCome = (tick) => document.querySelector("[aria-label=Tick]").valueAsNumber >= tick;
    await this.page.waitForFunction(hasCome, until);
  }

  async hold(key, ticks) {
    await this.page.keyboard.down(key);
    await this.playsFor(ticks);
    await this.page.keyboard.up(key);
  }
}
