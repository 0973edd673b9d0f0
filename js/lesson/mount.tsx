/** A `Lesson` widget: it unpacks its lessons, and moves between their pages. */

import type { AnyModel } from "@anywidget/types";
import { within } from "../core/lifetime";
import { unpacked } from "../core/packed";
import type { GameBasics } from "../game/view";
import type { Contents, LessonScreen, LessonTable, MenuExtra } from "../protocol";
import type { Client, Display } from "../transports/client";
import type { Reply } from "../transports/transport";
import { Button } from "../ui/buttons";
import { focusedIn, patch } from "../ui/dom";
import { gameNamed, type LessonHost, type Page } from "./context";
import { LessonPage } from "./lesson";
import { Difficulty, Menu } from "./menu";
import { LargeType } from "./parts";
import { Place } from "./place";
import { LessonProgress } from "./progress";
import { SandboxPage } from "./sandbox";

export function mountLessons(
  root: HTMLElement,
  client: Client<LessonScreen>,
  model: AnyModel,
): Display<LessonScreen> {
  const { signal } = client;
  const progress = new LessonProgress(client, () => page?.refresh());
  const place = new Place(model, signal);
  let page: Page | undefined;
  let leaving = within(signal);
  let status: string | null = null;
  let waiting = false;

  /** Wait for what only Python can give. A refusal or a silence is shown as the status. */
  async function ask<Result>(request: Promise<Reply<Result>>, use: (result: Result) => void) {
    const asker = page;
    waiting = true;
    asker?.status(status);
    const reply = await request;
    if (page !== asker) return;
    waiting = false;
    if (reply.ok) use(reply.result);
    else asker?.status(reply.reason);
  }

  async function start(): Promise<void> {
    const contents = await unpacked<Contents>(model.get("_contents"));
    const { lessons, extras } = contents;
    for (const [n, lesson] of lessons.entries()) lesson.frames = contents.frames[n] ?? [];
    const hasMenu = extras.length > 0 || lessons.length > 1;
    const alone = lessons.length === 0 && client.screen?.sandbox;
    const games = await Promise.all((alone ? [alone] : lessons).map(({ game }) => gameNamed(game)));

    const go = (make: (host: LessonHost) => Page) => {
      const hadFocus = focusedIn(root);
      leaving.abort();
      leaving = within(signal);
      page?.element.remove();
      waiting = false;
      page = make({ ...host, signal: leaving.signal });
      root.append(page.element);
      if (hadFocus) page.focus();
    };
    const openMenu = () => {
      go((here) => new Menu(here, contents, openExtra));
      place.set("", 0);
    };
    const openPuzzles = (name: string) =>
      ask(client.update("puzzles", { name, difficulty: contents.difficulty }), host.open);
    const openSandbox = () => {
      const position = client.screen?.sandbox;
      if (position) go((here) => new SandboxPage(here, client, position));
    };
    const openExtra = ({ name, puzzle }: MenuExtra) =>
      puzzle ? openPuzzles(name) : ask(client.update("open-sandbox", { name }), openSandbox);
    const present = (presenting: boolean) => {
      progress.presenting = presenting;
      patch(root, { "data-large": presenting });
      page?.refresh();
    };

    const host: LessonHost = {
      client,
      progress,
      lessons,
      signal,
      game: (name) => games.find((game) => game.name === name) as GameBasics,
      tools: () => (
        <>
          <LargeType root={root} />
          {!contents.presenter && (
            <Button
              act={() => present(!progress.presenting)}
              icon="screen"
              kind="bare"
              pressed={progress.presenting}
            >
              Present to a class, keeping no stars
            </Button>
          )}
          {hasMenu && <Button act={openMenu}>Menu</Button>}
        </>
      ),
      // Whatever this widget lists is a whole lesson.
      open: (lesson, at) => go((here) => new LessonPage(here, lesson as LessonTable, at)),
      onTurn: ({ name }, at) => place.set(name, at + 1),
      afterLast: ({ name, edition }) =>
        edition && (
          <>
            <Difficulty contents={contents} />
            <Button act={() => openPuzzles(name)} kind="primary">
              More puzzles
            </Button>
          </>
        ),
    };

    /** Show the step that the traits name. A round of puzzles is only in the view that dealt it. */
    const follow = () => {
      const { name, step } = place;
      const shown = page instanceof LessonPage ? page : undefined;
      const named = name ? lessons.find((lesson) => lesson.name === name) : lessons[0];
      if (step > 0 && shown && [shown.lesson.name, ""].includes(name))
        shown.turnTo(Math.min(step - 1, shown.lesson.steps.length));
      else if (named && (step > 0 || !hasMenu)) {
        // The reader of a published page carries on from their own stars.
        const resumes = !page && client.boardKey && step <= 1;
        host.open(named, resumes ? undefined : Math.max(0, Math.min(step - 1, named.steps.length)));
      } else if (hasMenu && (!page || (shown && step === 0))) openMenu();
    };

    if (signal.aborted) return;
    // With no kernel to say whose the stars are, they are still kept for the next one.
    progress.hear({ owner: contents.owner, ...client.screen });
    present(contents.presenter);
    if (alone) return openSandbox();
    place.onChange(follow);
    follow();
  }

  void start();
  return {
    show(screen) {
      progress.hear(screen);
      page?.refresh();
    },
    // A lesson needs no Python, so its absence is mentioned only while a request waits for it.
    status(text) {
      status = text;
      if (waiting || page instanceof SandboxPage) page?.status(text);
    },
  };
}
