/** The term at a glance: pupils by weeks, who is slipping, and the words that each has wrong. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../core/english";
import type { TermPupil, TermReport } from "../protocol";
import { usePage } from "./actions";
import { className } from "./head";
import { Progress } from "./mark";
import { Names } from "./names";
import { ActionsHead, fileName, Hint, Panel, Row, RowButton, Table } from "./parts";
import { Headline } from "./report";

const WORDS_SHOWN = 20; // as many as a pupil's practice has
const LEVEL_TITLES = 6; // with more weeks than this, their titles run upwards

export function TermStep() {
  const { screen } = usePage();
  if (!screen.term) return <Progress />;
  const { weeks, pupils, practice } = screen.term;
  const slipping = pupils.filter((each) => each.slipping).length;
  return (
    <>
      {weeks.length === 0 || pupils.length === 0 ? (
        <Hint>Once you have marked some work, this shows every pupil's weeks.</Hint>
      ) : (
        <>
          <Headline practice={practice} file={fileName(className(screen), "-term.csv")}>
            {`${counted(pupils.length, "pupil")}, and ${slipping || "none"} slipping.`}
          </Headline>
          <Weeks term={screen.term} />
          {practice > 0 && <StillWrong pupils={pupils.filter(({ wrong }) => wrong.length)} />}
        </>
      )}
      <Names />
    </>
  );
}

function Weeks({ term: { weeks, pupils } }: { term: TermReport }) {
  const { page } = usePage();
  const holder = useRef<HTMLDivElement>(null);
  // A long term opens on its latest weeks.
  useLayoutEffect(() => holder.current?.firstElementChild?.scrollTo(1e6, 0), [weeks.length]);
  const heads = weeks.map(({ id, title, words }) => (
    <button
      key={id}
      type="button"
      class="sl-week"
      title="Open its report"
      onClick={() => page.act("show-step", { step: "mark", assignment: id })}
    >
      <span class={weeks.length > LEVEL_TITLES ? "sl-upright" : undefined}>{title}</span>{" "}
      <small>of {words}</small>
    </button>
  ));
  return (
    <Panel title="Words found">
      <div ref={holder}>
        <Table label="The term" heads={["Pupil", ...heads]}>
          {pupils.map(({ key, name, found, slipping }) => (
            <tr key={key}>
              <th scope="row">
                {name}
                {slipping && <small class="sl-slipping">{slipping}</small>}
              </th>
              {weeks.map(({ id, words }, n) => (
                <td key={id}>
                  <Found found={found[n] ?? null} of={words} />
                </td>
              ))}
            </tr>
          ))}
        </Table>
      </div>
    </Panel>
  );
}

function Found({ found, of }: { found: number | null; of: number }) {
  if (found === null)
    return (
      <span class="sl-found" role="img" aria-label="not handed in">
        ·
      </span>
    );
  const tone = found >= 0.8 * of ? "good" : found >= 0.5 * of ? "slip" : "bad";
  return (
    <span class="sl-found" data-tone={tone}>
      {found}
    </span>
  );
}

function StillWrong({ pupils }: { pupils: TermPupil[] }) {
  const { page } = usePage();
  return (
    <Panel title="Still wrong">
      <Hint>Words that were missed or misspelt when the pupil last met them, in practice too.</Hint>
      <Table
        label="Still wrong"
        heads={["Pupil", "Words, the latest first", <ActionsHead key="actions" />]}
      >
        {pupils.map(({ key, name, wrong }) => (
          <tr key={key}>
            <th scope="row">{name}</th>
            <td>
              <i>{wrong.slice(0, WORDS_SHOWN).join(", ")}</i>
              {wrong.length > WORDS_SHOWN && ` and ${wrong.length - WORDS_SHOWN} more`}
            </td>
            <td>
              <Row>
                <RowButton of={name} act={() => page.act("practise", { pupil: key })}>
                  Practise
                </RowButton>
              </Row>
            </td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}
