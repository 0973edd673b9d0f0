/** Where the page opens: a list comes in, or an earlier one is taken up. */

import { useState } from "preact/hooks";
import { counted } from "../core/english";
import { Button } from "../ui/buttons";
import { usePage } from "./actions";
import { option } from "./head";
import { FileButton, Hint, Panel, Row, Select, Tick } from "./parts";

export function PasteStep() {
  const { screen, page } = usePage();
  const [text, setText] = useState("");
  const { question, headings, assignments } = screen;
  const planned = assignments.filter((each) => !each.shared);
  const shared = assignments.filter((each) => each.shared);
  const read = () =>
    text.trim()
      ? page.act("read-list", { text })
      : page.complain("Paste or type some words first.");
  return (
    <>
      {planned.length > 0 && (
        <Panel title="Ready to set">
          <Row>
            {planned.map(({ id, title, words }, n) => (
              <Button
                key={id}
                kind={n === 0 ? "primary" : undefined}
                act={() => page.act("show-step", { step: "words", assignment: id })}
              >
                {title} <small>{counted(words, "word")}</small>
              </Button>
            ))}
          </Row>
        </Panel>
      )}
      <Panel title="Paste the words, for a week or a whole term">
        <Hint>From a document, an email or a spreadsheet, with meanings if you have them.</Hint>
        <textarea
          class="sl-input sl-paste"
          aria-label="Your word list"
          placeholder={"because\nfriend\nisland: land with water all around it\n…"}
          rows={9}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        {question && (
          <div class="sl-notice sl-buttons">
            <b role="alert">{question.text}</b>
            {question.choices.map((choice) => (
              <Button key={choice} act={() => page.act("choose-words", { choice })}>
                {typeof choice === "number" ? `Column ${choice}` : choice}
              </Button>
            ))}
          </div>
        )}
        {headings.length > 0 && <Headings key={JSON.stringify(headings)} />}
        <Row>
          <Button act={read} kind="primary">
            Read the list
          </Button>
          <FileButton
            input={{ accept: ".txt,.csv,.tsv,.xlsx,.md,.json" }}
            take={(files) => page.send("list", files)}
          >
            Choose a file
          </FileButton>
          <Button act={() => page.act("use-example")}>Use an example</Button>
        </Row>
      </Panel>
      {shared.length > 0 && (
        <Panel title="Or share an earlier one again">
          <Select
            label="Earlier assignments"
            options={[["", "Choose one…"], ...shared.map(option)]}
            chosen=""
            choose={(assignment) => page.act("show-step", { step: "share", assignment })}
          />
        </Panel>
      )}
    </>
  );
}

/** Lines that could be headings or words, each ticked as it was guessed. */
function Headings() {
  const { screen, page } = usePage();
  const { headings } = screen;
  const [lines, setLines] = useState(headings.filter(([, , is]) => is).map(([line]) => line));
  return (
    <div class="sl-notice sl-stack">
      <b role="alert">Tick any of these that is a heading, and not a word to spell.</b>
      <Row>
        {headings.map(([line, text]) => (
          <Tick
            key={line}
            label={text}
            on={lines.includes(line)}
            set={(on) => setLines(on ? [...lines, line] : lines.filter((each) => each !== line))}
          />
        ))}
        <Button act={() => page.act("choose-headings", { lines })} kind="primary">
          Go on
        </Button>
      </Row>
    </div>
  );
}
