/** A list as it was read: every word and meaning can be corrected, and every skipped line seen. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../core/english";
import { capitals } from "../core/letters";
import type { DraftRow, DraftSkip } from "../protocol";
import { Button } from "../ui/buttons";
import { focusOn } from "../ui/dom";
import { type Editing, usePage } from "./actions";
import { Hint, Panel, Row } from "./parts";

const FIELDS = [
  ["word", "Word", 100],
  ["definition", "Meaning", 300],
] as const;

export function WordTable({ draft: { rows, skipped }, edit }: Editing) {
  const { screen, page } = usePage();
  const list = useRef<HTMLUListElement>(null);
  const added = useRef(false);
  useLayoutEffect(() => {
    if (added.current) list.current?.lastElementChild?.querySelector("input")?.focus();
    added.current = false;
  }, [rows.length]);
  const add = (word: string, used?: DraftSkip) => {
    added.current = true;
    edit({ rows: [...rows, { word, definition: "" }], skipped: skipped.filter((s) => s !== used) });
  };
  const change = (at: number, changes: Partial<DraftRow>) =>
    edit({ rows: rows.map((row, n) => (n === at ? { ...row, ...changes } : row)) });
  const moveDown = (event: KeyboardEvent, at: number, column: number) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const next = list.current?.children[at + 1]?.querySelectorAll("input")[column];
    if (next) focusOn(next);
    else if (rows[at]?.word) add("");
  };
  const words = rows.filter(({ word }) => word.trim());
  return (
    <Panel title="Check your words">
      <Hint>
        <span role="status">{counted(words.length, "word")}.</span> Click any to correct it.
      </Hint>
      <ul class="sl-word-rows" tabIndex={-1} aria-label="Words" ref={list}>
        {rows.map((row, at) => (
          <li key={at}>
            {FIELDS.map(([key, label, most], column) => (
              <input
                key={key}
                class="sl-input"
                aria-label={label}
                placeholder={label.toLowerCase()}
                maxLength={most}
                autocapitalize="off"
                data-doubtful={(key === "word" && screen.doubts.includes(row.word)) || undefined}
                value={row[key]}
                onInput={(event) => change(at, { [key]: event.currentTarget.value })}
                onKeyDown={(event) => moveDown(event, at, column)}
              />
            ))}
            <Button
              act={() => edit({ rows: rows.filter((r) => r !== row) })}
              icon="trash"
              kind="bare"
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      <Row>
        <Button act={() => add("")} icon="plus">
          Add a word
        </Button>
        {words.some(({ definition }) => !definition.trim()) && (
          <Button act={() => page.act("add-meanings")} icon="hint">
            Suggest meanings
          </Button>
        )}
      </Row>
      <p class="sl-notice" role="status">
        {screen.doubts.length > 0 && doubting(screen.doubts)}
      </p>
      {skipped.length > 0 && (
        <div class="sl-notice">
          <b>Not taken as words</b>
          <ul class="sl-items" aria-label="Not taken as words">
            {skipped.map((skip, n) => (
              <li key={n}>
                <span class="sl-grow">
                  <q>{skip.text}</q> {skip.reason}
                </span>
                {!rows.some((row) => capitals(row.word) === capitals(skip.text)) && (
                  <Button act={() => add(skip.text, skip)}>Use it</Button>
                )}
              </li>
            ))}
          </ul>
        </div>
      )}
    </Panel>
  );
}

function doubting(words: string[]): string {
  const named = new Intl.ListFormat("en-GB").format(words.map((word) => `“${word}”`));
  return `Check the spelling of ${named}. Our dictionary lacks ${words.length > 1 ? "them" : "it"}.`;
}
