// The module's C++ library knows only POSIX paths, so to it C:\levels is /C:/levels.
import fs from "node:fs";

/** For a path, or a flag and its path such as `--map=C:\route.svg`. */
export function toPosix(word: string): string {
  return word.replaceAll("\\", "/").replace(/^(--[a-z-]+=)?([A-Za-z]:\/)/, "$1/$2");
}

export function fromPosix(path: string): string {
  return path.replace(/^\/([A-Za-z]:)(\/|$)/, "$1/");
}

/** What Emscripten calls with paths. */
const calls = [
  "chmodSync",
  "lstatSync",
  "mkdirSync",
  "openSync",
  "readdirSync",
  "readlinkSync",
  "renameSync",
  "statSync",
  "unlinkSync",
] as const;

export function usePosixPaths(moduleFiles: object): void {
  Object.assign(moduleFiles, { cwd: () => toPosix(process.cwd()) });
  for (const name of calls) {
    const call = fs[name] as (...given: unknown[]) => unknown;
    const converted = (...given: unknown[]) => {
      const result = call(...given.map((one) => (typeof one === "string" ? fromPosix(one) : one)));
      return typeof result === "string" ? toPosix(result) : result;
    };
    Object.assign(fs, { [name]: converted });
  }
}
