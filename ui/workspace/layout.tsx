import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "../controls/button.tsx";
import { PaneTabs, type Tab } from "../controls/tabs.tsx";
import { Panes } from "./panes.tsx";

type ReadingTab = "statement" | "editorial" | "history" | "ask" | "steps";
type TestingTab = "tests" | "terminal" | "result";
type TabId = ReadingTab | TestingTab | "code";

interface OpenTabs {
  reading: ReadingTab;
  testing: TestingTab;
  /** The one that a small screen shows. */
  last: TabId;
  /** There, the steps lie over it. */
  isCovered?: boolean;
}

export function useOpenTabs(first: "statement" | "code"): [OpenTabs, (id: TabId) => void] {
  const [tabs, setTabs] = useState<OpenTabs>({
    reading: "statement",
    testing: "tests",
    last: first,
  });
  function open(id: TabId): void {
    setTabs((tabsBefore) => {
      const before = { ...tabsBefore, isCovered: id === "steps" };
      if (id === "steps") return { ...before, reading: id };
      if (id === "code") return { ...before, last: id };
      if (id === "tests" || id === "terminal" || id === "result")
        return { ...before, testing: id, last: id };
      return { ...before, reading: id, last: id };
    });
  }
  return [tabs, open];
}

interface LayoutProps {
  isCompact: boolean;
  open: OpenTabs;
  onOpen: (id: TabId) => void;
  reading: Tab<ReadingTab>[];
  testing: Tab<TestingTab>[];
  /** While a run is stepped through. */
  steps: Tab<"steps"> | undefined;
  code: ReactNode;
  actions: ReactNode;
  /** Over all the rest. */
  bar: ReactNode;
}

/** Resizable panes or, on a touch screen or a narrow one, tabs. */
export function Layout({
  isCompact,
  open,
  onOpen,
  reading,
  testing,
  steps,
  code,
  actions,
  bar,
}: LayoutProps): ReactNode {
  const t = useTranslations("workspace");
  if (!isCompact) {
    return (
      <div className="grid h-[calc(100dvh-3.5rem)] min-h-96 grid-cols-1 grid-rows-[auto_minmax(0,1fr)]">
        <div>{bar}</div>
        <Panes
          reading={
            <PaneTabs
              label={t("reading")}
              tabs={steps ? [...reading, steps] : reading}
              selected={open.reading === "steps" && !steps ? "statement" : open.reading}
              onSelect={onOpen}
            />
          }
          code={code}
          testing={
            <PaneTabs
              label={t("testing")}
              tabs={testing}
              selected={open.testing}
              onSelect={onOpen}
            />
          }
        />
      </div>
    );
  }

  const tabs: Tab<TabId>[] = [
    ...reading.slice(0, 1),
    { id: "code", label: t("tabs.code"), content: code, keepMounted: true },
    ...testing,
    ...reading.slice(1),
  ];
  const isCovered = steps && open.isCovered;
  return (
    <div className="bg-surface relative flex h-[calc(100dvh-3.5rem)] flex-col">
      {bar}
      <div className="isolate min-h-0 flex-1" inert={isCovered}>
        <PaneTabs label={t("parts")} tabs={tabs} selected={open.last} onSelect={onOpen} />
      </div>
      <div className="grid gap-2 border-t p-2" inert={isCovered}>
        {steps && (
          <Button icon={steps.icon} onClick={() => onOpen("steps")}>
            {t("backToSteps")}
          </Button>
        )}
        {actions}
      </div>
      {/* A double click's second half lands here, and would select all that then loads. */}
      <div hidden={!isCovered} className="bg-surface absolute inset-0 z-10 select-none">
        {steps?.content}
      </div>
    </div>
  );
}
