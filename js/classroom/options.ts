/** An assignment's options, in a teacher's words. Each control changes the draft in place. */

import { button, buttonRow } from "../ui/buttons";
import { choice } from "../ui/choices";
import { h, write } from "../ui/dom";
import { type Chosen, fileButton } from "./files";
import { folded, labelled, panel } from "./parts";
import type { Draft } from "./screen";

const LANGUAGES = "en-GB en-US en-AU cy da de el es fi fr ga it nb nl pl pt ru sv tr uk".split(" ");
const COURSES = { lode: "How to play", spellosion: "How to play Spellosion" };

export function optionsPanel(
  draft: Draft,
  changed: () => void,
  addLesson: (files: Chosen[]) => void,
): HTMLElement {
  const set =
    <Key extends keyof Draft>(key: Key) =>
    (value: Draft[Key]) => {
      draft[key] = value;
      voice.hidden = draft.show !== "spoken";
      changed();
    };
  const title = h("input", "sl-input", {
    value: draft.title,
    placeholder: "Spelling",
    maxlength: 100,
  });
  title.addEventListener("input", () => set("title")(title.value));
  const voice = labelled("Spoken in", languages(draft.language, set("language")));
  voice.hidden = draft.show !== "spoken";

  const course = (name: string) =>
    tick(COURSES[name as keyof typeof COURSES] ?? name, draft.lessons.includes(name), (on) =>
      set("lessons")(
        on ? [...draft.lessons, name].sort() : draft.lessons.filter((n) => n !== name),
      ),
    );
  const own = [...draft.own_lessons];
  const ownLessons = own.map((lesson) =>
    tick(lesson.title ?? "Your lesson", true, (on) =>
      set("own_lessons")(own.filter((l) => (l === lesson ? on : draft.own_lessons.includes(l)))),
    ),
  );
  const dealt = h("span", "sl-muted", { role: "status" });
  const dealAgain = () => {
    set("seed")(draft.seed + 1);
    write(dealt, `Set ${draft.seed} is chosen.`);
  };

  return panel(
    "Choose how it is played",
    labelled("Title", title),
    choice<Draft["show"]>(
      "Pupils are given",
      [
        { value: "words", label: "Words", detail: "to copy" },
        { value: "definitions", label: "Meanings", detail: "to spell from" },
        { value: "spoken", label: "A voice", detail: "to listen to" },
      ],
      draft.show,
      set("show"),
    ),
    voice,
    choice<Draft["difficulty"]>(
      "Boards",
      [
        { value: "easy", label: "Easy", detail: "few mines, from age 6" },
        { value: "normal", label: "Normal", detail: "from age 10" },
      ],
      draft.difficulty,
      set("difficulty"),
    ),
    group(
      "Lessons first, for beginners",
      ...[...new Set([...Object.keys(COURSES), ...draft.lessons])].map(course),
      ...ownLessons,
    ),
    folded(
      "More options",
      group(
        "Help",
        tick("Hints", draft.hints, set("hints")),
        tick("Undo", draft.undo, set("undo")),
        tick("Show the board when a round ends", draft.reveal, set("reveal")),
      ),
      buttonRow(button("Other boards", dealAgain, { icon: "shuffle" }), dealt),
      fileButton("Add a lesson of your own", { accept: ".toml" }, addLesson, { icon: "plus" }),
    ),
  );
}

function group(legend: string, ...ticks: HTMLElement[]): HTMLElement {
  return h("fieldset", "", {}, h("legend", "sl-caption", {}, legend), ...ticks);
}

function tick(label: string, checked: boolean, choose: (on: boolean) => void): HTMLElement {
  const box = h("input", "", { type: "checkbox", checked });
  box.addEventListener("change", () => choose(box.checked));
  return h("label", "sl-tick", {}, box, label);
}

function languages(chosen: string, choose: (language: string) => void): HTMLElement {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const options = [...new Set([chosen, "en", ...LANGUAGES])]
    .map((value) => h("option", "", { value, selected: value === chosen }, names.of(value)))
    .sort((a, b) => a.text.localeCompare(b.text));
  const select = h("select", "sl-input", {}, ...options);
  select.addEventListener("change", () => choose(select.value));
  return select;
}
