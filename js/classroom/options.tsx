/** An assignment's options, in a teacher's words. */

import { useState } from "preact/hooks";
import type { ListDraft } from "../protocol";
import { Button } from "../ui/buttons";
import { Choice, type Option } from "../ui/choices";
import { type Editing, usePage } from "./actions";
import { FileButton, Folded, Labelled, Panel, Row, Select, Tick } from "./parts";

const LANGUAGES = "en-GB en-US en-AU cy da de el es fi fr ga it nb nl pl pt ru sv tr uk".split(" ");
const COURSES: Record<string, string> = {
  lode: "How to play",
  spellosion: "How to play Spellosion",
};
const SHOWS: Option<ListDraft["show"]>[] = [
  { value: "words", label: "Words", detail: "to copy" },
  { value: "definitions", label: "Meanings", detail: "to spell from" },
  { value: "spoken", label: "A voice", detail: "to listen to" },
];
const DIFFICULTIES: Option<ListDraft["difficulty"]>[] = [
  { value: "easy", label: "Easy", detail: "few mines, from age 6" },
  { value: "normal", label: "Normal", detail: "from age 10" },
];
const HELP = [
  ["hints", "Hints"],
  ["undo", "Undo"],
  ["reveal", "Show the board when a round ends"],
] as const;

export function Options({ draft, edit }: Editing) {
  const { page } = usePage();
  const [redealt, setRedealt] = useState(false);
  const { lessons, own_lessons: own } = draft;
  const setCourse = (name: string, on: boolean) =>
    edit({ lessons: on ? [...lessons, name].sort() : lessons.filter((each) => each !== name) });
  const dealAgain = () => {
    edit({ seed: draft.seed + 1 });
    setRedealt(true);
  };
  return (
    <Panel title="Choose how it is played">
      <Labelled label="Title">
        <input
          class="sl-input"
          placeholder="Spelling"
          maxLength={100}
          value={draft.title}
          onInput={(event) => edit({ title: event.currentTarget.value })}
        />
      </Labelled>
      <Choice
        legend="Pupils are given"
        options={SHOWS}
        chosen={draft.show}
        choose={(show) => edit({ show })}
      />
      {draft.show === "spoken" && (
        <Labelled label="Spoken in">
          <Select
            label="Spoken in"
            options={languages(draft.language)}
            chosen={draft.language}
            choose={(language) => edit({ language })}
          />
        </Labelled>
      )}
      <Choice
        legend="Boards"
        options={DIFFICULTIES}
        chosen={draft.difficulty}
        choose={(difficulty) => edit({ difficulty })}
      />
      <fieldset>
        <legend class="sl-caption">Lessons first, for beginners</legend>
        {[...new Set([...Object.keys(COURSES), ...lessons])].map((name) => (
          <Tick
            key={name}
            label={COURSES[name] ?? name}
            on={lessons.includes(name)}
            set={(on) => setCourse(name, on)}
          />
        ))}
        {own.map((lesson, n) => (
          <Tick
            key={n}
            label={`${lesson.title ?? "Your lesson"}`}
            on
            set={() => edit({ own_lessons: own.filter((each) => each !== lesson) })}
          />
        ))}
      </fieldset>
      <Folded summary="More options">
        <fieldset>
          <legend class="sl-caption">Help</legend>
          {HELP.map(([key, label]) => (
            <Tick key={key} label={label} on={draft[key]} set={(on) => edit({ [key]: on })} />
          ))}
        </fieldset>
        <Row>
          <Button act={dealAgain} icon="shuffle">
            Other boards
          </Button>
          <span class="sl-muted" role="status">
            {redealt && `Set ${draft.seed} is chosen.`}
          </span>
        </Row>
        <FileButton
          input={{ accept: ".toml" }}
          take={(files) => page.send("lesson", files)}
          icon="plus"
        >
          Add a lesson of your own
        </FileButton>
      </Folded>
    </Panel>
  );
}

function languages(chosen: string): [string, string][] {
  const names = new Intl.DisplayNames("en", { type: "language" });
  return [...new Set([chosen, "en", ...LANGUAGES])]
    .map((tag): [string, string] => [tag, names.of(tag) ?? tag])
    .sort((a, b) => a[1].localeCompare(b[1]));
}
