import { batch, effect } from "@preact/signals";
import { engine } from "../engine/engine.ts";
import type { Failure } from "../engine/types.ts";
import { bitmaps, pictures } from "../files/built-in.ts";
import { advance } from "../work/playing.ts";
import { layers, look, motion, notify, status } from "../work/state.ts";
import { drawnLook, fitCanvas, stageSize } from "./camera.ts";
import { pollGamepads } from "./controls.ts";
import { drawOverlay, labels } from "./overlay.ts";
import { loadSound, loopSound, playSound } from "./sound.ts";

/** Gives the engine the canvas, and the page's pictures and sound. */
export function connect(canvas: HTMLCanvasElement): Failure | null {
  canvas.addEventListener("webglcontextlost", () => {
    notify("problem", "The browser stopped drawing. Reload the page; your work is kept.");
  });
  const uploadPicture = (path: string) => {
    const gl = canvas.getContext("webgl2");
    const bitmap = bitmaps.get(path);
    if (!gl || !bitmap) return;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
    // Or the foot of a shrunken picture shows as a line along its top. Only rock repeats upward.
    if (!path.endsWith("/rock.png"))
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  };
  const pictureSize = (path: string) => pictures.get(path);
  const host = { pictureSize, uploadPicture, loadSound, playSound, loopSound };
  return engine.start(host, `#${canvas.id}`);
}

function drawsInSoftware(canvas: HTMLCanvasElement): boolean {
  const gl = canvas.getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name: unknown = info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL);
  return /swiftshader|llvmpipe|software|basic render/i.test(String(name));
}

function draw(canvas: HTMLCanvasElement, density: number, seconds: number): void {
  const { width, height } = fitCanvas(canvas, density);
  const chosen = look.value && { centre: look.value.centre, scale: look.value.scale * density };
  const drawn = engine.draw({ width, height, density, seconds, look: chosen, ...layers.value });
  drawnLook.value = { centre: drawn.centre, scale: drawn.scale / density };
  labels.value = drawn.labels;
}

/** Draws on every frame while the game runs, and else only after a change. */
export function runFrames(canvas: HTMLCanvasElement, overlay: HTMLCanvasElement): void {
  const isSoftware = drawsInSoftware(canvas);
  let isDue = true;
  for (const input of [status, look, layers, stageSize, motion])
    input.subscribe(() => (isDue = true));
  const measure = () =>
    (stageSize.value = { width: canvas.clientWidth, height: canvas.clientHeight });
  new ResizeObserver(measure).observe(canvas);
  measure();
  effect(() => {
    drawOverlay(overlay);
  });

  let last = 0;
  const frame = (now: number) => {
    pollGamepads();
    const seconds = motion.value === "paused" ? 0 : Math.min((now - last) / 1000, 0.25);
    last = now;
    batch(() => {
      if (seconds > 0) advance(seconds);
      // With no GPU, a moving picture is drawn coarsely to keep up.
      const isCoarse = isSoftware && motion.value !== "paused";
      const coarse = Math.min(480 / stageSize.value.width, 1);
      if (isDue || seconds > 0)
        draw(canvas, isCoarse ? coarse : Math.min(devicePixelRatio, 2), seconds);
      isDue = false;
    });
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
