/** The first step: the teacher corrects a list and chooses its options. */

import { useRef, useState } from "preact/hooks";
import type { ListDraft } from "../protocol";
import { Button } from "../ui/buttons";
import { usePage } from "./actions";
import { selectedIn } from "./head";
import { Options } from "./options";
import { Gap, Row } from "./parts";
import { WordTable } from "./word-table";

export function WordsStep() {
  const { screen, page } = usePage();
  // While an edit is on its way, the screen is older than the form.
  const [typed, setTyped] = useState<{ assignment: string; draft: ListDraft } | null>(null);
  const unanswered = useRef(0);
  const assignment = screen.selected;
  const draft = typed?.assignment === assignment ? typed.draft : screen.draft;
  if (!draft) return null;
  const edit = async (changes: Partial<ListDraft>) => {
    const edited = { assignment, draft: { ...draft, ...changes } };
    setTyped(edited);
    unanswered.current++;
    await page.act("edit-draft", edited);
    if (--unanswered.current === 0) setTyped(null);
  };
  return (
    <>
      {selectedIn(screen)?.shared && (
        <div class="sl-notice sl-buttons">
          <span class="sl-grow">
            You have shared this. A change gives it a new link, and it keeps its one report.
          </span>
          <Button act={() => page.act("copy-list")} icon="copy">
            Set it again, as new work
          </Button>
        </div>
      )}
      <div class="sl-halves" key={assignment}>
        <WordTable draft={draft} edit={edit} />
        <Options draft={draft} edit={edit} />
      </div>
      <Row>
        <Gap />
        <Button act={() => page.act("try-boards")} icon="play">
          Try the boards
        </Button>
        <Button act={() => page.act("show-step", { step: "share" })} kind="primary">
          Next: share it
        </Button>
      </Row>
    </>
  );
}
