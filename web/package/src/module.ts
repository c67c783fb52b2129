import create, { type ClassHandle, type MainModule } from "../wasm/package.js";

export interface InitOptions {
  /** Where `package.wasm` is served, if a bundler has not kept it beside its script. */
  wasmUrl?: string | URL;
}

let loading: Promise<MainModule> | undefined;
let loaded: MainModule | undefined;

/** Loads the WebAssembly module. Await it before using anything else; later calls do nothing. */
export async function init({ wasmUrl }: InitOptions = {}): Promise<void> {
  loading ??= create(wasmUrl === undefined ? {} : { locateFile: () => String(wasmUrl) });
  try {
    loaded = await loading;
  } catch (cause) {
    loading = undefined;
    throw new FootworkError("cannot load package.wasm; give init() its wasmUrl", { cause });
  }
}

/** Bad data or a bad argument. The message has the file, the place and the fix, where known. */
export class FootworkError extends Error {
  override readonly name = "FootworkError";
}

/** @internal */
export function native(): MainModule {
  if (!loaded) throw new FootworkError("await init() first");
  return loaded;
}

/** @internal The module reports a failure as a message, and success as an empty one. */
export function check(failure: string): void {
  if (failure) throw new FootworkError(failure);
}

/** @internal */
export function open<Native extends ClassHandle>(
  made: Native,
  fill: (made: Native) => string,
): Native {
  try {
    check(fill(made));
    return made;
  } catch (error) {
    made.delete();
    throw error;
  }
}

/** Holds memory in the module. The garbage collector frees that in the end, and `dispose` at once. */
export abstract class Handle<Native extends { delete(): void; isDeleted(): boolean }> {
  /** @internal */
  readonly native: Native;

  /** @internal */
  protected constructor(native: Native) {
    this.native = native;
  }

  dispose(): void {
    if (!this.native.isDeleted()) this.native.delete();
  }
}
