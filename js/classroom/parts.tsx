/** Small pieces that the steps share. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonStyle } from "../ui/buttons";
import { focusOn } from "../ui/dom";
import type { Chosen } from "./uploads";

type Parent = { children?: ComponentChildren };

export function Panel({ title, children }: Parent & { title: string }) {
  return (
    <section class="sl-panel" aria-label={title}>
      <strong class="sl-panel-title">{title}</strong>
      {children}
    </section>
  );
}

export const Hint = ({ children }: Parent) => <p class="sl-muted">{children}</p>;

export const Row = ({ children }: Parent) => <div class="sl-buttons">{children}</div>;

export const Gap = () => <span class="sl-grow" />;

export function Labelled({ label, children }: Parent & { label: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: its child is the control
    <label class="sl-stack">
      <span class="sl-caption">{label}</span>
      {children}
    </label>
  );
}

export function Folded({ summary, children }: Parent & { summary: string }) {
  return (
    <details class="sl-folded">
      <summary>{summary}</summary>
      <div class="sl-stack">{children}</div>
    </details>
  );
}

export function Chips({ label, items }: { label: string; items: string[] }) {
  return (
    <ul class="sl-name-chips" aria-label={label}>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

export function Tick(props: { label: string; on: boolean; set(on: boolean): void }) {
  return (
    <label class="sl-tick">
      <input type="checkbox" checked={props.on} onChange={() => props.set(!props.on)} />
      {props.label}
    </label>
  );
}

interface SelectProps {
  label: string;
  /** Each value, with its text. */
  options: [string, string][];
  chosen: string;
  choose(value: string): unknown;
}

export function Select({ label, options, chosen, choose }: SelectProps) {
  // What was picked stays on show until Python has answered.
  const [picked, setPicked] = useState<string | null>(null);
  const pick = async (value: string) => {
    setPicked(value);
    await choose(value);
    setPicked(null);
  };
  return (
    <select
      class="sl-input"
      aria-label={label}
      value={picked ?? chosen}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A button in a table's row, which a screen reader hears with the row's name. */
export function RowButton(props: { of: string; children: string; act(): unknown; off?: boolean }) {
  return (
    <button
      type="button"
      class="sl-button"
      aria-label={`${props.children}: ${props.of}`}
      aria-disabled={props.off || undefined}
      onClick={() => props.off || props.act()}
    >
      {props.children}
    </button>
  );
}

interface FileButtonProps extends ButtonStyle {
  children: string;
  input?: { accept?: string; multiple?: boolean; webkitdirectory?: boolean };
  take(files: Chosen[]): unknown;
}

export function FileButton({ children, input, take, ...style }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  const chosen = (field: HTMLInputElement) => {
    const files = [...(field.files ?? [])];
    field.value = ""; // so that the same file can be chosen again
    if (files.length)
      take(files.map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob })));
  };
  return (
    <span>
      <Button act={() => picker.current?.click()} {...style}>
        {children}
      </Button>
      <input ref={picker} type="file" hidden {...input} onChange={(e) => chosen(e.currentTarget)} />
    </span>
  );
}

/** A button that gives way to a question before it destroys anything. */
export function Delete(props: { children: string; question: string; act(): unknown }) {
  const [asking, setAsking] = useState<boolean | null>(null);
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (asking !== null) focusOn(row.current?.querySelector("button:last-of-type") as HTMLElement);
  }, [asking]);
  const confirm = () => {
    setAsking(false);
    props.act();
  };
  return (
    <div class="sl-buttons" ref={row}>
      {asking ? (
        <>
          {props.question}
          <Button act={confirm}>Yes, delete</Button>
          <Button act={() => setAsking(false)}>Keep it</Button>
        </>
      ) : (
        <Button act={() => setAsking(true)} icon="trash" kind="bare">
          {props.children}
        </Button>
      )}
    </div>
  );
}

/** A wide table scrolls sideways, by the keyboard too. */
export function Table(props: Parent & { label: string; heads: ComponentChildren[] }) {
  return (
    // biome-ignore lint/a11y: a table that scrolls must take the focus
    <div class="sl-marks" tabIndex={0} role="group" aria-label={`${props.label} table`}>
      <table aria-label={props.label}>
        <thead>
          <tr>
            {props.heads.map((head, n) => (
              <th key={n} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

export const ActionsHead = () => <span class="sl-unseen">Actions</span>;

/** A title as the start of a file's name. */
export function fileName(title: string, ending: string): string {
  return (title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "spelling") + ending;
}
