/** Spellosion's board and panels, kept in step with the frame and with the draft. */

import { render } from "preact";
import { Board, type Cell, nameOf, placeOf } from "../board/board";
import { capitals } from "../core/letters";
import type { GameActions, GameView, RenderOptions } from "../game/view";
import type { PlayPreview, SpellosionFrame, SpellosionOverlay } from "../protocol";
import { h, patch } from "../ui/dom";
import { Draft, type Tiles } from "./draft";
import { Lists } from "./lists";
import { Placing, type PlacingHost } from "./placing";
import { Rack } from "./rack";
import { Scores, spokenScores } from "./scores";
import { Squares } from "./squares";
import { TurnButtons } from "./turn-buttons";

export class SpellosionView implements GameView<SpellosionFrame>, PlacingHost {
  readonly board = new Board("Crossword");
  readonly stats = h("div");
  readonly controls = h("div", "sl-stack");
  readonly details = h("div", "sl-pair");

  readonly #draft = new Draft();
  readonly #squares: Squares;
  readonly #placing: Placing;
  #shown: (RenderOptions<SpellosionOverlay> & { frame: SpellosionFrame }) | undefined;
  #resets = 0;
  #colourBlind = false;
  #suggestion = "";
  #asked: string | undefined;
  #preview: PlayPreview | undefined;
  #pops: Cell[] = [];
  #submitting = false;

  constructor(private readonly actions: GameActions) {
    this.#squares = new Squares(this.board, actions.signal);
    this.#placing = new Placing(this.board, this.#draft, actions, this);
  }

  show(frame: SpellosionFrame, options: RenderOptions<SpellosionOverlay>): number {
    const before = this.#shown;
    const { names, active, animate, reset } = options;
    const remembered = options.settings?.["colour-blind"];
    if (remembered !== undefined && remembered !== before?.settings?.["colour-blind"])
      this.#colourBlind = remembered;
    this.#shown = { ...options, settings: options.settings ?? before?.settings, frame };
    if (reset) this.#resets++;
    this.board.resize(frame.size);
    if (!before || reset) this.board.rest(frame.centre);
    patch(this.board.element, { "data-active": active });
    this.#draft.deal(frame.rack ?? "");
    const covered = Object.keys(this.#draft.placed).some((cell) => this.letterAt(cell));
    if (reset || !active || covered) this.#draft.recall();
    const motion = this.#squares.show(frame, names, animate, reset);
    this.afterChain(() =>
      render(<Scores frame={frame} names={names} animate={animate} />, this.stats),
    );
    this.#drawLists();
    this.#asked = undefined;
    this.onChange();
    return motion;
  }

  afterChain(act: () => void): void {
    this.#squares.afterChain(act);
  }

  suggest(move: string | null): void {
    this.#suggestion = move?.startsWith("play ") ? move : "";
    this.onChange();
  }

  get active(): boolean {
    return !!this.#shown?.active;
  }

  get keepsAccents(): boolean {
    return !!this.#shown?.frame.letters;
  }

  letterAt(cell: Cell): string | undefined {
    return this.#shown?.frame.squares[cell]?.letter;
  }

  async submit(): Promise<void> {
    if (this.#submitting || !this.#draft.text) return;
    this.#submitting = true;
    this.board.focus();
    await this.actions.move(this.#draft.text);
    this.#submitting = false;
  }

  answers(): Record<string, string> {
    if (!this.#shown) return {};
    const spare = this.#draft.tiles.filter(({ cell }) => !cell).map(({ letter }) => letter);
    return {
      4: spokenScores(this.#shown.frame, this.#shown.names),
      5: `Your rack: ${capitals(spare.join(", ")) || "no tiles"}.`,
    };
  }

  onChange(): void {
    if (!this.#shown) return;
    const draft = this.#draft.text || this.#suggestion;
    if (draft !== this.#asked) {
      this.#asked = draft;
      this.#pops = [];
      const hear = (preview: PlayPreview) => draft === this.#asked && this.#hear(preview);
      if (draft) this.actions.preview(draft, hear);
      else this.#preview = undefined;
    }
    const { frame, active } = this.#shown;
    render(
      <>
        <Rack
          draft={this.#draft}
          placing={this.#placing}
          host={this}
          preview={this.#preview}
          guidance={this.#guidance()}
        />
        <div class="sl-actions">
          <TurnButtons
            key={this.#resets}
            frame={frame}
            active={active}
            actions={this.actions}
            onDone={() => this.board.focus()}
          />
        </div>
      </>,
      this.controls,
    );
    const suggested = this.#draft.text ? {} : tilesOf(this.#suggestion);
    this.#squares.showPending({ draft: this.#draft.placed, suggested, pops: this.#pops });
  }

  #hear(preview: PlayPreview): void {
    this.#preview = preview;
    this.#pops = preview.pops;
    this.onChange();
  }

  #drawLists(): void {
    if (!this.#shown) return;
    const { frame, names, overlay } = this.#shown;
    const toggle = () => {
      this.#colourBlind = !this.#colourBlind;
      this.actions.set("colour-blind", this.#colourBlind);
      this.#drawLists();
    };
    render(
      <Lists
        frame={frame}
        names={names}
        candidates={overlay}
        colourBlind={this.#colourBlind}
        togglePalette={toggle}
      />,
      this.details,
    );
  }

  #guidance(): string {
    if (this.active)
      return "Your turn. Tap or drag tiles onto the board, or click a square and type.";
    const { frame, names, thinking } = this.#shown ?? {};
    if (!frame || frame.seat === null || frame.seat === frame.turn) return "";
    return `${names?.[frame.turn]}${thinking ? " is thinking…" : "'s turn."}`;
  }
}

/** Where the letters of "play e5 across wolf" lie. */
function tilesOf(move: string): Tiles {
  const [, start, direction, word = ""] = move.split(" ");
  if (!start) return {};
  const [column, row] = placeOf(start);
  const cellOf = (n: number) =>
    direction === "down" ? nameOf(column, row + n) : nameOf(column + n, row);
  return Object.fromEntries([...word].map((letter, n) => [cellOf(n), letter]));
}
