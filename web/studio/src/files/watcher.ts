import { signal } from "@preact/signals";
import { readOffers, type Given, type Offer } from "./given.ts";

/** By path in the workspace, the files that can be looked at again. */
export const watched = signal(new Map<string, Offer>());

export function watch(placed: Map<string, Given>): void {
  const now = new Map(watched.value);
  for (const [path, { offer }] of placed) {
    if (offer?.lookAgain) now.set(path, offer);
    else now.delete(path);
  }
  watched.value = now;
}

/** Those of `paths` that have been saved since they were last read. */
export async function savedSince(paths: string[]): Promise<Map<string, Given>> {
  const saved = new Map<string, Given>();
  for (const path of new Set(paths)) {
    const offer = watched.value.get(path);
    try {
      const file = await offer?.lookAgain?.();
      if (!offer || !file) continue;
      if (file.lastModified === offer.file.lastModified && file.size === offer.file.size) continue;
      for (const given of await readOffers([{ ...offer, file }])) saved.set(path, given);
      offer.file = file;
    } catch {
      // An editor may be replacing it at this moment. The next look will find it.
    }
  }
  return saved;
}
