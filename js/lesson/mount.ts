/** A `Lesson` on one element: it opens the book, and goes from screen to screen. */

import { within } from "../core/lifetime";
import { unpacked } from "../core/packed";
import { Client } from "../transports/client";
import type { Transport } from "../transports/transport";
import { button } from "../ui/buttons";
import { focusedIn, patch } from "../ui/dom";
import type { LessonLook, School, Screen } from "./context";
import { LessonScreen } from "./lesson";
import { Menu } from "./menu";
import { Markbook } from "./progress";
import { SandboxScreen, type SandboxView } from "./sandbox";
import type { Book, Lesson, Scene } from "./table";

export async function mountLessons(
  root: HTMLElement,
  looks: LessonLook[],
  transport: Transport<Scene>,
  signal: AbortSignal,
): Promise<void> {
  const client = new Client(transport, signal);
  const markbook = new Markbook(client);
  let screen: Screen | undefined;
  let leaving = within(signal);
  let status: string | null = null;
  let asked = 0;

  // A lesson needs no Python, so its absence is news only to someone who is waiting for it.
  client.onStatus = (text) => {
    status = text;
    if (asked) screen?.status(text);
  };
  const book = await new Promise<Book<SandboxView>>((opened) => {
    client.onScene = (scene) => {
      if (scene.book && !screen) opened(unpacked(scene.book));
      markbook.hear(scene);
      screen?.refresh?.();
    };
    client.start();
  });

  const go = (make: (school: School) => Screen) => {
    const hadFocus = focusedIn(root);
    leaving.abort();
    leaving = within(signal);
    screen?.element.remove();
    asked = 0;
    screen = make({ ...school, signal: leaving.signal });
    root.append(screen.element);
    if (hadFocus) screen.focus();
  };
  const menu = () => go((here) => new Menu(here));

  const school: School = {
    book,
    client,
    markbook,
    signal,
    look: (game) => looks.find(({ name }) => name === game) as LessonLook,
    tools() {
      const toggle = () => root.toggleAttribute("data-presenter");
      const large = button("Large type", toggle, { icon: "search", kind: "bare" });
      return book.extras.length > 0 ? [large, button("Menu", menu)] : [large];
    },
    async ask<Result>(kind: string, fields: Record<string, unknown>) {
      const asker = screen;
      asked++;
      asker?.status(status);
      const reply = await client.query<Result>(kind, fields);
      if (screen !== asker) return undefined;
      asked--;
      asker?.status(reply.ok ? null : reply.reason);
      return reply.ok ? reply.result : undefined;
    },
    open: (lesson) => go((here) => new LessonScreen(here, lesson)),
    async openPuzzles(name) {
      const lesson = await school.ask<Lesson>("puzzles", { name, difficulty: book.difficulty });
      if (lesson) school.open(lesson);
    },
    async openSandbox(name) {
      const view = await school.ask<SandboxView>("sandbox", { name });
      if (view) go((here) => new SandboxScreen(here, view));
    },
  };

  const { sandbox, lessons, extras } = book;
  patch(root, { "data-presenter": book.presenter });
  if (signal.aborted) return;
  if (sandbox) go((here) => new SandboxScreen(here, sandbox, true));
  else if (lessons[0] && extras.length === 0) school.open(lessons[0]);
  else menu();
}
