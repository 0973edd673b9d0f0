/** The toolbar of a live game. */

import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import { Button } from "../ui/buttons";
import type { IconName } from "../ui/icons";

type Tool = "undo" | "hint" | "overlay" | "deal" | "daily" | "history" | "rules";

interface ToolsProps {
  screen?: Screen;
  labels: GameUI["labels"];
  use: Record<Tool, () => unknown>;
}

export function mayMove({ over, screen, seat, turn }: Screen): boolean {
  return !over && screen === "play" && seat === turn;
}

export function Tools({ screen, labels, use }: ToolsProps) {
  const tool = (
    name: Tool,
    icon: IconName,
    label: string,
    state: { disabled?: boolean; pressed?: boolean } = {},
  ) => (
    <Button act={use[name]} icon={icon} kind="quiet" {...state}>
      {label}
    </Button>
  );
  return (
    <>
      {screen?.practice && tool("undo", "undo", "Undo", { disabled: !screen.canUndo })}
      {screen?.canHint && tool("hint", "hint", "Hint", { disabled: !mayMove(screen) })}
      {screen?.canHint &&
        tool("overlay", "odds", labels.overlay, {
          disabled: screen.over || screen.seat === null,
          pressed: !!screen.overlay,
        })}
      {screen?.canDeal && tool("deal", "plus", labels.deal)}
      {screen?.hasDaily && tool("daily", "calendar", "Daily")}
      {screen?.canDeal && screen.saves && tool("history", "history", "Games")}
      {tool("rules", "help", "Rules")}
    </>
  );
}
