/** One choice among several, as radio buttons that look like cards or chips. */

import { useMemo } from "preact/hooks";

export interface Option<Value> {
  value: Value;
  label: string;
  detail?: string;
}

interface ChoiceProps<Value> {
  legend: string;
  options: Option<Value>[];
  chosen: Value;
  choose(value: Value): void;
}

export function Choice<Value>({ legend, options, chosen, choose }: ChoiceProps<Value>) {
  const name = useMemo(() => `sl-${Math.random()}`, []); // radio groups are global to the page
  return (
    <fieldset class="sl-choice">
      <legend class="sl-caption">{legend}</legend>
      <div class="sl-options">
        {options.map(({ value, label, detail }) => (
          <label key={label} class="sl-option">
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => choose(value)}
            />
            <b>{label}</b>
            {detail && <small>{detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
