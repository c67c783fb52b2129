import { code } from "./engine.ts";
import type { Failure, Progress } from "./types.ts";
import type { Job, Reply } from "./worker.ts";
import JobWorker from "./worker.ts?worker&inline";

/** Runs one job at a time, each in a worker of its own, whose memory goes with it. */
export class Background<Result> {
  #worker: Worker | undefined;

  run(job: Job, finish: (result: Result | Failure) => void, tell?: (now: Progress) => void): void {
    this.cancel();
    const worker = (this.#worker = new JobWorker());
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      if ("progress" in data) {
        tell?.(data.progress);
      } else {
        this.cancel();
        finish(data.result as Result | Failure);
      }
    };
    worker.onerror = (event) => {
      this.cancel();
      finish({ file: "", text: `The search stopped, perhaps out of memory: ${event.message}` });
    };
    worker.postMessage({ code, job });
  }

  cancel(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
