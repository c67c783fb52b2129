import type { Progress, Report } from "../engine/types.ts";
import { plain } from "../files/paths.ts";
import * as solving from "../work/solving.ts";
import { FindingsView, verdicts } from "./Findings.tsx";
import { Icon } from "./Icon.tsx";
import { Badge, Callout, Lines, Section } from "./parts.tsx";
import { sentence } from "./words.ts";

/** The lines of the program's report that come from a baseline. */
const changeLine = /^ {2}(lost|new soft lock|shortcut|sequence break|newly reached|no longer in)/;

function Search({ now }: { now: Progress }) {
  return (
    <div class="search">
      <progress aria-label="Search" max={now.parts} value={now.part + now.ticks / now.budget} />
      <small>
        {now.name}
        {now.parts > 1 && ` (${now.part + 1} of ${now.parts})`}: {now.ticks.toLocaleString("en")}{" "}
        ticks tried
      </small>
    </div>
  );
}

function Comparison({ report, baseline }: { report: Report; baseline: string }) {
  const lines = report.parts.flatMap(({ name, text }) =>
    text
      .split("\n")
      .filter((line) => changeLine.test(line))
      .map((line) => sentence(report.parts.length > 1 ? `${name}, ${line.trim()}` : line.trim())),
  );
  return (
    <Callout
      tone={report.hasLosses ? "bad" : "good"}
      heading={report.hasLosses ? "Worse than the baseline" : "Nothing of the baseline is lost"}
    >
      <p>Compared with {baseline}.</p>
      <Lines lines={[...lines, ...report.warnings.map(plain)]} />
    </Callout>
  );
}

function Parts({ report }: { report: Report }) {
  return (
    <Section title="Levels" aside={String(report.parts.length)}>
      <ul class="list short">
        {report.parts.map((part, index) => (
          <li>
            <button
              class="item"
              aria-current={index === solving.shownPart.value}
              onClick={() => solving.showPart(index)}
            >
              <Badge tone={verdicts[part.verdict].tone} />
              <b class="grow">{part.name}</b>
              <small>{verdicts[part.verdict].word}</small>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Answer() {
  const answer = solving.answer.value;
  const found = solving.findings.value;
  if (!answer) {
    return (
      <p class="note">
        The solver plays the level with your hero, its enemies and its traps. It finds a winning
        route or what is in the way, and any place that a player cannot get out of.
      </p>
    );
  }
  const { result } = answer;
  const isStale = solving.isStale.value;
  return (
    <>
      {isStale && (
        <p class="note">
          <Icon name="warning" /> The level or its hero has changed since this answer.
        </p>
      )}
      <div class="answer" inert={isStale}>
        {"problem" in result ? (
          <Callout tone="bad" heading="There is no verdict">
            <p>{plain(result.problem)}</p>
          </Callout>
        ) : (
          <>
            {answer.baseline && <Comparison report={result} baseline={answer.baseline} />}
            {result.parts.length > 1 && <Parts report={result} />}
            {found && <FindingsView found={found} />}
          </>
        )}
      </div>
    </>
  );
}

export function SolvePanel() {
  const progress = solving.progress.value;
  return (
    <>
      <div class="row">
        <button
          class={progress ? "large" : "large primary"}
          onClick={progress ? solving.cancel : solving.solve}
        >
          <Icon name={progress ? "close" : "Solve"} />
          {progress ? "Cancel" : "Solve the level"}
        </button>
        <label class="option" title="Go on after the first win, to look for a quicker one">
          <input
            type="checkbox"
            checked={solving.fastest.value}
            onChange={() => (solving.fastest.value = !solving.fastest.value)}
          />
          Fastest route
        </label>
      </div>
      {progress && <Search now={progress} />}
      <div class="answer" aria-live="polite">
        {!progress && <Answer />}
      </div>
    </>
  );
}
