import { engine } from "../engine/engine.ts";
import { writeInto } from "../engine/instantiate.ts";
import fontUrl from "../../../../assets/font.png?url";
import blockoutUrl from "../../../../assets/levels/blockout.png?url";
import { builtInFolder } from "./paths.ts";

interface Picture {
  width: number;
  height: number;
  url: string;
}

function byPath<Value>(found: Record<string, Value>): Map<string, Value> {
  return new Map(Object.entries(found).map(([key, value]) => [key.replace(/^[./]+/, "/"), value]));
}

const texts = byPath(
  import.meta.glob<string>(
    ["../../../../assets/art/**/*.json", "../../../../assets/levels/**/*.{tmx,tsx,world,toml}"],
    { query: "?raw", import: "default", eager: true },
  ),
);

export const pictures = byPath(
  import.meta.glob<Picture>("../../../../assets/art/**/*.png", {
    query: "?small",
    import: "default",
    eager: true,
  }),
);

export const soundUrls = byPath(
  import.meta.glob<string>("../../../../assets/sounds/*.ogg", {
    query: "?url",
    import: "default",
    eager: true,
  }),
);

export const firstLevel = builtInFolder + "meadow.tmx";
export const builtInLevels = [
  firstLevel,
  ...[...texts.keys()].filter(
    (path) => /^\/assets\/levels\/[^/]+\.(tmx|world)$/.test(path) && path !== firstLevel,
  ),
];

/** All but the pictures and sounds, which the browser decodes. */
export const builtInFiles = new Map<string, Uint8Array>();
export const bitmaps = new Map<string, ImageBitmap>();

export async function fetchBuiltIn(): Promise<void> {
  for (const [path, text] of texts) builtInFiles.set(path, new TextEncoder().encode(text));
  const fetchFile = async (path: string, url: string) => {
    builtInFiles.set(path, new Uint8Array(await (await fetch(url)).arrayBuffer()));
  };
  await Promise.all([
    fetchFile("/assets/font.png", fontUrl),
    fetchFile(builtInFolder + "blockout.png", blockoutUrl),
    ...[...pictures].map(async ([path, { url }]) => {
      const blob = await (await fetch(url)).blob();
      bitmaps.set(path, await createImageBitmap(blob, { premultiplyAlpha: "premultiply" }));
    }),
  ]);
}

export function installBuiltIn(): void {
  for (const [path, contents] of builtInFiles) writeInto(engine, path, contents);
  // The view looks for these, but asks the page for what is in them.
  for (const path of [...soundUrls.keys(), ...pictures.keys()]) writeInto(engine, path, "");
}
