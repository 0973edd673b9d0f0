/** Buttons. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "./icons";

export interface ButtonStyle {
  icon?: IconName;
  /** `quiet` shows only its icon on a narrow board, and `bare` never shows its label. */
  kind?: "primary" | "quiet" | "bare";
}

interface ButtonProps extends ButtonStyle {
  children: ComponentChildren;
  act(): unknown;
  /** It keeps the focus all the same. If it lost it, the notebook would get the next key. */
  disabled?: boolean;
  /** Hears a press while it is disabled, to say why. */
  refuse?(): unknown;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** Takes the focus when its dialog or card appears. */
  first?: boolean;
  title?: string;
}

export function Button(props: ButtonProps) {
  const { children, act, icon, kind, disabled, refuse, pressed, first, title } = props;
  const unlabelled = kind === "bare" || kind === "quiet";
  return (
    <button
      type="button"
      class="sl-button"
      title={title ?? (unlabelled ? String(children) : undefined)}
      data-kind={kind}
      data-first={first || undefined}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={() => (disabled ? refuse?.() : act())}
    >
      {icon && <Icon name={icon} />}
      <span class="sl-label">{children}</span>
    </button>
  );
}

/** Text to copy by a button, or by hand where the page may not use the clipboard. */
export function CopyBox({ label, text, rows = 7 }: { label: string; text: string; rows?: number }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState({ text: "", told: "" });
  const copy = async () => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, told: "Copied." });
    } catch {
      setCopied({ text, told: "Selected. Press Control-C or Command-C to copy." });
    }
  };
  return (
    <div class="sl-stack">
      <textarea
        ref={box}
        class="sl-input sl-code"
        readOnly
        aria-label={label}
        rows={rows}
        value={text}
      />
      <div class="sl-buttons">
        <Button act={copy} icon="copy" kind="primary">
          Copy
        </Button>
        <span class="sl-muted" role="status">
          {copied.text === text && copied.told}
        </span>
      </div>
    </div>
  );
}
