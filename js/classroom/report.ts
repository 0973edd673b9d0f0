/** The class's report: who is missing, what to check, each pupil, and each word. */

import { counted } from "../core/english";
import { button, buttonRow, enable } from "../ui/buttons";
import { type Child, h } from "../ui/dom";
import { download } from "../ui/download";
import { icon } from "../ui/icons";
import { askingFirst, fileName, folded, hint, panel } from "./parts";
import type { Page, Pupil, Report } from "./screen";

export function reportPanels(page: Page, report: Report, title: string): Child[] {
  const { pupils, missing, check } = report;
  const names = missing.map((name) => h("li", "", {}, name));
  return [
    pupils.length > 0 ? headline(page, report, title) : hint("No hand-ins yet."),
    names.length > 0 && panel("Not handed in", h("ul", "sl-name-chips", {}, ...names)),
    check.length > 0 && toCheck(page, check),
    ...(pupils.length > 0 ? [pupilsPanel(page, report), wordsPanel(report)] : []),
  ];
}

function headline(page: Page, { pupils, words, practice }: Report, title: string): HTMLElement {
  const saveSheet = async () => {
    const reply = await page.client.query<{ text: string }>("csv");
    if (reply.ok) download(fileName(title, "-report.csv"), reply.result.text);
    else page.complain(reply.reason);
  };
  const all = pupils.filter((pupil) => pupil.words === words.length).length;
  const told = `${counted(pupils.length, "pupil")} handed in, and ${all} found every word.`;
  const practise = () => page.act("practise");
  return buttonRow(
    h("strong", "sl-panel-title sl-grow", { role: "status" }, told),
    practice > 0 && button(`Practise the ${counted(practice, "word")} most missed`, practise),
    button("Save as a spreadsheet", saveSheet, { icon: "download", kind: "primary" }),
  );
}

function toCheck(page: Page, check: Report["check"]): HTMLElement {
  const items = check.map(({ file, note, counted }) => {
    const about = h("small", "sl-muted", {}, `${file} · ${counted ? "counted" : "not counted"}`);
    const words = h("span", "sl-grow", {}, note, h("br"), about);
    return h("li", "", {}, words, removeButton(page, file, file));
  });
  return panel("To check", h("ul", "sl-items", {}, ...items));
}

/** It asks first, since the page may hold the only copy of a pasted code. */
function removeButton(page: Page, name: string, file: string): HTMLElement {
  const remove = () => page.act("remove", { text: file });
  return askingFirst(`Remove ${name}`, { icon: "trash", kind: "bare" }, "", "Yes, remove", remove);
}

function pupilsPanel(page: Page, { pupils, words, lessons, mistakes }: Report): HTMLElement {
  const action = (label: string, name: string, possible: boolean, act: () => unknown) => {
    const element = button(label, act);
    element.ariaLabel = `${label}: ${name}`;
    enable(element, possible);
    return element;
  };
  const rows = pupils.map((each, pupil) => [
    each.pupil,
    h("span", "sl-tally", {}, meter(each.words, words.length), `${each.words} of ${words.length}`),
    `${each.score}`,
    each.accuracy === null ? "" : `${Math.round(each.accuracy * 100)}%`,
    `${each.hints}`,
    ...(lessons ? [`${each.lesson_score}`] : []),
    buttonRow(
      action("Watch", each.pupil, each.rounds.length > 0, () =>
        page.act("replay", { pupil, round: 0 }),
      ),
      action("Practise", each.pupil, each.missed > 0, () => page.act("practise", { pupil })),
      removeButton(page, `${each.pupil}'s hand-in`, each.file),
    ),
  ]);
  const actions = h("span", "sl-unseen", {}, "Actions");
  const heads = [
    "Pupil",
    "Words found",
    "Score",
    "Safe digs",
    "Hints",
    ...(lessons ? ["Stars"] : []),
    actions,
  ];
  const slips = mistakes.map(({ mistake, pupils, example }) =>
    h(
      "li",
      "",
      {},
      `${counted(pupils, "pupil")} ${mistake} `,
      h("small", "sl-muted", {}, `(${example})`),
    ),
  );
  return panel(
    "Pupils",
    h("div", "sl-class-list", {}, table("Pupils", heads, rows)),
    hint(
      "Safe digs are those that the clues had proved.",
      lessons && " Stars come from the lessons.",
    ),
    slips.length > 0 && folded("Commonest mistakes in play", h("ul", "sl-stack", {}, ...slips)),
  );
}

function wordsPanel({ pupils, words }: Report): HTMLElement {
  const hardest = [...words].sort((a, b) => b.missed - a.missed || a.found - b.found);
  const rows = hardest.map(({ word, found, misspellings }) => [
    word,
    h("span", "sl-tally", {}, meter(found, pupils.length), `${found} of ${pupils.length}`),
    h("i", "", {}, misspellings.join(", ")),
  ]);
  const heads = words.map(({ word }) => h("span", "sl-upright", {}, word));
  const grid = pupils.map(({ pupil, cells }) => [pupil, ...cells.map(cell)]);
  return panel(
    "Words, hardest first",
    table("Words", ["Word", "Found by", "Misspelt as"], rows),
    folded("Who found which word", table("Pupils by words", ["Pupil", ...heads], grid)),
  );
}

function cell({ found, tries }: Pupil["cells"][number]): HTMLElement {
  const label = found ? "found" : "not found";
  const sign = h("span", "", { role: "img", "aria-label": label }, found ? icon("check") : "·");
  const tone = tries.length ? "slip" : found && "good";
  return h("span", "sl-found", { "data-tone": tone }, sign, ...tries.map((t) => h("i", "", {}, t)));
}

function meter(value: number, max: number): HTMLElement {
  return h("progress", "", { value, max, "aria-hidden": "true" });
}

/** The first cell of each row names it. A wide table scrolls sideways, by the keyboard too. */
function table(label: string, heads: Child[], rows: Child[][]): HTMLElement {
  const head = h("tr", "", {}, ...heads.map((each) => h("th", "", { scope: "col" }, each)));
  const body = rows.map(([name, ...cells]) =>
    h("tr", "", {}, h("th", "", { scope: "row" }, name), ...cells.map((c) => h("td", "", {}, c))),
  );
  const whole = h(
    "table",
    "",
    { "aria-label": label },
    h("thead", "", {}, head),
    h("tbody", "", {}, ...body),
  );
  return h(
    "div",
    "sl-marks",
    { tabindex: 0, role: "group", "aria-label": `${label} table` },
    whole,
  );
}
