import type { Findings, Fix, Point, SoftLock } from "../engine/types.ts";
import { plain } from "../files/paths.ts";
import { closeIn } from "../stage/camera.ts";
import { seek, stageReplay } from "../work/playing.ts";
import { applyFix, watchReplay } from "../work/solving.ts";
import { look } from "../work/state.ts";
import { shownUnit } from "../work/tuning.ts";
import { Icon } from "./Icon.tsx";
import { Callout, Lines, Row, Section } from "./parts.tsx";
import { clock, sentence, tidy, title } from "./words.ts";

export const verdicts = {
  solved: { tone: "good", word: "Can be won", heading: "This level can be won" },
  impossible: { tone: "bad", word: "Impossible", heading: "This level cannot be won" },
  not_found: { tone: "doubt", word: "Undecided", heading: "No way to win was found" },
} as const;

const mostListed = 12;

function watch(replay: string): void {
  look.value = null;
  watchReplay(replay);
}

function ShowButton({ found, at, tick }: { found: Findings; at: Point; tick?: number }) {
  const show = () => {
    if (!stageReplay(found.replay)) return;
    if (tick !== undefined) seek(tick);
    closeIn(at);
  };
  return <button onClick={show}>Show</button>;
}

function Verdict({ found }: { found: Findings }) {
  const { tone, heading } = verdicts[found.verdict];
  const moves = found.moves.join(", ").replaceAll("_", " ");
  return (
    <Callout tone={tone} heading={heading}>
      {found.verdict === "solved" ? (
        <p>
          A route with no death takes <b>{clock(found.seconds)}</b>.{" "}
          {moves && `It uses: ${moves}. `}
          {found.damage > 0 && `It takes ${found.damage} damage. `}
          {found.leavesMap && "It leaves the map."}
        </p>
      ) : (
        <p>{sentence(plain(found.reason))}</p>
      )}
      {found.path.length > 0 && (
        <button onClick={() => watch(found.replay)}>
          <Icon name="play" /> Watch the {found.verdict === "solved" ? "route" : "best attempt"}
        </button>
      )}
    </Callout>
  );
}

function FixRow({ found, fix }: { found: Findings; fix: Fix }) {
  const { name, size } = shownUnit(fix.unit);
  const subject = fix.key.replace(/\.enabled$/, "").replace(/[._]/g, " ");
  return (
    <Row
      name={
        fix.isSwitch ? `Turn on ${subject}` : `${title(subject)} ${tidy(fix.to / size)} ${name}`
      }
      detail={fix.isSwitch ? undefined : `It is now ${tidy(fix.from / size)}`}
    >
      <button aria-label={`Apply ${fix.key}`} onClick={() => applyFix(found, fix)}>
        Apply
      </button>
    </Row>
  );
}

function LockRow({ lock }: { lock: SoftLock }) {
  const way = lock.proven ? "There is no way" : "No way was found";
  const escape = lock.canDie ? ", but the hero can die and start again" : "";
  return (
    <Row
      name={`${lock.proven ? "Stuck" : "Perhaps stuck"} at ${lock.place}`}
      detail={`${way} to ${lock.cutOff}${escape}.`}
    >
      <button onClick={() => watch(lock.replay)}>Watch</button>
    </Row>
  );
}

function countOf(items: unknown[]): string {
  return items.length > mostListed ? `${mostListed} of ${items.length}` : String(items.length);
}

function Risks({ found }: { found: Findings }) {
  const tight = found.presses.filter((press) => press.tight);
  return (
    <>
      <Section title="Tight presses" aside={countOf(tight)}>
        {tight.length === 0 && <p class="note">Every press of this route has time to spare.</p>}
        <ul class="list">
          {tight.slice(0, mostListed).map((press) => (
            <Row name={`${title(press.text)} of slack`} detail={`at ${press.place}`}>
              <ShowButton found={found} at={press.at} tick={press.tick} />
            </Row>
          ))}
        </ul>
      </Section>
      <Section title="Soft locks" aside={countOf(found.softLocks)}>
        {found.softLockSearch !== "whole" ? (
          <p class="note">Not all of the level was searched, so some may be missed.</p>
        ) : (
          found.softLocks.length === 0 && (
            <p class="note">No place was found that traps a player.</p>
          )
        )}
        <ul class="list">
          {found.softLocks.slice(0, mostListed).map((lock) => (
            <LockRow lock={lock} />
          ))}
        </ul>
      </Section>
    </>
  );
}

/** All that the solver says of one level. */
export function FindingsView({ found }: { found: Findings }) {
  const { blocked, fixes, notReached, assumed } = found;
  return (
    <>
      <Verdict found={found} />
      {blocked && (
        <Section title="Blocked by">
          <ul class="list">
            {blocked.by === "no_goal" ? (
              <Row name="The lack of a goal" detail="Place one on the Correct tab." />
            ) : (
              <Row name={title(blocked.text)} detail={`at ${blocked.place}`}>
                <ShowButton found={found} at={blocked.at} />
              </Row>
            )}
          </ul>
        </Section>
      )}
      {fixes.length > 0 && (
        <Section title="Any one of these wins it">
          <ul class="list">
            {fixes.map((fix) => (
              <FixRow found={found} fix={fix} />
            ))}
          </ul>
        </Section>
      )}
      {found.verdict === "solved" && <Risks found={found} />}
      {notReached.length > 0 && (
        <Section title="Not reached" aside={countOf(notReached)}>
          <ul class="list">
            {notReached.slice(0, mostListed).map(({ at, text }) => (
              <Row name={text}>
                <ShowButton found={found} at={at} />
              </Row>
            ))}
          </ul>
        </Section>
      )}
      {assumed.length > 0 && (
        <details>
          <summary>Guesses that this rests on ({assumed.length})</summary>
          <Lines lines={assumed.map(plain)} />
        </details>
      )}
    </>
  );
}
