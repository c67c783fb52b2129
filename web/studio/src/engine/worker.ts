import { instantiate, writeInto } from "./instantiate.ts";
import type { Choice, Engine, Failure, Feel, Field, Progress, Report } from "./types.ts";

export interface SolveJob {
  files: [path: string, contents: Uint8Array][];
  choice: Choice;
  baseline: string;
  fastest: boolean;
}

export type Job = SolveJob | { fields: Field[] };
export type Reply = { progress: Progress } | { result: Report | Feel | Failure };

const millisecondsBetweenNews = 100;

function reply(message: Reply): void {
  postMessage(message);
}

function solve(engine: Engine, job: SolveJob): Report | Failure {
  for (const [path, contents] of job.files) writeInto(engine, path, contents);
  let due = 0;
  return engine.solve(job.choice, job.baseline, job.fastest, (progress) => {
    if (performance.now() < due) return;
    due = performance.now() + millisecondsBetweenNews;
    reply({ progress });
  });
}

onmessage = ({ data: { code, job } }: MessageEvent<{ code: WebAssembly.Module; job: Job }>) => {
  instantiate(code)
    .then((engine) => {
      reply({ result: "fields" in job ? engine.measureFeel(job.fields) : solve(engine, job) });
    })
    .catch(reportError);
};
