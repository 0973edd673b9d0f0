/** An assignment's report: who is missing, what to check, each pupil, and each word. */

import { useState } from "preact/hooks";
import { counted } from "../core/english";
import type { WeekFile, WeekPupil, WeekReport } from "../protocol";
import { Button } from "../ui/buttons";
import { download } from "../ui/download";
import { Icon } from "../ui/icons";
import { usePage } from "./actions";
import { selectedIn } from "./head";
import {
  ActionsHead,
  Chips,
  Delete,
  Folded,
  fileName,
  Hint,
  Panel,
  Row,
  RowButton,
  Select,
  Table,
} from "./parts";

export function Report({ report }: { report: WeekReport }) {
  const { screen } = usePage();
  const { pupils, missing, check, practice } = report;
  const all = pupils.filter(({ cells }) => cells.every(([found]) => found)).length;
  return (
    <>
      {pupils.length === 0 ? (
        <Hint>No hand-ins yet.</Hint>
      ) : (
        <Headline
          practice={practice}
          file={fileName(selectedIn(screen)?.title ?? "", "-report.csv")}
        >
          {`${counted(pupils.length, "pupil")} handed in, and ${all} found every word.`}
        </Headline>
      )}
      {missing.length > 0 && (
        <Panel title="Not handed in">
          <Chips label="Names" items={missing} />
        </Panel>
      )}
      {check.length > 0 && (
        <Panel title="To check">
          <Files files={check} />
        </Panel>
      )}
      {pupils.length > 0 && (
        <>
          <Pupils report={report} />
          <Words report={report} />
        </>
      )}
    </>
  );
}

export function Headline(props: { children: string; practice: number; file: string }) {
  const { page } = usePage();
  const saveSheet = async () => {
    const text = await page.ask("spreadsheet");
    if (text) download(props.file, text);
  };
  return (
    <Row>
      <strong class="sl-panel-title sl-grow" role="status">
        {props.children}
      </strong>
      {props.practice > 0 && (
        <Button act={() => page.act("practise")}>
          Practise the {counted(props.practice, "word")} most missed
        </Button>
      )}
      <Button act={saveSheet} icon="download" kind="primary">
        Save as a spreadsheet
      </Button>
    </Row>
  );
}

function Files({ files, joined }: { files: WeekFile[]; joined?: boolean }) {
  const { page } = usePage();
  return (
    <ul class="sl-items">
      {files.map(({ key, file, note, counted }) => (
        <li key={key}>
          <span class="sl-grow">
            {note && <div>{note}</div>}
            <small class="sl-muted">
              {file}
              {joined === undefined && ` · ${counted ? "counted" : "not counted"}`}
            </small>
          </span>
          {joined && (
            <RowButton of={file} act={() => page.act("split-row", { key })}>
              Split off
            </RowButton>
          )}
          <Delete question="" act={() => page.act("remove-hand-in", { key })}>
            {`Delete ${file}`}
          </Delete>
        </li>
      ))}
    </ul>
  );
}

function Pupils({ report: { pupils, lessons, mistakes } }: { report: WeekReport }) {
  const heads = [
    "Pupil",
    "Words found",
    "Score",
    "Safe digs",
    "Hints",
    ...(lessons ? ["Stars"] : []),
  ];
  return (
    <Panel title="Pupils">
      <div class="sl-class-list">
        <Table label="Pupils" heads={[...heads, <ActionsHead key="actions" />]}>
          {pupils.map((pupil) => (
            <Pupil key={pupil.key} pupil={pupil} lessons={lessons} />
          ))}
        </Table>
      </div>
      <Hint>
        Safe digs are those that the clues had proved.{lessons && " Stars come from the lessons."}
      </Hint>
      {mistakes.length > 0 && (
        <Folded summary="Commonest mistakes in play">
          <ul class="sl-stack">
            {mistakes.map(([mistake, example]) => (
              <li key={mistake}>
                {mistake} <small class="sl-muted">({example})</small>
              </li>
            ))}
          </ul>
        </Folded>
      )}
    </Panel>
  );
}

