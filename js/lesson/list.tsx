/** Lessons as numbered buttons, each with how far it has got. */

import { Icon } from "../ui/icons";
import type { Outline } from "./context";
import type { LessonProgress } from "./progress";

interface Props {
  lessons: Outline[];
  progress: LessonProgress;
  open(lesson: Outline): void;
}

export function LessonList({ lessons, progress, open }: Props) {
  return (
    <div class="sl-lesson-list">
      {lessons.map((lesson, n) => (
        <button key={lesson.name} type="button" class="sl-button" onClick={() => open(lesson)}>
          <span class="sl-label">{`${n + 1}. ${lesson.title}`}</span>{" "}
          <Standing lesson={lesson} progress={progress} />
        </button>
      ))}
    </div>
  );
}

function Standing({ lesson, progress }: { lesson: Outline; progress: LessonProgress }) {
  const [stars, most] = [progress.of(lesson), progress.outOf(lesson)];
  const done = stars.filter((each) => each !== null).length;
  if (done < stars.length)
    return <small class="sl-muted">{`${done ? `${done} of ` : ""}${stars.length} steps`}</small>;
  return (
    <small class="sl-muted">
      <Icon name="star" />
      {most > 0 ? `${progress.score(lesson)} of ${most} stars` : "Read"}
    </small>
  );
}
