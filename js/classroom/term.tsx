/** The term at a glance: pupils by weeks, who is slipping, and the words that each has wrong. */

import { counted } from "../core/english";
import type { TermPupil, TermWeek } from "../protocol";
import { usePage } from "./actions";
import { className } from "./head";
import { Progress } from "./mark";
import { Names } from "./names";
import { ActionsHead, fileName, Hint, Panel, RowButton, Table } from "./parts";
import { Headline } from "./report";

const WORDS_SHOWN = 8;

export function TermStep() {
  const { screen, page } = usePage();
  if (!screen.term) return <Progress />;
  const { weeks, pupils, practice } = screen.term;
  const slipping = pupils.filter((each) => each.slipping).length;
  const heads = weeks.map(({ id, title, words }) => (
    <button
      key={id}
      type="button"
      class="sl-week"
      title="Open its report"
      onClick={() => page.act("show-step", { step: "mark", assignment: id })}
    >
      <span class={weeks.length > 6 ? "sl-upright" : undefined}>{title}</span>{" "}
      <small>of {words}</small>
    </button>
  ));
  return (
    <>
      {weeks.length === 0 || pupils.length === 0 ? (
        <Hint>Once you have marked some work, this shows every pupil's weeks.</Hint>
      ) : (
        <>
          <Headline practice={practice} file={fileName(className(screen), "-term.csv")}>
            {`${counted(pupils.length, "pupil")}, and ${slipping || "none"} slipping.`}
          </Headline>
          <Panel title="Words found">
            <Table
              label="The term"
              heads={["Pupil", ...heads, "Still wrong", <ActionsHead key="actions" />]}
            >
              {pupils.map((pupil) => (
                <Pupil key={pupil.key} pupil={pupil} weeks={weeks} />
              ))}
            </Table>
            <Hint>
              A word is still wrong if it was missed or misspelt when the pupil last met it, in
              practice too.
            </Hint>
          </Panel>
        </>
      )}
      <Names />
    </>
  );
}

function Pupil({ pupil, weeks }: { pupil: TermPupil; weeks: TermWeek[] }) {
  const { page } = usePage();
  const { key, name, found, slipping, wrong } = pupil;
  const more = wrong.length - WORDS_SHOWN;
  return (
    <tr>
      <th scope="row">
        {name}
        {slipping && <small class="sl-slipping">{slipping}</small>}
      </th>
      {weeks.map(({ id, words }, n) => (
        <td key={id}>
          <Week found={found[n] ?? null} of={words} />
        </td>
      ))}
      <td class="sl-wrong" title={wrong.join(", ")}>
        {wrong.slice(0, WORDS_SHOWN).join(", ")}
        {more > 0 && ` and ${more} more`}
      </td>
      <td>
        <RowButton of={name} off={!wrong.length} act={() => page.act("practise", { pupil: key })}>
          Practise
        </RowButton>
      </td>
    </tr>
  );
}

function Week({ found, of }: { found: number | null; of: number }) {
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
