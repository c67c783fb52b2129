import codeUrl from "../../wasm/studio.wasm?url";
import { instantiate } from "./instantiate.ts";
import type { Engine } from "./types.ts";

export let code: WebAssembly.Module;
/** The library, as the page itself runs it. */
export let engine: Engine;

export async function loadEngine(warn: (text: string) => void): Promise<void> {
  // Not streamed, since that fails on a host that does not know the type of a .wasm file.
  const response = await fetch(codeUrl);
  code = await WebAssembly.compile(await response.arrayBuffer());
  engine = await instantiate(code, warn);
}
