/** A board in place of the page: the teacher's preview, or the replay of a pupil's round. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { mountAssignment } from "../assignment/assignment";
import { lodeUI } from "../lode/ui";
import type { LodeFrame, OpenBoard } from "../protocol";
import { mountGame } from "../replay/game-pages";
import { Client, type Display } from "../transports/client";
import type { Incoming, Revised, Transport } from "../transports/transport";
import { Button } from "../ui/buttons";
import { focusOn } from "../ui/dom";
import { type Screen, usePage } from "./actions";
import { Select } from "./parts";

export function InnerBoard({ board }: { board: OpenBoard }) {
  const { screen, page } = usePage();
  const bar = useRef<HTMLDivElement>(null);
  const slot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    focusOn(bar.current?.querySelector("button"));
    if (bar.current && bar.current.getBoundingClientRect().top < 0) bar.current.scrollIntoView();
  }, []);
  useLayoutEffect(() => {
    const life = new AbortController();
    const start = <S extends Revised>(
      mount: (root: HTMLElement, client: Client<S>) => Display<S>,
    ) => {
      const client = new Client(through<S>(page.client, board.number), life.signal);
      if (slot.current) client.start(mount(slot.current, client));
    };
    if (board.pupil === null) start(mountAssignment);
    else start(mountReplay);
    return () => life.abort();
  }, [board.number]);
  const pupil = screen.report?.pupils.find((each) => each.key === board.pupil);
  return (
    <div class="sl-stack">
      <div class="sl-layout sl-classroom" data-game="lode">
        <div class="sl-buttons" ref={bar}>
          <Button act={() => page.act("close-board")} icon="left">
            Back to Classroom
          </Button>
          {pupil && (
            <>
              <b>{pupil.name}</b>
              <Select
                label="Round"
                options={pupil.rounds.map(roundOption)}
                chosen={`${board.round}`}
                choose={(index) => page.act("watch-round", { pupil: pupil.key, index: +index })}
              />
            </>
          )}
          {board.pupil === null &&
            "This is what pupils will see. Nothing that you do here is kept."}
        </div>
      </div>
      <div class="sl" key={board.number} ref={slot} />
    </div>
  );
}

const mountReplay = (root: HTMLElement, client: Parameters<typeof mountGame<LodeFrame>>[1]) =>
  mountGame(root, client, lodeUI);

function roundOption(board: number, round: number, boards: number[]): [string, string] {
  const attempt = boards.slice(0, round + 1).filter((each) => each === board).length;
  const name = board ? `Board ${board}` : "An earlier link's board";
  return [`${round}`, attempt > 1 ? `${name}, try ${attempt}` : name];
}

/** The transport of a board whose session is held by the page's. Its replies come as results. */
function through<S>(page: Client<Screen>, number: number): Transport<S> {
  let hear: ((message: Incoming<S>) => void) | undefined;
  const send: Transport<S>["send"] = async (command) => {
    const reply = await page.query("pass-on", { number, command });
    hear?.(
      reply.ok ? (reply.result as Incoming<S>) : { ...reply, id: command.id, screen: undefined },
    );
  };
  return {
    silence: "No answer from Python yet.",
    send,
    listen(listener, signal) {
      hear = (message) => signal.aborted || listener(message);
      send({ id: "first", kind: "sync" });
    },
  };
}
