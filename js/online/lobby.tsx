/** The dialogs on the way into an online game. They only draw; `online.tsx` decides which is up. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, CopyBox } from "../ui/buttons";
import { readCode, spaced } from "./codes";

const NO_CODE = "That is not a game's code. A code has six letters and digits, and no vowels.";

export interface Prompt {
  /** The code of a game to join, if one is known. */
  joining?: string | null;
  /** The code of a game of one's own to open again. */
  hosting?: string | null;
  trouble?: string;
}

interface Ways {
  create(manually: boolean): void;
  join(code: string): void;
  joinManually(): void;
}

export function ChooseAWay({
  joining,
  hosting,
  trouble,
  create,
  join,
  joinManually,
}: Prompt & Ways) {
  const [typed, setTyped] = useState(joining ? spaced(joining) : "");
  const [refused, setRefused] = useState(false);
  const joinTyped = () => {
    const code = readCode(typed);
    if (code) join(code);
    else setRefused(true);
  };
  return (
    <>
      <div class="sl-pair">
        {!joining && (
          <Way
            title={hosting ? `Carry on with game ${spaced(hosting)}` : "Start a game"}
            detail={
              hosting
                ? "Your friend keeps the same code."
                : "You get a code to give to your friend."
            }
          >
            <Button act={() => create(false)} kind="primary">
              Create
            </Button>
          </Way>
        )}
        {(joining || !hosting) && (
          <Way title="Join a friend's game" detail="Type the code that they gave you.">
            <input
              class="sl-input sl-word"
              type="text"
              aria-label="Your friend's code"
              placeholder="Code"
              autocomplete="off"
              maxLength={20}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              onKeyDown={({ key, shiftKey }) => key === "Enter" && !shiftKey && joinTyped()}
            />
            <Button act={joinTyped} kind="primary">
              Join
            </Button>
          </Way>
        )}
      </div>
      <p class="sl-warning" role="alert">
        {refused ? NO_CODE : trouble}
      </p>
      <p class="sl-muted">
        Once you press Create or Join, the service that finds games, the STUN servers and your
        opponent can see your IP address. It may not work on every network. Play fair: the host's
        computer holds the secrets.
      </p>
      <ManualWays>
        {!joining && <Button act={() => create(true)}>Host manually</Button>}
        {!hosting && <Button act={joinManually}>Join manually</Button>}
      </ManualWays>
    </>
  );
}

interface CodeProps {
  code: string;
  link?: string;
  trouble: string | null;
  hostManually(): void;
}

export function GameCode({ code, link, trouble, hostManually }: CodeProps) {
  return (
    <>
      <p>Give your friend this code. It works while this board is open.</p>
      <div class="sl-game-code">
        <CopyBox label="Game code" text={spaced(code)} rows={1} />
      </div>
      {link && (
        <GiveCode label="Link to join" text={link}>
          Or send this link:
        </GiveCode>
      )}
      <p class={trouble ? "sl-warning" : "sl-muted"} role="status">
        {trouble ? `${trouble} Still trying…` : "Waiting for your friend…"}
      </p>
      <ManualWays>
        <Button act={hostManually}>Host manually</Button>
      </ManualWays>
    </>
  );
}

export function busy(text: string) {
  return (
    <p class="sl-muted" role="status">
      {text}
    </p>
  );
}

interface StepProps {
  label: string;
  /** What the player is to do. */
  children: string;
}

export function GiveCode({ label, text, children }: StepProps & { text: string }) {
  return (
    <>
      <p>{children}</p>
      <CopyBox label={label} text={text} rows={2} />
    </>
  );
}

/** A box to paste a code into. If `use` throws, its message is shown and the code can be mended. */
export function TakeCode({
  label,
  use,
  children,
}: StepProps & { use(text: string): Promise<void> }) {
  const [text, setText] = useState("");
  const [trouble, setTrouble] = useState("");
  const connect = () => {
    setTrouble("");
    use(text).catch((error: Error) => setTrouble(error.message));
  };
  return (
    <>
      <p>{children}</p>
      <textarea
        class="sl-input sl-code"
        aria-label={label}
        rows={2}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="sl-buttons">
        <p class="sl-warning sl-grow" role="alert">
          {trouble}
        </p>
        <Button act={connect} kind="primary">
          Connect
        </Button>
      </div>
    </>
  );
}

function ManualWays({ children }: { children: ComponentChildren }) {
  return (
    <div class="sl-buttons sl-wrap">
      <span class="sl-grow">Connect manually, by swapping two codes:</span>
      {children}
    </div>
  );
}

function Way({
  title,
  detail,
  children,
}: {
  title: string;
  detail: string;
  children: ComponentChildren;
}) {
  return (
    <div class="sl-panel">
      <b>{title}</b>
      <p class="sl-muted sl-grow">{detail}</p>
      <div class="sl-buttons">{children}</div>
    </div>
  );
}
