import * as Radix from "@radix-ui/react-tabs";
import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export interface Tab<Id extends string = string> {
  id: Id;
  label: ReactNode;
  icon?: LucideIcon;
  content: ReactNode;
  /** Keep its state while another tab is shown. */
  keepMounted?: boolean;
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: Tab<Id>[];
  /** Without these two, the tabs keep track themselves. */
  selected?: Id;
  onSelect?: (id: Id) => void;
}

/** Tabs that head a pane. The pane fills its parent, and its content scrolls. */
export function PaneTabs<Id extends string>(props: TabsProps<Id>): ReactNode {
  return (
    <Root {...props} className="flex h-full min-h-0 flex-col">
      <Radix.List
        aria-label={props.label}
        className="flex shrink-0 overflow-x-auto border-b px-1 sm:px-2"
      >
        {props.tabs.map(({ id, label, icon: Icon }) => (
          <Radix.Trigger
            key={id}
            value={id}
            className="text-muted hover:text-ink aria-selected:border-accent aria-selected:text-ink flex h-11 cursor-pointer items-center gap-2 border-b-2 border-transparent px-2.5 text-sm font-medium whitespace-nowrap -outline-offset-4 max-sm:flex-auto max-sm:justify-center max-sm:px-1.5"
          >
            {Icon && <Icon className="size-4 max-sm:hidden" />}
            {label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {panels(props.tabs, "relative min-h-0 flex-1 overflow-y-auto -outline-offset-2")}
    </Root>
  );
}

/** Small tabs within a text or a pane. */
export function ChipTabs<Id extends string>(
  props: TabsProps<Id> & { extra?: ReactNode },
): ReactNode {
  return (
    <Root {...props} className="flex min-w-0 flex-col gap-3">
      <div className="flex items-start gap-1">
        <Radix.List aria-label={props.label} className="flex flex-wrap gap-1">
          {props.tabs.map(({ id, label }) => (
            <Radix.Trigger
              key={id}
              value={id}
              className="text-muted hover:text-ink aria-selected:bg-line/70 aria-selected:text-ink flex h-9 cursor-pointer items-center gap-1.5 rounded-lg px-3 text-sm font-medium"
            >
              {label}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {props.extra}
      </div>
      {panels(props.tabs, "min-w-0 rounded-lg")}
    </Root>
  );
}

function Root<Id extends string>(
  props: TabsProps<Id> & { className: string; children: ReactNode },
): ReactNode {
  return (
    <Radix.Root
      className={props.className}
      defaultValue={props.tabs[0]?.id}
      value={props.selected}
      onValueChange={(id) => props.onSelect?.(id as Id)}
    >
      {props.children}
    </Radix.Root>
  );
}

function panels(tabs: Tab[], className: string): ReactNode {
  return tabs.map(({ id, content, keepMounted }) => (
    <Radix.Content
      key={id}
      value={id}
      forceMount={keepMounted ? true : undefined}
      className={clsx(className, "data-[state=inactive]:hidden")}
    >
      {content}
    </Radix.Content>
  ));
}
