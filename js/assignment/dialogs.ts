/** Handing in, and changing pupils at a shared computer. */

import { counted, localDate } from "../core/english";
import type { Screen } from "../game/screen";
import type { LodeFrame } from "../lode/frame";
import type { Client } from "../transports/client";
import { button, buttonRow } from "../ui/buttons";
import { h, write } from "../ui/dom";
import { download } from "../ui/download";
import type { Layout } from "../ui/layout";
import { progressOf } from "./checklist";

type AssignmentClient = Client<Screen<LodeFrame>>;

/** It has a `folder` once it is written there, and otherwise must be downloaded. */
interface HandedIn {
  file: string;
  text: string;
  folder?: string;
  trouble?: string;
}

interface Pupil {
  id: string;
  name: string;
  date: string;
  found: number;
}

export function showHandIn(layout: Layout, client: AssignmentClient): void {
  if (!client.screen) return;
  const { found, words, name } = progressOf(client.screen);
  const box = h("input", "sl-input", {
    type: "text",
    value: name,
    maxlength: 100,
    autocomplete: "off",
    "data-first": true,
  });
  const refusal = h("p", "sl-warning", { role: "alert" });
  const send = async () => {
    const reply = await client.change<HandedIn>("hand-in", { text: box.value });
    if (reply.ok) showReceipt(layout, reply.result);
    else write(refusal, reply.reason);
  };
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) void send();
  });
  layout.open("Hand in your work", [
    h("p", "", {}, `You have found ${found} of ${counted(words, "word")}.`),
    h("label", "sl-stack", {}, "Your name, or the alias that your teacher gave you", box, refusal),
    buttonRow(button("Hand in now", send, { icon: "check", kind: "primary" })),
  ]);
}

function showReceipt(layout: Layout, { file, text, folder, trouble }: HandedIn): void {
  const save = () => download(file, text);
  if (!folder) save();
  const told = folder
    ? `Your work is in your teacher's folder as ${file}.`
    : `Look for ${file} in your downloads, and give it to your teacher.`;
  layout.open(folder ? "Handed in" : "Your file is ready", [
    trouble && h("p", "sl-warning", {}, trouble),
    h("p", "sl-receipt", { role: "status" }, told, " You can play on, and hand in again."),
    buttonRow(
      button(folder ? "Download a copy" : "Download again", save, { icon: "download" }),
      button("Done", () => layout.close(), { kind: "primary" }),
    ),
  ]);
}

export async function showPupils(layout: Layout, client: AssignmentClient): Promise<void> {
  const reply = await client.query<{ others: Pupil[] }>("pupils");
  const others = reply.ok ? reply.result.others : [];
  const refusal = h("p", "sl-warning", { role: "alert" });
  const change = async (text: string | null) => {
    const changed = await client.change("pupil", { text });
    if (!changed.ok) write(refusal, changed.reason);
  };
  const row = ({ id, name, date, found }: Pupil) => {
    const facts = h("small", "", {}, `${counted(found, "word")} · ${localDate(date)}`);
    const words = h("span", "", {}, name || "Not handed in yet", facts);
    const resume = button("Continue", () => change(id));
    return h("li", "sl-saved", {}, words, resume);
  };
  layout.open("Is this someone else's work?", [
    h(
      "p",
      "",
      {},
      "Start afresh, or continue your own. The work on the board now is kept here. ",
      "Afterwards, run all the cells again so that the lessons change too.",
    ),
    others.length > 0 && h("ul", "sl-stack", {}, ...others.map(row)),
    refusal,
    buttonRow(button("Start afresh", () => change(null), { icon: "plus" })),
  ]);
}
