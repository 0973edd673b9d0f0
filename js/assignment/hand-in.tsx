/** Handing in: as a file, or as a code to paste. */

import { counted } from "../core/english";
import type { Receipt } from "../protocol";
import { Button, CopyBox } from "../ui/buttons";
import { download } from "../ui/download";
import type { Layout } from "../ui/layout";
import { RenameButton } from "./names";
import type { AssignmentClient } from "./screen";

const CARRY = "To go on at another computer, press “I began somewhere else” there, and open";

export function showHandIn(layout: Layout, client: AssignmentClient): void {
  if (!client.screen) return;
  const { assignment, player, pupil, stars = {} } = client.screen;
  if (player === "preview") {
    layout.open(
      "This is a preview",
      <p>Here a pupil gets a file or a code to give you. A preview has nothing to hand in.</p>,
    );
    return;
  }
  const asFile = async () => {
    const reply = await client.update("hand-in");
    if (reply.ok) showReceipt(layout, client, reply.result);
    else layout.refuse("Not handed in", reply.reason);
  };
  const asCode = async () => {
    const reply = await client.update("code");
    if (reply.ok) showCode(layout, client, reply.result.code);
    else layout.refuse("Not handed in", reply.reason);
  };
  const won = Object.values(stars)
    .flatMap((lesson) => lesson.earned)
    .reduce((sum: number, each) => sum + (each ?? 0), 0);
  const found = `You have found ${assignment.found} of ${counted(assignment.words, "word")}`;
  layout.open(
    "Hand in your work",
    <>
      <div class="sl-signed">
        <b>{pupil}</b>
        <RenameButton layout={layout} client={client} done={() => showHandIn(layout, client)} />
      </div>
      <p class="sl-big">{won ? `${found}, and won ${counted(won, "star")}.` : `${found}.`}</p>
      <p class="sl-muted">If you cannot send your teacher a file, get a code to paste instead.</p>
      <div class="sl-buttons">
        <Button act={asCode} icon="copy">
          Get a code
        </Button>
        <Button act={asFile} icon="check" kind="primary">
          Hand in now
        </Button>
      </div>
    </>,
  );
}

function showReceipt(layout: Layout, client: AssignmentClient, receipt: Receipt): void {
  const { file, text, folder, trouble } = receipt;
  const save = () => download(file, text);
  if (!folder) save();
  layout.open(
    folder ? "Handed in" : "Your file is ready",
    <>
      {trouble && <p class="sl-warning">{trouble}</p>}
      <p class="sl-big" role="status">
        {folder
          ? `Well done! Your work is in your teacher's folder as ${file}.`
          : `Look for ${file} in your downloads, and give it to your teacher.`}
      </p>
      <p class="sl-muted">If you play on, hand in again afterwards. {CARRY} this file.</p>
      <div class="sl-buttons">
        <Button act={save} icon="download">
          {folder ? "Download a copy" : "Download again"}
        </Button>
        <Button act={() => layout.close()}>Play on</Button>
        <Button act={() => client.update("sign-out")} kind="primary">
          I am done
        </Button>
      </div>
    </>,
  );
}

function showCode(layout: Layout, client: AssignmentClient, code: string): void {
  layout.open(
    "Your code is ready",
    <>
      <p class="sl-big">Copy all of it, and paste it where your teacher asks.</p>
      <CopyBox label="Your code" text={code} rows={5} />
      <p class="sl-muted">If you play on, get a new code afterwards. {CARRY} this code.</p>
      <div class="sl-buttons">
        <Button act={() => layout.close()}>Play on</Button>
        <Button act={() => client.update("sign-out")}>I am done</Button>
      </div>
    </>,
  );
}
