"use client";

import { Pause, Play, RotateCcw, StepForward } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Board } from "../boards/chessboard/board.tsx";
import { Button } from "../controls/button.tsx";
import { Card } from "../controls/page.tsx";
import { METHODS } from "./methods.ts";
import { Counters, ObstacleNote, Status } from "./progress.tsx";
import { SettingsForm } from "./settings-form.tsx";
import { StartPicker } from "./start-picker.tsx";
import { useLab } from "./use-lab.ts";

export function TourLab(): ReactNode {
  const t = useTranslations("lab");
  const lab = useLab();
  const { settings, playing } = lab;
  return (
    <div className="grid items-start gap-4 md:grid-cols-[20rem_1fr] md:grid-rows-[auto_1fr]">
      <Card className="p-4">
        <SettingsForm lab={lab} />
      </Card>
      <Card className="grid gap-3 p-4 md:row-span-2">
        <div className="flex flex-wrap gap-2">
          <Button
            variant="primary"
            icon={playing ? Pause : Play}
            className="min-w-24"
            onClick={lab.playOrPause}
          >
            {t(playing ? "pause" : "play")}
          </Button>
          <Button icon={StepForward} disabled={lab.ending !== undefined} onClick={lab.step}>
            {t("step")}
          </Button>
          <Button icon={RotateCcw} onClick={lab.reset}>
            {t("reset")}
          </Button>
        </div>
        <Status lab={lab} />
        <div className="mx-auto w-full max-w-[max(20rem,100svh-24rem)]">
          <Board diagram={lab.diagram}>
            {METHODS[settings.method].walks && (
              <StartPicker settings={settings} change={lab.change} />
            )}
          </Board>
        </div>
        <div>
          <Counters lab={lab} />
          <ObstacleNote settings={settings} />
        </div>
      </Card>
      <Card className="grid gap-2 p-4 text-sm/6">
        <h2 className="font-semibold">{t("how")}</h2>
        <p>{t(`methods.${settings.method}.idea`)}</p>
        <p className="text-muted">{t(`methods.${settings.method}.watch`)}</p>
      </Card>
    </div>
  );
}
