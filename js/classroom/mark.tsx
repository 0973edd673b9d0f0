/** The third step: hand-ins are dropped in, and marked a few at a time with the progress shown. */

import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/buttons";
import { Icon } from "../ui/icons";
import { usePage } from "./actions";
import { Names } from "./names";
import { FileButton, Folded, Hint, Row } from "./parts";
import { Report } from "./report";
import type { Chosen } from "./uploads";

export function MarkStep() {
  const { screen, page } = usePage();
  const take = (files: Chosen[]) => page.send("hand-ins", files);
  return (
    <>
      <div class="sl-drop">
        <strong class="sl-panel-title">
          <Icon name="download" />
          Drop the hand-ins here
        </strong>
        <Hint>
          Files, a folder, or the zip from Google Classroom or Moodle. They are sent nowhere.
        </Hint>
        <Row>
          <FileButton input={{ multiple: true }} take={take} kind="primary">
            Choose files or a zip
          </FileButton>
          <FileButton input={{ webkitdirectory: true }} take={take}>
            Choose a folder
          </FileButton>
        </Row>
      </div>
      <div class="sl-halves">
        <Codes />
        <Names />
      </div>
      {screen.report ? <Report key={screen.selected} report={screen.report} /> : <Progress />}
    </>
  );
}

export function Progress() {
  const { unmarked } = usePage().screen;
  const most = useRef(0);
  const total = Math.max(most.current, unmarked);
  most.current = total;
  return (
    <div class="sl-marking">
      <span>
        Marked {total - unmarked} of {total}
      </span>
      <progress aria-label="Marking" max={total} value={total - unmarked} />
    </div>
  );
}

function Codes() {
  const { page } = usePage();
  const [text, setText] = useState("");
  const add = async () => (await page.act("take-codes", { text })) && setText("");
  return (
    <Folded summary="Paste pupils' codes">
      <Hint>One or many, with any words between them.</Hint>
      <textarea
        class="sl-input sl-code"
        aria-label="Pupils' codes"
        rows={5}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Row>
        <Button act={add}>Add the codes</Button>
      </Row>
    </Folded>
  );
}
