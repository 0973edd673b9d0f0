/** The teacher's page: its steps under one heading, or a board that is being tried or watched. */

import { render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Client, Display } from "../transports/client";
import { focusedIn, focusOn } from "../ui/dom";
import { Icon } from "../ui/icons";
import { Actions, PageContext, type Screen, usePage } from "./actions";
import { InnerBoard } from "./board";
import sheet from "./classroom.css" with { type: "text" };
import { AssignmentBar, Classes, Steps } from "./head";
import { MarkStep } from "./mark";
import { OwnFile } from "./own-file";
import { PasteStep } from "./paste";
import { ShareStep } from "./share";
import { TermStep } from "./term";
import { droppedFiles } from "./uploads";
import { WordsStep } from "./words";

const STEPS = {
  paste: PasteStep,
  words: WordsStep,
  share: ShareStep,
  mark: MarkStep,
  term: TermStep,
};

export function mountClassroom(root: HTMLElement, client: Client<Screen>): Display<Screen> {
  const holder = root.appendChild(document.createElement("div"));
  let screen: Screen | undefined;
  let status: string | null = null;
  const draw = () => {
    if (!screen || client.signal.aborted) return;
    render(
      <PageContext.Provider value={{ screen, page }}>
        <style>{sheet}</style>
        <Classroom trouble={status ?? screen.warning} focused={focusedIn(holder)} />
        {screen.board && <InnerBoard board={screen.board} />}
      </PageContext.Provider>,
      holder,
    );
  };
  const page = new Actions(client, draw);
  root.dataset.saves = "every class, list, name and hand-in in this browser";
  client.signal.addEventListener("abort", () => render(null, holder));
  // Another tab may have changed something meanwhile.
  const catchUp = () => screen?.assignments.length && client.query("sync");
  window.addEventListener("focus", catchUp, { signal: client.signal });
  return {
    show(next) {
      if (next.private) screen = next;
      draw();
    },
    status(text) {
      status = text;
      draw();
    },
  };
}

/** `focused` is what had the focus before this drawing. */
function Classroom({ trouble, focused }: { trouble?: string | null; focused: Element | null }) {
  const { screen, page } = usePage();
  const [dropping, setDropping] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  const refusal = useRef<HTMLParagraphElement>(null);
  useKeptFocus(body, focused);
  useMarking();
  useEffect(() => {
    if (page.refusal) refusal.current?.scrollIntoView({ block: "nearest" });
  }, [page.refusal]);
  const drag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setDropping(event.type === "dragover");
    if (event.type !== "drop") return;
    droppedFiles(event.dataTransfer).then(
      (files) => page.send(/mark|term/.test(screen.step) ? "hand-ins" : "list", files),
      () => page.complain("That folder could not be opened."),
    );
  };
  const Step = STEPS[screen.step];
  return (
    <section
      class="sl-layout sl-classroom"
      data-game="lode"
      aria-label="Classroom"
      tabIndex={-1}
      hidden={!!screen.board}
      data-busy={page.awaited > 0 || undefined}
      data-dropping={dropping || undefined}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <div class="sl-classroom-head">
        <span class="sl-title">
          <Icon name="gem" />
          Classroom
        </span>
        <Classes />
        <OwnFile />
      </div>
      <Steps />
      <p class="sl-notice" role="status">
        {trouble}
      </p>
      <p class="sl-notice" role="alert" data-tone="bad" ref={refusal}>
        {page.refusal || null}
      </p>
      <AssignmentBar />
      <p class="sl-notice" role="status">
        {screen.notice}
      </p>
      <div class="sl-step" tabIndex={-1} ref={body}>
        <Step key={screen.openClass} />
      </div>
    </section>
  );
}

/** If what had the focus has gone, the step takes it. A closed board gives it back to its button. */
function useKeptFocus(body: { current: HTMLElement | null }, focused: Element | null): void {
  const { screen } = usePage();
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const layout = body.current?.parentElement;
    if (screen.board) opener.current ??= focused;
    if (screen.board || !layout) return;
    const from = opener.current;
    opener.current = null;
    if (!focused || focusedIn(layout)) return;
    if (from instanceof HTMLElement && from.isConnected) {
      focusOn(from);
      from.scrollIntoView({ block: "nearest" });
    } else focusOn(body.current);
  });
  useLayoutEffect(() => {
    const layout = body.current?.parentElement;
    if (focused && layout && layout.getBoundingClientRect().top < 0) layout.scrollIntoView();
  }, [screen.step]);
}

/** Ask for hand-ins to be marked, a few at a time, for as long as any waits. */
function useMarking(): void {
  const { screen, page } = usePage();
  const marking = useRef(false);
  useLayoutEffect(() => {
    if (!screen.unmarked || marking.current) return;
    marking.current = true;
    (async () => {
      while (page.client.screen?.unmarked && (await page.quietly("mark-some")));
      marking.current = false;
    })();
  }, [screen]);
}
