/** The second step: the link and its QR code, and what can be printed or saved instead. */

import { useState } from "preact/hooks";
import { counted } from "../core/english";
import type { QueryCommands, SharedAssignment } from "../protocol";
import { Button, CopyBox } from "../ui/buttons";
import { download } from "../ui/download";
import { usePage } from "./actions";
import { selectedIn } from "./head";
import { Chips, Folded, fileName, Gap, Hint, Labelled, Panel, Row } from "./parts";
import { QrCode } from "./qr";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const PRINT_PATIENCE = 700; // ms

export function ShareStep() {
  const { screen, page } = usePage();
  const { shared } = screen;
  if (!shared) return null;
  const { title, words, boards, leftOut, site, back } = shared;
  const pupil = selectedIn(screen)?.pupil;
  return (
    <>
      <p>
        <strong class="sl-heading">{title}</strong>
        <span class="sl-muted">
          {pupil && ` · for ${pupil}`} · {counted(words.length, "word")} on{" "}
          {counted(boards, "board")}
        </span>
      </p>
      <Chips label="Words" items={words} />
      {leftOut.length > 0 && (
        <div class="sl-notice">
          <b>On no board</b>
          <ul>
            {leftOut.map(([text, reason]) => (
              <li key={text}>
                <q>{text}</q> {reason}
              </li>
            ))}
          </ul>
        </div>
      )}
      {site ? <Link shared={shared} site={site} pupil={pupil} /> : <AskForSite />}
      <Handouts title={title} />
      <Row>
        {back ? (
          <Button
            act={() => page.act("show-step", { step: back[0], assignment: back[1] })}
            icon="left"
          >
            Back to the report
          </Button>
        ) : (
          <Button act={() => page.act("show-step", { step: "words" })} icon="left">
            Change the words
          </Button>
        )}
        <Gap />
        <Button act={() => page.act("try-boards")} icon="play">
          Try the boards
        </Button>
        <Button act={() => page.act("show-step", { step: "mark" })} kind="primary">
          Next: mark the work
        </Button>
      </Row>
    </>
  );
}

function Link(props: { shared: SharedAssignment; site: string; pupil?: string | null }) {
  const { shared, site, pupil } = props;
  const ownSite = !site.includes("://");
  const { href, hostname } = new URL(site + shared.link, ownSite ? location.href : undefined);
  const saveShortcut = () =>
    download(fileName(shared.title, ".html"), shortcut(shared.title, href));
  return (
    <Panel title={`Give ${pupil ?? "pupils"} this link`}>
      <div class="sl-share">
        <div class="sl-stack">
          <Hint>Post it where you set homework. It opens in any browser, with no account.</Hint>
          <CopyBox label="The pupils' link" text={href} rows={1} />
          <p>
            <a href={href} target="_blank" rel="noopener">
              Open it as a pupil
            </a>
          </p>
          {href.length > shared.longestLink && (
            <div class="sl-notice sl-buttons">
              <span>
                This link is too long to add in Google Classroom. Attach it as a file, which pupils
                download and open, or put it in a document.
              </span>
              <Button act={saveShortcut} icon="download">
                Save the link as a file
              </Button>
            </div>
          )}
          {THIS_COMPUTER.test(hostname) && (
            <p class="sl-notice">
              This address works only on this computer. Pupils need a site on a web server.
            </p>
          )}
          {!ownSite && (
            <Folded summary="Use another site">
              <SiteForm key={site} site={site} />
            </Folded>
          )}
        </div>
        <QrCode link={href} title={shared.title} />
      </div>
    </Panel>
  );
}

function AskForSite() {
  return (
    <Panel title="Where is your Spell Lode site?">
      <Hint>
        Pupils' links open there. Paste the address of any of its pages. You are asked once.
      </Hint>
      <SiteForm site="" />
      <Folded summary="We have no site yet">
        <p>
          Ask whoever looks after your website to run <code>spell-lode publish -o site</code> and to
          copy the folder that it makes to any web server. That is done once, for every teacher.
        </p>
        <p>Until then, use the worksheets or the notebook below.</p>
      </Folded>
    </Panel>
  );
}

function SiteForm({ site }: { site: string }) {
  const { page } = usePage();
  const [address, setAddress] = useState(site);
  return (
    <div class="sl-site">
      <Labelled label="The site's address">
        <input
          class="sl-input"
          placeholder="https://school.example/games/"
          inputMode="url"
          value={address}
          onInput={(event) => setAddress(event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && page.act("set-site", { address })}
        />
      </Labelled>
      <Button act={() => page.act("set-site", { address })} kind="primary">
        Make the link
      </Button>
    </div>
  );
}

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

type What = QueryCommands["handout"]["fields"]["what"];

function Handouts({ title }: { title: string }) {
  const { page } = usePage();
  // The frame stays until the next one, since some browsers return before they have printed.
  const [printing, setPrinting] = useState<{ count: number; what: What; text: string }>();
  const [refused, setRefused] = useState<What>();
  const print = async (what: What) => {
    const text = await page.ask("handout", { what });
    if (text) setPrinting({ count: (printing?.count ?? 0) + 1, what, text });
  };
  // VS Code's webviews ignore `print`, and the only sign is that no `beforeprint` comes.
  const printFrame = (frame: Window | null, what: What) => {
    const waiting = setTimeout(() => setRefused(what), PRINT_PATIENCE);
    frame?.addEventListener("beforeprint", () => clearTimeout(waiting));
    frame?.print();
  };
  const save = async (what: What, ending: string) => {
    const text = await page.ask("handout", { what });
    if (text) download(fileName(title, ending), text);
  };
  return (
    <div class="sl-halves">
      <Panel title="On paper">
        <Hint>The same boards as pencil puzzles, one to a page.</Hint>
        <Row>
          {(["worksheets", "answers"] as const).map((what) => (
            <Row key={what}>
              <Button act={() => print(what)}>Print the {what}</Button>
              <Button act={() => save(what, `-${what}.html`)} icon="download" kind="bare">
                {`Save the ${what}`}
              </Button>
            </Row>
          ))}
        </Row>
        {refused && (
          <div class="sl-notice sl-buttons" role="status" ref={bringIntoView}>
            <span>If no print dialog opens, save a file, and print that from a browser.</span>
            <Button act={() => save(refused, `-${refused}.html`)} icon="download">
              Save the {refused} to print
            </Button>
          </div>
        )}
        {printing && (
          <iframe
            key={printing.count}
            class="sl-unseen"
            title="To print"
            srcdoc={printing.text}
            tabIndex={-1}
            aria-hidden="true"
            onLoad={(event) => printFrame(event.currentTarget.contentWindow, printing.what)}
          />
        )}
      </Panel>
      <Panel title="In Jupyter">
        <Hint>For a class that already uses notebooks.</Hint>
        <Row>
          <Button act={() => save("notebook", ".ipynb")} icon="download">
            Save the notebook
          </Button>
        </Row>
      </Panel>
    </div>
  );
}

/** A web page that leads straight to a link. */
function shortcut(title: string, href: string): string {
  const page = document.implementation.createHTMLDocument(title);
  const make = (tag: string, fields: object) => Object.assign(page.createElement(tag), fields);
  page.head.append(make("meta", { httpEquiv: "refresh", content: `0; url=${href}` }));
  page.body.append(make("a", { href, textContent: title }));
  return `<!doctype html><meta charset="utf-8">${page.documentElement.innerHTML}`;
}
