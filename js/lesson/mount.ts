/** A `Lesson` on one element: it opens the catalog, and goes from screen to screen. */

import { within } from "../core/lifetime";
import { unpacked } from "../core/packed";
import { Client } from "../transports/client";
import type { Transport } from "../transports/transport";
import { button } from "../ui/buttons";
import { focusedIn, patch } from "../ui/dom";
import type { LessonContext, LessonLook, Page } from "./context";
import { LessonPage } from "./lesson";
import { Menu } from "./menu";
import { LessonProgress } from "./progress";
import { SandboxPage, type SandboxState } from "./sandbox";
import type { Catalog, Lesson, Screen } from "./table";

export async function mountLessons(
  root: HTMLElement,
  looks: LessonLook[],
  transport: Transport<Screen>,
  signal: AbortSignal,
): Promise<void> {
  const client = new Client(transport, signal);
  const progress = new LessonProgress(client);
  let page: Page | undefined;
  let leaving = within(signal);
  let status: string | null = null;
  let asked = 0;

  // A lesson needs no Python, so its absence is news only to someone who is waiting for it.
  client.onStatus = (text) => {
    status = text;
    if (asked) page?.status(text);
  };
  const catalog = await new Promise<Catalog<SandboxState>>((opened) => {
    client.onScreen = (screen) => {
      if (screen.book && !page) opened(unpacked(screen.book));
      progress.hear(screen);
      page?.refresh?.();
    };
    client.start();
  });

  const go = (make: (context: LessonContext) => Page) => {
    const hadFocus = focusedIn(root);
    leaving.abort();
    leaving = within(signal);
    page?.element.remove();
    asked = 0;
    page = make({ ...context, signal: leaving.signal });
    root.append(page.element);
    if (hadFocus) page.focus();
  };
  const menu = () => go((here) => new Menu(here));

  const context: LessonContext = {
    catalog,
    client,
    progress,
    signal,
    ui: (game) => looks.find(({ name }) => name === game) as LessonLook,
    tools() {
      const toggle = () => root.toggleAttribute("data-presenter");
      const large = button("Large type", toggle, { icon: "search", kind: "bare" });
      return catalog.extras.length > 0 ? [large, button("Menu", menu)] : [large];
    },
    async ask<Result>(kind: string, fields: Record<string, unknown>) {
      const asker = page;
      asked++;
      asker?.status(status);
      const reply = await client.query<Result>(kind, fields);
      if (page !== asker) return undefined;
      asked--;
      asker?.status(reply.ok ? null : reply.reason);
      return reply.ok ? reply.result : undefined;
    },
    open: (lesson) => go((here) => new LessonPage(here, lesson)),
    async openPuzzles(name) {
      const lesson = await context.ask<Lesson>("puzzles", { name, difficulty: catalog.difficulty });
      if (lesson) context.open(lesson);
    },
    async openSandbox(name) {
      const state = await context.ask<SandboxState>("sandbox", { name });
      if (state) go((here) => new SandboxPage(here, state));
    },
  };

  const { sandbox, lessons, extras } = catalog;
  patch(root, { "data-presenter": catalog.presenter });
  if (signal.aborted) return;
  if (sandbox) go((here) => new SandboxPage(here, sandbox, true));
  else if (lessons[0] && extras.length === 0) context.open(lessons[0]);
  else menu();
}
