import { useState } from "preact/hooks";
import type { Feel, Field } from "../engine/types.ts";
import { tuning } from "../work/state.ts";
import * as tuner from "../work/tuning.ts";
import { IconButton, NumberBox, Select } from "./parts.tsx";
import { tidy, title } from "./words.ts";

/** These come first, and start open. */
const mainGroups = ["jump", "run", "air"];

function groupOf(field: Field): string {
  return field.key.slice(0, field.key.indexOf("."));
}

function labelOf(field: Field): string {
  return title(field.key.slice(field.key.indexOf(".") + 1).replace(/_seconds$/, " time"));
}

function measured(value: number, unit: string): string {
  return (value / tuner.shownUnit(unit).size).toFixed(2);
}

function Figures({ feel }: { feel: Feel | null }) {
  const figures = feel?.figures ?? [];
  return (
    <section aria-label="Feel" aria-busy={tuner.isMeasuring.value}>
      <dl class="figures">
        {figures.slice(0, 6).map(({ label, value, unit, atLeast }) => (
          <div>
            <dt>{label}</dt>
            <dd>
              {measured(value, unit)}
              {atLeast && "+"} <small>{tuner.shownUnit(unit).name}</small>
            </dd>
          </div>
        ))}
        {!feel && <dt>Measuring the hero…</dt>}
      </dl>
      <details>
        <summary>Each move, at full speed</summary>
        <table>
          <thead>
            <tr>
              <th>Move</th>
              <th>Height</th>
              <th>Reach</th>
              <th>Seconds</th>
            </tr>
          </thead>
          <tbody>
            {feel?.moves.map((move) => (
              <tr>
                <td>{title(move.name)}</td>
                <td>{measured(move.height, "tiles")}</td>
                <td>{measured(move.reach, "tiles")}</td>
                <td>{measured(move.seconds, "s")}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {figures.slice(6).map(({ label, value, unit }) => (
          <p class="note">
            {label}: {measured(value, unit)} {tuner.shownUnit(unit).name}
          </p>
        ))}
      </details>
    </section>
  );
}

function Switch({ field }: { field: Field }) {
  return (
    <label class="field switch">
      <span class="grow">
        {labelOf(field)}
        <small>{field.help}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-label={field.key}
        checked={field.value !== 0}
        onChange={() => tuner.setField(field.key, field.value ? 0 : 1)}
      />
    </label>
  );
}

function Slider({ field }: { field: Field }) {
  const { key, value, usual, lowest, highest } = field;
  const { name, size } = tuner.shownUnit(field.unit);
  // A whole range is too wide to slide over. The box takes all of it.
  const useful = Math.min(highest, usual > lowest ? 3 * usual : Math.max(highest / 10, 1));
  const step = field.isWhole ? 1 : tidy(10 ** Math.round(Math.log10(useful / size / 200)));
  const min = tidy(Math.ceil(tidy(lowest / size / step)) * step);
  const max = tidy(Math.max(useful, value) / size);
  return (
    <div class="field">
      <span class="grow">
        {labelOf(field)} <span class="unit">{name}</span>
      </span>
      {tidy(value) !== tidy(usual) && (
        <IconButton
          icon="undo"
          label={`Reset ${key} to ${tidy(usual / size)}`}
          onClick={() => tuner.setField(key, usual)}
        />
      )}
      <NumberBox
        label={key}
        value={tidy(value / size)}
        onChange={(typed) => tuner.setField(key, typed * size)}
      />
      <input
        type="range"
        aria-label={key}
        min={min}
        max={max}
        step={step}
        value={value / size}
        style={{ "--filled": (value / size - min) / (max - min) }}
        onInput={(event) => tuner.tune(key, event.currentTarget.valueAsNumber * size)}
        onChange={() => tuner.saveTuning(key)}
      />
      <small>{field.help}</small>
    </div>
  );
}

function Group({ name, fields, isOpen }: { name: string; fields: Field[]; isOpen: boolean }) {
  const enabled = fields.find((field) => field.key === `${name}.enabled`);
  const changes = fields.filter((field) => tidy(field.value) !== tidy(field.usual)).length;
  return (
    <details class="group" open={isOpen}>
      <summary>
        <span class="grow">{title(name)}</span>
        {changes > 0 && <small class="changed">{changes} changed</small>}
        {enabled && <small>{enabled.value ? "On" : "Off"}</small>}
      </summary>
      {fields.map((field) =>
        field.isSwitch ? (
          <Switch key={field.key} field={field} />
        ) : (
          <Slider key={field.key} field={field} />
        ),
      )}
    </details>
  );
}

export function TunePanel() {
  const [sought, setSought] = useState("");
  if (!tuning.value) return null;
  const { preset, presets, allUnits } = tuning.value;
  const fields = tuning.value.fields.filter((field) =>
    `${field.key} ${title(field.key.replace(".", " "))} ${field.help}`
      .toLowerCase()
      .includes(sought.trim().toLowerCase()),
  );
  const groups = fields.map(groupOf);
  const order = new Set([...mainGroups.filter((name) => groups.includes(name)), ...groups]);
  return (
    <>
      <div class="pair">
        <Select
          label="Preset"
          value={preset}
          options={presets}
          name={title}
          onChange={tuner.choosePreset}
        />
        <Select
          label="Show in"
          value={tuner.units.value}
          options={allUnits}
          name={title}
          onChange={(units) => (tuner.chosenUnits.value = units)}
        />
      </div>
      <Figures feel={tuner.feel.value} />
      <input
        type="search"
        aria-label="Find a value"
        placeholder="Find a value, such as coyote"
        value={sought}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
      <div>
        {[...order].map((name) => (
          <Group
            key={name}
            name={name}
            fields={fields.filter((field) => groupOf(field) === name)}
            isOpen={sought !== "" || mainGroups.includes(name)}
          />
        ))}
        {fields.length === 0 && <p class="note">No value has that in its name or its help.</p>}
      </div>
    </>
  );
}
