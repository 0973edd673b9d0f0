/** A `Lesson` widget: it unpacks the catalog of lessons, and moves between their pages. */

import { within } from "../core/lifetime";
import { unpacked } from "../core/packed";
import type { GameBasics } from "../game/view";
import type { Client, Display } from "../transports/client";
import { button } from "../ui/buttons";
import { focusedIn, patch } from "../ui/dom";
import { gameNamed, type LessonContext, type Page } from "./context";
import { LessonPage, largeTypeButton } from "./lesson";
import { difficulties, Menu } from "./menu";
import { LessonProgress } from "./progress";
import { SandboxPage, type SandboxState } from "./sandbox";
import type { Catalog, Lesson, Screen } from "./table";

export function mountLessons(root: HTMLElement, client: Client<Screen>): Display<Screen> {
  const { signal } = client;
  const progress = new LessonProgress(client, () => page?.refresh?.());
  let page: Page | undefined;
  let leaving = within(signal);
  let status: string | null = null;
  let asked = 0;
  let started = false;

  async function start(packed: string): Promise<void> {
    started = true;
    const catalog = await unpacked<Catalog<SandboxState>>(packed);
    const { sandbox, lessons, extras } = catalog;
    for (const [n, lesson] of lessons.entries()) lesson.frames = catalog.frames[n] ?? [];
    const games = await Promise.all(
      [...lessons, ...(sandbox ? [sandbox] : [])].map(({ game }) => gameNamed(game)),
    );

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

    const present = (presenting: boolean) => {
      progress.presenting = presenting;
      patch(root, { "data-large": presenting });
    };
    const presentButton = () => {
      const toggle = () => {
        present(!progress.presenting);
        patch(element, { "aria-pressed": String(progress.presenting) });
        page?.refresh?.();
      };
      const element = button("Present to a class, keeping no stars", toggle, {
        icon: "screen",
        kind: "bare",
      });
      patch(element, { "aria-pressed": String(progress.presenting) });
      return element;
    };

    const context: LessonContext = {
      catalog,
      client,
      progress,
      lessons,
      signal,
      game: (name) => games.find((game) => game.name === name) as GameBasics,
      tools: () => [
        largeTypeButton(root),
        ...(catalog.presenter ? [] : [presentButton()]),
        ...(extras.length > 0 ? [button("Menu", menu)] : []),
      ],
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
      // Whatever this widget lists is a whole lesson.
      open: (lesson, at) => go((here) => new LessonPage(here, lesson as Lesson, at)),
      afterLast({ name, edition }) {
        const more = button("More puzzles", () => context.openPuzzles(name), { kind: "primary" });
        return edition ? [difficulties(catalog), more] : [];
      },
      async openPuzzles(name) {
        const lesson = await context.ask<Lesson>("puzzles", {
          name,
          difficulty: catalog.difficulty,
        });
        if (lesson) context.open(lesson);
      },
      async openSandbox(name) {
        const state = await context.ask<SandboxState>("sandbox", { name });
        if (state) go((here) => new SandboxPage(here, state));
      },
    };

    present(catalog.presenter);
    if (signal.aborted) return;
    if (sandbox) go((here) => new SandboxPage(here, sandbox, true));
    else if (lessons[0] && extras.length === 0) context.open(lessons[0]);
    else menu();
  }

  return {
    show(screen) {
      if (screen.book && !started) void start(screen.book);
      progress.hear(screen);
      page?.refresh?.();
    },
    // A lesson needs no Python, so its absence is mentioned only while a request waits for it.
    status(text) {
      status = text;
      if (asked) page?.status(text);
    },
  };
}
