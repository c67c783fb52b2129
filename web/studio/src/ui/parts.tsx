import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { offersInList } from "../files/given.ts";
import { receive } from "../work/opening.ts";
import { Icon, type IconName } from "./Icon.tsx";

interface Holder {
  children?: ComponentChildren;
}

export function Section({ title, aside, children }: Holder & { title: string; aside?: string }) {
  return (
    <section aria-label={title}>
      <h2>
        {title} {aside && <small>{aside}</small>}
      </h2>
      {children}
    </section>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  class?: string;
}) {
  return (
    <button
      class={`square ${props.class ?? "quiet"}`}
      aria-label={props.label}
      title={props.label}
      disabled={props.disabled}
      onClick={() => props.onClick()}
    >
      <Icon name={props.icon} />
    </button>
  );
}

const toneIcons = { good: "check", bad: "close", doubt: "question", warning: "warning" } as const;
export type Tone = keyof typeof toneIcons;

export function Badge({ tone }: { tone: Tone }) {
  return (
    <span class={`badge ${tone}`}>
      <Icon name={toneIcons[tone]} />
    </span>
  );
}

export function Callout({ tone, heading, children }: Holder & { tone: Tone; heading: string }) {
  return (
    <div class={`callout ${tone}`}>
      <Badge tone={tone} />
      <div>
        <h3>{heading}</h3>
        {children}
      </div>
    </div>
  );
}

/** A row of a list, with any buttons at its end. */
export function Row({ name, detail, children }: Holder & { name: string; detail?: string }) {
  return (
    <li class="row">
      <span class="grow">
        <b>{name}</b>
        {detail && <small>{detail}</small>}
      </span>
      {children}
    </li>
  );
}

export function Lines({ lines }: { lines: string[] }) {
  return (
    <ul class="lines">
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
}

export function Select(props: {
  label: string;
  value: string;
  options: string[];
  name?: (option: string) => string;
  disabled?: boolean;
  onChange: (option: string) => void;
}) {
  return (
    <label class="stacked">
      <span>{props.label}</span>
      <select
        aria-label={props.label}
        value={props.value}
        disabled={props.disabled}
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.value;
          // A change that is refused must not stay on show.
          currentTarget.value = props.value;
          props.onChange(chosen);
        }}
      >
        {props.options.map((option) => (
          <option value={option}>{props.name?.(option) ?? option}</option>
        ))}
      </select>
    </label>
  );
}

/** Hands over a number once it is entered, and then shows `value`, whatever that has become. */
export function NumberBox(props: {
  label: string;
  value: number;
  step?: number;
  onChange: (value: number) => void;
}) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="number"
      aria-label={props.label}
      step={props.step ?? "any"}
      value={typed ?? props.value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={({ currentTarget: { valueAsNumber } }) => {
        setTyped(null);
        if (Number.isFinite(valueAsNumber)) props.onChange(valueAsNumber);
      }}
    />
  );
}

export function PickButton(props: Holder & { class?: string; folder?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={props.class} onClick={() => input.current?.click()}>
        {props.children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...(props.folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          void receive(offersInList(currentTarget.files ?? []));
          currentTarget.value = "";
        }}
      />
    </>
  );
}
