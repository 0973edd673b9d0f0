/** The courses side by side, each with its lessons, its puzzles and its sandbox. */

import { render } from "preact";
import { capital } from "../core/english";
import type { Contents, MenuExtra } from "../protocol";
import { Button } from "../ui/buttons";
import { Choice } from "../ui/choices";
import { focusOn, h } from "../ui/dom";
import { Icon } from "../ui/icons";
import type { LessonHost, Page } from "./context";
import { LessonList } from "./list";

export class Menu implements Page {
  readonly element = h("div", "sl-menu");
  #status: string | null = null;

  constructor(
    private readonly host: LessonHost,
    private readonly contents: Contents,
    private readonly openExtra: (extra: MenuExtra) => void,
  ) {
    this.refresh();
  }

  focus(): void {
    focusOn(this.element.querySelector("button"));
  }

  status(text: string | null): void {
    this.#status = text;
    this.refresh();
  }

  refresh(): void {
    const games = new Set(this.contents.lessons.map(({ game }) => game));
    render(
      <>
        {[...games].map((game) => this.#course(game))}
        <div class="sl-layout sl-menu-foot" hidden={this.contents.extras.length === 0}>
          <Difficulty contents={this.contents} />
          <p class="sl-warning" role="status">
            {this.#status}
          </p>
        </div>
      </>,
      this.element,
    );
  }

  #course(game: string) {
    const { host, contents } = this;
    const { title, icon } = host.game(game);
    const lessons = contents.lessons.filter((lesson) => lesson.game === game);
    const extras = contents.extras.filter(({ name }) => name.startsWith(`${game}/`));
    return (
      // biome-ignore lint/a11y/useSemanticElements: a course is no form
      <div class="sl-layout" data-game={game} role="group" aria-label={title}>
        <span class="sl-title">
          <Icon name={icon} />
          Learn {title}
        </span>
        <LessonList lessons={lessons} progress={host.progress} open={host.open} />
        {extras.length > 0 && <span class="sl-caption">Puzzles and sandbox</span>}
        <div class="sl-options">
          {extras.map((extra) => (
            <Button
              key={extra.name}
              act={() => this.openExtra(extra)}
              icon={extra.puzzle ? "shuffle" : "note"}
            >
              {extra.title}
            </Button>
          ))}
        </div>
      </div>
    );
  }
}

export function Difficulty({ contents }: { contents: Contents }) {
  return (
    <Choice
      legend="Puzzle difficulty"
      options={contents.difficulties.map((value) => ({ value, label: capital(value) }))}
      chosen={contents.difficulty}
      choose={(value) => (contents.difficulty = value)}
    />
  );
}
