// The package as a stranger gets it: from its archive, outside the checkout.
import assert from "node:assert/strict";
import {
  cpSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";
import { build, preview } from "vite";

import { nativeProgram, root, run } from "./support.ts";

const project = mkdtempSync(join(tmpdir(), "footwork-user-"));
after(() => rmSync(project, { recursive: true }));

function succeed(program: string, ...words: string[]): string {
  const { status, stdout, stderr } = run([program], words, project);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

writeFileSync(join(project, "package.json"), '{ "type": "module" }');
succeed("npm", "install", "--offline", "--no-audit", ...globSync(join(root, "build/web/*.tgz")));

test("its command has the native version, and solves a built-in level", () => {
  const { version } = JSON.parse(readFileSync(join(root, "web/package/package.json"), "utf8"));
  assert.equal(run(nativeProgram, ["--version"]).stdout, `footwork ${version}\n`);
  const words = ["solve", "--level", "meadow", "--budget", "60000"];
  assert.equal(succeed("npx", "--no", "footwork", ...words), run(nativeProgram, words).stdout);
});

test("the manual's examples pass a strict type check, and run", () => {
  const manual = readFileSync(join(root, "docs/javascript.md"), "utf8");
  const examples = [...manual.matchAll(/```ts\n(.*?)```/gs)].map(([, code], index) => {
    writeFileSync(join(project, `example${index}.ts`), code!);
    return `example${index}`;
  });
  assert.ok(examples.length >= 2);
  cpSync(join(root, "assets/levels"), join(project, "levels"), { recursive: true });
  const options = ["--strict", "--module", "nodenext", "--target", "es2022"];
  const tsc = join(root, "web/node_modules/.bin/tsc");
  succeed(tsc, ...options, ...examples.map((name) => `${name}.ts`));
  for (const name of examples) assert.notEqual(succeed(process.execPath, `${name}.js`), "");
});

test("in Chromium, the Phaser example's hero runs up the slope and jumps", async (t) => {
  const example = join(project, "web/examples/phaser");
  cpSync(join(root, "web/examples/phaser"), example, { recursive: true });
  symlinkSync(join(root, "assets"), join(project, "assets"));
  symlinkSync(join(root, "web/node_modules/phaser"), join(project, "node_modules/phaser"));
  await build({ root: example, logLevel: "error", build: { minify: false } });
  const server = await preview({ root: example, preview: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? succeed("which", "chromium").trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  t.after(() => browser.close());

  const page = await browser.newPage({ viewport: { width: 960, height: 544 } });
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(server.resolvedUrls!.local[0]!);
  const until = (condition: string) =>
    page.waitForFunction(`(({ x, y, grounded }) => ${condition})(
      window.game?.scene.scenes[0]?.hero?.read() ?? {})`);
  await until("grounded && y === 15 * 32");
  await page.keyboard.down("ArrowRight");
  await until("grounded && y === 14 * 32");
  await page.keyboard.up("ArrowRight");
  await page.keyboard.down("Space");
  await until("y < 12 * 32");
  assert.deepEqual(errors, []);
});
