/** Handing in: as a file, or as a code to paste. */

import { counted } from "../core/english";
import { button, buttonRow, copyBox } from "../ui/buttons";
import { h, write } from "../ui/dom";
import { download } from "../ui/download";
import type { Layout } from "../ui/layout";
import type { AssignmentClient } from "./screen";
import { renameButton } from "./who";

/** It has a `folder` once it is written there, and otherwise must be downloaded. */
interface HandedIn {
  file: string;
  text: string;
  folder?: string;
  trouble?: string;
}

export function showHandIn(layout: Layout, client: AssignmentClient): void {
  if (!client.screen) return;
  const { assignment, pupil, stars = {} } = client.screen;
  if (assignment.player === "preview") {
    const told =
      "Here a pupil gets a file or a code to give you. A preview has nothing to hand in.";
    layout.open("This is a preview", [h("p", "", {}, told)]);
    return;
  }
  const again = () => showHandIn(layout, client);
  const refusal = h("p", "sl-warning", { role: "alert" });
  const ask = async <Result>(kind: string, show: (result: Result) => void) => {
    const reply = await client.query<Result>(kind);
    if (reply.ok) show(reply.result);
    else write(refusal, reply.reason);
  };
  const asFile = () => ask<HandedIn>("hand-in", (handed) => showReceipt(layout, client, handed));
  const asCode = () => ask<{ code: string }>("code", ({ code }) => showCode(layout, client, code));
  const won = Object.values(stars)
    .flatMap((lesson) => lesson.stars)
    .reduce((sum: number, each) => sum + (each ?? 0), 0);
  const found = `You have found ${assignment.found} of ${counted(assignment.words, "word")}`;
  layout.open("Hand in your work", [
    h("div", "sl-signed", {}, h("b", "", {}, pupil), renameButton(layout, client, again)),
    h("p", "sl-big", {}, won ? `${found}, and won ${counted(won, "star")}.` : `${found}.`),
    h("p", "sl-muted", {}, "If you cannot send your teacher a file, get a code to paste instead."),
    refusal,
    buttonRow(
      button("Get a code", asCode, { icon: "copy" }),
      button("Hand in now", asFile, { icon: "check", kind: "primary" }),
    ),
  ]);
}

function showReceipt(layout: Layout, client: AssignmentClient, handed: HandedIn): void {
  const { file, text, folder, trouble } = handed;
  const save = () => download(file, text);
  if (!folder) save();
  const told = folder
    ? `Well done! Your work is in your teacher's folder as ${file}.`
    : `Look for ${file} in your downloads, and give it to your teacher.`;
  layout.open(folder ? "Handed in" : "Your file is ready", [
    trouble && h("p", "sl-warning", {}, trouble),
    h("p", "sl-big", { role: "status" }, told),
    h("p", "sl-muted", {}, "If you play on, hand in again afterwards."),
    buttonRow(
      button(folder ? "Download a copy" : "Download again", save, { icon: "download" }),
      ...afterwards(layout, client, "primary"),
    ),
  ]);
}

function showCode(layout: Layout, client: AssignmentClient, code: string): void {
  layout.open("Your code is ready", [
    h("p", "sl-big", {}, "Copy all of it, and paste it where your teacher asks."),
    copyBox("Your code", code, 5),
    h("p", "sl-muted", {}, "If you play on, get a new code afterwards."),
    buttonRow(...afterwards(layout, client)),
  ]);
}

function afterwards(layout: Layout, client: AssignmentClient, kind?: "primary"): HTMLElement[] {
  return [
    button("Play on", () => layout.close()),
    button("I am done", () => client.change("leave"), { kind }),
  ];
}
