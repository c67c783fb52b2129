import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { engine } from "../engine/engine.ts";
import type { Level } from "../engine/types.ts";
import { nameOf, stemOf } from "../files/paths.ts";
import { read, readText, storage } from "../files/workspace.ts";
import { replaceSettings } from "../work/history.ts";
import * as solving from "../work/solving.ts";
import { status } from "../work/state.ts";
import { Icon } from "./Icon.tsx";
import { IconButton, PickButton, Row, Section } from "./parts.tsx";

const storageWords = {
  saved: "Your work is stored in this browser, and will be here when you come back.",
  saving: "Storing your work in this browser…",
  failed: "This browser will not store your work, so download it before you leave.",
};

/** Why the run cannot be kept, if it cannot. */
const lackOfRun = computed(() => {
  if (!status.value?.fromStart) return "The level or hero changed during this run. Restart first.";
  return status.value.ticks === 0 ? "Play the level first." : "";
});

function save(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function Download(props: {
  name: string;
  about: string;
  lack: string;
  contents: () => BlobPart | undefined;
}) {
  return (
    <Row name={props.name} detail={props.lack || props.about}>
      <IconButton
        class=""
        icon="download"
        label={`Download ${props.name}`}
        disabled={props.lack !== ""}
        onClick={() => save(props.name, props.contents() ?? "")}
      />
    </Row>
  );
}

function Downloads({ level }: { level: Level }) {
  const stem = stemOf(level.file);
  const found = solving.isStale.value ? undefined : solving.findings.value;
  const unsolved = found ? "" : "Solve the level first.";
  return (
    <ul class="list">
      <Download
        name={nameOf(level.settingsFile)}
        about="Your corrections and tuning. Put it beside the level."
        lack={read(level.settingsFile) ? "" : "Nothing has been corrected or tuned yet."}
        contents={() => read(level.settingsFile)}
      />
      {level.tuningFile !== "" && level.tuningFile !== level.settingsFile && (
        <Download
          name={nameOf(level.tuningFile)}
          about="The file that your tuning is in."
          lack=""
          contents={() => read(level.tuningFile)}
        />
      )}
      <Download
        name={`${stem}.replay`}
        about="The run on the timeline. Put it beside the level."
        lack={lackOfRun.value}
        contents={() => engine.replayText()}
      />
      <Download
        name={`${stem}.svg`}
        about="A map of the route and all that the solver found."
        lack={unsolved}
        contents={() => found?.map}
      />
      <Download
        name={`${stem}.baseline.json`}
        about="The verdict, to compare later versions with."
        lack={unsolved}
        contents={() => solving.report.value?.json}
      />
    </ul>
  );
}

function Baseline() {
  const chosen = solving.baseline.value;
  const json = solving.isStale.value ? undefined : solving.report.value?.json;
  const adopt = () =>
    solving.setBaseline({ name: "an earlier answer", contents: new TextEncoder().encode(json) });
  return (
    <Section title="Baseline">
      {chosen ? (
        <ul class="list">
          <Row name={`Each solve is compared with ${chosen.name}`}>
            <IconButton
              icon="close"
              label="Stop comparing"
              onClick={() => solving.setBaseline(undefined)}
            />
          </Row>
        </ul>
      ) : (
        <p class="note">With a baseline, each solve says what an edit has lost or opened up.</p>
      )}
      <div class="pair">
        <PickButton>Choose a baseline</PickButton>
        <button disabled={!json} onClick={adopt}>
          Use this answer
        </button>
      </div>
    </Section>
  );
}

function SettingsText({ stored }: { stored: string }) {
  // A text box has only one kind of line end.
  const shown = stored.replaceAll("\r\n", "\n");
  const [text, setText] = useState(shown);
  const apply = () => {
    const written = stored === shown ? text : text.replaceAll("\n", "\r\n");
    replaceSettings("the settings' text", new TextEncoder().encode(written));
  };
  return (
    <Section title="Settings">
      <textarea
        aria-label="The settings file"
        rows={9}
        spellcheck={false}
        placeholder={'goal = "all coins"'}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button disabled={text === shown} onClick={apply}>
        Apply the text
      </button>
    </Section>
  );
}

export function KeepPanel({ level }: { level: Level }) {
  const stored = readText(level.settingsFile);
  return (
    <>
      <p class="note">
        <Icon name={storage.value === "failed" ? "warning" : "check"} />{" "}
        {storageWords[storage.value]}
      </p>
      <Section title="Downloads">
        <Downloads level={level} />
      </Section>
      <Baseline />
      <SettingsText key={stored} stored={stored} />
    </>
  );
}
