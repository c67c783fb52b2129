import { useEffect, useState } from "preact/hooks";
import { offersInDrop } from "../files/given.ts";
import { nameOf } from "../files/paths.ts";
import { isMuted } from "../stage/sound.ts";
import { redo, redoSteps, undo, undoSteps } from "../work/history.ts";
import { missing, openLevel, receive } from "../work/opening.ts";
import { choice, level, showTab, tab, tabs, type Tab } from "../work/state.ts";
import { CorrectPanel } from "./CorrectPanel.tsx";
import { Icon } from "./Icon.tsx";
import { KeepPanel } from "./KeepPanel.tsx";
import mark from "./mark.svg?inline";
import { OpenPanel } from "./OpenPanel.tsx";
import { IconButton, PickButton } from "./parts.tsx";
import { SolvePanel } from "./SolvePanel.tsx";
import { Stage } from "./Stage.tsx";
import { Transport } from "./Transport.tsx";
import { TunePanel } from "./TunePanel.tsx";

const panels = {
  Open: OpenPanel,
  Correct: CorrectPanel,
  Tune: TunePanel,
  Solve: SolvePanel,
  Keep: KeepPanel,
};

function Header() {
  const { file, level: chosen } = choice.value;
  const levels = level.value?.levels ?? [];
  return (
    <header>
      <img src={mark} alt="" width="26" height="26" />
      <h1>
        Footwork <span>Studio</span>
      </h1>
      <span class="file">{nameOf(file)}</span>
      {levels.length > 1 && (
        <select
          aria-label="Level"
          value={chosen}
          onChange={(event) => openLevel(file, event.currentTarget.value)}
        >
          <option value="">All {levels.length} levels</option>
          {levels.map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      )}
      <span class="grow" />
      <IconButton icon="undo" label="Undo" disabled={!undoSteps.value.length} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={!redoSteps.value.length} onClick={redo} />
      <IconButton
        icon={isMuted.value ? "muted" : "sound"}
        label={isMuted.value ? "Turn the sound on" : "Turn the sound off"}
        onClick={() => (isMuted.value = !isMuted.value)}
      />
      <PickButton class="wide-only">
        <Icon name="upload" /> Open a level
      </PickButton>
    </header>
  );
}

/** How many things on a tab need the user. */
function attentionFor(name: Tab): number {
  if (name === "Open") return missing.value.length || (level.value?.faults.length ?? 0);
  if (name !== "Correct") return 0;
  return level.value?.guesses.filter((guess) => guess.needsChecking).length ?? 0;
}

function Tabs() {
  const turn = (event: KeyboardEvent) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    const next = step && tabs[(tabs.indexOf(tab.value) + step) % tabs.length];
    if (!next) return;
    showTab(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div role="tablist" aria-label="Steps" onKeyDown={turn}>
      {tabs.map((name) => (
        <button
          id={`tab-${name}`}
          role="tab"
          aria-selected={name === tab.value}
          aria-controls="panel"
          tabIndex={name === tab.value ? 0 : -1}
          onClick={() => showTab(name)}
        >
          <Icon name={name} />
          {name}
          {attentionFor(name) > 0 && <span class="count">{attentionFor(name)}</span>}
        </button>
      ))}
    </div>
  );
}

/** Files can be dropped anywhere on the page. */
function DropTarget() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setOver(true);
    });
    addEventListener("dragleave", (event) => {
      if (!event.relatedTarget) setOver(false);
    });
    addEventListener("drop", (event) => {
      setOver(false);
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      void receive(offersInDrop(event.dataTransfer));
    });
  }, []);
  return (
    <div class="drop-target" hidden={!isOver}>
      <Icon name="upload" /> Drop to open
    </div>
  );
}

export function App() {
  const Panel = panels[tab.value];
  return (
    <>
      <Header />
      <main>
        <Stage />
        <Transport />
      </main>
      <aside>
        <Tabs />
        <div id="panel" key={tab.value} role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
          {level.value && <Panel level={level.value} />}
        </div>
      </aside>
      <DropTarget />
    </>
  );
}
