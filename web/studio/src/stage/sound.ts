import { effect, signal } from "@preact/signals";
import { soundUrls } from "../files/built-in.ts";
import { read } from "../files/workspace.ts";
import { motion, notify } from "../work/state.ts";

export const isMuted = signal(false);

interface Loop {
  path: string;
  volume: number;
  source?: AudioBufferSourceNode;
}

const masterVolume = 0.8;
const decoder = new OfflineAudioContext(2, 1, 48_000);
const sounds = new Map<string, Promise<AudioBuffer | null>>();
const loops = new Map<number, Loop>();
/** A browser lets it start only once the user has done something. */
let output: { context: AudioContext; effects: GainNode; loops: GainNode } | undefined;

async function decode(path: string): Promise<AudioBuffer | null> {
  const url = soundUrls.get(path);
  try {
    const bytes = url ? await (await fetch(url)).arrayBuffer() : read(path)?.buffer;
    return bytes ? await decoder.decodeAudioData(bytes) : null;
  } catch {
    if (!url) notify("problem", `${path}: this browser cannot play it`);
    return null;
  }
}

/** A level's own sound is read again each time, since it may have been replaced. */
export function loadSound(path: string): void {
  if (!sounds.has(path) || !soundUrls.has(path)) sounds.set(path, decode(path));
}

function sourceOf(buffer: AudioBuffer, volume: number, bus: GainNode): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(bus.context, { buffer });
  source.connect(new GainNode(bus.context, { gain: volume })).connect(bus);
  source.start();
  return source;
}

export function playSound(path: string, volume: number): void {
  void sounds.get(path)?.then((buffer) => {
    if (output && buffer) sourceOf(buffer, volume, output.effects);
  });
}

function startLoop(channel: number, loop: Loop): void {
  void sounds.get(loop.path)?.then((buffer) => {
    if (!output || !buffer || loop.source || loops.get(channel) !== loop) return;
    loop.source = sourceOf(buffer, loop.volume, output.loops);
    loop.source.loop = true;
  });
}

export function loopSound(channel: number, path: string, volume: number): void {
  if (loops.get(channel)?.path === path) return;
  loops.get(channel)?.source?.stop();
  const loop = { path, volume };
  loops.set(channel, loop);
  startLoop(channel, loop);
}

function openOutput(): NonNullable<typeof output> {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
  limiter.connect(context.destination);
  const bus = () => {
    const node = new GainNode(context, { gain: 0 });
    node.connect(limiter);
    return node;
  };
  return { context, effects: bus(), loops: bus() };
}

/** Music is heard only while the game runs. */
export function followPlay(): void {
  effect(() => {
    const isRunning = motion.value !== "paused";
    const volume = isMuted.value ? 0 : masterVolume;
    if (!output && !isRunning) return;
    output ??= openOutput();
    const now = output.context.currentTime;
    output.effects.gain.value = volume;
    output.loops.gain.setTargetAtTime(isRunning ? volume : 0, now, 0.15);
    void output.context.resume();
    for (const [channel, loop] of loops) startLoop(channel, loop);
  });
}
