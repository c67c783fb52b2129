import { engine } from "../engine/engine.ts";
import type { Guess, Hitbox, Level } from "../engine/types.ts";
import { plain } from "../files/paths.ts";
import { closeIn } from "../stage/camera.ts";
import { middle } from "../stage/handles.ts";
import * as correcting from "../work/correcting.ts";
import { motion, notify } from "../work/state.ts";
import { Badge, IconButton, NumberBox, Section, Select } from "./parts.tsx";
import { counted, sentence, tidy, title } from "./words.ts";

const edgeNames: Record<string, string> = {
  wall: "Is a wall",
  open: "Is open",
  kill: "Kills",
  exit: "Wins",
};

function HitboxFields({ hitbox }: { hitbox: Hitbox }) {
  const box = correcting.draftHitbox.value ?? hitbox;
  return (
    <fieldset>
      <legend>Hit box, as shares of the part</legend>
      <div class="sides">
        {["Left", "Bottom", "Right", "Top"].map((name, side) => (
          <label class="stacked">
            <span>{name}</span>
            <NumberBox
              label={`${name} of the hit box`}
              step={0.05}
              value={tidy(Math.round((box[side] ?? 0) * 1000) / 1000)}
              onChange={(share) => correcting.setHitbox(box.with(side, share) as Hitbox)}
            />
          </label>
        ))}
        <IconButton icon="undo" label="Reset the box" onClick={() => correcting.setHitbox(null)} />
      </div>
    </fieldset>
  );
}

function ScopeFields({ chosen, level }: { chosen: correcting.Selection; level: Level }) {
  const { part, scope } = chosen;
  return (
    <fieldset>
      <legend>A change is for</legend>
      {part.matches.map((match, index) => (
        <label class="option">
          <input
            type="radio"
            name="scope"
            checked={index === scope.match}
            onChange={() => correcting.changeScope({ match: index })}
          />
          <span class="grow">{match.label}</span>
          {!match.forOneLevel && <small>×{scope.forLevel ? match.inLevel : match.inFile}</small>}
        </label>
      ))}
      {level.levels.length > 1 && !part.matches[scope.match]?.forOneLevel && (
        <label class="option">
          <input
            type="checkbox"
            checked={scope.forLevel}
            onChange={() => correcting.changeScope({ forLevel: !scope.forLevel })}
          />
          Only in this level
        </label>
      )}
    </fieldset>
  );
}

function PartCard({ chosen, level }: { chosen: correcting.Selection; level: Level }) {
  const { part, parts } = chosen;
  const index = parts.indexOf(part);
  return (
    <section class="card" aria-label="Chosen part">
      <div class="row">
        <span class="grow">
          <h3>{part.name}</h3>
          <small>in layer '{part.layer}'</small>
        </span>
        {parts.length > 1 && (
          <button
            title="Go to the next part at this place"
            onClick={() => correcting.select(parts, (index + 1) % parts.length)}
          >
            {index + 1} of {parts.length}
          </button>
        )}
        <IconButton icon="close" label="Let go of it" onClick={() => correcting.select([])} />
      </div>
      <div class="row ends">
        <Select
          label="Role"
          value={part.role}
          options={[...new Set([...level.roles, part.role])]}
          name={title}
          onChange={correcting.setRole}
        />
        {(part.stated || part.guessed) && (
          <button onClick={() => correcting.setRole(part.stated ? "" : part.role)}>
            {part.stated ? "Back to the guess" : "Confirm"}
          </button>
        )}
      </div>
      <p class="note">
        {part.guessed && "A guess. "}
        {sentence(plain(part.reason))}
      </p>
      {part.hitbox && <HitboxFields hitbox={part.hitbox} />}
      <ScopeFields chosen={chosen} level={level} />
    </section>
  );
}

function showGuess(guess: Guess, index: number): void {
  const part = engine.partOfGuess(index);
  if (!part) return notify("news", sentence(`${guess.part} has nothing to show here`));
  motion.value = "paused";
  correcting.select([part]);
  closeIn(middle(part.frame[0], part.frame[2]));
  document.getElementById("panel")?.scrollTo(0, 0);
}

function Guesses({ level, title: heading, wanted }: GuessesProps) {
  const shown = level.guesses.filter(wanted);
  shown.sort((one, other) => Number(other.needsChecking) - Number(one.needsChecking));
  if (shown.length === 0) return null;
  return (
    <Section title={heading} aside={String(shown.length)}>
      <ul class="list">
        {shown.map((guess) => (
          <li>
            <button class="item" onClick={() => showGuess(guess, level.guesses.indexOf(guess))}>
              {guess.needsChecking && <Badge tone="doubt" />}
              <span class="grow">
                <b>{guess.part}</b>
                <small>
                  {counted(guess.count, "part")}: {plain(guess.reason)}
                </small>
              </span>
              <span class="role">{title(guess.role)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface GuessesProps {
  level: Level;
  title: string;
  wanted: (guess: Guess) => boolean;
}

function isDoubtful(guess: Guess): boolean {
  return guess.needsChecking || guess.doubtful;
}

function startPlacing(marker: "spawn" | "goal"): void {
  motion.value = "paused";
  correcting.placing.value = marker;
  document.getElementById("stage")?.focus();
}

export function CorrectPanel({ level }: { level: Level }) {
  const chosen = correcting.selection.value;
  return (
    <>
      {chosen ? (
        <PartCard chosen={chosen} level={level} />
      ) : (
        <p class="note">Click a tile or an object in the level to change its role or its box.</p>
      )}
      <Guesses level={level} title="Doubtful guesses" wanted={isDoubtful} />
      <Section title="Spawn and goal">
        <p class="note">
          {level.spawnGuessed && "No spawn is marked, so one was chosen. "}
          Drag a tag in the level, or place one.
        </p>
        <div class="pair">
          <button onClick={() => startPlacing("spawn")}>Place the spawn</button>
          <button onClick={() => startPlacing("goal")}>Place the goal</button>
        </div>
      </Section>
      <Section title="Edges">
        <div class="pair">
          {level.edges.map(({ side, choice }, index) => (
            <Select
              label={`${title(side)} edge`}
              value={choice}
              options={Object.keys(edgeNames)}
              name={(option) => edgeNames[option] ?? option}
              onChange={(option) => correcting.setEdge(index, option)}
            />
          ))}
        </div>
      </Section>
      <Guesses level={level} title="Other parts" wanted={(guess) => !isDoubtful(guess)} />
    </>
  );
}
