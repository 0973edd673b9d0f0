/** The words to find on this board, ticked off, with the way to the other boards. */

import { counted } from "../core/english";
import { Button } from "../ui/buttons";
import { Icon } from "../ui/icons";
import type { AssignmentScreen } from "./screen";
import { useSpeaker } from "./speaker";
import type { Navigation } from "./ui";

interface Props {
  screen: AssignmentScreen;
  navigation: Navigation;
}

export function Checklist({ screen: { assignment, speech, step }, navigation }: Props) {
  const { board, boards, targets, language } = assignment;
  const speaker = useSpeaker(speech && language);
  const ticked = targets.filter((target) => target.found).length;
  return (
    <>
      <div class="sl-buttons">
        <span class="sl-caption sl-grow">{`Board ${board} of ${boards} · found ${ticked} of ${targets.length}`}</span>
        <Button act={navigation.tryAgain} icon="shuffle" kind="bare" disabled={step === 0}>
          Start this board again
        </Button>
        {boards > 1 && (
          <>
            <Button
              act={() => navigation.goTo(board - 1)}
              icon="left"
              kind="bare"
              disabled={board === 1}
            >
              Previous board
            </Button>
            <Button
              act={() => navigation.goTo(board + 1)}
              icon="right"
              kind="bare"
              disabled={board === boards}
            >
              Following board
            </Button>
          </>
        )}
      </div>
      <ul
        class="sl-targets sl-scroll"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must take the focus
        tabIndex={0}
        aria-label="Words to find"
        data-defined={targets.some((target) => target.definition) || undefined}
        data-spoken={speech && true}
      >
        {targets.map(({ word, definition, letters, found }, n) => (
          <li key={`${board} ${n}`} data-found={found || undefined}>
            <Icon name="check" />
            {speech && (
              // With no voice, a teacher reads the words out by these numbers, which the key has.
              <Button act={() => speaker.say(speech[n] ?? "")} icon="sound">
                <span class="sl-unseen">Hear word </span>
                {n + 1}
              </Button>
            )}
            <span>
              {word && <b lang={language}>{word}</b>} {definition}{" "}
              {!word && <small class="sl-muted">{`(${counted(letters, "letter")})`}</small>}
              <span class="sl-unseen">{found ? ", found" : ", to find"}</span>
            </span>
          </li>
        ))}
      </ul>
      {speaker.controls}
    </>
  );
}
