/** The rules of a game as short, titled paragraphs. */

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icons";

interface RuleProps {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}

export function Rule({ icon, title, children }: RuleProps) {
  return (
    <li>
      <Icon name={icon} />
      <p>
        <b>{title}</b> {children}
      </p>
    </li>
  );
}
