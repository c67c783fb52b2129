// Paths in the module's file system. What comes with the page is under /assets, and each level that
// was given has a folder under /projects.

export const builtInFolder = "/assets/levels/";

/** The blank folders leave room for files that a level names with `../`. */
export function newProjectFolder(): string {
  return `/projects/${String(Date.now())}/_/_/_/_/`;
}

export function projectOf(path: string): string {
  return /^\/projects\/\d+\//.exec(path)?.[0] ?? "/assets/";
}

/** `text` with its paths as their owner knows them. */
export function plain(text: string): string {
  return text.replace(/\/projects\/\d+\/(_\/)*|\/assets\/levels\//g, "");
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function stemOf(path: string): string {
  return nameOf(path).replace(/\.[^.]*$/, "");
}

export function isSettings(path: string): boolean {
  return /\.footwork\.toml$/i.test(path);
}

/** How many names two paths end in alike, in any letter case or form of accent. */
export function likeness(one: string, other: string): number {
  const names = (path: string) => path.normalize().toLowerCase().split("/").reverse();
  const others = names(other);
  const differs = names(one).findIndex((name, index) => name !== others[index]);
  return differs < 0 ? others.length : differs;
}
