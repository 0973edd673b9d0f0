/** Spellosion's board and panels, kept in step with the frame and with the draft. */

import { Board, type Cell, nameOf, placeOf } from "../board/board";
import type { GameActions, GameView, RenderOptions } from "../game/view";
import { h, patch } from "../ui/dom";
import { Draft } from "./draft";
import type { Candidates, PlayPreview, SpellosionFrame, Tiles } from "./frame";
import { Lists } from "./lists";
import { Placing, type PlacingHost } from "./placing";
import { Rack } from "./rack";
import { Scores } from "./scores";
import { Squares } from "./squares";
import { TurnButtons } from "./turn-buttons";

export class SpellosionView implements GameView<SpellosionFrame>, PlacingHost {
  readonly board = new Board("Crossword");
  readonly stats: HTMLElement;
  readonly controls: HTMLElement;
  readonly details: HTMLElement;
  active = false;

  readonly #draft = new Draft();
  readonly #scores = new Scores();
  readonly #squares: Squares;
  readonly #placing: Placing;
  readonly #rack: Rack;
  readonly #turnButtons: TurnButtons;
  readonly #lists: Lists;
  #frame: SpellosionFrame | undefined;
  #names: string[] = [];
  #suggestion = "";
  #asked: string | undefined;
  #pops: Cell[] = [];
  #submitting = false;

  constructor(private readonly actions: GameActions) {
    this.#squares = new Squares(this.board, actions.signal);
    this.#placing = new Placing(this.board, this.#draft, actions, this);
    this.#rack = new Rack(this.#draft, this.#placing, this);
    this.#turnButtons = new TurnButtons(actions, () => this.board.focus());
    this.#lists = new Lists(actions);
    this.stats = this.#scores.element;
    this.controls = h("div", "sl-stack", {}, this.#rack.element, this.#turnButtons.element);
    this.details = this.#lists.element;
  }

  show(frame: SpellosionFrame, options: RenderOptions): number {
    const before = this.#frame;
    this.#frame = frame;
    this.#names = options.names;
    this.active = options.active;
    this.board.resize(frame.size);
    if (!before || options.reset) this.board.rest(frame.centre);
    patch(this.board.element, { "data-active": options.active });
    this.#placing.composer.hidden = !this.keepsAccents;
    this.#draft.deal(frame.rack ?? "");
    const covered = Object.keys(this.#draft.placed).some((cell) => this.letterAt(cell));
    if (options.reset || !options.active || covered) this.#draft.recall();
    if (options.reset) this.#turnButtons.close();
    const motion = this.#squares.show(frame, options.names, options.animate, options.reset);
    this.afterChain(() => this.#scores.show(frame, options.names, options.animate));
    this.#turnButtons.show(frame, options.active);
    this.#lists.show(
      frame,
      options.names,
      options.overlay as Candidates | undefined,
      options.settings?.["colour-blind"],
    );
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

  get keepsAccents(): boolean {
    return !!this.#frame?.letters;
  }

  letterAt(cell: Cell): string | undefined {
    return this.#frame?.squares[cell]?.letter;
  }

  async submit(): Promise<void> {
    if (this.#submitting || !this.#draft.text) return;
    this.#submitting = true;
    this.board.focus();
    await this.actions.move(this.#draft.text);
    this.#submitting = false;
  }

  onChange(): void {
    const draft = this.#draft.text || this.#suggestion;
    if (draft !== this.#asked) {
      this.#asked = draft;
      this.#pops = [];
      if (!draft) this.#rack.showVerdict(null, this.#guidance());
      else
        this.actions.preview<PlayPreview>(
          draft,
          (preview) => draft === this.#asked && this.#hear(preview),
        );
    }
    this.#rack.show();
    const suggested = this.#draft.text ? {} : tilesOf(this.#suggestion);
    this.#squares.showPending({ draft: this.#draft.placed, suggested, pops: this.#pops });
  }

  #hear(preview: PlayPreview): void {
    this.#pops = preview.pops;
    this.#rack.showVerdict(preview);
    this.onChange();
  }

  #guidance(): string {
    if (this.active)
      return "Your turn. Tap or drag tiles onto the board, or click a square and type.";
    const frame = this.#frame;
    const waiting = frame && frame.seat !== null && frame.seat !== frame.turn;
    return waiting ? `${this.#names[frame.turn]} is thinking…` : "";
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
