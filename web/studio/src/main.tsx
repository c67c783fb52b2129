import { render } from "preact";
import { loadEngine } from "./engine/engine.ts";
import type { Choice } from "./engine/types.ts";
import { fetchBuiltIn, firstLevel, installBuiltIn } from "./files/built-in.ts";
import { recall, restoreFiles } from "./files/workspace.ts";
import { listenToKeys } from "./stage/controls.ts";
import { connect, runFrames } from "./stage/frames.ts";
import { listenToPointer } from "./stage/pointer.ts";
import { followPlay } from "./stage/sound.ts";
import { App } from "./ui/App.tsx";
import { followReloads } from "./work/correcting.ts";
import { openLevel, reloadWhenSaved } from "./work/opening.ts";
import { keepRuns } from "./work/playing.ts";
import { restoreBaselines } from "./work/solving.ts";
import { notify, succeeds } from "./work/state.ts";
import { measureWhileTuning } from "./work/tuning.ts";
import "./style/base.css";
import "./style/layout.css";
import "./style/stage.css";
import "./style/panels.css";

const element = (id: string) => document.getElementById(id) as HTMLElement;

async function start(): Promise<void> {
  const stage = element("stage");
  const picture = element("picture") as HTMLCanvasElement;
  const loading = loadEngine((warning) => notify("problem", warning));
  const [earlier] = await Promise.all([recall<Choice>("choice"), loading, fetchBuiltIn()]);
  installBuiltIn();
  await Promise.all([restoreFiles(), restoreBaselines()]);
  if (!succeeds(connect(picture))) return;
  if (!(earlier && openLevel(earlier.file, earlier.level)) && !openLevel(firstLevel)) return;

  runFrames(picture, element("overlay") as HTMLCanvasElement);
  listenToKeys(stage);
  listenToPointer(stage);
  followPlay();
  followReloads();
  measureWhileTuning();
  await keepRuns();
  await reloadWhenSaved();
}

render(<App />, element("studio"));
start().catch((error: unknown) => {
  notify("problem", `Footwork Studio cannot run: ${String(error)}`);
  reportError(error);
});
