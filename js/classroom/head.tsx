/** The top of the page: the class, the steps, and the assignment that they are about. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../core/english";
import type { ListedAssignment } from "../protocol";
import { Button } from "../ui/buttons";
import { focusOn } from "../ui/dom";
import { Icon } from "../ui/icons";
import { type Screen, usePage } from "./actions";
import { Delete, Gap, Row, Select } from "./parts";

export function Classes() {
  const { screen, page } = usePage();
  const [form, setForm] = useState<{ isNew: boolean; name: string } | false>();
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (form !== undefined) focusOn(row.current?.querySelector<HTMLElement>("input, select"));
  }, [!form]);
  const current = className(screen);
  const save = async () => {
    if (!form) return;
    const unchanged = !form.isNew && form.name === current;
    if (unchanged || (await page.act("name-class", { name: form.name, new: form.isNew })))
      setForm(false);
  };
  const erase = async () => (await page.act("delete-class")) && setForm(false);
  return (
    <div class="sl-buttons sl-classes" ref={row}>
      {form ? (
        <>
          <input
            class="sl-input"
            aria-label="The class's name"
            placeholder="7B"
            maxLength={100}
            value={form.name}
            onInput={(event) => setForm({ ...form, name: event.currentTarget.value })}
            onKeyDown={({ key }) => (key === "Enter" ? save() : key === "Escape" && setForm(false))}
          />
          <Button act={save} kind="primary">
            {form.isNew ? "Add" : "Rename"}
          </Button>
          <Button act={() => setForm(false)}>Cancel</Button>
          {!form.isNew && (
            <Delete question={`Delete ${current} and all its marks?`} act={erase}>
              Delete the class
            </Delete>
          )}
        </>
      ) : (
        <>
          <Select
            label="Class"
            options={screen.classes}
            chosen={screen.openClass}
            choose={(classId) => page.act("open-class", { classId })}
          />
          <Button act={() => setForm({ isNew: false, name: current })} icon="note" kind="bare">
            Rename or delete the class
          </Button>
          <Button act={() => setForm({ isNew: true, name: "" })} icon="plus" kind="bare">
            Add a class
          </Button>
        </>
      )}
    </div>
  );
}

const STEPS = [
  ["words", "Choose the words"],
  ["share", "Share the link"],
  ["mark", "Mark the work"],
  ["term", "See the term"],
] as const;

export function Steps() {
  const { screen, page } = usePage();
  const current = screen.step === "paste" ? "words" : screen.step;
  return (
    <nav class="sl-steps" aria-label="Steps">
      {STEPS.map(([step, label], n) => (
        <button
          key={step}
          type="button"
          aria-current={step === current ? "step" : undefined}
          onClick={() => step === current || page.act("show-step", { step })}
        >
          <b>{step === "term" ? <Icon name="calendar" /> : n + 1}</b> {label}
        </button>
      ))}
    </nav>
  );
}

export function AssignmentBar() {
  const { screen, page } = usePage();
  const { step, selected, assignments } = screen;
  if (!selected || step === "paste" || step === "term") return null;
  const choose = (assignment: string) => {
    const shared = assignments.some((each) => each.id === assignment && each.shared);
    return page.act("show-step", { step: shared ? step : "words", assignment });
  };
  return (
    <Row>
      <span class="sl-assignments">
        <Select
          label="Assignment"
          options={assignments.map(option)}
          chosen={selected}
          choose={choose}
        />
      </span>
      <Button act={() => page.act("show-step", { step: "paste" })} icon="plus">
        Start a new list
      </Button>
      <Gap />
      <Delete
        key={selected}
        question="Delete it and its hand-ins?"
        act={() => page.act("delete-assignment", { assignment: selected })}
      >
        Delete the assignment
      </Delete>
    </Row>
  );
}

export function option({
  id,
  title,
  date,
  words,
  shared,
  pupil,
}: ListedAssignment): [string, string] {
  const day = new Date(date).toLocaleDateString([], { day: "numeric", month: "short" });
  const name = pupil ? `${title} for ${pupil}` : title;
  return [id, `${name} · ${counted(words, "word")} · ${shared ? day : "not shared yet"}`];
}

export function className({ classes, openClass }: Screen): string {
  return classes.find(([id]) => id === openClass)?.[1] ?? "";
}

export function selectedIn({ assignments, selected }: Screen): ListedAssignment | undefined {
  return assignments.find((each) => each.id === selected);
}
