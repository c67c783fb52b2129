import type { Level } from "../engine/types.ts";
import { builtInLevels } from "../files/built-in.ts";
import { offersInFolder } from "../files/given.ts";
import { folderOf, nameOf, plain, projectOf, stemOf } from "../files/paths.ts";
import { watched } from "../files/watcher.ts";
import { ownLevels } from "../files/workspace.ts";
import { awaited, missing, openLevel, receive, removeProject } from "../work/opening.ts";
import { Icon } from "./Icon.tsx";
import { Callout, IconButton, Lines, PickButton, Section } from "./parts.tsx";
import { counted, title } from "./words.ts";

declare global {
  interface Window {
    showDirectoryPicker?: () => Promise<FileSystemDirectoryHandle>;
  }
}

/** A folder that is picked in this way can be watched for saves. */
async function pickFolder(): Promise<void> {
  const folder = await window.showDirectoryPicker?.().catch(() => undefined);
  if (folder) await receive(offersInFolder(folder));
}

function DropZone() {
  return (
    <div class="drop-zone">
      <Icon name="upload" />
      <h2>Drop a level here</h2>
      <p>Tiled or LDtk: files, a folder or a zip. Nothing leaves this computer.</p>
      <div class="buttons">
        <PickButton class="primary">Choose files</PickButton>
        {window.showDirectoryPicker ? (
          <button onClick={() => void pickFolder()}>Choose a folder</button>
        ) : (
          <PickButton folder>Choose a folder</PickButton>
        )}
      </div>
    </div>
  );
}

function Troubles({ level }: { level: Level }) {
  const namesMissing = (line: string) => missing.value.some((path) => line.includes(nameOf(path)));
  const faults = level.faults.filter((line) => !namesMissing(line));
  const warnings = level.warnings.filter((line) => !namesMissing(line) && !faults.includes(line));
  const needy = nameOf(awaited.value?.file ?? level.file);
  return (
    <>
      {missing.value.length > 0 && (
        <Callout tone="warning" heading={`${needy} needs ${counted(missing.value.length, "file")}`}>
          <Lines lines={missing.value.map(nameOf)} />
          <PickButton>Add the missing files</PickButton>
        </Callout>
      )}
      {faults.length > 0 && (
        <Callout tone="bad" heading="Mend these before solving">
          <Lines lines={faults.map(plain)} />
        </Callout>
      )}
      {warnings.length > 0 && (
        <details>
          <summary>{counted(warnings.length, "warning")}</summary>
          <Lines lines={warnings.map(plain)} />
        </details>
      )}
      {watched.value.has(level.file) && (
        <p class="note">
          <Icon name="check" /> Reloads when you save {nameOf(level.file)}.
        </p>
      )}
    </>
  );
}

function LevelButton(props: { path: string; name: string; detail?: string; level: Level }) {
  const isOpen = props.path === props.level.file;
  return (
    <button class="item" aria-current={isOpen} onClick={() => openLevel(props.path)}>
      <span class="grow">
        <b>{props.name}</b>
        {props.detail && <small>{props.detail}</small>}
      </span>
      {isOpen && <Icon name="check" />}
    </button>
  );
}

function remove(path: string): void {
  const question = `Remove ${nameOf(path)} from this page, with its settings and the files that came with it? Those on your computer stay.`;
  if (confirm(question)) removeProject(projectOf(path));
}

export function OpenPanel({ level }: { level: Level }) {
  return (
    <>
      <Troubles level={level} />
      <DropZone />
      {ownLevels.value.length > 0 && (
        <Section title="Your levels">
          <ul class="list">
            {ownLevels.value.map((path) => (
              <li key={path} class="with-button">
                <LevelButton
                  path={path}
                  name={nameOf(path)}
                  detail={plain(folderOf(path))}
                  level={level}
                />
                <IconButton
                  icon="bin"
                  label={`Remove ${nameOf(path)}`}
                  onClick={() => remove(path)}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title="Built-in levels">
        <ul class="list">
          {builtInLevels.map((path) => (
            <li>
              <LevelButton path={path} name={title(stemOf(path))} level={level} />
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