function Pupil({ pupil, lessons }: { pupil: WeekPupil; lessons: boolean }) {
  const { page } = usePage();
  const [open, setOpen] = useState(false);
  const { key, name, files, joined, cells, accuracy } = pupil;
  return (
    <>
      <tr>
        <th scope="row">
          {name}
          {joined && <small class="sl-muted"> · {files.length} hand-ins</small>}
        </th>
        <td>
          <Tally value={cells.filter(([found]) => found).length} of={cells.length} />
        </td>
        <td>{pupil.score}</td>
        <td>{accuracy !== null && `${Math.round(accuracy * 100)}%`}</td>
        <td>{pupil.hints}</td>
        {lessons && <td>{pupil.stars}</td>}
        <td>
          <Row>
            <RowButton
              of={name}
              off={!pupil.rounds.length}
              act={() => page.act("watch-round", { pupil: key, index: 0 })}
            >
              Watch
            </RowButton>
            <RowButton
              of={name}
              off={!cells.some(isWrong)}
              act={() => page.act("practise", { pupil: key })}
            >
              Practise
            </RowButton>
            <Button act={() => setOpen(!open)} pressed={open} icon="note" kind="bare">
              {`Join, split or delete: ${name}`}
            </Button>
          </Row>
        </td>
      </tr>
      {open && (
        <tr class="sl-row-details">
          <td colSpan={7}>
            <Files files={files} joined={joined} />
            <Join pupil={pupil} />
          </td>
        </tr>
      )}
    </>
  );
}

function Join({ pupil: { name, files, unsure } }: { pupil: WeekPupil }) {
  const { screen, page } = usePage();
  const [pupil, choose] = useState("");
  const others = screen.pupils.filter((each) => unsure || each !== name);
  const options = others.map((each): [string, string] => [each, each]);
  return (
    <Row>
      This work is really by
      <Select
        label={`Whose work is ${name}'s`}
        options={[["", "Choose…"], ...options]}
        chosen={pupil}
        choose={choose}
      />
      <Button
        disabled={!pupil}
        act={() => page.act("join-rows", { key: files[0]?.key ?? "", pupil })}
      >
        Join
      </Button>
    </Row>
  );
}

function Words({ report: { pupils, words } }: { report: WeekReport }) {
  const rows = words.map((word, n) => {
    const cells = pupils.flatMap(({ cells }) => cells.slice(n, n + 1));
    const tries = cells.flatMap(([, each]) => each);
    const times = (way: string) => tries.filter((each) => each === way).length;
    const ways = [...new Set(tries)].sort((a, b) => times(b) - times(a));
    return {
      word,
      ways,
      found: cells.filter(([f]) => f).length,
      wrong: cells.filter(isWrong).length,
    };
  });
  rows.sort((a, b) => b.wrong - a.wrong || a.found - b.found);
  const upright = words.map((word) => (
    <span key={word} class="sl-upright">
      {word}
    </span>
  ));
  return (
    <Panel title="Words, hardest first">
      <Table label="Words" heads={["Word", "Found by", "Misspelt as"]}>
        {rows.map(({ word, found, ways }) => (
          <tr key={word}>
            <th scope="row">{word}</th>
            <td>
              <Tally value={found} of={pupils.length} />
            </td>
            <td>
              <i>{ways.join(", ")}</i>
            </td>
          </tr>
        ))}
      </Table>
      <Folded summary="Who found which word">
        <Table label="Pupils by words" heads={["Pupil", ...upright]}>
          {pupils.map(({ key, name, cells }) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              {cells.map(([found, tries], n) => (
                <td key={words[n]}>
                  <span class="sl-found" data-tone={tries.length ? "slip" : found && "good"}>
                    <span role="img" aria-label={found ? "found" : "not found"}>
                      {found ? <Icon name="check" /> : "·"}
                    </span>
                    {tries.map((way) => (
                      <i key={way}>{way}</i>
                    ))}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </Table>
      </Folded>
    </Panel>
  );
}

function Tally({ value, of }: { value: number; of: number }) {
  return (
    <span class="sl-tally">
      <progress value={value} max={of} aria-hidden="true" />
      {`${value} of ${of}`}
    </span>
  );
}

function isWrong([found, tries]: WeekPupil["cells"][number]): boolean {
  return !found || tries.length > 0;
}
