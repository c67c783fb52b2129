// Sorts given files by what to do with them. Whether one is good is for the library to say.

export type Kind = "world" | "map" | "replay" | "baseline" | "other";

/** Of a folder or a zip, only such files are read. */
export const usefulName =
  /\.(tm[xj]|ts[xj]|t[xj]|world|ldtkl?|json|xml|toml|replay|png|jpe?g|bmp|gif|ase|aseprite|wav|ogg|flac|mp3)$/i;

export const ignoredFolder = /(^|\/)(\.[^/]+|node_modules|__MACOSX|backups)\//;

export function kindOf(path: string, contents: Uint8Array): Kind {
  if (/\.(world|ldtk)$/i.test(path)) return "world";
  if (/\.tm[xj]$/i.test(path)) return "map";
  if (/\.replay$/i.test(path)) return "replay";
  if (!/\.(json|xml)$/i.test(path)) return "other";
  const text = new TextDecoder().decode(contents);
  const has = (...marks: string[]) => marks.every((mark) => text.includes(mark));
  if (has('"levels"', '"verdict"')) return "baseline";
  if (has('"defs"', '"jsonVersion"')) return "world";
  return has('"layers"', '"tilewidth"') || has("<map ", "tilewidth") ? "map" : "other";
}

export function isLevel(kind: Kind): boolean {
  return kind === "world" || kind === "map";
}
