import createModule from "../../wasm/studio.js";
import { folderOf } from "../files/paths.ts";
import type { Engine } from "./types.ts";

/** The code is compiled once, so a new worker needs no request. */
export function instantiate(
  code: WebAssembly.Module,
  warn?: (text: string) => void,
): Promise<Engine> {
  return new Promise((resolve, reject) => {
    createModule({
      printErr: warn,
      instantiateWasm(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(code, imports).then(receive, reject);
      },
    }).then((module) => resolve(module as unknown as Engine), reject);
  });
}

export function writeInto(engine: Engine, path: string, contents: Uint8Array | string): void {
  engine.FS.mkdirTree(folderOf(path));
  engine.FS.writeFile(path, contents);
}
