import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import sharp, { type Sharp } from "sharp";
import { defineConfig, type Plugin } from "vite";

const project = fileURLToPath(new URL("../..", import.meta.url));

/** The pictures have more detail than the page shows, and would be most of its weight. */
const usualScale = 0.5;
const scales: Record<string, number | undefined> = {
  sky: 1,
  edges: 0.7,
  rock: 0.7,
  plants: 0.625,
  props: 0.625,
  hero: 0.55,
  warden: 0.33,
  tall_hero: 0.29,
};

function shrunk(picture: string, width: number): Sharp {
  const name = basename(picture, ".png");
  const scale = scales[name] ?? usualScale;
  const small = sharp(picture).resize({ width: Math.round(width * scale), kernel: "mitchell" });
  // Its glows need a smooth alpha, which is costly in WebP.
  if (name === "props") return small.avif({ quality: 45, effort: 2 });
  return small.webp({ quality: name === "sky" ? 80 : 50, alphaQuality: 10 });
}

/** `picture.png?small` gives its size, and the address of a much smaller copy. */
function smallPictures(): Plugin {
  return {
    name: "small-pictures",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(".png?small")) return null;
      const picture = id.replace("?small", "");
      const { width, height } = await sharp(picture).metadata();
      const { data: source, info } = await shrunk(picture, width).toBuffer({
        resolveWithObject: true,
      });
      const format = info.format === "webp" ? "webp" : "avif";
      const name = `${basename(picture, ".png")}.${format}`;
      const url =
        this.environment.mode === "build"
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source })}`
          : `"data:image/${format};base64,${source.toString("base64")}"`;
      return `export default { width: ${String(width)}, height: ${String(height)}, url: ${url} };`;
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [smallPictures()],
  build: { target: "es2022", assetsInlineLimit: 0 },
  worker: { format: "es" },
  server: { fs: { allow: [project] } },
});
